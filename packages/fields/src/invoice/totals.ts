// Decodes the subtotal, tax and total together, preferring combinations that add up.
import type { InvoiceContext } from './context.js';
import { type Decision, decideJointly, type Hypothesis, poolHypotheses } from './hypotheses.js';
import type { AuxiliaryLabel, InvoiceKey } from './schema.js';

/** Likelihood ratios: how much more often each relation holds among correct values than among incorrect ones. */
const FACTORS = {
  totalsAddUp: 60,
  totalsAddUpWithAdjustments: 20,
  totalsDisagree: 0.5,
  itemsAddUp: 8,
  totalIsPaid: 2,
  totalIsUnrounded: 0.01,
  implausibleTax: 0.03,
  missingTotal: 0.3,
  missingTotalOfItems: 0.05,
};
/** Subsets and signs of adjustments are enumerated, which takes 3^n steps. */
const MAX_ADJUSTMENTS = 4;

/** Whether two amounts agree, allowing for rounding of each of `termCount` terms to a cent. */
export const areAmountsEqual = (a: number, b: number, termCount = 1): boolean =>
  Math.abs(a - b) < 0.0051 * (termCount + 1);

export const getAmount = (hypothesis: Hypothesis | undefined): number | undefined =>
  (hypothesis?.parsed.value ?? undefined) as number | undefined;

/** Returns the occurrences of `label` that are more probable than not. */
export function getLikelyAmounts(context: InvoiceContext, label: AuxiliaryLabel, minWeight = 1): Hypothesis[] {
  return context
    .getOccurrences(label, 'amount')
    .filter(({ weight, parsed }) => weight > minWeight && parsed.value !== null);
}

/** Returns every sum of the document's discounts, fees and roundings. Their printed signs are unreliable. */
export function listAdjustmentSums(context: InvoiceContext): number[] {
  return poolHypotheses(getLikelyAmounts(context, 'adjustment', 0.1), ({ value }) => value)
    .slice(0, MAX_ADJUSTMENTS)
    .map((hypothesis) => getAmount(hypothesis) as number)
    .reduce((sums, amount) => sums.flatMap((sum) => [sum, sum + amount, sum - amount]), [0]);
}

/** Returns hypotheses for the sum of several tax lines, which a document may print twice. */
function sumTaxParts(context: InvoiceContext): Hypothesis[] {
  const parts = getLikelyAmounts(context, 'tax_part');
  const distinctParts = [...Map.groupBy(parts, getAmount).values()].map(([first]) => first);
  return [parts, ...(distinctParts.length < parts.length ? [distinctParts] : [])]
    .filter(({ length }) => length > 1)
    .map((terms) => {
      const value = Number(terms.reduce((sum, term) => sum + (getAmount(term) as number), 0).toFixed(3));
      const text = terms.map(({ parsed }) => parsed.text).join(' + ');
      return {
        entity: terms[0].entity,
        parsed: { value, text, probability: 1 },
        weight: Math.min(4, ...terms.map(({ weight }) => weight)),
      };
    });
}

/** Whether `subtotal + tax = total`, after one of `adjustments`. On a credit note only some amounts may have a sign. */
export function doTotalsAddUp(
  subtotal: number,
  tax: number,
  total: number,
  adjustments: readonly number[] = [0],
): boolean {
  const gross = Math.abs(subtotal) + Math.abs(tax);
  return adjustments.some((adjustment) => areAmountsEqual(gross + adjustment, Math.abs(total), 2));
}

/** Whether `rounded` is `amount` rounded to five cents, as cash totals are in many countries. */
const isCashRounding = (amount: number, rounded: number): boolean =>
  amount !== rounded &&
  Math.abs(amount - rounded) < 0.045 &&
  Math.round(100 * rounded) % 5 === 0 &&
  Math.round(100 * amount) % 5 !== 0;

/** Returns the decisions for `subtotal`, `tax` and `total`. `itemSums` are the possible sums of the line items. */
export function decodeTotals(context: InvoiceContext, itemSums: readonly number[]): Decision[] {
  const getOccurrences = (label: InvoiceKey | AuxiliaryLabel): Hypothesis[] => context.getOccurrences(label, 'amount');
  // An amount with a related label is a fallback, whose weight is capped.
  const cap = (hypotheses: Hypothesis[], limit: number): Hypothesis[] =>
    hypotheses.map((hypothesis) => ({ ...hypothesis, weight: limit * Math.min(1, hypothesis.weight) }));
  const fields = [
    [...getOccurrences('subtotal'), ...cap(getOccurrences('items_total'), 1.5)],
    [...getOccurrences('tax'), ...sumTaxParts(context), ...cap(getOccurrences('tax_part'), 0.5)],
    [...getOccurrences('total'), ...cap(getOccurrences('amount_due'), 0.6), ...cap(getOccurrences('paid'), 0.1)],
  ].map((occurrences) =>
    poolHypotheses(
      occurrences.filter(({ parsed }) => parsed.value !== null),
      ({ value }) => value,
    ),
  );
  const adjustments = listAdjustmentSums(context);
  const payments = [...getLikelyAmounts(context, 'paid')].map(getAmount);
  const matchesItems = (amount: number | undefined): boolean =>
    amount !== undefined && amount !== 0 && itemSums.some((sum) => areAmountsEqual(Math.abs(sum), Math.abs(amount), 3));

  return decideJointly(fields, (combination) => {
    const groups = combination.flatMap((hypothesis) =>
      hypothesis ? `${hypothesis.entity.page} ${hypothesis.entity.words[0]}` : [],
    );
    if (new Set(groups).size < groups.length) return 0.01;
    const [subtotal, tax, total] = combination.map(getAmount);
    let factor = matchesItems(subtotal) || matchesItems(total) ? FACTORS.itemsAddUp : 1;
    if (total === undefined) return factor * (itemSums[0] ? FACTORS.missingTotalOfItems : FACTORS.missingTotal);
    if (fields[2].some((other) => isCashRounding(total, getAmount(other) as number)))
      factor *= FACTORS.totalIsUnrounded;
    if (payments.includes(total)) factor *= FACTORS.totalIsPaid;
    if (tax && Math.abs(tax) > 0.4 * Math.abs(total)) factor *= FACTORS.implausibleTax;
    if (!tax)
      return (
        factor * (subtotal === undefined || doTotalsAddUp(subtotal, 0, total, adjustments) ? 1 : FACTORS.totalsDisagree)
      );
    if (subtotal === undefined)
      return factor * (itemSums.some((sum) => doTotalsAddUp(sum, tax, total)) ? FACTORS.itemsAddUp : 1);
    if (doTotalsAddUp(subtotal, tax, total)) return factor * FACTORS.totalsAddUp;
    if (doTotalsAddUp(subtotal, tax, total, adjustments)) return factor * FACTORS.totalsAddUpWithAdjustments;
    // Prices that include tax.
    return factor * (doTotalsAddUp(subtotal, 0, total, adjustments) ? 2 : FACTORS.totalsDisagree);
  });
}
