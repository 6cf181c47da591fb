import { stringify } from 'csv-stringify/sync';
import type { Serializer } from './format.js';
import type { ResultTable } from './tables.js';

/** Formats rows as CSV. Text that starts with `=`, `+`, `-` or `@` gets an apostrophe, to prevent formula injection. */
export function toCsv(rows: unknown[][]): string {
  return stringify(rows, {
    escape_formulas: true,
    // A negative number is not a formula.
    cast: { number: (value) => ({ value: String(value), escape_formulas: false }), boolean: String },
    record_delimiter: 'windows',
    quoted_match: /[\n\r;\t]/,
  });
}

export function createCsvSerializer({ columns, getRows }: ResultTable): Serializer {
  return { header: toCsv([columns.map(({ name }) => name)]), serialize: (document) => toCsv(getRows(document)) };
}
