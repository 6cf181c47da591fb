import { InputError } from '@relayout/utils';
import { type Info, parse } from 'csv-parse/sync';
import { maxBy } from 'es-toolkit/array';
import { readText } from '../io/records.js';
import { findFileColumn, type GridOptions, type GridRow } from './grid.js';

const DELIMITERS = [',', ';', '\t'];

function parseCsv(text: string, delimiter: string, path: string): GridRow[] {
  const options = { delimiter, info: true, relax_column_count: true, relax_quotes: true, trim: true };
  const records = parse(text, options) as unknown as { record: string[]; info: Info }[];
  return records
    .map(({ record, info }) => ({
      // Remove the apostrophe that keeps a spreadsheet from evaluating a cell as a formula.
      cells: record.map((cell) => cell.trim().replace(/^'(?=[-+=@])/, '')),
      source: `${path}: line ${info.lines}`,
    }))
    .filter(({ cells }) => cells.some(Boolean));
}

/** Reads delimited text, with the delimiter under which most rows name a file. */
export async function readCsvGrid(path: string, isFileName: GridOptions['isFileName']): Promise<GridRow[]> {
  const text = (await readText(path)).replace(/\r\n?/g, '\n');
  let syntaxError: Error | undefined;
  const candidates = DELIMITERS.flatMap((delimiter) => {
    try {
      const rows = parseCsv(text, delimiter, path);
      return { rows, score: findFileColumn(rows, isFileName).score };
    } catch (error) {
      syntaxError ??= error as Error;
      return [];
    }
  });
  const best = maxBy(candidates, ({ score }) => score);
  if (syntaxError && !best?.score) throw new InputError(`${path}: not valid CSV (${syntaxError.message})`);
  return best?.rows ?? [];
}
