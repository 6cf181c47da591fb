import type { InvoiceLabel } from '../labels.js';
import { getPlainText } from '../layout/text.js';
import type { WordingKey } from '../locales/wording.js';
import { roundTo } from './formats.js';
import type { Invoice } from './invoice.js';
import { pickKey } from './locale.js';
import { createDistractors, fillTemplate } from './templates.js';
import type { Adjustment, TaxLine } from './transaction.js';

/** One line of a totals section. */
export interface AmountLine {
  key: string;
  amount: number;
  label?: InvoiceLabel;
  isPercent?: boolean;
}

export function createAmountLine(invoice: Invoice, key: WordingKey, amount: number, label?: InvoiceLabel): AmountLine {
  return {
    key: getPlainText(fillTemplate(pickKey(invoice, key), createDistractors(invoice, invoice.day))),
    amount,
    label,
  };
}

function listAdjustmentLines(invoice: Invoice, adjustments: readonly Adjustment[]): AmountLine[] {
  const { random, formats } = invoice;
  return adjustments.map(({ key, amount, percent }) => {
    const omitsSign = key !== 'rounding' && random.drawBoolean(0.3);
    const line = createAmountLine(invoice, key, omitsSign ? Math.abs(amount) : amount, 'adjustment');
    if (percent && random.drawBoolean(0.75)) {
      line.key = random
        .pickVariant('{key} {rate}|{key} ({rate})|{rate} {key}')
        .replace('{key}', line.key)
        .replace('{rate}', formats.formatPercent(percent));
    }
    return line;
  });
}

function listTaxLines(invoice: Invoice, key: 'tax' | 'taxIncluded'): AmountLine[] {
  const { random, formats, wording, taxLines, tax } = invoice;
  const totalLine = createAmountLine(invoice, 'taxTotal', tax, 'tax');
  if (key === 'tax' && !invoice.isSplitTax && random.drawBoolean(0.2)) return [totalLine];
  let template = random.pickVariant(wording[key]);
  if (taxLines.length > 1 && !template.includes('{rate}')) template += ' {rate}';
  const hasMarker = random.drawBoolean(0.5);
  const createLine = ({ name, rate, base, amount }: TaxLine, _: number, lines: TaxLine[]): AmountLine => ({
    key: getPlainText(
      fillTemplate(template, {
        tax: () => name,
        rate: () => formats.formatPercent(rate),
        base: () => formats.formatAmount(base, hasMarker),
      }),
    ),
    amount,
    label: lines.length > 1 ? 'tax_part' : 'tax',
  });
  const taxedLines = taxLines.filter(({ rate }) => rate > 0);
  const lines = (taxedLines.length > 0 && random.drawBoolean(0.6) ? taxedLines : taxLines).map(createLine);
  return lines.length > 1 && random.drawBoolean(0.42) ? [...lines, totalLine] : lines;
}

/**
 * The lines from the sum of the items to the grand total, and any that state the included tax. `hasTaxSummary` says
 * that a separate table states the tax, which makes the tax lines optional.
 */
export function listTotalLines(invoice: Invoice, totalKey: WordingKey, hasTaxSummary: boolean): AmountLine[] {
  const { random, itemsTotal, net, tax, total, taxedAdjustments, untaxedAdjustments } = invoice;
  const isReceipt = invoice.kind === 'receipt';
  const totalLine = createAmountLine(invoice, totalKey, total, 'total');
  const netLine = createAmountLine(invoice, 'subtotal', net, 'subtotal');
  const taxed = listAdjustmentLines(invoice, taxedAdjustments);
  const untaxed = listAdjustmentLines(invoice, untaxedAdjustments);
  // Before rounding or a tip, many documents print a provisional total, which is not the grand total.
  const isProvisional = untaxedAdjustments.length === 1 && ['rounding', 'tip'].includes(untaxedAdjustments[0].key);
  if (isProvisional && random.drawBoolean(0.65)) {
    untaxed.unshift(createAmountLine(invoice, isReceipt ? 'receiptTotal' : 'total', roundTo(net + tax, 4)));
    if (random.drawBoolean(0.6)) totalLine.key = pickKey(invoice, 'amountDue');
  }
  const hasAdjustments = taxed.length + untaxed.length > 0;
  const createSumLine = (label: InvoiceLabel): AmountLine => createAmountLine(invoice, 'itemsTotal', itemsTotal, label);

  if (invoice.includesTax && tax !== 0) {
    const start = [
      ...(random.drawBoolean(hasAdjustments ? 0.85 : 0.25) ? [createSumLine('items_total')] : []),
      ...taxed,
    ];
    if (random.drawBoolean(hasTaxSummary ? 0.85 : 0.1)) return [...start, ...untaxed, totalLine];
    if (random.drawBoolean(0.3))
      return [...(taxed.length > 0 ? start : []), netLine, ...listTaxLines(invoice, 'tax'), ...untaxed, totalLine];
    const included = listTaxLines(invoice, 'taxIncluded');
    if (random.drawBoolean(0.35))
      included.splice(random.pick([0, included.length]), 0, createAmountLine(invoice, 'taxBase', net, 'subtotal'));
    return random.drawBoolean(0.75)
      ? [...start, ...untaxed, totalLine, ...included]
      : [...start, ...untaxed, ...included, totalLine];
  }

  const lines: AmountLine[] = [];
  const hasTaxLines = tax !== 0 || random.drawBoolean(isReceipt ? 0.25 : 0.45);
  if (!hasAdjustments && !isReceipt && random.drawBoolean(0.05)) {
    // The rendering of an e-invoice has every line of the standard's totals.
    const zeroKeys = random.pick([['fee', 'rebate'], ['rebate', 'fee'], ['rebate']] as const);
    const zeroLines = zeroKeys.map((key) => createAmountLine(invoice, key, 0, 'adjustment'));
    lines.push(
      createSumLine('items_total'),
      ...zeroLines,
      random.pick([netLine, createAmountLine(invoice, 'taxBase', net, 'subtotal')]),
    );
  } else if (taxed.length > 0 && hasTaxLines && (hasTaxSummary || random.drawBoolean(0.5))) {
    lines.push(
      createSumLine('items_total'),
      ...taxed,
      random.drawBoolean(0.6) ? createAmountLine(invoice, 'taxBase', net, 'subtotal') : netLine,
    );
  } else if (taxed.length > 0) {
    lines.push(createSumLine('subtotal'), ...taxed);
  } else if (random.drawBoolean(hasTaxLines || hasAdjustments ? 0.93 : 0.4)) {
    lines.push(isReceipt || random.drawBoolean(0.2) ? createSumLine('subtotal') : netLine);
    // Many templates print their discount and shipping lines even when these are zero.
    if (!hasAdjustments && random.drawBoolean(isReceipt ? 0.03 : 0.07))
      lines.push(createAmountLine(invoice, random.pick(['rebate', 'shipping'] as const), 0, 'adjustment'));
  }
  const taxes = hasTaxLines ? listTaxLines(invoice, 'tax') : [];
  // Spreadsheet templates give the rate a line of its own.
  if (taxes.length === 1 && invoice.taxLines.length === 1 && !isReceipt && random.drawBoolean(0.06)) {
    taxes.splice(
      0,
      1,
      { key: pickKey(invoice, 'taxRate'), amount: invoice.taxLines[0].rate, isPercent: true },
      createAmountLine(invoice, 'taxTotal', tax, 'tax'),
    );
  }
  const chargesComeFirst =
    untaxedAdjustments.every(({ key }) => key === 'shipping' || key === 'fee') && random.drawBoolean(0.5);
  return [...lines, ...(chargesComeFirst ? [...untaxed, ...taxes] : [...taxes, ...untaxed]), totalLine];
}

/** The lines after the grand total: payments, an earlier balance and the balance due. */
export function listBalanceLines(invoice: Invoice): AmountLine[] {
  const { random, total, kind, catalog } = invoice;
  const round = (value: number): number => roundTo(value, invoice.formats.currency.decimals);
  if (total <= 0 || kind === 'credit-note') return [];
  const type = random.pickWeighted({
    none: 68,
    withheld:
      ['IT', 'PT', 'CO', 'ID'].includes(invoice.region.country) && invoice.untaxedAdjustments.length === 0 ? 12 : 0,
    unpaid: 9,
    zeroPayment: 5,
    deposit: 8,
    settled: catalog === 'hotel' ? 70 : 7,
    arrears: catalog === 'utility' ? 45 : 2,
  });
  if (type === 'withheld') {
    const withheld = round(invoice.net * 0.2);
    return [
      createAmountLine(invoice, 'withholding', random.pick([withheld, 0 - withheld]), 'adjustment'),
      createAmountLine(invoice, 'amountDue', round(total - withheld), 'amount_due'),
    ];
  }
  if (type === 'none') return [];
  const lines: AmountLine[] = [];
  const previous = type === 'arrears' ? round(total * random.drawUniform(0.5, 1.5)) : 0;
  const deposit = round(Number((total * random.drawUniform(0.1, 0.6)).toPrecision(2)));
  const paid = { unpaid: 0, zeroPayment: 0, deposit, settled: total, arrears: random.pick([0, previous]) }[type];
  if (previous) lines.push(createAmountLine(invoice, 'previousBalance', previous));
  if (paid || type === 'zeroPayment')
    lines.push(createAmountLine(invoice, 'paid', random.drawBoolean(0.4) ? 0 - paid : paid, 'paid'));
  if (type !== 'settled' || random.drawBoolean(0.8))
    lines.push(createAmountLine(invoice, 'amountDue', round(total + previous - paid), 'amount_due'));
  return lines;
}
