import { UNSPACED_CHARACTER } from '../split.js';
import { LINE_GAP, type RowGlyph, WORD_GAP } from './rows.js';

/** The widest tracking, in ems, that is accepted without checking that it is uniform. */
const MAX_IRREGULAR_TRACKING = 0.45;
/** Chinese and Japanese headings are spread over the width of their cell. */
const MAX_CJK_TRACKING = 3;
/** How much kerning may change a tracked gap, in ems. */
const KERNING_TOLERANCE = 0.1;
/** The fewest capitals with spaces between them that are taken for one word. */
const MIN_SPACED_CAPITALS = 5;

/** For each glyph, the part of the gap before it that is letter spacing, in ems. */
function estimateTracking(row: readonly RowGlyph[]): Float32Array {
  const tracking = new Float32Array(row.length);
  const isCjkPair = (i: number): boolean =>
    row[i].run === row[i - 1].run &&
    UNSPACED_CHARACTER.test(row[i].glyph.text) &&
    UNSPACED_CHARACTER.test(row[i - 1].glyph.text);
  const isSpaced = (i: number): boolean =>
    row[i].gap > WORD_GAP / 2 && (row[i].gap <= LINE_GAP || (row[i].gap <= MAX_CJK_TRACKING && isCjkPair(i)));
  const isBoundary = (item?: RowGlyph): boolean => !item || item.isWordStart || item.gap > LINE_GAP;

  for (let from = 1, to = 1; from < row.length; from = ++to) {
    while (to < row.length && isSpaced(to)) to++;
    if (to === from) continue;
    const spaced = row.slice(from, to).filter(({ isWordStart }) => !isWordStart);
    const minGap = spaced.reduce((min, { gap }) => Math.min(min, gap), MAX_CJK_TRACKING);
    const letters = spaced.filter(({ glyph }) => /\p{L}/u.test(glyph.text));
    const uniformCount = letters.filter(({ gap }) => gap < minGap + KERNING_TOLERANCE).length;
    // "for a C file" also has three such gaps in a row, but they start and end inside words.
    const minCount = isBoundary(row[from - 1]) && isBoundary(row[to]) ? 3 : 6;
    const isTracked =
      minGap <= MAX_IRREGULAR_TRACKING
        ? letters.length >= minCount
        : uniformCount >= Math.max(minCount, 0.7 * spaced.length);
    const isJustifiedCjk = isCjkPair(from) && isBoundary(row[from - 1]) && isBoundary(row[to]) && uniformCount > 0;
    if (isTracked || isJustifiedCjk) tracking.fill(minGap, from, to);
  }
  return tracking;
}

/** Joins `I N V O I C E`, typed with spaces. A series such as `A B C D E` is left alone. */
function joinSpacedCapitals(words: RowGlyph[][]): RowGlyph[][] {
  const isCapital = (word?: RowGlyph[]): boolean => word?.length === 1 && /\p{Lu}/u.test(word[0].glyph.text);
  const result: RowGlyph[][] = [];
  for (let from = 0, to = 1; from < words.length; from = to++) {
    if (!isCapital(words[from])) {
      result.push(words[from]);
      continue;
    }
    const maxGap = Math.min(0.75, (words[to]?.[0].gap ?? 0) + KERNING_TOLERANCE);
    while (isCapital(words[to]) && words[to][0].gap < maxGap) to++;
    const group = words.slice(from, to);
    const texts = group.map(([{ glyph }]) => glyph.text);
    const isSeries = texts.every((text, i) => i === 0 || text > texts[i - 1]);
    if (group.length >= MIN_SPACED_CAPITALS && !isSeries && new Set(texts).size > 2) result.push(group.flat());
    else result.push(...group);
  }
  return result;
}

/** Splits a row at spaces and at the gaps that are wider than its letter spacing. */
export function splitIntoWords(row: readonly RowGlyph[]): RowGlyph[][] {
  const tracking = estimateTracking(row);
  const words: RowGlyph[][] = [];
  for (let i = 0; i < row.length; i++) {
    const item = row[i];
    if (item.isWordStart || item.gap > tracking[i] + WORD_GAP) words.push([item]);
    else words[words.length - 1].push(item);
  }
  return joinSpacedCapitals(words);
}
