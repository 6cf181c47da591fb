// Layers that take their parameters from a `Context`, by name.
import * as tf from '@tensorflow/tfjs-core';
import type { Context } from './context.js';
import { layerNorm } from './layer-norm.js';
import { linear } from './linear.js';

/** BERT's `initializer_range`. */
export const DEFAULT_INITIALIZER_STD = 0.02;

const getFeatureSize = (x: tf.Tensor): number => x.shape[x.rank - 1];

/** Declares a parameter of rank 2 or more, initialized from N(0, std²). */
export function declareWeight(
  context: Context,
  name: string,
  shape: number[],
  std = DEFAULT_INITIALIZER_STD,
): tf.Tensor {
  return context.parameter(name, shape, { std });
}

/** Declares a parameter of rank 1, initialized to `constant`. */
export function declareVector(context: Context, name: string, size: number, constant = 0): tf.Tensor {
  return context.parameter(name, [size], { constant });
}

/** A fully connected layer over the last axis, with parameters `name.weight` and `name.bias`. */
export function applyDense<T extends tf.Tensor>(context: Context, name: string, x: T, units: number, std?: number): T {
  const weight = declareWeight(context, `${name}.weight`, [units, getFeatureSize(x)], std);
  return linear(x, weight, declareVector(context, `${name}.bias`, units));
}

/** A fully connected layer with He initialization, followed by ReLU. */
export function applyDenseRelu<T extends tf.Tensor>(context: Context, name: string, x: T, units: number): T {
  return tf.relu(applyDense(context, name, x, units, Math.sqrt(2 / getFeatureSize(x))));
}

/** Layer normalization over the last axis, with parameters `name.weight` and `name.bias`. */
export function applyLayerNorm<T extends tf.Tensor>(context: Context, name: string, x: T, epsilon: number): T {
  const weight = declareVector(context, `${name}.weight`, getFeatureSize(x), 1);
  return layerNorm(x, weight, declareVector(context, `${name}.bias`, getFeatureSize(x)), epsilon);
}

export function applyDropout<T extends tf.Tensor>(context: Context, x: T, rate: number): T {
  const mask = context.dropoutMask(x.shape, rate);
  return mask ? tf.mul(x, mask) : x;
}

/** Gathers the rows at `indices` from the embedding table `name`, of shape `[numEmbeddings, embeddingSize]`. */
export function lookupEmbeddings(
  context: Context,
  name: string,
  shape: [number, number],
  indices: tf.Tensor1D,
): tf.Tensor2D {
  return tf.gather(declareWeight(context, name, shape) as tf.Tensor2D, indices);
}

export function sliceColumns(x: tf.Tensor2D, start: number, count: number): tf.Tensor2D {
  return tf.slice(x, [0, start], [-1, count]);
}

/** Splits `x` along axis 0. Unlike `tf.split`, it is differentiable when there is only one part. */
export function splitRows<T extends tf.Tensor>(x: T, lengths: number[]): T[] {
  return lengths.length === 1 ? [x] : tf.split(x, lengths);
}
