import { formatTable } from '@relayout/utils';
import type { FieldScores } from './fields.js';
import type { Proportion, ReviewRates } from './proportions.js';
import type { Prf, Scores } from './scores.js';

type Row = (string | number)[];

export const formatPercent = (ratio: number, fractionDigits = 1): string => (100 * ratio).toFixed(fractionDigits);
const formatInterval = ({ low, high }: Proportion): string => `${formatPercent(low)}–${formatPercent(high)}`;

/** Formats a table in percent, with a row for each name. Rows may have values for `extraColumns`. */
export function formatPrf(rows: readonly [name: string, scores: Prf, ...more: Row][], extraColumns: Row = []): string {
  return formatTable([
    ['', 'precision', 'recall', 'F1', 'support', ...extraColumns],
    ...rows.map(([name, { precision, recall, f1, support }, ...rest]) => [
      name,
      ...[precision, recall, f1].map((ratio) => formatPercent(ratio, 2)),
      support,
      ...rest,
    ]),
  ]);
}

/** A row for each label, then all entities, then all words. */
export function formatScores({ labels, entities, words }: Scores): string {
  return formatPrf([...Object.entries(labels), ['all entities', entities], ['all words', words]]);
}

export function formatReview({ target, threshold, passed, precision }: ReviewRates, noun: string): string {
  const goal = `For a precision of ${Number(formatPercent(target, 2))}%`;
  if (threshold === null) return `${goal}, all ${noun} must be checked.`;
  const right = `${formatPercent(precision.share)}% right (${formatInterval(precision)})`;
  return `${goal}, check the ${noun} scored under ${threshold}. The other ${formatPercent(passed)}% are ${right}.`;
}

/** For each field and column, the fraction of its values that occur in the documents' text. */
export type MatchedValueRatios = Record<'fields' | 'columns', Record<string, number>>;

export function formatFieldScores(scores: FieldScores, matchedRatios: MatchedValueRatios): string {
  const { fields, all, verbatim, items, wholly, review } = scores;
  const formatRatio = (ratio: number | undefined): string => (ratio === undefined ? '' : formatPercent(ratio));
  const rows: Parameters<typeof formatPrf>[0][number][] = Object.entries(fields).map(([key, prf]) => [
    key,
    prf,
    formatRatio(matchedRatios.fields[key]),
    formatPercent(prf.accuracy.share),
    formatInterval(prf.accuracy),
  ]);
  if (rows.length > 0) rows.push(['all fields', all]);
  for (const [key, prf] of Object.entries(items?.columns ?? {}))
    rows.push([`item ${key}`, prf, formatRatio(matchedRatios.columns[key])]);
  if (items) rows.push(['all cells', items.cells], ['whole items', items.rows]);
  return [
    formatPrf(rows, ['in the text', 'accuracy', '95% interval']),
    '',
    `Documents wholly right: ${formatPercent(wholly.share)}% (${formatInterval(wholly)}).`,
    ...(all.support > 0
      ? [
          `With dates and amounts compared as text, the fields' F1 is ${formatPercent(verbatim, 2)}.`,
          formatReview(review, 'fields'),
        ]
      : []),
  ].join('\n');
}
