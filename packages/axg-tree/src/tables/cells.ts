// Types and helpers shared by the header and the body of a table.
import { getBounds, height, type Rect, yOverlap } from '../item.js';
import type { Phrase } from './phrases.js';

/** Row and column ranges are inclusive. */
export interface GridCell extends Rect {
  /** One phrase for each line of the cell, from top to bottom. */
  phrases: Phrase[];
  firstColumn: number;
  lastColumn: number;
  firstRow: number;
  lastRow: number;
}

export const startsLowercase = (phrase: Phrase): boolean => /^\p{Ll}/u.test(phrase.text);

export function createCell(phrase: Phrase): GridCell {
  const { x0, y0, x1, y1, firstColumn, lastColumn } = phrase;
  return { x0, y0, x1, y1, phrases: [phrase], firstColumn, lastColumn, firstRow: 0, lastRow: 0 };
}

export const getLastPhrase = (cell: GridCell): Phrase => cell.phrases[cell.phrases.length - 1];

/** Appends `phrase` to `cell`, whose bounds and column range grow to include it. */
export function extendCell(cell: GridCell, phrase: Phrase): void {
  Object.assign(cell, getBounds([cell, phrase]));
  cell.phrases.push(phrase);
  cell.firstColumn = Math.min(cell.firstColumn, phrase.firstColumn);
  cell.lastColumn = Math.max(cell.lastColumn, phrase.lastColumn);
}

/** Whether `cell` overlaps the vertical center of `line`, or at least a third of it. */
export const coversLine = (cell: Rect, line: Rect): boolean => yOverlap(cell, line) > height(line) / 3;

/** Merges cells that share a grid position, so that no two overlap. The result is in row-major order. */
export function resolveOverlaps(cells: GridCell[]): GridCell[] {
  const occupants: GridCell[] = [];
  const result: GridCell[] = [];
  for (const cell of cells.sort((a, b) => a.firstRow - b.firstRow || a.firstColumn - b.firstColumn || a.y0 - b.y0)) {
    const occupant = occupants[cell.firstColumn];
    if (occupant?.firstRow === cell.firstRow) {
      if (occupant.firstColumn === cell.firstColumn) {
        for (const phrase of cell.phrases) occupant.phrases.push(phrase);
        continue;
      }
      occupant.lastColumn = Math.min(occupant.lastColumn, cell.firstColumn - 1);
    }
    for (let column = cell.firstColumn; column <= cell.lastColumn; column++) {
      const above = occupants[column];
      if (above && above.firstRow < cell.firstRow) above.lastRow = Math.min(above.lastRow, cell.firstRow - 1);
      occupants[column] = cell;
    }
    result.push(cell);
  }
  // A row in which no cell starts is removed.
  const rowIndices: number[] = [];
  let rowCount = 0;
  for (const { firstRow } of result) {
    while (rowIndices.length < firstRow) rowIndices.push(rowCount - 1);
    if (rowIndices.length === firstRow) rowIndices.push(rowCount++);
  }
  for (const cell of result) {
    cell.firstRow = rowIndices[cell.firstRow];
    cell.lastRow = rowIndices[cell.lastRow] ?? rowCount - 1;
  }
  return result;
}
