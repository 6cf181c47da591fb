// Combines the training methods of all of a model's tasks.
import type { Document } from '@relayout/document';
import type { PreparedPage } from '@relayout/processor';
import type { Calibration, ModelConfig } from './config.js';
import type { Example, Objective } from './objective.js';
import { getModelTasks } from './registry.js';
import type { PredictionRecord, Task, TaskDataset, TaskOptions } from './task.js';

/** Applies the tasks last to first, since a task may derive the annotations that an earlier one trains on. */
export function prepareDataset(
  config: Pick<ModelConfig, 'tasks'>,
  dataset: TaskDataset,
  options: TaskOptions,
): TaskDataset {
  return getModelTasks(config).reduceRight(
    (current, task) => task.prepareDataset?.(current, options) ?? current,
    dataset,
  );
}

/**
 * Returns one training example per window of `page`, with the targets of every task.
 *
 * @param document The page as a document, for tasks whose targets are document-level annotations.
 */
export function buildPageExamples(
  page: PreparedPage,
  config: ModelConfig,
  document: Document = { pages: [] },
): Example[] {
  const builders = getModelTasks(config).flatMap((task) => task.buildTargets?.(page, config, document) ?? []);
  return page.windows.map((window) => Object.assign({ window }, ...builders.map((build) => build(window))));
}

export function createObjectives(config: ModelConfig): Objective[] {
  return getModelTasks(config).flatMap((task) => task.createObjectives?.(config) ?? []);
}

/** Returns the name prefixes of the parameters of a model's heads. */
export function getHeadParameterPrefixes(config: ModelConfig): string[] {
  return getModelTasks(config).flatMap((task) => task.headParameterPrefixes ?? []);
}

/** Returns the validation metric that selects the best epoch. */
export function getMonitor(config: Pick<ModelConfig, 'tasks'>): Task['monitor'] {
  return getModelTasks(config).findLast((task) => task.monitor)?.monitor;
}

/** Fits every task's Platt parameters. Without `records`, they are the defaults, with a `sampleCount` of 0. */
export function fitCalibration(config: ModelConfig, records: readonly PredictionRecord[]): Calibration {
  return Object.assign({}, ...getModelTasks(config).map((task) => task.fitCalibration?.(records, config)));
}
