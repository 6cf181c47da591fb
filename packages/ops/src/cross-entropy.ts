import * as tf from '@tensorflow/tfjs-core';
import { differentiable } from './fused.js';

/** `−Σᵢ weightsᵢ · log softmax(logitsᵢ)[targetsᵢ]`, for logits of `[rows, classes]`. Weights of 1/rows give the mean. */
export function crossEntropy(logits: tf.Tensor, targets: tf.Tensor, weights: tf.Tensor): tf.Scalar {
  return differentiable(
    [logits],
    () => {
      const shifted = tf.sub(logits, tf.max(logits, 1, true));
      const logProbabilities = tf.sub(shifted, tf.log(tf.sum(tf.exp(shifted), 1, true)));
      const rowWeights = tf.reshape(weights, [-1, 1]);
      const oneHotTargets = tf.oneHot(targets, logits.shape[1] as number, 1, 0, 'float32');
      return [
        tf.neg(tf.sum(tf.mul(tf.mul(oneHotTargets, logProbabilities), rowWeights))),
        logProbabilities,
        oneHotTargets,
        rowWeights,
      ];
    },
    (dy, [logProbabilities, oneHotTargets, rowWeights]) => [
      tf.mul(tf.sub(tf.exp(logProbabilities), oneHotTargets), tf.mul(rowWeights, dy)),
    ],
  ) as tf.Scalar;
}
