import * as tf from '@tensorflow/tfjs-core';
import { differentiable } from './fused.js';

/** `−Σ weights · (targets · log σ(logits) + (1 − targets) · log σ(−logits))`. `weights` broadcasts to the logits. */
export function binaryCrossEntropy(logits: tf.Tensor, targets: tf.Tensor, weights: tf.Tensor): tf.Scalar {
  return differentiable(
    [logits],
    () => {
      const softplus = tf.add(tf.relu(logits), tf.log(tf.add(tf.exp(tf.minimum(logits, tf.neg(logits))), 1)));
      return [tf.sum(tf.mul(tf.sub(softplus, tf.mul(logits, targets)), weights)), logits, targets, weights];
    },
    (dy, [x, savedTargets, savedWeights]) => [tf.mul(tf.sub(tf.sigmoid(x), savedTargets), tf.mul(savedWeights, dy))],
  ) as tf.Scalar;
}
