// Lays a table's cells out as a rectangular grid, for formats that have no spans.
import type { Table, TableCell } from '@relayout/document';

export interface GridRow {
  page: number;
  /** One entry for each column. A spanning cell's text is in its first column, and repeats in each of its rows. */
  texts: string[];
  /** The cells that start in the row. */
  cells: TableCell[];
}

export interface Grid {
  /** Each column's heading, with the group headings above it; undefined if the table has no header. */
  header: GridRow | undefined;
  rows: GridRow[];
}

/** `parts` are the pages of one table. A header that repeats on later pages is omitted. */
export function createGrid(parts: readonly Table[]): Grid {
  const columnCount = parts
    .flatMap((part) => part.cells)
    .reduce((count, cell) => Math.max(count, cell.column + cell.columnSpan), 0);
  const createRow = (page: number): GridRow => ({ page, texts: new Array<string>(columnCount).fill(''), cells: [] });
  const header = createRow(parts[0].page);
  for (const cell of parts[0].cells.filter(({ isHeader }) => isHeader)) {
    header.cells.push(cell);
    for (let column = cell.column; column < cell.column + cell.columnSpan; column++) {
      header.texts[column] = `${header.texts[column]} ${cell.text}`.trimStart();
    }
  }
  const rows = parts.flatMap(({ page, cells }) => {
    const pageRows: GridRow[] = [];
    for (const cell of cells.filter(({ isHeader }) => !isHeader)) {
      for (let row = cell.row; row < cell.row + cell.rowSpan; row++) {
        pageRows[row] ??= createRow(page);
        pageRows[row].texts[cell.column] = cell.text;
      }
      pageRows[cell.row].cells.push(cell);
    }
    return pageRows.filter(Boolean);
  });
  return { header: header.cells.length > 0 ? header : undefined, rows };
}
