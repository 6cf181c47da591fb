import { join } from 'node:path';
import { saveModel, toCsv } from '@relayout/pipeline';
import { createObjectives, fitCalibration, listUnfittedEntries } from '@relayout/tasks';
import type { RunOptions, TrainingJob, TrainResult } from '../loop/job.js';
import { readRunConfig } from '../loop/run-directory.js';
import type { Trainer } from '../loop/trainer.js';
import { runTrainingJob } from '../loop/training-loop.js';
import { getDecayFactor } from '../optimizer/adamw.js';
import { buildRunConfig, createPlan, getBatch, type Plan, type PlanOptions } from './plan.js';
import { getStepSettings, omitUndefined } from './recipe.js';
import { validateModel } from './validation.js';

const UNMATCHED_FILE = 'unmatched.csv';

export interface TrainOptions extends PlanOptions, RunOptions {}

/** Fine-tunes a model on labeled documents. Saves the best epoch in `out`, or the last without a validation set. */
export function train(options: TrainOptions): Promise<TrainResult> {
  return runTrainingJob(async () => {
    const { overlap, ...saved } = await readSavedSettings(options);
    const { plan, weights } = await createPlan({ ...options, ...saved, ...omitUndefined(options) }, overlap);
    return { job: createJob(plan, options.out), weights };
  }, options);
}

/** A resumed run keeps these settings, whose defaults or presets were different in format version 1. */
async function readSavedSettings({
  out,
  resume,
}: TrainOptions): Promise<Pick<TrainOptions, 'readingOrder' | 'roapTolerance'> & { overlap?: number }> {
  const runConfig = resume ? await readRunConfig(out) : undefined;
  if (!runConfig) return {};
  const { overlap, roapTolerance, readingOrder = 'learned' } = Object(runConfig);
  return { overlap: Number.isInteger(overlap) ? overlap : undefined, roapTolerance, readingOrder };
}

function createJob(plan: Plan, out: string): TrainingJob {
  const { recipe, config, model, maxPackedSequences, stepsPerEpoch, totalSteps, pages, validation } = plan;
  const unmatchedRows = (plan.unmatched ?? []).map(({ source, key, value }) => [source, key, value]);
  // Each validation replaces this, before the weights that it scored are saved.
  let calibration = fitCalibration(config, []);
  const computeScore = async (trainer: Trainer): Promise<number> => {
    const result = await validateModel(plan, trainer.session);
    calibration = result.calibration;
    return result.score;
  };

  const notes = [...plan.notes];
  if (unmatchedRows.length > 0)
    notes.push(`The ${unmatchedRows.length} that were not found are listed in ${join(out, UNMATCHED_FILE)}`);
  if (validation.length === 0 && listUnfittedEntries(calibration).length > 0)
    notes.push('There is no validation set, so scores use default calibration parameters, not fitted to this data');
  return {
    recipe,
    config,
    maxPackedSequences,
    stepsPerEpoch,
    totalSteps,
    objectives: createObjectives(config),
    runConfig: buildRunConfig(plan),
    summary: { pages: pages.length, heldOut: validation.length, config: model.config, notes },
    reports: plan.unmatched && { [UNMATCHED_FILE]: `\uFEFF${toCsv([['source', 'key', 'value'], ...unmatchedRows])}` },
    getBatch: (step) => getBatch(plan, step),
    validation: validation.length > 0 ? { patience: recipe.patience, computeScore } : undefined,
    async saveModel(trainer, directory, stepCount) {
      let decay = 1;
      for (let step = 0; step < stepCount; step++) decay *= getDecayFactor(getStepSettings(plan, step));
      const weights = plan.vocabulary.expandWeights(await trainer.getWeights(), decay);
      return saveModel(directory, { ...model, config: { ...model.config, calibration }, weights });
    },
  };
}
