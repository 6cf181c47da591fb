// Assembles a page's blocks, in the caller's coordinates.
import { groupAlignedRows } from './gap-tree/aligned-rows.js';
import type { Tree } from './gap-tree/tree.js';
import { getInputIndices, type Item } from './item.js';
import { splitParagraphs } from './paragraphs.js';
import { type Box, getBoundingBox } from './shapes.js';
import type { DetectedTable } from './tables/detect.js';

/** Boxes are in the caller's own coordinates. */
export interface Line {
  box: Box;
  /** Indices into the input, in reading order. */
  items: number[];
}

export interface TextBlock {
  type: 'text';
  box: Box;
  lines: Line[];
}

export interface Cell {
  box: Box;
  /** Counted from 0 in reading direction. A row skips the columns in which it is empty. */
  column: number;
  rowSpan: number;
  columnSpan: number;
  isHeader: boolean;
  lines: Line[];
}

export interface TableBlock {
  type: 'table';
  box: Box;
  /** For each row, the cells that start in it. */
  rows: Cell[][];
}

export type Block = TextBlock | TableBlock;

/** A page's paragraphs and tables, in reading order. */
export interface Layout {
  blocks: Block[];
}

type Shapes = readonly (readonly number[])[];

const getPartsBox = (parts: readonly { box: Box }[]): Box => getBoundingBox(parts.map((part) => part.box));

function createLines(indices: number[][], shapes: Shapes): { box: Box; lines: Line[] } {
  const lines = indices.map((items) => ({ box: getBoundingBox(items.map((index) => shapes[index])), items }));
  return { box: getPartsBox(lines), lines };
}

const getLineIndices = (lines: readonly Item[]): number[][] => lines.map((line) => getInputIndices([line]));

const createTextBlocks = (lines: readonly Item[], shapes: Shapes): Block[] =>
  splitParagraphs(lines).map((paragraph) => ({ type: 'text', ...createLines(getLineIndices(paragraph), shapes) }));

const createTableBlock = (rows: Cell[][]): Block => ({ type: 'table', box: getPartsBox(rows.flat()), rows });

/** The layout of a sequence of detected tables and runs of text lines. */
export function buildLayout(parts: readonly (DetectedTable | Item[])[], shapes: Shapes): Layout {
  const blocks = parts.flatMap((part) => {
    if (Array.isArray(part)) return createTextBlocks(part, shapes);
    const rows: Cell[][] = [];
    for (const { firstRow, lastRow, firstColumn, lastColumn, phrases } of part.cells) {
      while (rows.length <= firstRow) rows.push([]);
      rows[firstRow].push({
        column: firstColumn,
        rowSpan: lastRow - firstRow + 1,
        columnSpan: lastColumn - firstColumn + 1,
        isHeader: firstRow < part.headerRowCount,
        ...createLines(
          phrases.map((phrase) => getInputIndices(phrase.words)),
          shapes,
        ),
      });
    }
    return createTableBlock(rows);
  });
  return { blocks };
}

/** The layout in the gap tree's own order, without table detection. */
export function buildTreeLayout(tree: Tree, shapes: Shapes): Layout {
  const blocks = groupAlignedRows(tree).flatMap((part) => {
    if (Array.isArray(part)) return createTextBlocks(part, shapes);
    const createCell = (lines: Item[]): Cell => ({
      column: part.columns.findIndex((column) => lines[0].x0 < column.x1),
      rowSpan: 1,
      columnSpan: 1,
      isHeader: false,
      ...createLines(getLineIndices(lines), shapes),
    });
    return createTableBlock(part.rows.map((cells) => cells.map(createCell)));
  });
  return { blocks };
}
