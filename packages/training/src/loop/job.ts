// The description of a training run, and its options, events and result. Fine-tuning and pre-training share them.
import type { HostTensors, Placement } from '@relayout/runtime';
import type { Example, ModelConfig, Objective } from '@relayout/tasks';
import type { Schedule } from '../finetuning/recipe.js';
import type { AdamBetas } from '../optimizer/adamw.js';
import type { DirectoryMode, Progress } from './run-directory.js';
import type { StepResult, Trainer } from './trainer.js';

/** A model, its objectives and its data, as the training loop needs them. */
export interface TrainingJob extends Schedule {
  /** The configuration of the model in the engine. */
  config: ModelConfig;
  objectives: Objective[];
  adamBetas?: AdamBetas;
  maxPackedSequences: number;
  stepsPerEpoch: number;
  /** The settings that must be unchanged to resume from a checkpoint. */
  runConfig: Record<string, unknown>;
  summary: { pages: number; heldOut: number; config: ModelConfig; notes: string[] };
  /** Contents by file name, to write to the output directory at the start. */
  reports?: Record<string, string>;
  /** Must depend only on `step`, which counts from 0. Steps are requested in order. */
  getBatch(step: number): readonly Example[] | Promise<readonly Example[]>;
  /** Saves the model as it is after `stepCount` steps. */
  saveModel(trainer: Trainer, directory: string, stepCount: number): Promise<void>;
  /** Enables early stopping. The saved model is then that of the epoch with the highest score. */
  validation?: { patience: number; computeScore(trainer: Trainer): Promise<number> };
}

/** Creates a job and the model's initial weights. They are separate so that the weights can be garbage-collected. */
export type JobFactory = () => Promise<{ job: TrainingJob; weights: HostTensors }>;

interface StartEvent extends Readonly<TrainingJob['summary']>, Placement {
  type: 'start';
  /** The number of steps already taken. */
  step: number;
  totalSteps: number;
  stepsPerEpoch: number;
  worldSize: number;
}

interface StepEvent extends StepResult {
  type: 'step';
  step: number;
  epoch: number;
  learningRate: number;
  tokens: number;
  seconds: number;
  /** The resident set size, in bytes. */
  memory: number;
}

interface ValidationEvent {
  type: 'validation';
  step: number;
  epoch: number;
  /** The value of the monitored metric. */
  score: number;
  isBest: boolean;
}

/** Each event is also a line of the run's `log.jsonl`. Steps and epochs count from 1. */
export type TrainingEvent = StartEvent | StepEvent | ValidationEvent;

export interface RunOptions extends Partial<Placement>, DirectoryMode {
  /** A directory, a Hugging Face ID, or `scratch:SIZE`. */
  model: string;
  /** The output directory. */
  out: string;
  /** Seconds between checkpoints. Default 300. */
  checkpointEvery?: number;
  /** When aborted, the run saves a checkpoint after the current step and returns. */
  signal?: AbortSignal;
  /** Under MPI, it is called on rank 0 only. */
  onEvent?: (event: TrainingEvent) => void;
}

export interface TrainResult extends Progress {
  status: 'finished' | 'interrupted';
  /** This process's MPI rank, or 0 without MPI. */
  rank: number;
}
