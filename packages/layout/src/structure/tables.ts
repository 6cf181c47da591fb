// Converts table blocks to a Document's tables, and links the parts of a table that continues on the next page.
import type { Block, Line, TableBlock } from '@relayout/axg-tree';
import { mergeBoxes, type Table } from '@relayout/document';
import { getBlockLines, type PageLayout } from '../page-layout.js';
import { getCellText, getLineText } from './text.js';

/** A table that continues ends below this ratio of the page height. */
const MIN_BOTTOM_RATIO = 0.6;
/** Most lines between two parts, such as "continued" or a carried total, with a repeated header and without. */
const MAX_LINES_BEFORE_HEADER = 6;
const MAX_LINES_BEFORE_BODY = 2;
/** The start of a caption, such as "Table 2.", which introduces a new table. */
const CAPTION = /^\p{L}+ [A-Z]?[\d.-]*\d[a-z]?[.:] /u;

function createTable(block: TableBlock, { page }: PageLayout, pageIndex: number): Table {
  const cells = block.rows.flatMap((rowCells, row) =>
    rowCells.map(({ column, rowSpan, columnSpan, isHeader, lines }) => ({
      row,
      column,
      rowSpan,
      columnSpan,
      isHeader,
      text: getCellText(lines, page),
      words: lines.flatMap((line) => line.items),
    })),
  );
  return {
    page: pageIndex,
    box: mergeBoxes(cells.flatMap((cell) => cell.words.map((index) => page.words[index].box))),
    cells,
  };
}

/** Each column's horizontal extent, from the cells that do not span columns. The result can be sparse. */
function getColumnExtents(block: TableBlock): [number, number][] {
  const extents: [number, number][] = [];
  for (const { column, columnSpan, box } of block.rows.flat()) {
    const [x0, x1] = extents[column] ?? [Infinity, -Infinity];
    if (columnSpan === 1) extents[column] = [Math.min(x0, box[0]), Math.max(x1, box[2])];
  }
  return extents;
}

/** For each column of `next`, the only column of `previous` that it overlaps; undefined if there is no such mapping. */
function mapColumns(previous: TableBlock, next: TableBlock): number[] | undefined {
  const targets = getColumnExtents(previous);
  const mapping = Array.from(getColumnExtents(next), (extent) => {
    const overlapping = targets.flatMap(([x0, x1], column) =>
      extent && x0 < extent[1] && extent[0] < x1 ? column : [],
    );
    return overlapping.length === 1 ? overlapping[0] : -1;
  });
  const isIncreasing = mapping.every((column, i) => column > (mapping[i - 1] ?? -1));
  return isIncreasing && mapping.length > targets.length / 2 ? mapping : undefined;
}

const getHeaderText = ({ cells }: Table): string =>
  cells.flatMap((cell) => (cell.isHeader ? cell.text : [])).join('\t');

/** The document's tables in reading order, keyed by their blocks. `running` lines do not interrupt a table. */
export function createTables(layouts: readonly PageLayout[], running: ReadonlySet<Line>): Map<TableBlock, Table> {
  const tables = new Map<TableBlock, Table>();
  const isBodyTable = (block: Block): block is TableBlock =>
    block.type === 'table' && !running.has(block.rows[0][0].lines[0]);
  const getTexts = (blocks: Block[], { page }: PageLayout): string[] =>
    blocks.flatMap(getBlockLines).flatMap((line) => (running.has(line) ? [] : getLineText(line, page)));
  /** The header of the table that the previous page ended with, from its first part. */
  let header = '';
  layouts.forEach((layout, pageIndex) => {
    const bodyTables = layout.blocks.filter(isBodyTable);
    for (const block of layout.blocks)
      if (block.type === 'table') tables.set(block, createTable(block, layout, pageIndex));
    const before = layouts[pageIndex - 1];
    const previous = before?.blocks.findLast(isBodyTable);
    if (!previous || bodyTables.length === 0) return;
    const previousTable = tables.get(previous) as Table;
    if (!previousTable.isContinuation) header = getHeaderText(previousTable);
    if (previous.box[3] < MIN_BOTTOM_RATIO * before.upright.height) return;

    // A letterhead that both pages have, which can itself be a table, does not interrupt.
    const previousIndex = before.blocks.indexOf(previous);
    const repeated = new Set(getTexts(before.blocks.slice(0, previousIndex), before));
    const next = bodyTables.find((block) => !getTexts([block], layout).every((text) => repeated.has(text)));
    if (!next) return;
    const table = tables.get(next) as Table;
    const above = getTexts(layout.blocks.slice(0, layout.blocks.indexOf(next)), layout).filter(
      (text) => !repeated.has(text),
    );
    const lineCount = above.length + getTexts(before.blocks.slice(previousIndex + 1), before).length;
    if (above.some((text) => CAPTION.test(text) && !/cont|suite|forts/i.test(text))) return;
    if (header !== '' && getHeaderText(table) === header) {
      if (lineCount <= MAX_LINES_BEFORE_HEADER) table.isContinuation = true;
      return;
    }
    // The first row of a table of text is only presumed to be a header. One above values is a real, different header.
    const hasDigit = (isHeader: boolean): boolean =>
      table.cells.some((cell) => cell.isHeader === isHeader && /^\P{L}*\d\P{L}*$/u.test(cell.text));
    const hasOwnHeader = getHeaderText(table) !== '' && hasDigit(false) && !hasDigit(true);
    const mapping = lineCount <= MAX_LINES_BEFORE_BODY && !hasOwnHeader ? mapColumns(previous, next) : undefined;
    if (!mapping) return;
    table.isContinuation = true;
    for (const cell of table.cells) {
      const lastColumn = mapping[Math.min(cell.column + cell.columnSpan, mapping.length) - 1];
      cell.column = mapping[cell.column];
      cell.columnSpan = lastColumn - cell.column + 1;
      cell.isHeader = false;
    }
  });
  return tables;
}
