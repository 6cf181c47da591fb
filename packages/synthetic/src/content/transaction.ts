import type { WordingKey } from '../locales/wording.js';
import { roundTo } from './formats.js';
import type { Item } from './items.js';
import type { Locale } from './locale.js';

export interface Adjustment {
  key: Extract<WordingKey, 'rebate' | 'shipping' | 'fee' | 'rounding' | 'tip' | 'withholding'>;
  /** Negative for a deduction. */
  amount: number;
  percent?: number;
}

export interface TaxLine {
  name: string;
  rate: number;
  base: number;
  amount: number;
}

/**
 * The amounts of a document. `net + tax + sum(untaxedAdjustments) = total`, and `itemsTotal + sum(taxedAdjustments)` is
 * `net`, or `net + tax` if `includesTax`.
 */
export interface Transaction {
  items: Item[];
  /** Whether the item prices include tax. */
  includesTax: boolean;
  itemsTotal: number;
  taxedAdjustments: Adjustment[];
  net: number;
  taxLines: TaxLine[];
  /** Whether `taxLines` are several taxes on one base, such as CGST and SGST. */
  isSplitTax: boolean;
  tax: number;
  untaxedAdjustments: Adjustment[];
  total: number;
}

export function sumAmounts(entries: readonly { amount: number }[]): number {
  return roundTo(
    entries.reduce((sum, { amount }) => sum + amount, 0),
    4,
  );
}

/** The probability of each adjustment. */
export type AdjustmentProbabilities = Partial<Record<Adjustment['key'], number>>;

function computeTaxLines(locale: Locale, items: readonly Item[], adjustment: number, includesTax: boolean): TaxLine[] {
  const { decimals } = locale.formats.currency;
  return [...Map.groupBy(items, (item) => item.taxRate)].map(([rate, group], index) => {
    // The adjustments are taxed at the rate of the first item.
    const sum = roundTo(sumAmounts(group) + (index === 0 ? adjustment : 0), decimals);
    const amount = roundTo((sum * rate) / (includesTax ? 100 + rate : 100), decimals);
    return { name: locale.taxName, rate, base: includesTax ? roundTo(sum - amount, decimals) : sum, amount };
  });
}

function splitTaxLine({ random, formats }: Locale, { rate, base }: TaxLine, names: string[]): TaxLine[] {
  const isEqualSplit = names.includes('CGST');
  const secondRate = names[0].match(/GST|TPS/) ? random.pick([7, 9.975]) : random.pick([1, 1.5, 2.25, 0.5]);
  const rates = isEqualSplit ? [rate / 2, rate / 2] : [names[0].match(/GST|TPS/) ? 5 : rate, secondRate];
  return names.map((name, index) => ({
    name,
    rate: rates[index],
    base,
    amount: roundTo((base * rates[index]) / 100, formats.currency.decimals),
  }));
}

export function drawTransaction(
  locale: Locale,
  items: Item[],
  includesTax: boolean,
  probabilities: AdjustmentProbabilities,
): Transaction {
  const { random, region, formats } = locale;
  const { decimals, priceScale } = formats.currency;
  const round = (value: number): number => roundTo(value, decimals);
  const itemsTotal = sumAmounts(items);
  const occurs = (key: Adjustment['key']): boolean => itemsTotal > 0 && random.drawBoolean(probabilities[key] ?? 0);
  const drawPercentage = (key: Adjustment['key'], base: number, percents: number[]): Adjustment => {
    const percent = random.pick(percents);
    return { key, amount: round((base * percent) / 100), percent: Math.abs(percent) };
  };
  const drawCharge = (key: Adjustment['key'], prices: number[]): Adjustment => ({
    key,
    amount: round(random.pick(prices) * priceScale),
  });

  const adjustments: Adjustment[] = [];
  if (occurs('rebate')) {
    const rebate = drawPercentage('rebate', itemsTotal, [-2, -3, -5, -10, -10, -15, -20]);
    const fixedAmount = Number(rebate.amount.toPrecision(1));
    adjustments.push(random.drawBoolean(0.6) ? rebate : { key: 'rebate', amount: fixedAmount });
  }
  if (occurs('shipping'))
    adjustments.push(drawCharge('shipping', [0, 3.99, 4.9, 5, 5.95, 6.5, 9.99, 10, 12.5, 15, 25, 49]));
  if (occurs('fee')) {
    adjustments.push(
      random.drawBoolean(0.6)
        ? drawPercentage('fee', itemsTotal, [2, 4, 5, 10, 10, 12.5])
        : drawCharge('fee', [1.5, 2, 2.5, 5]),
    );
  }
  const hasOneRate = items.every((item) => item.taxRate === items[0].taxRate);
  const taxesCharges = random.drawBoolean(0.6);
  const isTaxed = ({ key }: Adjustment): boolean => (key === 'rebate' ? hasOneRate : taxesCharges);
  const taxedAdjustments = adjustments.filter(isTaxed);
  const untaxedAdjustments = adjustments.filter((adjustment) => !isTaxed(adjustment));

  let taxLines = computeTaxLines(locale, items, sumAmounts(taxedAdjustments), includesTax);
  const net = sumAmounts(taxLines.map(({ base }) => ({ amount: base })));
  const canSplit = hasOneRate && !includesTax && taxLines[0].rate > 0;
  const isSplitTax = canSplit && !!region.splitTaxNames && random.drawBoolean(region.country === 'US' ? 0.1 : 0.6);
  if (isSplitTax)
    taxLines = splitTaxLine(locale, taxLines[0], random.pickVariant(region.splitTaxNames ?? '').split(';'));
  const tax = sumAmounts(taxLines);

  if (occurs('withholding')) untaxedAdjustments.push(drawPercentage('withholding', net, [-15, -20, -7, -10, -2]));
  if (occurs('tip'))
    untaxedAdjustments.push({ key: 'tip', amount: drawPercentage('tip', net, [10, 15, 18, 20]).amount });
  if (occurs('rounding')) {
    const exact = net + tax + sumAmounts(untaxedAdjustments);
    const step = decimals === 0 ? 100 : priceScale > 5 ? 1 : 0.05;
    untaxedAdjustments.push({ key: 'rounding', amount: round(Math.round(exact / step) * step - exact) });
  }
  const total = round(net + tax + sumAmounts(untaxedAdjustments));
  return {
    items,
    includesTax,
    itemsTotal,
    taxedAdjustments,
    net,
    taxLines,
    isSplitTax,
    tax,
    untaxedAdjustments,
    total,
  };
}
