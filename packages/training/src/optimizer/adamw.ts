// AdamW (Loshchilov and Hutter, 2019) as PyTorch computes it, fused with gradient clipping.
import { fused } from '@relayout/ops';
import type { HostTensors, Program, Tensors } from '@relayout/runtime';
import * as tf from '@tensorflow/tfjs-core';
import { mapValues } from 'es-toolkit';
import { LEARNING_RATE_KEYS, type ParameterGroup } from './parameter-groups.js';

export type AdamBetas = readonly [beta1: number, beta2: number];

const DEFAULT_BETAS: AdamBetas = [0.9, 0.999];
const EPSILON = 1e-8;

export const getGradientName = (name: string): string => `gradient/${name}`;
export const getMomentNames = (name: string): [string, string] => [`expAvg/${name}`, `expAvgSq/${name}`];

export interface StepSettings {
  /** Counts from 0. */
  step: number;
  learningRate: number;
  /** For the heads and the geometry inputs. Default `learningRate`. */
  headLearningRate?: number;
  /** For ROAP's parameters. Default `learningRate`. */
  roapLearningRate?: number;
  /** τ of TT-Prior's batch rule. By default, each window's reference length is its own length. */
  roapTolerance?: number;
  weightDecay: number;
  /** The maximum global gradient norm. */
  clip: number;
}

/** The factor by which decoupled weight decay multiplies a weight matrix in one step. */
export function getDecayFactor({
  learningRate,
  weightDecay,
}: Pick<StepSettings, 'learningRate' | 'weightDecay'>): number {
  return 1 - learningRate * weightDecay;
}

/** Computes the scalar inputs of the update program, which fold in clipping and bias correction. */
export function buildUpdateInputs(
  settings: StepSettings,
  gradientNorm: number,
  [beta1, beta2] = DEFAULT_BETAS,
): HostTensors {
  const clipFactor = Math.min(1, settings.clip / (gradientNorm + 1e-6));
  const biasCorrection1 = 1 - beta1 ** (settings.step + 1);
  const sqrtBiasCorrection2 = Math.sqrt(1 - beta2 ** (settings.step + 1));
  const scalars: Record<string, number> = {
    gradientScale: (1 - beta1) * clipFactor,
    squaredGradientScale: (1 - beta2) * clipFactor ** 2,
    epsilon: EPSILON * sqrtBiasCorrection2,
  };
  for (const key of LEARNING_RATE_KEYS) {
    const learningRate = settings[key] ?? settings.learningRate;
    scalars[`${key}/stepSize`] = (learningRate * sqrtBiasCorrection2) / biasCorrection1;
    scalars[`${key}/decay`] = getDecayFactor({ ...settings, learningRate });
  }
  return mapValues(scalars, (value) => ({ shape: [], data: Float32Array.of(value) }));
}

/** Builds the program that updates each parameter of `groups` from its stored gradient. Vectors have no weight decay. */
export function buildUpdateProgram(groups: Record<string, ParameterGroup>, [beta1, beta2] = DEFAULT_BETAS): Program {
  const groupInputs = LEARNING_RATE_KEYS.flatMap((key) => [`${key}/stepSize`, `${key}/decay`]);
  const inputNames = ['gradientScale', 'squaredGradientScale', 'epsilon', ...groupInputs];
  return {
    inputs: Object.fromEntries(inputNames.map((name) => [name, { dtype: 'float32', shape: [] } as const])),
    run(inputs, state) {
      const { gradientScale, squaredGradientScale, epsilon } = inputs;
      const updates: Tensors = {};
      for (const [name, { learningRateKey, scale }] of Object.entries(groups)) {
        const stepSize = tf.mul(inputs[`${learningRateKey}/stepSize`], scale);
        const decay = inputs[`${learningRateKey}/decay`];
        const updatedNames = [name, ...getMomentNames(name)];
        const [weight, expAvg, expAvgSq, gradient] = [...updatedNames, getGradientName(name)].map((key) => state[key]);
        const operands = [
          weight,
          expAvg,
          expAvgSq,
          gradient,
          gradientScale,
          squaredGradientScale,
          stepSize,
          epsilon,
          decay,
        ];
        const results = fused('AdamW', operands, () => {
          const newExpAvg = tf.add(tf.mul(expAvg, beta1), tf.mul(gradient, gradientScale));
          const newExpAvgSq = tf.add(tf.mul(expAvgSq, beta2), tf.mul(tf.square(gradient), squaredGradientScale));
          const update = tf.mul(tf.div(newExpAvg, tf.add(tf.sqrt(newExpAvgSq), epsilon)), stepSize);
          return [tf.sub(weight.rank > 1 ? tf.mul(weight, decay) : weight, update), newExpAvg, newExpAvgSq];
        });
        for (const [i, key] of updatedNames.entries()) updates[key] = results[i];
      }
      return { updates };
    },
  };
}
