// RO-RPB and TT-Prior as pure functions: their parameters, their inputs and their combined bias.
import * as tf from '@tensorflow/tfjs-core';
import type { RoapConfig, RoapParameter, TensorData } from './config.js';
import { DEFAULT_OPERATIONS, type Operations } from './refiner.js';
import { POOLED_SIZE } from './resample.js';
import { computeOrderBuckets, createOrderBias, getOrderParameters } from './ro-rpb.js';
import { buildPriorInputs, createPriorBias, getPriorParameters } from './tt-prior.js';

/**
 * Given one sequence's queries and keys, `[heads, positions, d]`, returns the bias to add to `q·kᵀ/√d` in `layer`
 * (from 0), or undefined if that layer has no bias.
 */
export type RoapBias = (q: tf.Tensor3D, k: tf.Tensor3D, layer: number) => tf.Tensor | undefined;

export interface BiasOptions {
  /** The number of positions after the text, such as padding or image patches. They get no bias. */
  extra?: number;
  /** Optimized implementations of these operations. */
  operations?: Operations;
}

export function roapParameters(config: RoapConfig): Record<string, RoapParameter> {
  return {
    ...(config.orderLayers > 0 && getOrderParameters(config)),
    ...(config.priorLayers > 0 && getPriorParameters(config)),
  };
}

/** The types and shapes of `roapInputs`, for code that compiles a graph before it has seen a sequence. */
export function roapInputSpecs<Length>(
  config: RoapConfig,
  length: Length,
): Record<string, { dtype: 'float32' | 'int32'; shape: (number | Length)[] }> {
  return {
    ...(config.orderLayers > 0 && { buckets: { dtype: 'int32', shape: [length, length] } }),
    ...(config.priorLayers > 0 && {
      pool: { dtype: 'float32', shape: [POOLED_SIZE, length] },
      upsample: { dtype: 'float32', shape: [POOLED_SIZE, length] },
      route: { dtype: 'int32', shape: [1] },
    }),
  };
}

/**
 * The inputs for one sequence. `ranks` holds each text token's index in the reading order, or −1
 * for a special token. `reference` is TT-Prior's reference length, by default the sequence's length.
 */
export function roapInputs(
  config: RoapConfig,
  ranks: ArrayLike<number>,
  reference = ranks.length,
): Record<string, TensorData> {
  return {
    ...(config.orderLayers > 0 && { buckets: computeOrderBuckets(ranks) }),
    ...(config.priorLayers > 0 && buildPriorInputs(config, ranks.length, reference)),
  };
}

/** `(β·B + λ·P) / √d` for one sequence, from tensors of `roapParameters` and `roapInputs`. */
export function roapBias(
  config: RoapConfig,
  parameters: Record<string, tf.Tensor>,
  inputs: Record<string, tf.Tensor>,
  { extra = 0, operations = DEFAULT_OPERATIONS }: BiasOptions = {},
): RoapBias {
  const order = config.orderLayers > 0 && createOrderBias(parameters['order.table'], inputs.buckets, extra);
  const prior = config.priorLayers > 0 && createPriorBias(parameters, inputs, extra, operations);
  const firstPriorLayer = Math.max(0, config.layers - config.priorLayers);

  return (q, k, layer) => {
    const getScale = (gates: string, index: number): tf.Tensor =>
      tf.mul(tf.sigmoid(tf.slice(parameters[gates], index, 1)), 1 / Math.sqrt(q.shape[2]));
    const orderTerm = order && layer < config.orderLayers ? order(getScale('order.gates', layer)) : undefined;
    const priorTerm =
      prior && layer >= firstPriorLayer ? prior(q, k, getScale('prior.gates', layer - firstPriorLayer)) : undefined;
    return orderTerm && priorTerm ? tf.add(orderTerm, priorTerm) : (orderTerm ?? priorTerm);
  };
}
