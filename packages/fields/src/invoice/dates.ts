// Decodes the issue date and the due date together.
import type { InvoiceContext } from './context.js';
import { type Decision, decideJointly, type Hypothesis, poolHypotheses } from './hypotheses.js';

const DAY_MILLISECONDS = 86_400_000;
/** Nearly every invoice has an issue date. */
const MISSING_DATE_FACTOR = 0.15;
const USUAL_TERM_DAYS = [7, 10, 14, 15, 21, 30, 45, 60, 90];

export const countDaysBetween = (from: string, to: string): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MILLISECONDS;

/** The relative likelihood of a payment term. */
function getTermFactor(dayCount: number): number {
  if (dayCount < 0) return 0.03;
  if (USUAL_TERM_DAYS.includes(dayCount)) return 5;
  return dayCount > 120 ? 0.2 : 1;
}

/** Expands an ambiguous date into one hypothesis for each reading. `order` is the reading's index. */
function expandReadings(hypothesis: Hypothesis): (Hypothesis & { order?: number })[] {
  const { parsed, weight } = hypothesis;
  const { readings, probability } = parsed;
  if (!readings || probability === 1) return [hypothesis];
  return readings.map((value, order) => {
    const isSelected = value === parsed.value || parsed.value === null;
    return {
      ...hypothesis,
      order,
      parsed: { ...parsed, value, probability: 1 },
      weight: weight * (isSelected ? probability : 1 - probability),
    };
  });
}

/** Returns the decisions for `date` and `due_date`. Two ambiguous dates take the same order of day and month. */
export function decodeDates(context: InvoiceContext): Decision[] {
  const fields = (['date', 'due_date'] as const).map((label) =>
    poolHypotheses(context.getOccurrences(label, 'date').flatMap(expandReadings), ({ value }) => value),
  );
  return decideJointly(fields, ([date, due]: readonly ((Hypothesis & { order?: number }) | undefined)[]) => {
    if (!date) return MISSING_DATE_FACTOR;
    if (!due) return 1;
    if (date.entity.page === due.entity.page && date.entity.words[0] === due.entity.words[0]) return 0;
    if (date.order !== undefined && due.order !== undefined && date.order !== due.order) return 0;
    return getTermFactor(countDaysBetween(date.parsed.value as string, due.parsed.value as string));
  });
}
