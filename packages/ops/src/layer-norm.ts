import * as tf from '@tensorflow/tfjs-core';
import { applyToRows, differentiable, fused } from './fused.js';

const computeRowMean = (x: tf.Tensor): tf.Tensor => tf.mean(x, 1, true);

function standardize(x: tf.Tensor, epsilon: number): { normalized: tf.Tensor; inverseStd: tf.Tensor } {
  const centered = tf.sub(x, computeRowMean(x));
  const inverseStd = tf.rsqrt(tf.add(computeRowMean(tf.square(centered)), epsilon));
  return { normalized: tf.mul(centered, inverseStd), inverseStd };
}

/** `(x − mean) / √(variance + epsilon) · weight + bias` over the last axis. */
export function layerNorm<T extends tf.Tensor>(input: T, weight: tf.Tensor, bias: tf.Tensor, epsilon: number): T {
  return applyToRows(input, (rows) => {
    const inputs = [rows, weight, bias];
    const forward = (): [tf.Tensor] => [tf.add(tf.mul(standardize(rows, epsilon).normalized, weight), bias)];
    return differentiable(
      inputs,
      () => [...fused('LayerNorm', inputs, forward, { epsilon }), rows, weight],
      (dy, [x, savedWeight]) =>
        fused('LayerNormGrad', [dy, x, savedWeight], () => {
          const { normalized, inverseStd } = standardize(x, epsilon);
          const dNormalized = tf.mul(dy, savedWeight);
          const dCentered = tf.sub(
            tf.sub(dNormalized, computeRowMean(dNormalized)),
            tf.mul(normalized, computeRowMean(tf.mul(dNormalized, normalized))),
          );
          return [tf.mul(dCentered, inverseStd), tf.sum(tf.mul(dy, normalized), 0), tf.sum(dy, 0)];
        }),
    );
  });
}
