import type { InvoiceLabel } from '../labels.js';
import type { Inline } from '../layout/text.js';
import { roundTo } from './formats.js';
import type { Invoice } from './invoice.js';
import { pickKey } from './locale.js';

/** The cells of a table with one row for each tax rate. `classCodes` has the code that a till prints for each row. */
export function listTaxSummaryRows(invoice: Invoice, hasMarker: boolean, classCodes?: readonly string[]): Inline[][] {
  const { random, formats, taxLines, net, tax, total, isSplitTax } = invoice;
  const columns = random
    .pickVariant(
      'rate base tax|rate base tax gross|rate tax base gross|base rate tax|rate gross base tax|rate tax|rate gross tax|base rate tax gross',
    )
    .split(' ')
    .filter((column) => !isSplitTax || column !== 'gross');

  const createRow = (rate: Inline, base: number, amount: number, isSum: boolean): Inline[] => {
    const gross = roundTo(base + amount, formats.currency.decimals);
    const formatCell = (value: number, label?: InvoiceLabel): Inline => formats.formatAmount(value, hasMarker, label);
    const cells: Record<string, Inline> = {
      rate,
      base: formatCell(base, isSum ? 'subtotal' : undefined),
      tax: formatCell(amount, isSum ? 'tax' : 'tax_part'),
      gross: formatCell(gross, isSum && gross === total ? 'total' : undefined),
    };
    return columns.map((column) => cells[column]);
  };
  const headingKeys = { rate: 'taxRate', base: 'taxBase', tax: 'taxAmount', gross: 'gross' } as const;
  const namesTax = isSplitTax || random.drawBoolean(0.25);
  const codeSuffix = random.pickVariant('|=|:| =');
  const rows = [
    columns.map((column): Inline => pickKey(invoice, headingKeys[column as keyof typeof headingKeys])),
    ...taxLines.map(({ name, rate, base, amount }, index) =>
      createRow(
        [classCodes ? classCodes[index] + codeSuffix : namesTax && name, formats.formatPercent(rate)],
        base,
        amount,
        taxLines.length === 1,
      ),
    ),
  ];
  if (random.drawBoolean(taxLines.length > 1 ? 0.55 : 0.15)) {
    rows.push(createRow(invoice.wording.receiptTotal.split('|')[0], net, tax, true));
  }
  return rows;
}
