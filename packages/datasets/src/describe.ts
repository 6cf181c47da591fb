import type { Document } from '@relayout/document';
import { formatTable } from '@relayout/utils';
import { sumBy } from 'es-toolkit/math';
import type { Dataset } from './load.js';
import { SPLITS, type Split } from './splits.js';

const COUNTERS = {
  documents: () => 1,
  pages: ({ pages }) => pages.length,
  words: ({ pages }) => sumBy(pages, ({ words }) => words.length),
  links: ({ links = [] }) => links.length,
  fields: ({ fields = [] }) => fields.length,
  items: ({ items = [] }) => items.length,
  questions: ({ questions = [] }) => questions.length,
  entities: ({ entities = [] }) => entities.length,
} satisfies Record<string, (document: Document) => number>;
type CounterName = keyof typeof COUNTERS;

/** The counts of one split. `entities` and `labels` include OTHER groups. */
export type SplitSummary = Record<CounterName, number> & { labels: Record<string, number> };

export interface DatasetSummary extends Omit<Dataset, 'splits'> {
  splits: { [split in Split]?: SplitSummary };
}

/** Returns `dataset` with counts in place of its documents. */
export function describeDataset(dataset: Dataset): DatasetSummary {
  const splits: DatasetSummary['splits'] = {};
  for (const split of SPLITS) {
    const documents = dataset.splits[split];
    if (!documents) continue;
    const labels = new Map<string, number>();
    for (const { entities = [] } of documents) {
      for (const { label } of entities) labels.set(label, (labels.get(label) ?? 0) + 1);
    }
    const totals = Object.entries(COUNTERS).map(([name, count]) => [name, sumBy(documents, count)]);
    splits[split] = { ...Object.fromEntries(totals), labels: Object.fromEntries(labels) };
  }
  return { ...dataset, splits };
}

/** Formats a summary as a table: a column for each split, and a row for each count and label. */
export function formatDataset({ format, licence, splits, repairs }: DatasetSummary): string {
  const columns = Object.values(splits);
  const labels = [...new Set(columns.flatMap((column) => Object.keys(column.labels)))].sort();
  const counts = (Object.keys(COUNTERS) as CounterName[]).filter((name) => columns.some((column) => column[name] > 0));
  const table = formatTable([
    ['', ...Object.keys(splits)],
    ...counts.map((name) => [name, ...columns.map((column) => column[name])]),
    ...labels.map((label) => [`  ${label}`, ...columns.map((column) => column.labels[label] ?? 0)]),
  ]);
  const notes = Object.entries(repairs).map(([kind, count]) => `${kind}: ${count}`);
  return [[`format: ${format}`, ...(licence ? [`licence: ${licence}`] : [])], [table], notes]
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}
