import { loadDataset, type Split } from '@relayout/datasets';
import type { Document } from '@relayout/document';
import { checkReportPath, Extractor, loadModel, type Model } from '@relayout/pipeline';
import type { Protocol } from '@relayout/processor';
import type { ReadOptions } from '@relayout/readers';
import type { Placement } from '@relayout/runtime';
import {
  collectPredictions,
  computeMetrics,
  formatMetrics,
  type Metrics,
  type ModelConfig,
  type PredictionRecord,
  type ScoreOptions,
} from '@relayout/tasks';
import { InputError } from '@relayout/utils';
import { applyProtocol } from '../data/protocol.js';
import { filterUnseenGroups } from '../data/splits.js';
import { matchLabelCase } from '../finetuning/model-options.js';
import { writeErrorReport } from './error-report.js';

export interface EvaluateOptions extends Partial<Placement>, ReadOptions, ScoreOptions {
  data: string;
  model: string | Model;
  /** Default: `test`, else `validation`, else all documents of a dataset without splits. */
  split?: Split;
  /** Default: the protocol that the model was trained under. */
  protocol?: Protocol;
  /** A field, such as the supplier. Only documents whose value of it occurs in no training document are scored. */
  groupBy?: string;
  /** The path of an HTML report of correct and incorrect predictions. */
  html?: string;
}

export interface Evaluation extends Metrics, Placement {
  protocol: Protocol;
  split: Split | 'held-out';
  documents: number;
  licences: ModelConfig['licences'];
}

export interface ModelPredictions {
  records: PredictionRecord[];
  config: ModelConfig;
  settings: Placement & { protocol: Protocol };
}

/** Runs a model on labeled documents. `labels` are the dataset's. */
export async function runModel(
  documents: Document[],
  labels: readonly string[],
  options: Pick<EvaluateOptions, 'model' | 'protocol'> & Partial<Placement> & ReadOptions,
): Promise<ModelPredictions> {
  const model = typeof options.model === 'string' ? await loadModel(options.model) : options.model;
  const { protocol = model.config.input.protocol } = options;
  const config = {
    ...model.config,
    input: { ...model.config.input, protocol },
    // Field specs refer to the labels as the model spells them.
    labels: model.config.fields ? model.config.labels : matchLabelCase(model.config.labels, labels),
  };
  const extractor = await Extractor.open({ ...model, config }, options);
  try {
    const records = await collectPredictions(extractor, await applyProtocol(documents, protocol, options));
    return { records, config, settings: { protocol, ...extractor.placement } };
  } finally {
    await extractor.close();
  }
}

/** Computes the metrics of the model's tasks, and throws if the data has annotations for none of them. */
export function scorePredictions(
  { records, config }: Omit<ModelPredictions, 'settings'>,
  options: ScoreOptions & { data: string },
): Metrics {
  const metrics = computeMetrics(config, records, options);
  if (Object.keys(metrics).length > 0) return metrics;
  const tasks = config.tasks.map(({ name }) => name).join(', ');
  throw new InputError(`${options.data}: these documents have no annotations to score against (tasks: ${tasks})`);
}

/** Scores a model on labeled documents. */
export async function evaluate(options: EvaluateOptions): Promise<Evaluation> {
  const { data, groupBy } = options;
  if (options.html) checkReportPath(options.html, [data]);
  const { splits, labels } = await loadDataset(data, options);
  const split = options.split ?? (splits.test ? 'test' : splits.validation ? 'validation' : 'train');
  const splitDocuments = splits[split];
  if (!splitDocuments)
    throw new InputError(`${data}: has no ${split} split, only ${Object.keys(splits).join(' and ')}`);
  const documents = groupBy ? filterUnseenGroups(splitDocuments, splits.train ?? [], groupBy) : splitDocuments;
  if (documents.length === 0)
    throw new InputError(`${data}: every ${split} document has a ${groupBy} that is in the training split`);

  const { records, config, settings } = await runModel(documents, labels, options);
  const metrics = scorePredictions({ records, config }, options);
  const caption = `${documents.length} ${split} documents of ${data}, protocol ${settings.protocol}.`;
  if (options.html) await writeErrorReport(options.html, records, config, caption);
  return { split, documents: documents.length, ...settings, ...metrics, licences: config.licences };
}

export function formatEvaluation(evaluation: Evaluation): string {
  const { documents, split, protocol, engine, precision } = evaluation;
  const heading = `${documents} ${split} documents, protocol ${protocol} (${engine}, ${precision})`;
  return [heading, ...formatMetrics(evaluation)].join('\n\n');
}
