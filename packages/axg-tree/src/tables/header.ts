// The header of a table: which lines it has, and how their cells span columns and rows.
import { height } from '../item.js';
import { createCell, extendCell, type GridCell, getLastPhrase, startsLowercase } from './cells.js';
import { type Column, isValueColumn } from './columns.js';
import { getCenterX, getVerticalGap, isAligned, type PhraseLine } from './lines.js';
import type { Phrase, TableContext } from './phrases.js';
import { MAX_HEADER_LINES, MAX_LEADING } from './regions.js';

/** A year or a range of years, which is a column heading as often as a value. */
const YEAR = /^(?:19|20)\d\d(?:\s?[-–/]\s?\d{2,4})?\D{0,2}$/;

/** A unit under a heading, such as "(%)" or "$000". */
const UNIT = /^[(['’]*[%\p{Sc}#]+['’]?(?:000)?[)\]]?$/u;

/** The number of lines above the first row of values; 0 if there is no header, and -1 if no column holds values. */
export function countHeaderLines(lines: readonly PhraseLine[], columns: readonly Column[]): number {
  // The last lines decide which columns hold values, so that a short table's header does not outvote them.
  const holdsValues = columns.map(
    (column) =>
      isValueColumn(column) ||
      (column.phrases.length < 6 &&
        column.valueCount > 0 &&
        column.phrases.every(
          (phrase) => phrase.isValue || column.phrases.every((other) => !other.isValue || other.y0 > phrase.y0),
        )),
  );
  if (!holdsValues.includes(true, 1)) return -1;
  const getTested = ({ phrases }: PhraseLine): Phrase[] =>
    phrases.filter(({ firstColumn }) => firstColumn > 0 && holdsValues[firstColumn]);
  const areYears = (phrases: Phrase[]): boolean => phrases.every(({ text }) => YEAR.test(text));
  const isData = (line: PhraseLine, index: number): boolean => {
    const tested = getTested(line);
    const values = tested.filter((phrase) => phrase.isValue && phrase.firstColumn === phrase.lastColumn);
    const hasLabel = line.phrases[0].firstColumn === 0;
    const isSequence =
      values.length > 2 &&
      values.every(({ text }, i) => Number.parseInt(text.replace('(', ''), 10) === i + 1 && !/[.,]/.test(text));
    const isHeading =
      isSequence ||
      (areYears(values) && !areYears(getTested(lines[lines.length - 1]))) ||
      values.every(({ text }) => UNIT.test(text));
    return (
      values.length > (index === 0 || !hasLabel ? 0.9 : 0.65) * tested.length && !isHeading && (hasLabel || index > 0)
    );
  };
  let count = lines.findIndex(isData);
  // A list of keys with values has no header.
  if (
    count > 0 &&
    lines.slice(0, count + 1).every(({ phrases }) => phrases[0].firstColumn === 0 && phrases[0].text.endsWith(':'))
  )
    return 0;
  if (count < 0 || count > 2 * MAX_HEADER_LINES) return -1;
  // Lines just above the first values can be a section title, or the first lines of that row's wrapped cells.
  const isBodyLine = (line: PhraseLine): boolean =>
    line.phrases.every(
      ({ firstColumn, lastColumn }) => firstColumn === 0 || (!holdsValues[firstColumn] && firstColumn === lastColumn),
    );
  const isTitle = (index: number): boolean => {
    const [phrase, ...others] = lines[index].phrases;
    return (
      others.length === 0 &&
      phrase.words.length > 2 &&
      phrase.lastColumn > phrase.firstColumn &&
      lines[index - 1].phrases.length > 2
    );
  };
  while (count > 1 && (isBodyLine(lines[count - 1]) || isTitle(count - 1))) count--;
  let boundary = count;
  for (let i = count; i < lines.length && i > 0 && isBodyLine(lines[i]) && !isData(lines[i], i); i++) {
    const gap = getVerticalGap(lines[i - 1], lines[i]);
    const isWrapped = gap < 0 || lines[i].phrases.every((phrase) => startsLowercase(phrase) || phrase.text[0] === '(');
    if (
      !(
        gap < MAX_LEADING &&
        (isWrapped || (lines[i + 1] && gap < 0.35 && gap < getVerticalGap(lines[i], lines[i + 1]) - 0.3))
      )
    )
      break;
    boundary = i + 1;
  }
  return boundary;
}

/** Widens each of a row's group headings over the columns that it is centered on. */
function widenGroupHeadings(
  headings: GridCell[],
  isFree: (column: number, cell: GridCell) => boolean,
  columns: readonly Column[],
): void {
  headings.forEach((cell, i) => {
    const center = getCenterX(cell);
    const next = headings[i + 1];
    let min = cell.firstColumn;
    let max = cell.lastColumn;
    while (min > (headings[i - 1]?.lastColumn ?? 0) + 1 && isFree(min - 1, cell)) min--;
    while (max + 1 < (next?.firstColumn ?? columns.length) && isFree(max + 1, cell)) max++;
    // The heading starts at the first free column if some range from there is centered on it.
    let best: [number, number] | undefined;
    for (let first = min; first <= cell.firstColumn && !best; first++) {
      let bestError = Infinity;
      for (let last = cell.lastColumn; last <= max; last++) {
        const [left, right] = [columns[first].x0, columns[last].x1];
        const error = Math.abs((left + right) / 2 - center);
        const pitch = (right - left) / (last - first + 1);
        if (error < 0.45 * pitch && error < bestError) [best, bestError] = [[first, last], error];
      }
    }
    const isFlushLeft =
      Math.abs(cell.x0 - columns[cell.firstColumn].x0) < height(cell.phrases[0]) && min === cell.firstColumn;
    if (isFlushLeft && (!best || best[0] === best[1])) best = [min, max];
    if (best) [cell.firstColumn, cell.lastColumn] = best;
  });
}

/** The cells of the header `lines`, with rows counted from 0. */
export function buildHeaderCells(
  lines: readonly PhraseLine[],
  columns: readonly Column[],
  context: TableContext,
): GridCell[] {
  const cells: GridCell[] = [];
  const lowest: (GridCell | undefined)[] = [];
  const parents = new Set<GridCell>();
  const spans = (phrase: Phrase | GridCell): boolean => phrase.lastColumn > phrase.firstColumn;
  const gaps = lines.slice(1).map((line, i) => getVerticalGap(lines[i], line));
  const leading = gaps.length > 1 ? Math.max(0.15, Math.min(...gaps)) : 0.15;
  lines.forEach((line, index) => {
    const previous = lines[index - 1];
    for (const [i, phrase] of line.phrases.entries()) {
      const above = lowest[phrase.firstColumn] ?? lowest[phrase.lastColumn];
      const upper = above && !parents.has(above) && getLastPhrase(above);
      if (upper) {
        const gap = getVerticalGap(upper, phrase);
        const hasSibling =
          (line.phrases[i + 1]?.firstColumn ?? Infinity) <= above.lastColumn ||
          (above.firstColumn < phrase.firstColumn && i > 0 && line.phrases[i - 1].lastColumn >= above.firstColumn);
        const isRuled = context.rules.findBetweenRows(
          upper,
          phrase,
          Math.min(upper.x0, phrase.x0),
          Math.max(upper.x1, phrase.x1),
        );
        // A short heading above many, on a line with other group headings or after extra space, heads a group.
        const isSparse =
          2 * previous.phrases.filter((other) => other.firstColumn > 0).length <= line.phrases.length &&
          phrase.firstColumn > 0;
        const isGroupHeading =
          isSparse &&
          above.phrases.length === 1 &&
          !startsLowercase(phrase) &&
          (gap > leading + 0.2 ||
            previous.phrases.some(spans) ||
            !isAligned(upper, phrase, 0.7 * height(phrase)) ||
            (lines.length === 2 &&
              line.phrases.some((other) => other !== phrase && other.text === phrase.text && other.text)));
        const isWrapped = gap < MAX_LEADING || (gap < 1.5 && (startsLowercase(phrase) || phrase.text[0] === '('));
        if (isWrapped && !hasSibling && !isRuled && !isGroupHeading) {
          extendCell(above, phrase);
          continue;
        }
      }
      const cell = createCell(phrase);
      for (let column = cell.firstColumn; column <= cell.lastColumn; column++) {
        const parent = lowest[column];
        if (parent) {
          parents.add(parent);
          cell.firstRow = Math.max(cell.firstRow, parent.firstRow + 1);
        }
        lowest[column] = cell;
      }
      cells.push(cell);
    }
  });

  // A heading in the gap between two columns has no cell directly below it in one of them, so rows are set again.
  const groups = cells.filter((cell) => parents.has(cell));
  const levels = Map.groupBy(
    groups,
    (cell) => getLastPhrase(cell) && lines.findIndex((line) => line.phrases.includes(getLastPhrase(cell))),
  );
  const isFree = (column: number, heading: GridCell): boolean => {
    const others = cells.filter((cell) => cell.firstColumn <= column && column <= cell.lastColumn);
    const slack = height(heading.phrases[0]) / 3;
    return (
      others.some((cell) => cell.y0 > heading.y1 - slack) &&
      !others.some((cell) => cell.y0 < heading.y1 - slack && cell.y1 > heading.y0 + slack)
    );
  };
  for (const headings of levels.values())
    widenGroupHeadings(
      headings.sort((a, b) => a.x0 - b.x0),
      isFree,
      columns,
    );

  const depths = columns.map(() => 0);
  for (const cell of cells) {
    cell.firstRow = cell.lastRow = Math.max(...depths.slice(cell.firstColumn, cell.lastColumn + 1));
    depths.fill(cell.firstRow + 1, cell.firstColumn, cell.lastColumn + 1);
  }
  const rowCount = Math.max(...depths);
  for (const cell of cells) if (!parents.has(cell)) cell.lastRow = rowCount - 1;
  return cells;
}
