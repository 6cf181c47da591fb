import { formatPrf, type LinkPairs, type Prf, scoreLinks } from '@relayout/eval';
import { unzipRecords } from '../metrics.js';
import type { PredictionRecord, ScoreOptions } from '../task.js';

export interface LinkMetrics {
  /** `onGold` is measured given the gold entities, and `endToEnd` given only the words. */
  links: { pairs: LinkPairs; onGold: Prf; endToEnd: Prf };
}

export function computeLinkMetrics(
  records: readonly PredictionRecord[],
  { linkPairs: pairs = 'all' }: ScoreOptions,
): LinkMetrics | undefined {
  const [gold, predicted] = unzipRecords(records);
  const linked = records.flatMap((record) => record.linked ?? []);
  if (linked.length === 0) return undefined;
  return {
    links: { pairs, onGold: scoreLinks(gold, linked, { pairs }), endToEnd: scoreLinks(gold, predicted, { pairs }) },
  };
}

export function formatLinkMetrics({ links }: Partial<LinkMetrics>): string | undefined {
  return (
    links &&
    formatPrf([
      [`links on gold entities (pairs: ${links.pairs})`, links.onGold],
      [`links end to end (pairs: ${links.pairs})`, links.endToEnd],
    ])
  );
}
