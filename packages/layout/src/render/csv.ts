// CSV export of a Document's tables.
import type { Document, Table } from '@relayout/document';
import { stringify } from 'csv-stringify/sync';
import { createGrid, type GridRow } from './grid.js';

/** A signed number or a lone dash, which a spreadsheet does not evaluate as a formula. */
const SIGNED_NUMBER = /^[-+](?:\p{Sc}?\d[\d.,' ]*[%\p{Sc}]?)?$/u;

/** Any other text that starts with `=`, `+`, `-` or `@` gets an apostrophe, to prevent formula injection. */
const formatRows = (rows: (string | number)[][]): string =>
  stringify(rows, {
    cast: { string: (value) => ({ value, escape_formulas: !SIGNED_NUMBER.test(value) }) },
    record_delimiter: 'windows',
    quoted_match: /[\n\r;\t]/,
  });

/** The rows of each table, header first, with continuations appended to the table that they continue. */
function listTableRows({ tables = [] }: Document): GridRow[][] {
  const groups: Table[][] = [];
  for (const table of tables) {
    const continued = table.isContinuation && groups.findLast((parts) => parts.at(-1)?.page === table.page - 1);
    if (continued) continued.push(table);
    else groups.push([table]);
  }
  return groups.map(createGrid).map(({ header, rows }) => (header ? [header, ...rows] : rows));
}

/** One CSV text for each of `document.tables`. A table that continues over several pages is one text. */
export function renderTablesAsCsv(document: Document): string[] {
  return listTableRows(document).map((rows) => formatRows(rows.map((row) => row.texts)));
}

/** All of `document.tables` as one CSV text. Each row starts with the source, the table's number and the page's, from 1. */
export function renderCombinedCsv(document: Document): string {
  const tables = listTableRows(document);
  const columnCount = tables.reduce((count, rows) => Math.max(count, rows[0]?.texts.length ?? 0), 0);
  const pad = (texts: string[]): string[] => Array.from({ length: columnCount }, (_, column) => texts[column] ?? '');
  return formatRows(
    tables.flatMap((rows, i) => rows.map(({ page, texts }) => [document.source ?? '', i + 1, page + 1, ...pad(texts)])),
  );
}
