// Validation checks on a decoded invoice.
import type { Check, EmbeddedInvoice, Field } from '@relayout/document';
import { normalizeText } from '../values.js';
import { isValidIban, isValidVatNumber } from './check-digits.js';
import { countDaysBetween } from './dates.js';
import { doesRowMultiply, getCellAmount, type ItemTable } from './items.js';
import { areAmountsEqual, doTotalsAddUp } from './totals.js';

export type InvoiceValues = Record<string, Field['value'] | undefined>;

/** Returns one check, or none if `passed` is undefined because the document lacks the values. */
function createCheck(name: string, fields: string[], passed: boolean | undefined, message: string): Check[] {
  return passed === undefined ? [] : [{ name, passed, fields, ...(!passed && { message }) }];
}

/** Checks `subtotal + tax = total`. `adjustments` are the possible sums of discounts, fees and roundings. */
export function checkTotals({ subtotal, tax, total }: InvoiceValues, adjustments: readonly number[]): Check[] {
  if (typeof subtotal !== 'number' || typeof total !== 'number') return [];
  // The subtotal may include the tax.
  const passed = [Number(tax ?? 0), 0].some((added) => doTotalsAddUp(subtotal, added, total, adjustments));
  const fields = ['subtotal', ...(typeof tax === 'number' ? ['tax'] : []), 'total'];
  return createCheck('totals', fields, passed, `subtotal ${subtotal} + tax ${tax ?? 0} does not equal total ${total}`);
}

/** Checks the sum of the items, and each row's product. `matchesTotals` is undefined if there is no total to match. */
export function checkItems({ rows, sum }: ItemTable, matchesTotals: boolean | undefined): Check[] {
  if (!rows.some((row) => getCellAmount(row, 'amount') !== undefined)) return [];
  const results = rows.map(doesRowMultiply);
  // In a table that adds up, a difference in a row is a discount, a tax or a price unit.
  const failedRows = matchesTotals ? [] : results.flatMap((result, index) => (result === false ? index + 1 : []));
  const multiplies = failedRows.length > 0 ? false : results.includes(true) || undefined;
  return [
    ...createCheck(
      'items_sum',
      ['item.amount'],
      matchesTotals,
      `the line items sum to ${Number(sum.toFixed(2))}, which is neither the subtotal nor the total`,
    ),
    ...createCheck(
      'item_products',
      ['item.quantity', 'item.unit_price'],
      multiplies,
      `quantity × unit_price does not equal amount in line item ${failedRows.slice(0, 10).join(', ')}`,
    ),
  ];
}

/** Checks the order of the dates, and check digits. */
export function checkHeader({ date, due_date: dueDate, iban, supplier_tax_id: taxId }: InvoiceValues): Check[] {
  const isOrdered = date && dueDate ? countDaysBetween(`${date}`, `${dueDate}`) >= 0 : undefined;
  return [
    ...createCheck('date_order', ['date', 'due_date'], isOrdered, `due_date ${dueDate} is before date ${date}`),
    ...createCheck('iban', ['iban'], iban ? isValidIban(`${iban}`) : undefined, `${iban} has incorrect check digits`),
    ...createCheck(
      'tax_id',
      ['supplier_tax_id'],
      taxId ? isValidVatNumber(`${taxId}`) : undefined,
      `${taxId} has incorrect check digits`,
    ),
  ];
}

/** Whether a printed value agrees with the XML's. Names may be shortened in print, and credit notes may differ in sign. */
function agreesWithXml(key: string, printed: string | number, embedded: string | number): boolean {
  if (typeof embedded === 'number') return areAmountsEqual(Math.abs(Number(printed)), Math.abs(embedded), 0);
  const [a, b] = [normalizeText(`${printed}`), normalizeText(embedded)];
  return a === b || (/^(supplier|customer)$/.test(key) && (a.includes(b) || b.includes(a)));
}

/** Compares the printed values with those of the embedded XML invoice. Addresses are formatted too freely to compare. */
export function checkEmbeddedInvoice(values: InvoiceValues, { fields }: EmbeddedInvoice): Check[] {
  return fields.flatMap(({ key, value }) => {
    const printed = values[key];
    if (value === null || printed === null || printed === undefined || key.endsWith('_address')) return [];
    return createCheck(
      'embedded_xml',
      [key],
      agreesWithXml(key, printed, value),
      `${key} is ${printed} in print and ${value} in the embedded XML`,
    );
  });
}
