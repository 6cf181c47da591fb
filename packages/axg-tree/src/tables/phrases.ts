// Splits text lines into phrases: runs of words that lie within one cell.
import { getBounds, getInputIndices, height, type Item, type Rect, width } from '../item.js';
import { median, sample } from '../statistics.js';
import type { RuleIndex } from './rules.js';

/** A gap of this many text heights, and of twice the page's word space, separates phrases. */
const MIN_PHRASE_GAP = 0.6;
/** A gap of this many word spaces is wider than any space in unjustified text. */
export const WIDE_SPACE = 1.4;
/** Without text, a single word up to this many text heights wide counts as a value. */
const MAX_VALUE_WIDTH = 5;
/** Largest distance from a bullet to its text, in text heights. */
const MAX_BULLET_GAP = 4;

const NUMBER = /^\P{L}*\p{N}\P{L}*$/u;
/** A number with a short unit or currency code on either side, or a short placeholder such as "n/a" or a dash. */
const VALUE =
  /^(?:(?:\p{Lu}{1,3}|kr\.?)?\P{L}*\p{N}\P{L}*\p{L}{0,3}\P{L}{0,2}|[^\p{L}\p{N}]+|\(?(?:[nN][./]?[aA]\.?|[xX])\)?)$/u;
export const BULLET = /^[•·▪■□◦○●‣⁃►▶➢➤✓✔❖◆♦\p{Co}\p{Cc}]/u;
const CURRENCY_SIGN = /^\p{Sc}$/u;
const DOT_LEADER = /^[.…·]+$/;

/** What the table stage knows about a page. */
export interface TableContext {
  /** The deskewed input boxes, by input index. */
  words: Item[];
  getText: ((index: number) => string) | undefined;
  rules: RuleIndex;
  /** Each word's position in the gap tree's order, by input index. */
  ranks: Int32Array;
  /** The median word space, in text heights. */
  wordSpace: number;
}

/** The vertical extent is the median of the words', so that superscripts and bullets do not stretch it. */
export interface Phrase extends Rect {
  words: Item[];
  /** Empty if the caller gave no text. */
  text: string;
  /** Whether it is a number or a placeholder for one. Such cells do not wrap. */
  isValue: boolean;
  /** The range of table columns that it covers, once they are known. */
  firstColumn: number;
  lastColumn: number;
}

const getWordText = (word: Item, context: TableContext): string =>
  context.getText?.(word.source as number).trim() ?? '';

export const isNumber = (word: Item, context: TableContext): boolean => NUMBER.test(getWordText(word, context));

/** Whether the phrase starts with a lowercase letter, or with a letter of a script that has no case. */
export const continuesSentence = (phrase: Phrase): boolean => /^[\p{Ll}\p{Lo}]/u.test(phrase.text);

export function createPhrase(words: Item[], context: TableContext): Phrase {
  const texts = words.map((word) => getWordText(word, context));
  let count = words.length;
  // Dot leaders belong to the cell, but do not count towards its extent.
  while (count > 1 && DOT_LEADER.test(texts[count - 1])) count--;
  const { x0, x1 } = getBounds(words.slice(0, count));
  const measured = words.slice(count > 1 && BULLET.test(texts[0]) ? 1 : 0, count);
  const text = texts.slice(0, count).join(' ').trim();
  const y1 = median(measured.map((word) => word.y1));
  let y0 = median(measured.map((word) => word.y0));
  // Some fonts report boxes far flatter than their letters, which are about half as wide as they are high.
  const characterWidth = width(measured[0]) / texts[count - measured.length].length;
  if (y1 - y0 < 1.15 * characterWidth && /^[\w.,]{3}/.test(text)) y0 = y1 - 1.8 * characterWidth;
  const isValue = context.getText
    ? text.length < 40 && VALUE.test(text)
    : count === 1 && x1 - x0 < MAX_VALUE_WIDTH * (y1 - y0);
  return { x0, y0, x1, y1, words, text, isValue, firstColumn: 0, lastColumn: 0 };
}

/** The gap between consecutive words, in text heights. */
export const getWordGap = (a: Item, b: Item): number => (b.x0 - a.x1) / Math.max(height(a), height(b));

/** Splits `words` before each word for which `isBoundary` holds. */
export function splitWords(words: Item[], isBoundary: (previous: Item, word: Item) => boolean): Item[][] {
  const runs = [[words[0]]];
  for (let i = 1; i < words.length; i++) {
    if (isBoundary(words[i - 1], words[i])) runs.push([words[i]]);
    else runs[runs.length - 1].push(words[i]);
  }
  return runs;
}

/** The median space between two words of a line, in text heights, within the range of real typefaces. */
export function estimateWordSpace(lines: readonly Item[], words: readonly Item[]): number {
  const gaps = sample(lines, 100).flatMap((line) => {
    const indices = getInputIndices([line]).slice(0, 20);
    return indices.slice(1).map((index, i) => getWordGap(words[indices[i]], words[index]));
  });
  const spaces = gaps.filter((gap) => gap < 0.8);
  return spaces.length > 0 ? Math.max(0.2, median(spaces)) : 0.3;
}

function splitLine(words: Item[], context: TableContext): Item[][] {
  const minGap = Math.max(MIN_PHRASE_GAP, 2 * context.wordSpace);
  // All spaces of a justified line are stretched alike.
  const lineSpace = words.length > 3 ? median(words.slice(1).map((word, i) => getWordGap(words[i], word))) : 0;
  return splitWords(words, (a, b) => {
    const gap = getWordGap(a, b);
    if (context.rules.findBetweenColumns(a, b)) return true;
    if (BULLET.test(getWordText(b, context)) && b.x0 - a.x1 > minGap * height(a)) return true;
    if (gap < WIDE_SPACE * context.wordSpace) return false;
    if (isNumber(a, context) && isNumber(b, context)) return gap > 0.4;
    const isAligned = Math.max(a.flushRightAbove + a.flushRightBelow, b.flushLeftAbove + b.flushLeftBelow) >= 3;
    return gap > minGap && (isAligned || gap > 1.6 * lineSpace);
  });
}

/** Whether the run `next` belongs to the same phrase as `run`, its left neighbor, despite the gap. */
function isAttached(run: Item[], next: Item[], context: TableContext): boolean {
  const last = run[run.length - 1];
  const text = getWordText(last, context);
  if (context.rules.findBetweenColumns(last, next[0])) return false;
  if (next.every((word) => DOT_LEADER.test(getWordText(word, context)))) {
    return getWordGap(last, next[0]) < 1.5 || next.length > 3;
  }
  // A caption's label, such as "Table 3.", is often set off from its title.
  if (run.length === 2 && next.length > 3 && /\p{N}[.:]$/u.test(text)) return getWordGap(last, next[0]) < 1.6;
  if (run.length > 1 || text.length > 1) return false;
  if (CURRENCY_SIGN.test(text)) return isNumber(next[0], context);
  return BULLET.test(text) && getWordGap(last, next[0]) < MAX_BULLET_GAP && getWordText(next[0], context).length > 1;
}

export function createPhrases(lines: readonly Item[], context: TableContext): Phrase[] {
  const runs = new Map<Item | undefined, Item[]>();
  for (const line of lines) {
    const words = getInputIndices([line]).map((index) => context.words[index]);
    for (const run of splitLine(words, context)) runs.set(run[0], run);
  }
  for (const run of context.getText ? runs.values() : []) {
    for (;;) {
      const last = run[run.length - 1];
      let { right } = last;
      // A symbol font's bullet can be two lines tall. It belongs to the line on its baseline.
      if (
        right?.down &&
        height(last) > 1.5 * height(right) &&
        Math.abs(right.down.y1 - last.y1) < Math.abs(right.y1 - last.y1)
      )
        right = right.down;
      const next = runs.get(right);
      if (!next || next === run || !isAttached(run, next, context)) break;
      runs.delete(next[0]);
      for (const word of next) run.push(word);
    }
  }
  return Array.from(runs.values(), (run) => createPhrase(run, context));
}
