import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import type { StepSettings } from '../optimizer/adamw.js';

export const DEFAULT_ROAP_LEARNING_RATE = 1e-2;

const ratio = z.number().min(0).lt(1);

/** The hyperparameters that fine-tuning and pre-training share. */
export const scheduleSchema = z.object({
  /** The number of passes over the training pages. */
  epochs: z.int().positive(),
  /** The number of optimizer steps. Overrides `epochs`. */
  steps: z.int().positive().optional(),
  /** Pages per optimizer step. A large batch is split into micro-batches, whose gradients are accumulated. */
  batchSize: z.int().positive(),
  /** The peak learning rate of the encoder's top layer. */
  learningRate: z.number().positive(),
  /** Layer-wise learning rate decay: the embeddings use learningRate × depthShare. Range (0, 1]. */
  depthShare: z.number().positive().max(1),
  /** The peak learning rate of the heads and the geometry inputs (default: `learningRate`). */
  headLearningRate: z.number().positive().optional(),
  /** The fraction of the steps with linear warm-up. The rate then decays linearly to zero. */
  warmup: ratio,
  /** AdamW's weight decay, applied to matrices only. */
  weightDecay: z.number().nonnegative(),
  /** The maximum global gradient norm. */
  clip: z.number().positive(),
  seed: z.int().nonnegative(),
});

const recipeSchema = scheduleSchema.extend({
  /** The peak learning rate of ROAP's parameters, which start near zero behind small gates and need a high rate. */
  roapLearningRate: z.number().positive(),
  /** τ of the paper's batch rule for TT-Prior's reference length. Unless it is given, each window takes its own length. */
  roapTolerance: ratio.optional(),
  /** The fraction of documents to hold out, if the data has no validation split. At 0, the last weights are saved. */
  validation: ratio.optional(),
  /** Early stopping: the number of epochs without a better validation score. */
  patience: z.int().positive(),
  /** Applies random geometric transforms and word masking to each page, in every epoch. */
  augment: z.boolean(),
});

export type Recipe = z.output<typeof recipeSchema>;

/** Encoders with a smaller hidden size need a higher learning rate. */
export function getDefaultLearningRate(hiddenSize: number): number {
  if (hiddenSize < 256) return 2e-3;
  if (hiddenSize < 768) return 4e-4;
  return hiddenSize < 1024 ? 1e-4 : 4e-5;
}

/** Larger datasets and larger encoders need fewer epochs. */
function getDefaultEpochs(hiddenSize: number, pageCount: number): number {
  return Math.min(100, Math.max(3, Math.round((hiddenSize < 768 ? 420 : 330) / Math.sqrt(pageCount))));
}

/** Removes undefined options, which would otherwise override those of a preset. */
export function omitUndefined<T extends object>(options: T): Partial<T> {
  return Object.fromEntries(Object.entries(options).filter(([, value]) => value !== undefined)) as Partial<T>;
}

/** Merges the defaults for `hiddenSize` and `pageCount`, then `preset`, then `overrides`. */
export function resolveRecipe(
  { hiddenSize, pageCount }: { hiddenSize: number; pageCount: number },
  preset: Partial<Recipe>,
  overrides: Partial<Recipe>,
): Recipe {
  const explicit = omitUndefined(overrides);
  const defaults: Recipe = {
    epochs: getDefaultEpochs(hiddenSize, pageCount),
    depthShare: 0.25,
    batchSize: 2,
    headLearningRate: 2e-3,
    augment: true,
    learningRate: getDefaultLearningRate(hiddenSize),
    roapLearningRate: DEFAULT_ROAP_LEARNING_RATE,
    warmup: 0.1,
    weightDecay: 0.01,
    clip: 1,
    patience: 20,
    seed: 1,
  };
  return validateSchema(
    recipeSchema,
    { ...defaults, ...preset, ...(explicit.epochs && { steps: undefined }), ...explicit },
    'training options',
  );
}

/** Linear warm-up, then linear decay, as in transformers. `step` counts from 0. */
export function getLearningRate(
  step: number,
  totalSteps: number,
  { learningRate, warmup }: Pick<Recipe, 'learningRate' | 'warmup'>,
): number {
  const warmupSteps = Math.floor(warmup * totalSteps);
  return learningRate * (step < warmupSteps ? step / warmupSteps : (totalSteps - step) / (totalSteps - warmupSteps));
}

export interface Schedule {
  recipe: z.output<typeof scheduleSchema> & Partial<Pick<Recipe, 'roapLearningRate' | 'roapTolerance'>>;
  totalSteps: number;
}

export function getStepSettings({ recipe, totalSteps }: Schedule, step: number): StepSettings {
  const getRate = (peak = recipe.learningRate): number =>
    getLearningRate(step, totalSteps, { ...recipe, learningRate: peak });
  return {
    step,
    learningRate: getRate(),
    headLearningRate: getRate(recipe.headLearningRate),
    roapLearningRate: getRate(recipe.roapLearningRate),
    roapTolerance: recipe.roapTolerance,
    weightDecay: recipe.weightDecay,
    clip: recipe.clip,
  };
}
