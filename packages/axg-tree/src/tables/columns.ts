// A table's columns, as disjoint intervals on the x axis.
import { height, type Item, type Rect, width } from '../item.js';
import type { PhraseLine } from './lines.js';
import {
  createPhrase,
  getWordGap,
  isNumber,
  type Phrase,
  splitWords,
  type TableContext,
  WIDE_SPACE,
} from './phrases.js';

/** No printed table is wider. The limit keeps the work linear in the number of cells. */
export const MAX_COLUMNS = 200;

/** Only the x extent is meaningful. */
export interface Column extends Rect {
  phrases: Phrase[];
  valueCount: number;
}

export const isValueColumn = (column: Column): boolean => column.valueCount >= 0.6 * column.phrases.length;

/** The first and last column that `rect` overlaps. If it lies in a gap, `first` is the next column and `last < first`. */
export function findColumnRange(columns: readonly Column[], rect: Rect): [first: number, last: number] {
  let first = 0;
  for (let high = columns.length; first < high;) {
    const middle = (first + high) >> 1;
    if (columns[middle].x1 <= rect.x0) first = middle + 1;
    else high = middle;
  }
  let last = first - 1;
  while (last + 1 < columns.length && columns[last + 1].x0 < rect.x1) last++;
  return [first, last];
}

/** Adds `phrase` to the column that it overlaps, or as a new column. A phrase that spans columns changes nothing. */
export function addToColumns(columns: Column[], phrase: Phrase): void {
  const [first, last] = findColumnRange(columns, phrase);
  const { x0, y0, x1, y1 } = phrase;
  if (last > first || (last < first && columns.length === MAX_COLUMNS)) return;
  if (last < first) columns.splice(first, 0, { x0, y0, x1, y1, phrases: [], valueCount: 0 });
  const column = columns[first];
  column.x0 = Math.min(column.x0, x0);
  column.x1 = Math.max(column.x1, x1);
  column.phrases.push(phrase);
  column.valueCount += Number(phrase.isValue);
}

/** Splits a phrase that is really several cells, set so close that they were read as one run of words. */
export function splitAtColumns(phrase: Phrase, columns: readonly Column[], context: TableContext): Phrase[] {
  const [first, last] = findColumnRange(columns, phrase);
  if (last <= first) return [phrase];
  const isAt = (x: number, edge: number): boolean => Math.abs(x - edge) < height(phrase) / 10;
  const isBoundary = (a: Item, b: Item): boolean => {
    const left = columns[findColumnRange(columns, a)[1]];
    const right = columns[findColumnRange(columns, b)[0]];
    if (!left || !right || left.x0 >= right.x0) return false;
    const isFlush = isAt(b.x0, right.x0) || isAt(a.x1, left.x1);
    return (
      getWordGap(a, b) > WIDE_SPACE * context.wordSpace ||
      (isValueColumn(right) &&
        isNumber(b, context) &&
        (isFlush || isNumber(a, context) || b === phrase.words.at(-1))) ||
      (isAt(a.x1, left.x1) && (isAt(b.x0, right.x0) || isAt(phrase.x1, right.x1)) && phrase.words.length < 8)
    );
  };
  const parts = splitWords(phrase.words, isBoundary).map((words) => createPhrase(words, context));
  const isInOneColumn = (part: Phrase): boolean => {
    const range = findColumnRange(columns, part);
    return range[1] <= range[0];
  };
  return parts.every(isInOneColumn) ? parts : [phrase];
}

/** Merges adjacent columns that few lines tell apart: a heading that is offset from its values, or a stray wide space. */
function mergeSpuriousColumns(columns: Column[], lines: readonly PhraseLine[], context: TableContext): Column[] {
  const separatedCounts = columns.map(() => 0);
  const spannedCounts = columns.map(() => 0);
  const isRuled = columns.map(() => false);
  for (const { phrases } of lines) {
    let previous = -2;
    phrases.forEach((phrase, i) => {
      const [first, last] = findColumnRange(columns, phrase);
      if (first === previous + 1 && first < columns.length) {
        separatedCounts[first]++;
        isRuled[first] ||= !!context.rules.findBetweenColumns(phrases[i - 1], phrase);
      }
      for (let column = first + 1; column <= last; column++) spannedCounts[column]++;
      previous = last;
    });
  }
  const merged: Column[] = [];
  let isAbsorbed = false;
  columns.forEach((column, i) => {
    const left = merged.at(-1);
    const right = columns[i + 1];
    const isSparse = ({ phrases, valueCount }: Column): boolean => phrases.length <= 2 || valueCount === 0;
    // A sparse column between two others joins the nearer one.
    const prefersRight =
      left && right && isSparse(column) && separatedCounts[i + 1] === 0 && right.x0 - column.x1 < column.x0 - left.x1;
    const isSpurious =
      left &&
      !isRuled[i] &&
      (separatedCounts[i] === 0
        ? !prefersRight && (isSparse(column) || (isSparse(left) && !isAbsorbed))
        : spannedCounts[i] > separatedCounts[i] && !(isValueColumn(column) && column.phrases.length > 1));
    isAbsorbed = !!isSpurious;
    if (left && isSpurious) {
      left.x1 = column.x1;
      left.phrases = left.phrases.concat(column.phrases);
      left.valueCount += column.valueCount;
    } else merged.push(column);
  });
  return merged;
}

/** Finds the columns of a table's lines, sets each phrase's column range, and leaves at most one phrase per column in a line. */
export function assignColumns(lines: readonly PhraseLine[], context: TableContext): Column[] {
  let columns: Column[] = [];
  // The fullest lines show the most boundaries, so they go first, and short phrases before those that may span.
  const ordered = lines.toSorted((a, b) => b.phrases.length - a.phrases.length || getTextWidth(a) - getTextWidth(b));
  for (const line of ordered) {
    line.phrases = line.phrases.flatMap((phrase) => splitAtColumns(phrase, columns, context));
    for (const phrase of line.phrases) addToColumns(columns, phrase);
  }
  columns = mergeSpuriousColumns(columns, lines, context);
  for (const line of lines) {
    const groups: { words: Item[]; phrase?: Phrase; first: number; last: number }[] = [];
    for (const phrase of line.phrases) {
      const range = findColumnRange(columns, phrase);
      const first = Math.min(range[0], columns.length - 1);
      const last = Math.max(first, range[1]);
      const previous = groups.at(-1);
      if (!previous || previous.last < first) groups.push({ words: phrase.words.slice(), phrase, first, last });
      else if (previous.first < first) {
        // A spanning phrase that only reaches into the column gives way to the phrase that is in it.
        previous.last = first - 1;
        groups.push({ words: phrase.words.slice(), phrase, first, last });
      } else if (last > previous.last)
        groups.push({ words: phrase.words.slice(), phrase, first: previous.last + 1, last });
      else {
        for (const word of phrase.words) previous.words.push(word);
        previous.phrase = undefined;
      }
    }
    line.phrases = groups.map(({ words, phrase, first, last }) =>
      Object.assign(phrase ?? createPhrase(words, context), { firstColumn: first, lastColumn: last }),
    );
  }
  return columns;
}

const getTextWidth = (line: PhraseLine): number => line.phrases.reduce((sum, phrase) => sum + width(phrase), 0);
