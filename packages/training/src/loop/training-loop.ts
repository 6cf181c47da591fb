// The training loop: optimizer steps, validation, checkpoints and resuming.
import { join, resolve } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { choosePlacement } from '@relayout/runtime';
import { InputError } from '@relayout/utils';
import { writeAtomically } from '@relayout/utils/node';
import { countTokens } from '../data/batches.js';
import { allReduceAny, joinProcessGroup, type ProcessGroup, waitForAllRanks } from '../distributed/process-group.js';
import { getStepSettings } from '../finetuning/recipe.js';
import { EarlyStopping } from './early-stopping.js';
import type { JobFactory, RunOptions, TrainingEvent, TrainingJob, TrainResult } from './job.js';
import { lockOutputDirectory, type Progress, RunDirectory } from './run-directory.js';
import { getCheckpointShapes, isFiniteStep, Trainer } from './trainer.js';

const DEFAULT_CHECKPOINT_SECONDS = 300;

/** Runs a job from its first step, or from the checkpoint in `options.out`. */
export async function runTrainingJob(createJob: JobFactory, options: RunOptions): Promise<TrainResult> {
  if (resolve(options.out) === resolve(options.model)) {
    throw new InputError(`${options.out}: \`out\` must differ from \`model\`, the model that training starts from`);
  }
  const group = await joinProcessGroup();
  const { rank } = group;
  using _lock = rank === 0 ? lockOutputDirectory(options.out) : undefined;
  const directory = new RunDirectory(options.out, options);
  const { job, progress, trainer } = await setUpRun(createJob, directory, group, options);
  if (!trainer) return { status: 'finished', ...progress, rank };
  try {
    const status = await new TrainingLoop(job, trainer, directory, progress, group, options).run();
    return { status, ...progress, rank };
  } finally {
    await trainer.session.close();
  }
}

/** A separate function, so that the initial weights are freed once the engine has them. A finished run has no trainer. */
async function setUpRun(
  createJob: JobFactory,
  directory: RunDirectory,
  group: ProcessGroup,
  options: RunOptions,
): Promise<{ job: TrainingJob; progress: Progress; trainer?: Trainer }> {
  const { job, weights } = await createJob();
  const placement = choosePlacement('training', options);
  const resumeState = await directory.readResumeState(job.runConfig, getCheckpointShapes(job.config));
  const { progress, isFinished, tensors = weights } = resumeState;
  if (isFinished) return { job, progress };
  const { config, maxPackedSequences, objectives, adamBetas, recipe } = job;
  const trainer = await Trainer.open(config, tensors, {
    placement,
    maxPackedSequences,
    seed: recipe.seed,
    depthShare: recipe.depthShare,
    adamBetas,
    objectives,
    group,
  });
  // Every rank must have read the directory before rank 0 changes it.
  waitForAllRanks(group);
  if (group.rank === 0) {
    await directory.initialize(resumeState);
    for (const [name, text] of Object.entries(job.reports ?? {}))
      await writeAtomically(join(directory.path, name), text);
  }
  return { job, progress, trainer };
}

class TrainingLoop {
  private readonly isMainProcess: boolean;
  private readonly earlyStopping: EarlyStopping;

  constructor(
    private readonly job: TrainingJob,
    private readonly trainer: Trainer,
    private readonly directory: RunDirectory,
    private readonly progress: Progress,
    private readonly group: ProcessGroup,
    private readonly options: RunOptions,
  ) {
    this.isMainProcess = group.rank === 0;
    this.earlyStopping = new EarlyStopping(job.validation?.patience ?? Infinity, progress.best);
  }

  async run(): Promise<TrainResult['status']> {
    const { job, trainer, directory, progress, group, isMainProcess } = this;
    const { signal, checkpointEvery = DEFAULT_CHECKPOINT_SECONDS } = this.options;
    const { totalSteps, stepsPerEpoch } = job;
    this.emit({
      type: 'start',
      step: progress.step,
      totalSteps,
      stepsPerEpoch,
      worldSize: group.worldSize,
      ...job.summary,
      ...trainer.options.placement,
    });

    let lastCheckpointTime = performance.now();
    while (progress.step < totalSteps) {
      // TensorFlow's steps block the event loop, so yield to signal handlers.
      await setImmediate();
      const isAborted = allReduceAny(group, Boolean(signal?.aborted));
      if (isMainProcess && (isAborted || performance.now() - lastCheckpointTime >= 1000 * checkpointEvery)) {
        await directory.saveCheckpoint(trainer.session, getCheckpointShapes(job.config), progress);
        lastCheckpointTime = performance.now();
      }
      if (isAborted) {
        // If a rank exits before the checkpoint is complete, the launcher terminates rank 0.
        waitForAllRanks(group);
        return 'interrupted';
      }
      await this.runStep();
      const isEpochEnd = progress.step % stepsPerEpoch === 0 || progress.step === totalSteps;
      if (!isEpochEnd) continue;
      if (isMainProcess) await this.validate();
      if (allReduceAny(group, isMainProcess && this.earlyStopping.shouldStop(this.epoch))) break;
    }
    if (isMainProcess) {
      if (!progress.best) await job.saveModel(trainer, directory.path, progress.step);
      await directory.finish(progress);
    }
    waitForAllRanks(group);
    return 'finished';
  }

  private emit(event: TrainingEvent): void {
    if (!this.isMainProcess) return;
    this.directory.log(event);
    this.options.onEvent?.(event);
  }

  private get epoch(): number {
    return Math.ceil(this.progress.step / this.job.stepsPerEpoch);
  }

  private async runStep(): Promise<void> {
    const startTime = performance.now();
    const batch = await this.job.getBatch(this.progress.step);
    const settings = getStepSettings(this.job, this.progress.step);
    const result = await this.trainer.step(batch, settings);
    const step = ++this.progress.step;
    if (!isFiniteStep(result)) {
      throw new InputError(
        `${this.directory.path}: the loss or its gradient is not finite at step ${step}; ` +
          'the saved model and checkpoint are unchanged. Try a lower `learningRate`',
      );
    }
    this.emit({
      type: 'step',
      step,
      epoch: this.epoch,
      ...result,
      learningRate: settings.learningRate,
      tokens: countTokens(batch),
      seconds: (performance.now() - startTime) / 1000,
      memory: process.memoryUsage.rss(),
    });
  }

  /** Scores the validation set, if there is one, and saves the model if this epoch is the best so far. */
  private async validate(): Promise<void> {
    const { job, trainer, progress, epoch } = this;
    if (!job.validation) return;
    const score = await job.validation.computeScore(trainer);
    const isBest = this.earlyStopping.update(epoch, score);
    if (isBest) {
      await job.saveModel(trainer, this.directory.path, progress.step);
      progress.best = this.earlyStopping.best;
    }
    this.emit({ type: 'validation', step: progress.step, epoch, score, isBest });
  }
}
