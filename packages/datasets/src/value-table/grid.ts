// Interprets the cells of a CSV file or a worksheet as field values.
import type { Field } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { maxBy } from 'es-toolkit/array';
import { createFields, FILE_COLUMN, type ValueRow } from './row.js';

const ITEM_COLUMN = /^item[._ ]/i;
/** The words are case-sensitive, as programs write them, so that a name such as `Nan` is kept. */
const MISSING_VALUE = /^(|#?[Nn]\/[Aa]|NaN|NULL|null|[-–—])$/;
const SPREADSHEET_ERROR = /^#([A-Z/0]+[!?]|#+)$/;
/** The columns that `extract` writes beside each value. */
const DETAIL_COLUMN = /^(.+)_(text|score|readings)$/;
const SCORE = /^(0([.,]\d+)?|1([.,]0+)?|\d([.,]\d+)?e-\d+)$/i;

/** A non-empty row, with trimmed cells. */
export interface GridRow {
  cells: string[];
  /** The file and the line, or the sheet and the row, for errors. */
  source: string;
}

export interface GridOptions {
  /** Whether a cell names an existing file. */
  isFileName(cell: string): boolean;
  /** Whether every column belongs to the line items. */
  isItemsTable: boolean;
  /** Whether a job's journal is beside the table. */
  hasJournal: boolean;
}

/** Finds the column in which most cells name a file. `score` is 0 if there is none. */
export function findFileColumn(
  rows: readonly GridRow[],
  isFileName: GridOptions['isFileName'],
): { index: number; score: number } {
  const scores = new Map<number, number>();
  for (const { cells } of rows.filter((row) => row.cells.length > 1)) {
    for (const [index, cell] of cells.entries()) {
      // The header breaks the tie where documents are named after a field, such as the invoice number.
      scores.set(index, (scores.get(index) ?? 0) + (isFileName(cell) ? 1 : FILE_COLUMN.test(cell) ? 0.5 : 0));
    }
  }
  const [index, score] = maxBy([...scores], ([, value]) => value) ?? [0, 0];
  return { index, score };
}

/** Whether `extract` wrote the table: its files are under `source`, and each `KEY_score` beside a `KEY` holds scores. */
function isExtractOutput(names: readonly string[], fileColumn: number, rows: readonly GridRow[]): boolean {
  const scoreColumns = [...names.keys()].filter(
    (index) => names[index].endsWith('_score') && names.includes(names[index].slice(0, -6)),
  );
  const holdsScores = (index: number): boolean => rows.every(({ cells }) => !cells[index] || SCORE.test(cells[index]));
  const hasSignature = scoreColumns.length > 0 ? scoreColumns.every(holdsScores) : names.includes('failed_checks');
  return names[fileColumn] === 'source' && hasSignature;
}

/** Whether a column of `extract`'s output is not a field. A field always has a score column of its own. */
function isMetadataColumn(name: string, names: readonly string[]): boolean {
  if (names.includes(`${name}_score`)) return false;
  return ['pages', 'failed_checks'].includes(name) || names.includes(DETAIL_COLUMN.exec(name)?.[1] ?? '\n');
}

function findHeader(rows: readonly GridRow[], fileColumn: number, isFileName: GridOptions['isFileName']): GridRow {
  const firstDataRow = rows.findIndex(({ cells }) => isFileName(cells[fileColumn] ?? ''));
  // Title rows may precede the header, and fill fewer cells than it.
  const header = maxBy(
    rows.slice(0, firstDataRow < 0 ? undefined : firstDataRow),
    ({ cells }) => cells.filter(Boolean).length,
  );
  if (!header) throw new InputError(`${rows[0].source}: the columns have no names; add a header row`);
  return header;
}

/** Returns a `ValueRow` for each row below the header. */
export function parseGrid(rows: readonly GridRow[], fileColumn: number, options: GridOptions): ValueRow[] {
  const header = findHeader(rows, fileColumn, options.isFileName);
  const names = header.cells.map((name) => name.replace(/\s+/g, ' '));
  const duplicate = names.find((name, index) => name && names.indexOf(name) < index);
  if (duplicate) throw new InputError(`${header.source}: two columns are called ${duplicate}`);
  // Concatenated tables repeat their header.
  const dataRows = rows
    .slice(rows.indexOf(header) + 1)
    .filter(({ cells }) => header.cells.some((name, index) => name !== (cells[index] ?? '')));
  const isOutput = options.hasJournal || isExtractOutput(names, fileColumn, dataRows);
  const isSkipped = names.map((name, index) => index === fileColumn || (isOutput && isMetadataColumn(name, names)));
  const columnIndices = new Map(names.map((name, index) => [name, index]));

  let previous: ValueRow | undefined;
  return dataRows.map(({ cells, source }) => {
    const getMetadata = (name: string): string | undefined => {
      const index = columnIndices.get(name) ?? -1;
      return (isSkipped[index] && cells[index]) || undefined;
    };
    const fields: Field[] = [];
    const item: Field[] = [];
    for (const [index, rawCell] of cells.entries()) {
      const name = names[index];
      // `extract` leaves an ambiguous date or amount empty, and lists its readings.
      const cell = rawCell || (getMetadata(`${name}_readings`) && getMetadata(`${name}_text`)) || '';
      if (isSkipped[index] || MISSING_VALUE.test(cell)) continue;
      if (!name)
        throw new InputError(
          `${source}: cell ${index + 1} has no column name; a value that contains the delimiter needs quotes`,
        );
      if (SPREADSHEET_ERROR.test(cell)) throw new InputError(`${source}: ${name} is ${cell}, a spreadsheet error`);
      const isItem = options.isItemsTable || (!isOutput && ITEM_COLUMN.test(name));
      (isItem ? item : fields).push(...createFields({ [isItem ? name.replace(/^item\./i, '') : name]: cell }));
    }
    // Merged cells leave the file name on a document's first row only.
    const owner = cells[fileColumn]
      ? { file: cells[fileColumn], pages: getMetadata('pages') }
      : item.length > 0 && previous;
    if (!owner) throw new InputError(`${source}: this row names no file`);
    previous = { file: owner.file, pages: owner.pages, source, fields, items: item.length > 0 ? [item] : [] };
    return previous;
  });
}
