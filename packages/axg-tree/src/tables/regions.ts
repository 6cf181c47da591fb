// Finds the runs of lines that make a table, by growing a region from a seed line while lines fit its columns.
import { height, width, xOverlap } from '../item.js';
import { addToColumns, type Column, findColumnRange, isValueColumn, MAX_COLUMNS, splitAtColumns } from './columns.js';
import { getCenterX, getVerticalGap, isAligned, type PhraseLine } from './lines.js';
import type { Phrase, TableContext } from './phrases.js';
import type { Segment } from './rules.js';

// Distances are in text heights.
const ALIGNMENT_TOLERANCE = 0.6;
/** Largest gap between two lines of a table: for any line, and before a line that fills most columns. */
const MAX_LINE_GAP = 2.6;
const MAX_ALIGNED_LINE_GAP = 5;
/** Largest gap between two header lines. */
const MAX_HEADER_GAP = 1.5;
/** Largest gap between two lines of a cell. */
export const MAX_LEADING = 0.75;
/** Most consecutive lines within a table that span columns, and most that are not rows. */
const MAX_SPANNING_LINES = 2;
const MAX_PENDING_LINES = 40;
export const MAX_HEADER_LINES = 8;

/** A caption such as "Table 3: ...", or a subtitle in brackets such as "(in thousands)". */
const CAPTION = /^(?:[([].*[)\]]$|\p{L}+ [A-Z\d.-]*\d[.:] )/u;

/** How a line fits a region's columns. */
interface LineFit {
  phrases: Phrase[];
  /** Numbers of phrases that span columns, and of columns that hold an aligned phrase. */
  spanningCount: number;
  alignedCount: number;
  /** Whether it has text where the region has values. */
  isHeading: boolean;
  hasValues: boolean;
  /** Whether it is a row of the region. */
  isRow: boolean;
}

function fitLine(line: PhraseLine, columns: readonly Column[], context: TableContext): LineFit {
  const phrases = line.phrases.flatMap((phrase) => splitAtColumns(phrase, columns, context));
  let spanningCount = 0;
  let alignedCount = 0;
  let valueCount = 0;
  let headingCount = 0;
  let previous = -1;
  for (const phrase of phrases) {
    const [first, last] = findColumnRange(columns, phrase);
    if (last > first) spanningCount++;
    if (first > 0 && last >= first && isValueColumn(columns[first]) && !phrase.isValue) headingCount++;
    if (last !== first || first === previous) continue;
    previous = first;
    const column = columns[first];
    const tolerance = ALIGNMENT_TOLERANCE * height(phrase);
    const isInside = xOverlap(phrase, column) > width(phrase) - tolerance;
    const matches =
      isAligned(phrase, column, tolerance) ||
      column.phrases.slice(-3).some((other) => isAligned(phrase, other, tolerance));
    if (!matches && !(isInside && (first === 0 || width(phrase) > width(column) / 4))) continue;
    alignedCount++;
    if (first > 0 && phrase.isValue && isValueColumn(column)) valueCount++;
  }
  const isRow =
    phrases.length > 1 &&
    (spanningCount === 0 ? alignedCount >= Math.max(2, phrases.length / 2) : alignedCount > 2 * spanningCount);
  return {
    phrases,
    spanningCount,
    alignedCount,
    isHeading: headingCount > valueCount,
    hasValues: valueCount > headingCount,
    isRow: isRow || (phrases.length > 1 && valueCount > 0 && valueCount >= phrases.length - 1),
  };
}

/** The number of phrases of `line` that are each aligned with their own phrase of `other`. */
function countAlignedPhrases(line: PhraseLine, other: PhraseLine): number {
  let count = 0;
  let j = 0;
  for (const phrase of line.phrases) {
    while (j < other.phrases.length && other.phrases[j].x1 <= phrase.x0) j++;
    if (j === other.phrases.length) break;
    if (isAligned(phrase, other.phrases[j], ALIGNMENT_TOLERANCE * height(phrase))) {
      count += phrase.isValue && other.phrases[j].isValue ? 1.1 : 1;
      j++;
    }
  }
  return count;
}

/** Lines `first` to `last` of a panel. */
class Region {
  first: number;
  last: number;
  private readonly columns: Column[] = [];
  /** The vertical rules between the seed's phrases. */
  private readonly dividers: Segment[];
  private maxGap = 0;

  constructor(
    private readonly lines: readonly (PhraseLine | undefined)[],
    seed: number,
    private readonly context: TableContext,
  ) {
    this.first = this.last = seed;
    const { phrases } = lines[seed] as PhraseLine;
    for (const phrase of phrases) addToColumns(this.columns, phrase);
    this.dividers = phrases.slice(1).flatMap((phrase, i) => context.rules.findBetweenColumns(phrases[i], phrase) ?? []);
  }

  /** Whether one of the table's vertical rules runs through `line`. */
  private isRuled(line: PhraseLine): boolean {
    const y = (line.y0 + line.y1) / 2;
    return this.dividers.some(({ start, end }) => start < y && y < end);
  }

  /** Whether line `index` is directly below a row of values, and so is a row of text and not the header. */
  private followsValues(index: number): boolean {
    const above = this.lines[index - 1];
    if (!above || getVerticalGap(above, this.lines[index] as PhraseLine) > this.maxGap + 0.3) return false;
    const fit = fitLine(above, this.columns, this.context);
    return fit.isRow && fit.hasValues && fit.spanningCount === 0 && above.x0 < this.columns[0].x1;
  }

  /** Adds rows in one direction (`step` is 1 or -1), with the lines between them. Returns whether it ended at a header. */
  growRows(step: number): boolean {
    const { lines, columns, context } = this;
    let spanningCount = 0;
    let pendingGap = 0;
    for (
      let i = (step > 0 ? this.last : this.first) + step, pendingCount = 0;
      pendingCount < MAX_PENDING_LINES;
      i += step
    ) {
      const line = lines[i];
      if (!line) break;
      const gap = getVerticalGap(line, lines[i - step] as PhraseLine);
      const fit = fitLine(line, columns, context);
      const isRuled = this.isRuled(line);
      const isFull =
        fit.isRow && fit.alignedCount > Math.max(2, 0.6 * columns.length) && fit.alignedCount >= fit.phrases.length - 1;
      const maxGap = Math.max(isFull ? MAX_ALIGNED_LINE_GAP : MAX_LINE_GAP, 1.3 * this.maxGap);
      if (gap > 1.3 * MAX_ALIGNED_LINE_GAP && !isRuled) break;
      pendingGap = Math.max(pendingGap, gap);
      const isHeader =
        step < 0 &&
        fit.isHeading &&
        fit.phrases.length > 1 &&
        spanningCount === 0 &&
        !(fit.isRow && this.followsValues(i));
      if (!fit.isRow && !isRuled && !isHeader) {
        pendingCount++;
        if (fit.spanningCount > 0 && ++spanningCount > MAX_SPANNING_LINES) break;
        if (fit.phrases.length > 2 && fit.alignedCount < fit.phrases.length / 2 && gap > 1) break;
        continue;
      }
      if (pendingGap > maxGap && !isRuled) break;
      // After a caption or extra space, only a row of the same kind continues the table. Otherwise another table begins.
      const isInterrupted = spanningCount > 0 || pendingGap > Math.max(1.2, 1.5 * this.maxGap + 0.3);
      const hasValueColumn = columns.some((column, index) => index > 0 && isValueColumn(column));
      const isSameKind = hasValueColumn ? fit.hasValues : spanningCount < 2 && fit.alignedCount === fit.phrases.length;
      if (!isRuled && !isHeader && isInterrupted && !(isSameKind && fit.alignedCount >= 0.7 * fit.phrases.length))
        break;
      // A ruled table ends where its rules do.
      if (!isRuled && this.dividers.length > 1 && isInterrupted && !isFull) break;
      if (step > 0) this.last = i;
      else this.first = i;
      if (isHeader && !(isRuled && lines[i - 1] && this.isRuled(lines[i - 1] as PhraseLine))) return true;
      if (fit.isRow) for (const phrase of fit.phrases) addToColumns(columns, phrase);
      this.maxGap = Math.max(this.maxGap, Math.min(pendingGap, MAX_ALIGNED_LINE_GAP));
      pendingCount = spanningCount = pendingGap = 0;
    }
    return false;
  }

  /** Whether the only phrase of line `index` is part of the header below it, and not a caption. */
  private isHeaderPhrase(index: number): boolean {
    const { lines, columns } = this;
    const line = lines[index] as PhraseLine;
    const below = lines[index + 1] as PhraseLine;
    const [first, last] = findColumnRange(columns, line);
    const size = height(line);
    const gap = getVerticalGap(line, below);
    const isStacked = below.phrases.some(
      (phrase) => isAligned(phrase, line, size / 2) && width(line) < 2.5 * width(phrase) + 4 * size,
    );
    const above = lines[index - 1];
    const continuesCaption =
      above?.phrases.length === 1 &&
      getVerticalGap(above, line) < Math.min(0.5, gap - 0.1) &&
      xOverlap(above, line) > 0 &&
      width(above) > width(line) + 3 * size;
    // Headings that are centered vertically have lines that overlap by half.
    if (gap < -0.15) return true;
    if (continuesCaption || CAPTION.test(line.phrases[0].text)) return false;
    if (last <= first && isStacked && gap < (first === 0 ? 0.4 : MAX_LEADING)) return true;
    if (first === 0 || columns.length < 3) return false;
    const right = columns[columns.length - 1].x1;
    const offsetFromTable = Math.abs(getCenterX(line) - (columns[0].x0 + right) / 2);
    const offsetFromValues = Math.abs(getCenterX(line) - (columns[1].x0 + right) / 2);
    return line.x1 < right + size && offsetFromValues < offsetFromTable;
  }

  /** Adds the header lines above the first row. */
  growHeader(hasHeader: boolean): void {
    const { lines, columns, context } = this;
    const isInFirstColumn = (line: PhraseLine): boolean => line.x0 < columns[0].x1;
    let hasStub = hasHeader && isInFirstColumn(lines[this.first] as PhraseLine);
    let isHeaderFound = hasHeader;
    for (let i = this.first - 1, count = 0; count < MAX_HEADER_LINES; i--, count++) {
      const line = lines[i];
      if (!line) return;
      const gap = getVerticalGap(line, lines[i + 1] as PhraseLine);
      const fit = fitLine(line, columns, context);
      const [first, last] = findColumnRange(columns, fit.phrases[0]);
      const isSingle = fit.phrases.length === 1;
      if (
        gap >
          (isSingle || (isHeaderFound && fit.alignedCount < Math.max(3, columns.length - 1))
            ? MAX_HEADER_GAP
            : MAX_LINE_GAP) ||
        (first === 0 && last > 0)
      )
        return;
      if (height(line) > 1.6 * height(lines[this.first] as PhraseLine)) return;
      // A section title can lie between the header and the first row.
      if (isSingle && !isHeaderFound && isInFirstColumn(line) && (lines[i - 1]?.phrases.length ?? 0) > 1 && count < 2)
        continue;
      if (
        isSingle ? i + 1 < this.first || !this.isHeaderPhrase(i) : hasStub && isInFirstColumn(line) && gap > MAX_LEADING
      )
        return;
      if (!isSingle && !isHeaderFound && fit.phrases.length < columns.length / 3 && gap > 1) return;
      this.first = i;
      isHeaderFound ||= !isSingle;
      hasStub ||= isInFirstColumn(line);
    }
  }

  /** Adds the remaining lines of the last row's wrapped cells. */
  growLastRow(): void {
    const { lines, columns, context } = this;
    for (let line = lines[this.last + 1]; line; line = lines[++this.last + 1]) {
      const gap = getVerticalGap(line, lines[this.last] as PhraseLine);
      const { phrases, spanningCount } = fitLine(line, columns, context);
      const continuesCell = (phrase: Phrase): boolean => {
        const [first, last] = findColumnRange(columns, phrase);
        if (gap < -0.25) return true;
        if (
          first !== last ||
          (first > 0 && isValueColumn(columns[first]) && gap > Math.min(0.3, this.getRowGap() - 0.15))
        )
          return false;
        if (first > 0) return gap < Math.max(MAX_LEADING, Math.min(this.maxGap, 1.2));
        return gap < Math.min(MAX_LEADING, this.getRowGap() - 0.15) || (gap < 0.5 && /^\p{Ll}{2}/u.test(phrase.text));
      };
      const { x0, x1 } = line;
      if (
        spanningCount > 0 ||
        !phrases.every(continuesCell) ||
        context.rules.findBetweenRows(lines[this.last] as PhraseLine, line, x0, x1 + height(line))
      )
        return;
    }
  }

  /** The gap above the last line that has several phrases. */
  private getRowGap(): number {
    let index = this.last;
    while (
      index > this.first &&
      (this.lines[index] as PhraseLine).phrases.length < 2 &&
      this.last - index < MAX_PENDING_LINES
    )
      index--;
    return index > this.first
      ? getVerticalGap(this.lines[index - 1] as PhraseLine, this.lines[index] as PhraseLine)
      : 0;
  }
}

/** Calls `accept` with each candidate table of a panel, the most regular first. Accepted lines are not offered again. */
export function findRegions(
  panel: readonly PhraseLine[],
  context: TableContext,
  accept: (lines: PhraseLine[]) => boolean,
): void {
  const scores = panel.map((line, i) => {
    const count = line.phrases.length;
    if (count < 2 || count > MAX_COLUMNS) return 0;
    let score = 0;
    for (const step of [-1, 1]) {
      let other = i + step;
      while (panel[other]?.phrases.length === 1 && Math.abs(other - i) < MAX_PENDING_LINES) other += step;
      if (panel[other]) score += countAlignedPhrases(line, panel[other]);
    }
    return score + line.phrases.filter((phrase) => phrase.isValue).length / 2;
  });
  const seeds = [...panel.keys()].filter((i) => scores[i] >= 1).sort((a, b) => scores[b] - scores[a] || a - b);
  const available: (PhraseLine | undefined)[] = panel.slice();
  // A line takes part in few rejected candidates, which keeps the search linear.
  const attemptCounts = panel.map(() => 0);
  for (const seed of seeds) {
    if (!available[seed] || attemptCounts[seed] > 0) continue;
    const region = new Region(available, seed, context);
    region.growRows(1);
    region.growHeader(region.growRows(-1));
    region.growLastRow();
    const isAccepted = region.last > region.first && accept(panel.slice(region.first, region.last + 1));
    for (let i = region.first; i <= region.last; i++)
      if (isAccepted || ++attemptCounts[i] > 2) available[i] = undefined;
  }
}
