// ReLayout's Table 3: the effect of each pre-training objective on the fine-tuned model.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { loadDataset } from '@relayout/datasets';
import { formatPercent } from '@relayout/eval';
import type { Protocol } from '@relayout/processor';
import { formatTable, InputError } from '@relayout/utils';
import { mean, sumBy } from 'es-toolkit';
import { joinProcessGroup } from '../distributed/process-group.js';
import { evaluate } from '../evaluation/evaluate.js';
import { findPreset } from '../finetuning/presets.js';
import { type TrainOptions, train } from '../finetuning/train.js';
import type { TrainingEvent } from '../loop/job.js';
import { branchRun, lockOutputDirectory } from '../loop/run-directory.js';
import { type PretrainOptions, pretrain } from './pretrain.js';
import { getFirstClusteringStep } from './recipe.js';

export interface AblationOptions extends Pick<PretrainOptions, 'model' | 'out' | 'engine' | 'device' | 'precision'> {
  /** The unlabeled documents to pre-train on. */
  corpus: string | string[];
  /** The labeled dataset to fine-tune on and to score. */
  data: string;
  /** Each model is fine-tuned with the seeds from 1 to `seeds`. Default 3. */
  seeds?: number;
  /** Overrides of the preset `relayout`. */
  pretraining?: Partial<PretrainOptions>;
  /** Overrides of the preset `baseline`. */
  fineTuning?: Partial<TrainOptions>;
  /** `run` is the name of a subdirectory of `out`. */
  onEvent?: (run: string, event: TrainingEvent) => void;
}

export interface Ablation {
  protocol: Protocol;
  /** `scores` holds the entity F1 of each seed. */
  rows: { tasks: string; scores: number[] }[];
}

/** The subdirectory of each row's pre-training run, and the prefix of those of its fine-tuning runs. */
const ROWS = [
  { tasks: 'none', pretrainingRun: undefined, prefix: 'row-1' },
  { tasks: 'MLM', pretrainingRun: 'mlm', prefix: 'row-2' },
  { tasks: 'MLM, 1-LOP', pretrainingRun: 'mlm-lop', prefix: 'row-3' },
  { tasks: 'MLM, 2-TSC', pretrainingRun: 'mlm-tsc', prefix: 'row-5' },
  { tasks: 'MLM, 1-LOP, 2-TSC', pretrainingRun: 'all', prefix: 'row-4' },
];

/** Pre-trains two models on the same batches, with and without 2-TSC. They share the steps before 2-TSC begins. */
async function pretrainPair(
  options: AblationOptions,
  runs: { withClustering: string; withoutClustering: string },
  overrides: Partial<PretrainOptions>,
): Promise<void> {
  const { corpus, model, out, engine, device, precision, pretraining } = options;
  const runPretraining = (name: string, { onEvent, ...changes }: Partial<PretrainOptions>): Promise<unknown> =>
    pretrain({
      preset: 'relayout',
      ...pretraining,
      ...{ data: corpus, model, out: join(out, name), engine, device, precision, resume: true },
      ...overrides,
      ...changes,
      onEvent(event) {
        onEvent?.(event);
        options.onEvent?.(name, event);
      },
    });

  if (!existsSync(join(out, runs.withoutClustering))) {
    const controller = new AbortController();
    let branchStep = 0;
    await runPretraining(runs.withClustering, {
      signal: controller.signal,
      onEvent(event) {
        if (event.type === 'start') {
          branchStep = getFirstClusteringStep(event.totalSteps, event.stepsPerEpoch, pretraining?.clusterSteps);
        }
        if (event.step >= branchStep) controller.abort();
      },
    });
    await branchRun(join(out, runs.withClustering), join(out, runs.withoutClustering), { clusterWeight: 0 });
  }
  await runPretraining(runs.withoutClustering, { clusterWeight: 0 });
  await runPretraining(runs.withClustering, {});
}

/** Runs the whole grid in `out`. A second call resumes an interrupted grid. */
export async function ablate(options: AblationOptions): Promise<Ablation> {
  const { data, out, seeds = 3, engine, device, precision, onEvent } = options;
  if ((await joinProcessGroup()).worldSize > 1) {
    throw new InputError('an ablation runs in one process; start it without mpirun');
  }
  const fineTuning = { preset: 'baseline', ...options.fineTuning };
  // Validate what fine-tuning needs before the hours of pre-training.
  findPreset(fineTuning.preset);
  if (!(await loadDataset(data)).splits.test) throw new InputError(`${data}: has no test split to score on`);

  using _lock = lockOutputDirectory(out);
  await pretrainPair(options, { withClustering: 'mlm-tsc', withoutClustering: 'mlm' }, { orderWeight: 0 });
  await pretrainPair(options, { withClustering: 'all', withoutClustering: 'mlm-lop' }, {});

  const ablation: Ablation = { protocol: 'geometry', rows: [] };
  for (const { tasks, pretrainingRun, prefix } of ROWS) {
    const model = pretrainingRun ? join(out, pretrainingRun) : options.model;
    const scores: number[] = [];
    for (let seed = 1; seed <= seeds; seed++) {
      const name = `${prefix}-seed-${seed}`;
      const run = { data, model, out: join(out, name), seed, engine, device, precision, resume: true };
      await train({ ...fineTuning, ...run, onEvent: (event) => onEvent?.(name, event) });
      const { entities, protocol } = await evaluate({ data, model: run.out, device });
      scores.push(entities?.f1 ?? Number.NaN);
      ablation.protocol = protocol;
    }
    ablation.rows.push({ tasks, scores });
  }
  return ablation;
}

export function formatAblation({ protocol, rows }: Ablation): string {
  const formatScore = (score: number): string => formatPercent(score, 2);
  const lines = rows.map(({ tasks, scores }) => {
    const average = mean(scores);
    const std = Math.sqrt(sumBy(scores, (score) => (score - average) ** 2) / (scores.length - 1));
    return [tasks, formatScore(average), scores.length > 1 ? formatScore(std) : '', scores.map(formatScore).join(' ')];
  });
  return `Entity F1 on the test split, protocol ${protocol}\n\n${formatTable([['pre-training', 'mean', 'std', 'seeds'], ...lines])}`;
}
