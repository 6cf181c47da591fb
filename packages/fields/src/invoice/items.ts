// Decodes the line items, using arithmetic to choose between alternative readings of the table.
import type { Field } from '@relayout/document';
import type { ItemCell } from '../items/columns.js';
import { decodeItemRows } from '../items/decode.js';
import { areOnSameLine } from '../items/rows.js';
import { createField, getOcrConfidence } from '../selection/field-reader.js';
import type { EntityCandidate } from '../selection/select-value.js';
import type { InvoiceContext } from './context.js';
import { ITEM_FIELDS } from './schema.js';
import { areAmountsEqual } from './totals.js';

/** One reading of the table. */
export interface ItemTable {
  rows: Field[][];
  /** Of the `amount` column. */
  sum: number;
}

/** Cell probability thresholds, in order of preference. */
const CELL_THRESHOLDS = [0.5, 0.2, 0.03, 0.85];
/** The number of lowest-scoring rows that are tried as false positives. */
const MAX_DOUBTFUL_ROWS = 3;

export function getCellAmount(row: readonly Field[], key: string): number | undefined {
  const value = row.find((cell) => cell.key === key)?.value;
  return typeof value === 'number' ? value : undefined;
}

/** Whether quantity × unit price = amount, allowing for the unit price being rounded to a cent. Undefined if one is missing. */
export function doesRowMultiply(row: readonly Field[]): boolean | undefined {
  const [quantity, unitPrice, amount] = ['quantity', 'unit_price', 'amount'].map((key) => getCellAmount(row, key));
  if (quantity === undefined || unitPrice === undefined || amount === undefined) return undefined;
  return areAmountsEqual(Math.abs(quantity * unitPrice), Math.abs(amount), Math.abs(quantity));
}

/** Where a cell has two readings, such as `1.500`, selects the one under which the row multiplies. */
function resolveReadings(row: Field[]): Field[] {
  if (doesRowMultiply(row) !== false) return row;
  const alternatives = row.flatMap((cell, index) =>
    (cell.readings ?? []).map((value) => row.with(index, { ...cell, value })),
  );
  return alternatives.find(doesRowMultiply) ?? row;
}

function parseRow(context: InvoiceContext, cells: readonly ItemCell[]): Field[] {
  const row = cells.flatMap((cell) => {
    const parsed = context.parse(cell.spec.type, cell.text, cell.spec.key === 'amount');
    if (parsed.value === null && !parsed.readings) return [];
    return createField(cell.spec.key, parsed, cell, cell.score * getOcrConfidence(context.pages, cell));
  });
  return resolveReadings(row);
}

/** Gives a row that has an amount but no description the most probable description on the amount's line. */
function completeDescription(
  cells: ItemCell[],
  descriptionsByPage: ReadonlyMap<number, EntityCandidate[]>,
): ItemCell[] {
  const [spec] = ITEM_FIELDS;
  const amount = cells.find((cell) => cell.spec.key === 'amount');
  if (!amount || cells[0].spec === spec) return cells;
  const description = descriptionsByPage.get(amount.page)?.find(({ box }) => areOnSameLine(box, amount.box));
  return description ? [{ ...description, spec, columnWeight: 0 }, ...cells] : cells;
}

const createTable = (rows: Field[][]): ItemTable => ({
  rows,
  sum: rows.reduce((sum, row) => sum + (getCellAmount(row, 'amount') ?? 0), 0),
});

const hasCell = (row: readonly Field[], key: string): boolean => row.some((cell) => cell.key === key);
const getMeanScore = (row: readonly Field[]): number =>
  row.reduce((sum, { score = 0 }) => sum + score, 0) / Math.max(2, row.length);

/** Drops rows that are not items: a heading or note without numbers, or a lone number. */
function dropFragments(rows: Field[][]): Field[][] {
  const isComplete = (row: Field[]): boolean => hasCell(row, 'description') && row.length > 1;
  if (!rows.some(isComplete)) return rows.filter((row) => getMeanScore(row) > 0.45);
  return rows.filter((row) => isComplete(row) || (hasCell(row, 'amount') && getMeanScore(row) > 0.45));
}

/** In a row whose only price was labeled as the unit price and whose quantity is 1 or absent, that price is the amount. */
function relabelLonePrice(row: Field[]): Field[] {
  if (hasCell(row, 'amount') || (getCellAmount(row, 'quantity') ?? 1) !== 1) return row;
  return row.map((cell) => (cell.key === 'unit_price' ? { ...cell, key: 'amount' } : cell));
}

/** Returns alternative readings of the table, the most probable first. */
export function listItemTables(context: InvoiceContext): ItemTable[] {
  const descriptions = context.candidates.filter(
    ({ label, probability }) => label === 'item.description' && probability > 0.02 && probability < 0.5,
  );
  const descriptionsByPage = Map.groupBy(
    descriptions.sort((a, b) => b.probability - a.probability),
    ({ page }) => page,
  );
  const tables = CELL_THRESHOLDS.map((threshold) => {
    const rows = decodeItemRows(context.pages, ITEM_FIELDS, context.candidates, threshold);
    return createTable(
      dropFragments(
        rows.map((cells) => relabelLonePrice(parseRow(context, completeDescription(cells, descriptionsByPage)))),
      ),
    );
  });
  const [{ rows }] = tables;
  const doubtfulRows =
    rows.length > 1 ? rows.toSorted((a, b) => getMeanScore(a) - getMeanScore(b)).slice(0, MAX_DOUBTFUL_ROWS) : [];
  return [...tables, ...doubtfulRows.map((doubtful) => createTable(rows.filter((row) => row !== doubtful)))];
}

/** Returns the first of `tables` whose sum is one of `targets`, if any is. */
export function findMatchingTable(tables: readonly ItemTable[], targets: readonly number[]): ItemTable | undefined {
  return tables.find(({ rows, sum }) =>
    targets.some((target) => areAmountsEqual(Math.abs(sum), Math.abs(target), Math.min(rows.length, 10))),
  );
}
