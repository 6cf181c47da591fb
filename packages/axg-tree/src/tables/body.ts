// Groups the lines of a table's body into rows, and their phrases into wrapped cells.
import { height, width } from '../item.js';
import { median, quantile } from '../statistics.js';
import { coversLine, createCell, extendCell, type GridCell, getLastPhrase, startsLowercase } from './cells.js';
import { type Column, isValueColumn } from './columns.js';
import { getCenterX, getCenterY, getVerticalGap, isAligned, type PhraseLine } from './lines.js';
import { BULLET, type Phrase, type TableContext } from './phrases.js';
import { MAX_LEADING } from './regions.js';

/** Two gaps differ if one exceeds the other by this many text heights. */
const GAP_TOLERANCE = 0.18;
/** Punctuation, or a short lowercase word such as a preposition, that a cell does not end with. */
const OPEN_ENDING = /(?:\p{L}[-‐/]|[,&]|\p{L} \p{Ll}{2,3})$/u;

/** Whether the first word of `lower` would not have fitted after `upper`. */
function isLineFull(upper: Phrase, lower: Phrase, column: Column): boolean {
  const size = height(upper);
  return (
    width(upper) + width(lower.words[0]) + size > width(column) - size &&
    (upper.words.length > 1 || width(upper) > 4 * size)
  );
}

class BodyAnalyzer {
  /** For each line, the gap above it, and whether a rule crosses most of the table there. */
  private readonly gaps: number[];
  private readonly isRuled: boolean[];
  /** The gap between the lines of a cell: the smallest that is common. */
  private readonly leading: number;
  /** For each column, whether its cells start with a capital, so that a lowercase line is a continuation. */
  private readonly isCapitalized: boolean[];
  /** Whether values are centered vertically beside wrapped cells, which shows as lines that overlap by half. */
  private readonly isCentered: boolean;

  constructor(
    private readonly lines: readonly PhraseLine[],
    private readonly columns: readonly Column[],
    private readonly context: TableContext,
  ) {
    // An underline does not reach from one column to the next.
    const isRuledAt = (i: number, column: number): boolean =>
      !!context.rules.findBetweenRows(
        lines[i - 1],
        lines[i],
        getCenterX(columns[column]),
        getCenterX(columns[column + 1]),
      );
    this.gaps = lines.map((line, i) => (i > 0 ? getVerticalGap(lines[i - 1], line) : Infinity));
    this.isRuled = lines.map((_, i) => i > 0 && (isRuledAt(i, 0) || isRuledAt(i, columns.length - 2)));
    const above: Phrase[] = [];
    const cellGaps = [MAX_LEADING];
    const capitalCounts = columns.map(() => 0);
    for (const { phrases } of lines) {
      for (const phrase of phrases) {
        const upper = above[phrase.firstColumn];
        if (upper && !phrase.isValue) cellGaps.push(getVerticalGap(upper, phrase));
        if (phrases.length > 1) capitalCounts[phrase.firstColumn] += startsLowercase(phrase) ? (upper ? -0.3 : -2) : 1;
        above[phrase.firstColumn] = phrase;
      }
    }
    this.leading = Math.min(MAX_LEADING, quantile(cellGaps, 0.1));
    const offsetCount = lines.filter(
      ({ phrases }, i) => this.gaps[i] < -0.25 && phrases.some((phrase) => this.isValueCell(phrase)),
    ).length;
    this.isCentered = offsetCount > Math.min(1, lines.length / 8);
    this.isCapitalized = capitalCounts.map((count) => count > 0);
  }

  private isValueCell({ isValue, firstColumn }: Phrase): boolean {
    return isValue && firstColumn > 0 && isValueColumn(this.columns[firstColumn]);
  }

  /** Whether the text says that `lower` continues `upper`. */
  private continuesText(upper: Phrase, lower: Phrase): boolean {
    if (upper.isValue && lower.isValue) return false;
    return (
      (this.isCapitalized[lower.firstColumn] && startsLowercase(lower)) ||
      (OPEN_ENDING.test(upper.text) &&
        upper.words.length > 1 &&
        isLineFull(upper, lower, this.columns[lower.firstColumn]))
    );
  }

  /** Anchors are lines with several phrases, no two of which are in the same row. */
  findAnchors(): boolean[] {
    const { lines, columns, gaps, leading } = this;
    const above: Phrase[] = [];
    let isRowOpen = false;
    let anchor: readonly Phrase[] = [];
    return lines.map(({ phrases }, i) => {
      isRowOpen &&= !this.isRuled[i] && gaps[i] < leading + 2 * GAP_TOLERANCE;
      let score = 0;
      let hasValue = false;
      for (const phrase of phrases) {
        const upper = above[phrase.firstColumn];
        const column = columns[phrase.firstColumn];
        above[phrase.firstColumn] = phrase;
        if (phrase.isValue && isValueColumn(column) && (phrase.firstColumn > 0 || phrases.length > 1)) {
          hasValue = true;
          score += 3;
        } else if (!upper || getVerticalGap(upper, phrase) > leading + 2 * GAP_TOLERANCE)
          score += gaps[i] < -0.2 ? 0 : 1;
        else if (getVerticalGap(upper, phrase) > leading + GAP_TOLERANCE && !startsLowercase(phrase)) score += 0.7;
        else if (this.continuesText(upper, phrase)) score -= 1.5;
        else if (BULLET.test(phrase.text)) score -= 0.3;
        else score += isLineFull(upper, phrase, column) ? 0.1 : 1;
      }
      // Cells of different heights that are centered vertically start on different lines of one row.
      const hasFirstColumn = phrases[0].firstColumn === 0;
      const isFilled = (phrase: Phrase): boolean =>
        phrase.isValue && anchor.some((other) => other.firstColumn === phrase.firstColumn);
      const completesRow = hasValue && !hasFirstColumn && anchor[0]?.firstColumn === 0 && !phrases.some(isFilled);
      const startsRow = this.isCentered
        ? hasValue
        : !isRowOpen ||
          phrases.some((phrase) => isFilled(phrase) && this.isValueCell(phrase)) ||
          (gaps[i] > -0.2 && score > (hasFirstColumn ? 0 : 1.5) && !completesRow);
      // Text across the value columns is a section title.
      const isTitle =
        !hasFirstColumn && phrases[0].words.length > 2 && isValueColumn(columns[phrases[0].firstColumn]) && !hasValue;
      const isAnchor = phrases.length > 1 || hasValue ? startsRow : isTitle;
      if (isAnchor) anchor = phrases;
      isRowOpen = (isRowOpen || isAnchor) && !(isTitle && phrases.length === 1);
      return isAnchor;
    });
  }

  /** If rules separate nearly all rows, each line's row index; otherwise undefined. */
  findRuledRows(anchors: readonly boolean[]): number[] | undefined {
    let row = 0;
    const rows = this.isRuled.map((isRuled) => (row += Number(isRuled)));
    const valueLineCounts = new Array<number>(row + 1).fill(0);
    this.lines.forEach(({ phrases }, i) => {
      const hasLabel = phrases[0].firstColumn === 0;
      if (anchors[i] && hasLabel && phrases.some((phrase) => phrase.isValue && phrase.firstColumn > 0))
        valueLineCounts[rows[i]]++;
    });
    const ruledRowCount = row + 1;
    const isComplete = valueLineCounts.filter((count) => count > 1).length < 0.2 * ruledRowCount;
    return ruledRowCount > 2 && isComplete && anchors.filter(Boolean).length < 3 * ruledRowCount ? rows : undefined;
  }

  /** Chains the phrases of each column into cells. */
  buildCells(anchors: readonly boolean[]): GridCell[] {
    const { lines, columns, gaps, context } = this;
    // The typical gap between rows: the median of the widest gap between consecutive anchors.
    const rowGaps: number[] = [];
    for (let i = anchors.indexOf(true) + 1, widest = -Infinity; i < lines.length; i++) {
      widest = Math.max(widest, gaps[i]);
      if (!anchors[i]) continue;
      rowGaps.push(widest);
      widest = -Infinity;
    }
    const rowGap = rowGaps.length > 0 ? median(rowGaps) : MAX_LEADING + GAP_TOLERANCE;
    const cells: GridCell[] = [];
    const open: (GridCell | undefined)[] = [];
    /** The anchor of each cell that has reached one. */
    const anchored = new Map<GridCell, PhraseLine>();
    const isContinuation = (cell: GridCell, phrase: Phrase, index: number): boolean => {
      const upper = getLastPhrase(cell);
      const gap = getVerticalGap(upper, phrase);
      const column = columns[phrase.firstColumn];
      if (
        gap > Math.max(MAX_LEADING, Math.min(this.leading + 0.6, rowGap - 0.5)) ||
        context.rules.findBetweenRows(upper, phrase, column.x0, column.x1 + height(phrase) / 8)
      )
        return false;
      const continuesText = this.continuesText(upper, phrase);
      // Only a label that spans several rows continues past an anchor.
      if (anchors[index] && anchored.has(cell))
        return (
          continuesText &&
          startsLowercase(phrase) &&
          phrase.firstColumn === 0 &&
          lines[index].phrases.length > 2 &&
          !lines[index].phrases[1].isValue
        );
      const anchor = anchored.get(cell);
      // A centered cell reaches as far below its values as it starts above them.
      if (this.isCentered && anchor && cell.y0 < anchor.y0)
        return (cell.y0 + phrase.y1) / 2 < getCenterY(anchor) + height(phrase) / 4;
      const indent = (phrase.x0 - upper.x0) / height(phrase);
      if (continuesText) return true;
      const isOutdented = indent < -0.5 && !isAligned(upper, phrase, height(phrase) / 3) && !BULLET.test(phrase.text);
      const followsTitle =
        anchors[index] &&
        indent > 0.5 &&
        !isLineFull(upper, phrase, column) &&
        !isAligned(upper, phrase, height(phrase) / 3);
      if (phrase.firstColumn === 0 && (isOutdented || followsTitle)) return false;
      const isShortLabel = phrase.firstColumn === 0 && !isLineFull(upper, phrase, column) && gap > -0.1;
      if (gap < rowGap - (isShortLabel ? 2 : 1) * GAP_TOLERANCE) return true;
      if (gap > this.leading + GAP_TOLERANCE) return false;
      // A capitalized line can start a cell of the next row. If it does not, `assignRows` adds it to the row above.
      if (phrase.firstColumn > 0) return !anchors[index] && !/^\p{Lu}/u.test(phrase.text);
      if (phrase.text[0] === '(') return true;
      // Where capitals start the cells, a capitalized row label does not continue the line above it.
      if (anchors[index] && phrase.text && this.isCapitalized[0]) return false;
      const next = lines[index + 1]?.phrases[0];
      // A line in the first column that is followed by an indented or lowercase line starts a section or a cell.
      const startsGroup =
        !anchors[index] &&
        next?.firstColumn === 0 &&
        (next.x0 - phrase.x0 > height(phrase) / 3 || this.continuesText(phrase, next));
      return isLineFull(upper, phrase, column) && !startsGroup && !upper.text.endsWith(':');
    };
    lines.forEach(({ phrases }, index) => {
      for (const phrase of phrases) {
        let cell = open[phrase.firstColumn];
        if (cell?.firstColumn === phrase.firstColumn && isContinuation(cell, phrase, index)) {
          const { lastColumn } = cell;
          extendCell(cell, phrase);
          cell.lastColumn = lastColumn;
        } else {
          cell = createCell(phrase);
          cells.push(cell);
        }
        open[phrase.firstColumn] = cell;
        if (this.isCentered && gaps[index] < -0.25 && anchors[index - 1] && cell.phrases.length > 1)
          anchored.set(cell, lines[index - 1]);
        if (anchors[index]) anchored.set(cell, lines[index]);
      }
    });
    return cells;
  }
}

/** Sets each cell's rows: those of the anchors that it is level with. Other cells join the row above or make their own. */
function assignRows(cells: GridCell[], anchors: readonly PhraseLine[]): void {
  const positions = new Map<GridCell, [first: number, last: number]>();
  const rowTops = anchors.map((anchor) => anchor.y0);
  const rowBottoms = anchors.map((anchor) => anchor.y1);
  // Anchor i has position 2i + 1. Even positions lie between anchors.
  let next = 0;
  for (const cell of cells.sort((a, b) => a.y0 - b.y0)) {
    while (next < anchors.length && getCenterY(anchors[next]) < cell.y0 && !coversLine(cell, anchors[next])) next++;
    let last = next - 1;
    while (last + 1 < anchors.length && coversLine(cell, anchors[last + 1])) last++;
    if (last === next) {
      rowTops[next] = Math.min(rowTops[next], cell.y0);
      rowBottoms[next] = Math.max(rowBottoms[next], cell.y1);
    }
    positions.set(cell, last >= next ? [2 * next + 1, 2 * last + 1] : [2 * next, 2 * next]);
  }
  for (const [cell, position] of positions) {
    if (position[0] % 2 === 1) continue;
    const below = position[0] / 2;
    const size = height(cell.phrases[0]);
    const gapAbove = cell.y0 - (rowBottoms[below - 1] ?? -Infinity);
    const gapBelow = (rowTops[below] ?? Infinity) - cell.y1;
    const isNearerBelow = gapBelow < gapAbove - size / 3 && gapBelow < (cell.firstColumn === 0 ? -size / 10 : size / 3);
    if (isNearerBelow && below < anchors.length) position.fill(2 * below + 1);
  }
  const anchorRows: number[] = [];
  let row = -1;
  let position = -1;
  let title: GridCell | undefined;
  const sorted = cells.toSorted(
    (a, b) => (positions.get(a) as number[])[0] - (positions.get(b) as number[])[0] || a.y0 - b.y0,
  );
  for (const cell of sorted) {
    const [first] = positions.get(cell) as number[];
    if (first % 2 === 1) {
      if (first !== position) anchorRows[first] = ++row;
      title = undefined;
    } else {
      const isBesideRow = first > 0 && !title && cell.y0 < rowBottoms[first / 2 - 1] - height(cell.phrases[0]) / 3;
      const isTitle = cell.firstColumn === 0 || cell.lastColumn > cell.firstColumn + 1 || row < 0;
      if (isTitle && !isBesideRow && !(title && coversLine(title, cell.phrases[0]))) {
        row++;
        title = cell;
      }
    }
    position = first;
    cell.firstRow = cell.lastRow = row;
  }
  for (const [cell, [first, last]] of positions) if (last > first) cell.lastRow = anchorRows[last] ?? cell.firstRow;
}

/** If the first column's labels are centered vertically on groups of rows, makes each span its group. */
function spanCenteredLabels(cells: readonly GridCell[]): void {
  const labels = cells.filter((cell) => cell.firstColumn === 0);
  const centers: number[] = [];
  for (const cell of cells)
    if (cell.firstColumn > 0 && cell.firstRow === cell.lastRow) centers[cell.firstRow] ??= getCenterY(cell);
  if (labels.length < 2 || (labels[0].firstRow === 0 && labels[0].lastRow === 0)) return;
  const ranges: [number, number][] = [];
  for (const [i, label] of labels.entries()) {
    const first = (ranges.at(-1)?.[1] ?? -1) + 1;
    const getError = (last: number): number => Math.abs((centers[first] + centers[last]) / 2 - getCenterY(label));
    let last = label.lastRow;
    while (last + 1 < (labels[i + 1]?.firstRow ?? centers.length) && getError(last + 1) < getError(last)) last++;
    if (first > label.firstRow || !(getError(last) < 0.7 * height(label.phrases[0]))) return;
    ranges.push([first, last]);
  }
  labels.forEach((label, i) => {
    [label.firstRow, label.lastRow] = ranges[i];
  });
}

/** The cells of a table whose `rows` (one index per line) are ruled. A cell spans the rules that skip its column. */
function buildRuledCells(
  lines: readonly PhraseLine[],
  rows: readonly number[],
  columns: readonly Column[],
  context: TableContext,
): GridCell[] {
  const cells = lines.map(({ phrases }, i) =>
    phrases.map((phrase) => ({ ...createCell(phrase), firstRow: rows[i], lastRow: rows[i] })),
  );
  const byColumn = Map.groupBy(cells.flat(), (cell) => cell.firstColumn);
  const boundaries = [...lines.keys()].filter((i) => i > 0 && rows[i] > rows[i - 1]);
  for (const [index, columnCells] of byColumn) {
    const x = getCenterX(columns[index]);
    // isOpen[row] is true if no rule lies between that row and the next in this column.
    const isOpen = boundaries.map((i) => !context.rules.findBetweenRows(lines[i - 1], lines[i], x, x));
    if (!isOpen.includes(false) || isValueColumn(columns[index])) continue;
    let [first, last] = [0, -1];
    for (const cell of columnCells) {
      if (cell.firstRow > last) {
        first = last = cell.firstRow;
        while (isOpen[first - 1]) first--;
        while (isOpen[last]) last++;
      }
      [cell.firstRow, cell.lastRow] = [first, last];
    }
  }
  return cells.flat();
}

/** The cells of the body `lines`, with rows counted from 0. Cells may still share a grid position. */
export function buildBodyCells(
  lines: readonly PhraseLine[],
  columns: readonly Column[],
  context: TableContext,
): GridCell[] {
  const analyzer = new BodyAnalyzer(lines, columns, context);
  const anchors = analyzer.findAnchors();
  const ruledRows = analyzer.findRuledRows(anchors);
  if (ruledRows) {
    return buildRuledCells(lines, ruledRows, columns, context);
  }
  const cells = analyzer.buildCells(anchors);
  assignRows(
    cells,
    lines.filter((_, i) => anchors[i]),
  );
  spanCenteredLabels(cells);
  return cells;
}
