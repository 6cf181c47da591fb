// The tables detected in a document, as overlays on the page and as HTML tables.
import { mergeBoxes, type Page, type Table, type TableCell } from '@relayout/document';
import { renderCard } from './html.js';
import { type Content, type Markup, markup } from './markup.js';
import type { PageRenderer } from './page-renderer.js';

const TABLE_COLOR = '#0e7490';

export function renderTableOverlay(renderer: PageRenderer, page: Page, { box, cells }: Table): Content {
  const cellHighlights = cells
    .filter(({ words }) => words.length > 0)
    .map(({ row, column, text, words }) =>
      renderer.highlightBox(
        mergeBoxes(words.map((word) => page.words[word].box)),
        TABLE_COLOR,
        `row ${row + 1}, column ${column + 1}\n${text}`,
      ),
    );
  return [renderer.highlightBox(box, TABLE_COLOR, 'table', true), cellHighlights];
}

function renderCell({ isHeader, rowSpan, columnSpan, text }: TableCell): Markup {
  const tag = isHeader ? 'th' : 'td';
  return markup`<${tag} dir="auto"${rowSpan > 1 && markup` rowspan="${rowSpan}"`}${columnSpan > 1 && markup` colspan="${columnSpan}"`}>${text}</${tag}>`;
}

/** `cells` omits empty cells, so each grid position that no cell covers gets an empty one. */
export function renderDocumentTable({ cells, isContinuation }: Table, index: number): Markup {
  const grid: Content[][] = [];
  let columnCount = 0;
  for (const cell of cells) {
    columnCount = Math.max(columnCount, cell.column + cell.columnSpan);
    for (let row = cell.row; row < cell.row + cell.rowSpan; row++) {
      grid[row] ??= [];
      for (let column = cell.column; column < cell.column + cell.columnSpan; column++) grid[row][column] ??= '';
    }
    grid[cell.row][cell.column] = renderCell(cell);
  }
  const rows = Array.from(
    grid,
    (row) => markup`<tr>${Array.from({ length: columnCount }, (_, column) => row?.[column] ?? markup`<td></td>`)}</tr>`,
  );
  const title = `Table ${index + 1}${isContinuation ? ' (continued from the previous page)' : ''}`;
  return markup`<div class="tables">${renderCard(title, markup`<table class="grid">${rows}</table>`)}</div>`;
}
