// Combines the evaluation methods of all of a model's tasks.
import type { Document } from '@relayout/document';
import type { Scores } from '@relayout/eval';
import { hasLinks } from './annotations.js';
import { findTaskEntry, type ModelConfig } from './config.js';
import type { FieldMetrics } from './field-extraction/metrics.js';
import type { AnswerMetrics } from './question-answering/metrics.js';
import { getModelTasks, listTasks } from './registry.js';
import { relationExtraction } from './relation-extraction/index.js';
import type { LinkMetrics } from './relation-extraction/metrics.js';
import type { Prediction, PredictionRecord, ScoreOptions, ValueComparison } from './task.js';

/** The metrics of the built-in tasks. Each is present if the model has the task and the data has its annotations. */
export type Metrics = Partial<Scores & LinkMetrics & FieldMetrics & AnswerMetrics>;

/** A model that is ready to run, such as an `Extractor`. */
export interface Predictor {
  config: ModelConfig;
  predict(document: Document): Promise<Prediction>;
  link(document: Document): Promise<Document>;
}

export async function collectPredictions(
  predictor: Predictor,
  documents: readonly Document[],
): Promise<PredictionRecord[]> {
  const { config } = predictor;
  const preparingTask = getModelTasks(config).findLast((task) => task.prepareEvaluation);
  const scoresLinks = findTaskEntry(config, relationExtraction.name) && hasLinks(documents);
  const records: PredictionRecord[] = [];
  for (const gold of preparingTask?.prepareEvaluation?.(documents, config) ?? documents) {
    const predicted = await predictor.predict(gold);
    records.push({ gold, predicted, ...(scoresLinks && { linked: await predictor.link(gold) }) });
  }
  return records;
}

/** Returns the metrics of all tasks. The result is empty if the records have no annotations for any of them. */
export function computeMetrics(
  config: ModelConfig,
  records: readonly PredictionRecord[],
  options: ScoreOptions = {},
): Metrics {
  return Object.assign({}, ...getModelTasks(config).map((task) => task.computeMetrics?.(records, config, options)));
}

/** Returns one block of text for each task that has results in `metrics`. */
export function formatMetrics(metrics: Metrics): string[] {
  // The entity tasks share their metrics, so their blocks are equal.
  return [...new Set(listTasks().flatMap((task) => task.formatMetrics?.(metrics) ?? []))];
}

/** Returns the function that lists a record's values for the error report, or undefined if no task has one. */
export function getValueComparator(config: ModelConfig): ((record: PredictionRecord) => ValueComparison[]) | undefined {
  const tasks = getModelTasks(config).filter((task) => task.compareValues);
  if (tasks.length === 0) return undefined;
  return (record) => tasks.flatMap((task) => task.compareValues?.(record, config) ?? []);
}
