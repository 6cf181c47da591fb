import { PRETRAINING_DEFAULTS, type PretrainingSettings } from '@relayout/pretraining-heads';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { getDefaultLearningRate, omitUndefined, scheduleSchema } from '../finetuning/recipe.js';

const probability = z.number().min(0).max(1);
const beta = z.number().min(0).lt(1);

/** See `PRETRAINING_DEFAULTS` for the objectives' settings. */
const recipeSchema = scheduleSchema.extend({
  maskedWords: probability,
  maskedSegments: probability,
  orderWeight: z.number().nonnegative(),
  clusterWeight: z.number().nonnegative(),
  clusterDistance: z.number().positive(),
  clusterSimilarity: z.number().min(-1).max(1),
  /** The number of final steps with 2-TSC. Default: one epoch, or a fifth of the run if that is less. */
  clusterSteps: z.int().positive().optional(),
  /** AdamW's β₁ and β₂. Default `[0.9, 0.999]`. */
  adamBetas: z.tuple([beta, beta]).optional(),
  /** The size of the shuffle buffer, in pages. */
  buffer: z.int().positive(),
}) satisfies z.ZodType<PretrainingSettings>;

export type PretrainingRecipe = z.output<typeof recipeSchema>;
type PretrainingPreset = Partial<PretrainingRecipe> & { geometry?: boolean };

export const PRETRAINING_PRESETS: Record<string, PretrainingPreset> = {
  /** ReLayout, section 5.1. */
  relayout: {
    ...PRETRAINING_DEFAULTS,
    epochs: 5,
    batchSize: 32,
    learningRate: 5e-5,
    headLearningRate: undefined,
    warmup: 0,
    geometry: false,
  },
};

export function findPretrainingPreset(name: string | undefined): PretrainingPreset {
  if (name === undefined) return {};
  if (Object.hasOwn(PRETRAINING_PRESETS, name)) return PRETRAINING_PRESETS[name];
  throw new InputError(`\`preset\` must be one of ${Object.keys(PRETRAINING_PRESETS).join(', ')}, got "${name}"`);
}

/** Merges the defaults, `preset` and `overrides`, in increasing order of precedence. */
export function resolvePretrainingRecipe(
  hiddenSize: number,
  preset: PretrainingPreset,
  overrides: Partial<PretrainingRecipe>,
): PretrainingRecipe {
  const defaults: PretrainingRecipe = {
    ...PRETRAINING_DEFAULTS,
    epochs: 5,
    batchSize: 8,
    learningRate: getDefaultLearningRate(hiddenSize) / 2,
    depthShare: 1,
    headLearningRate: 1e-3,
    warmup: 0.05,
    weightDecay: 0.01,
    clip: 1,
    buffer: 1000,
    seed: 1,
  };
  return validateSchema(recipeSchema, { ...defaults, ...preset, ...omitUndefined(overrides) }, 'pre-training options');
}

/** The index of the first step with 2-TSC. */
export function getFirstClusteringStep(totalSteps: number, stepsPerEpoch: number, clusterSteps?: number): number {
  return Math.max(0, totalSteps - (clusterSteps ?? Math.min(stepsPerEpoch, Math.ceil(totalSteps / 5))));
}
