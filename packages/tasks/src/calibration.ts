// Platt scaling. A model's raw probabilities are overconfident, since it has seen its training pages many times.
import type { MatchResult } from '@relayout/eval';
import { sumBy } from 'es-toolkit';
import { z } from 'zod';
import { sigmoid } from './math.js';

/** float32 cannot distinguish probabilities closer than this to 0 or 1. */
const PROBABILITY_EPSILON = 1e-7;
/** The L2 penalty on each parameter's distance from the prior. */
const PRIOR_WEIGHT = { slope: 40, intercept: 4 };
const ITERATION_COUNT = 300;
/** Keeps the calibrated score increasing in the raw probability. */
const MIN_SLOPE = 0.01;

/** Maps log-odds x to `slope · x + intercept`. */
export const plattParametersSchema = z.object({
  slope: z.number(),
  intercept: z.number(),
  /** The number of validation predictions that were fitted. 0 marks the task's default parameters. */
  sampleCount: z.int().nonnegative().optional(),
});

export type PlattParameters = z.output<typeof plattParametersSchema>;

function getLogOdds(probability: number): number {
  const clamped = Math.min(1 - PROBABILITY_EPSILON, Math.max(PROBABILITY_EPSILON, probability));
  return Math.log(clamped / (1 - clamped));
}

/** Returns the parameters at `path` in a model's `calibration`, such as `'entities'` or `'fields', 'total'`. */
export function getPlattParameters(
  { calibration }: { calibration?: object },
  ...path: string[]
): PlattParameters | undefined {
  return path.reduce<object | undefined>(
    (parent, key) => (parent && Object.hasOwn(parent, key) ? Reflect.get(parent, key) : undefined),
    calibration,
  ) as PlattParameters | undefined;
}

/** Returns the score to report. Without `parameters`, it keeps enough decimals for them to be fitted. */
export function calibrate(probability: number, parameters?: PlattParameters): number {
  if (!parameters) return Number(probability.toFixed(7));
  return Number(sigmoid(parameters.slope * getLogOdds(probability) + parameters.intercept).toFixed(4));
}

/** Fits Platt parameters to `results` by maximum a posteriori estimation, with a Gaussian prior centered on `prior`. */
export function fitPlattParameters(results: readonly MatchResult[], prior: PlattParameters): PlattParameters {
  let { slope, intercept } = prior;
  const samples = results.map((result) => ({ x: getLogOdds(result.score), target: Number(result.isCorrect) }));
  // Each step minimizes a quadratic upper bound of the loss (σ′ ≤ ¼), so unlike Newton's method it cannot overshoot.
  const slopeCurvature = PRIOR_WEIGHT.slope + sumBy(samples, ({ x }) => x * x) / 4;
  const crossCurvature = sumBy(samples, ({ x }) => x) / 4;
  const interceptCurvature = PRIOR_WEIGHT.intercept + samples.length / 4;
  const determinant = slopeCurvature * interceptCurvature - crossCurvature ** 2;
  for (let iteration = 0; iteration < ITERATION_COUNT; iteration++) {
    let slopeGradient = PRIOR_WEIGHT.slope * (slope - prior.slope);
    let interceptGradient = PRIOR_WEIGHT.intercept * (intercept - prior.intercept);
    for (const { x, target } of samples) {
      const error = sigmoid(slope * x + intercept) - target;
      slopeGradient += x * error;
      interceptGradient += error;
    }
    slope -= (interceptCurvature * slopeGradient - crossCurvature * interceptGradient) / determinant;
    intercept -= (slopeCurvature * interceptGradient - crossCurvature * slopeGradient) / determinant;
  }
  return { slope: Math.max(MIN_SLOPE, slope), intercept, sampleCount: samples.length };
}

/** Returns the names of the entries of `calibration` that hold default parameters, fitted to no prediction. */
export function listUnfittedEntries(calibration: object = {}): string[] {
  return Object.entries(calibration).flatMap(([name, entry]) => {
    if (typeof entry.slope === 'number') return entry.sampleCount === 0 ? [name] : [];
    return listUnfittedEntries(entry).map((label) => `${name}.${label}`);
  });
}
