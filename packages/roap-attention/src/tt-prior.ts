// TT-Prior, the textual-token sub-block attention prior (equations 10 and 11).
import * as tf from '@tensorflow/tfjs-core';
import type { RoapConfig, RoapParameter, TensorData } from './config.js';
import { CHANNELS, createRefiner, createTilingMatrix, type Operations } from './refiner.js';
import { createPoolingMatrix, createUpsamplingMatrix } from './resample.js';

type Tensors = Record<string, tf.Tensor>;

export function getPriorParameters({ priorLayers, layers, lengthBuckets }: RoapConfig): Record<string, RoapParameter> {
  const numNetworks = lengthBuckets.length;
  // The first convolution has PyTorch's default initialization for a fan-in of 9. The second starts at zero.
  return {
    'prior.widen.kernel': { shape: [numNetworks, 3, 3, CHANNELS], range: [-1 / 3, 1 / 3] },
    'prior.widen.bias': { shape: [numNetworks, CHANNELS], range: [-1 / 3, 1 / 3] },
    'prior.narrow.kernel': { shape: [numNetworks, 3, 3, CHANNELS], range: [0, 0] },
    'prior.narrow.bias': { shape: [numNetworks, 1], range: [0, 0] },
    'prior.gates': { shape: [Math.min(priorLayers, layers)], range: [-2, -1] },
  };
}

/** `route` is the index of the smallest bucket ≥ `reference`, or else of the largest bucket. */
export function buildPriorInputs(
  { lengthBuckets }: RoapConfig,
  length: number,
  reference: number,
): Record<string, TensorData> {
  const route = lengthBuckets.slice(0, -1).filter((bucket) => bucket < reference).length;
  return {
    pool: createPoolingMatrix(length, reference),
    upsample: createUpsamplingMatrix(length, reference),
    route: { shape: [1], data: Int32Array.of(route) },
  };
}

/** Returns `(q, k, scale) → scale · Upsample(Φ(Pool(q·kᵀ)))`, of `[heads, positions, positions]`. */
export function createPriorBias(
  parameters: Tensors,
  inputs: Tensors,
  extra: number,
  operations: Operations,
): (q: tf.Tensor, k: tf.Tensor, scale: tf.Tensor) => tf.Tensor {
  const getRoutedParameter = (name: string): tf.Tensor =>
    tf.squeeze(tf.gather(parameters[`prior.${name}`], inputs.route), [0]);
  const refine = createRefiner(
    {
      inputConv: [getRoutedParameter('widen.kernel'), getRoutedParameter('widen.bias')],
      outputConv: [getRoutedParameter('narrow.kernel'), getRoutedParameter('narrow.bias')],
    },
    operations,
  );
  // The tiling of Φ is folded into both resampling matrices.
  const tileAndPad = (matrix: tf.Tensor): tf.Tensor =>
    tf.pad(tf.matMul(createTilingMatrix(), matrix), [
      [0, 0],
      [0, extra],
    ]);
  const [pool, upsample] = [tileAndPad(inputs.pool), tileAndPad(inputs.upsample)];
  const [tiledSize, positions] = pool.shape;

  return (q, k, scale) => {
    // Pooling is linear, so Pool(q·kᵀ) = (pool·q)(pool·k)ᵀ, and the full logits are not needed.
    const coarse = tf.matMul(tf.matMul(pool, q), tf.matMul(pool, k), false, true);
    const rows = tf.reshape(tf.matMul(upsample, refine(coarse, scale), true), [-1, tiledSize]);
    return tf.reshape(tf.matMul(rows, upsample), [-1, positions, positions]);
  };
}
