// k-fold cross-validation, for a dataset that is too small to have a test split.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadDataset } from '@relayout/datasets';
import type { ScoreOptions } from '@relayout/tasks';
import { InputError } from '@relayout/utils';
import { createFolds } from '../data/splits.js';
import { type TrainOptions, train } from '../finetuning/train.js';
import type { TrainingEvent } from '../loop/job.js';
import { type Evaluation, type ModelPredictions, runModel, scorePredictions } from './evaluate.js';

export const DEFAULT_FOLD_COUNT = 5;

export interface CrossValidationOptions extends Omit<TrainOptions, 'data' | 'onEvent' | 'resume'>, ScoreOptions {
  data: string;
  /** Default: 5. */
  folds?: number;
  /** Folds count from 1. */
  onEvent?: (fold: number, event: TrainingEvent) => void;
}

/**
 * Scores each document of the training split with a model that was trained on the other folds. With `groupBy`, no
 * group is in two folds. The models are saved in `out`, so repeating the call resumes it. Aborting `signal` saves a
 * checkpoint and rejects.
 */
export async function crossValidate(options: CrossValidationOptions): Promise<Evaluation> {
  const dataset = await loadDataset(options.data, options);
  const documents = dataset.splits.train;
  if (!documents) throw new InputError(`${options.data}: has no training split to divide into folds`);
  const results: ModelPredictions[] = [];
  for (const [index, fold] of createFolds(documents, options.folds ?? DEFAULT_FOLD_COUNT, options.groupBy).entries()) {
    const out = join(options.out, `fold-${index + 1}`);
    const heldOut = new Set(fold);
    const { status, step } = await train({
      ...options,
      data: { ...dataset, splits: { train: documents.filter((document) => !heldOut.has(document)) } },
      out,
      resume: !options.overwrite && existsSync(out),
      onEvent: (event) => options.onEvent?.(index + 1, event),
    });
    if (status === 'interrupted')
      throw new InputError(
        `${out}: stopped after step ${step} and saved a checkpoint; run it again${options.overwrite ? ', without `overwrite`,' : ''} to continue`,
      );
    // `engine` and `precision` apply to training. Each model is scored with the defaults of inference.
    results.push(
      await runModel(fold, dataset.labels, { ...options, model: out, engine: undefined, precision: undefined }),
    );
  }
  // A rare field may be missing from one fold's model.
  const specs = new Map(results.flatMap(({ config }) => config.fields ?? []).map((spec) => [spec.label, spec]));
  const [{ config, settings }] = results;
  const records = results.flatMap((result) => result.records);
  const metrics = scorePredictions({ records, config: { ...config, fields: [...specs.values()] } }, options);
  return { split: 'held-out', documents: documents.length, ...settings, ...metrics, licences: config.licences };
}
