// The HTML report of correct and incorrect predictions.
import { withPageImages, writeReport } from '@relayout/pipeline';
import { computeEntityF1, countErrors, errorsHtml, type ReportDocument, valuesHtml } from '@relayout/report';
import { getValueComparator, type ModelConfig, type PredictionRecord, type ValueComparison } from '@relayout/tasks';

/** Renders `items` in descending order of error. If one file cannot hold them all, the last are omitted. */
async function renderWorstFirst<T extends ReportDocument>(
  items: readonly T[],
  getError: (item: T) => number,
  render: (items: readonly T[], options: { note: string }) => string,
  caption: string,
): Promise<string> {
  const ranked = items.map((item) => ({ item, error: getError(item) })).sort((a, b) => b.error - a.error);
  const shown = await withPageImages(ranked.map(({ item }) => item));
  const suffix = shown.length < items.length ? ` Only the worst ${shown.length} are shown and counted.` : '';
  return render(shown, { note: caption + suffix });
}

function renderValueErrors(
  records: readonly PredictionRecord[],
  compareValues: (record: PredictionRecord) => ValueComparison[],
  caption: string,
): Promise<string> {
  // The questions about one document share its `pages` array.
  const documents = [...Map.groupBy(records, ({ gold }) => gold.pages).values()].map((group) => ({
    document: group[0].gold,
    checks: group.flatMap(compareValues).map(({ expected, predicted, isCorrect, ...rest }) => ({
      ...rest,
      expected,
      actual: predicted,
      isCorrect,
    })),
  }));
  return renderWorstFirst(documents, countErrors, valuesHtml, caption);
}

function renderEntityErrors(records: readonly PredictionRecord[], caption: string): Promise<string> {
  const comparisons = records.map(({ gold, predicted }) => ({ document: gold, gold, predicted }));
  return renderWorstFirst(comparisons, (comparison) => -computeEntityF1(comparison), errorsHtml, caption);
}

/** Writes a report of values if a task of the model compares values, and otherwise of entities. */
export async function writeErrorReport(
  path: string,
  records: readonly PredictionRecord[],
  config: ModelConfig,
  caption: string,
): Promise<void> {
  const compareValues = getValueComparator(config);
  const html = compareValues
    ? renderValueErrors(records, compareValues, caption)
    : renderEntityErrors(records, caption);
  await writeReport(path, await html);
}
