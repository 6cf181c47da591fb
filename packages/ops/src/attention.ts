import * as tf from '@tensorflow/tfjs-core';
import { differentiable, fused } from './fused.js';

export interface AttentionOptions {
  /** Additive bias, broadcastable to the scaled logits. Differentiable. */
  bias?: tf.Tensor;
  /** Dropout mask, multiplied into the attention weights. */
  mask?: tf.Tensor;
}

/** Sums `gradient` over the axes along which `shape` was broadcast. */
function unbroadcast(gradient: tf.Tensor, shape: number[]): tf.Tensor {
  const axes = tf.backend_util.getReductionAxes(shape, gradient.shape);
  return tf.reshape(axes.length > 0 ? tf.sum(gradient, axes) : gradient, shape);
}

/** `softmax(q·kᵀ/√d + bias) · v`, for `q` of `[heads, queries, d]`, and `k` and `v` of `[heads, keys, ·]`. */
export function attention<T extends tf.Tensor>(q: T, k: T, v: T, { bias, mask }: AttentionOptions = {}): T {
  const scale = 1 / Math.sqrt(q.shape[q.rank - 1]);
  const inputs = bias ? [q, k, v, bias] : [q, k, v];
  return differentiable(
    inputs,
    () => {
      const scaled = tf.mul(q, scale);
      const logits = tf.matMul(scaled, k, false, true);
      const weights = tf.softmax(bias ? tf.add(logits, bias) : logits);
      const droppedWeights = mask ? tf.mul(weights, mask) : weights;
      const y = tf.matMul(droppedWeights, v);
      return [mask ? y : fused('Attention', inputs, () => [y])[0], y, scaled, k, v, weights, droppedWeights];
    },
    (dy, [y, scaled, keys, values, weights, droppedWeights]) => {
      // Softmax's gradient needs Σⱼ weightᵢⱼ · dWeightᵢⱼ, which equals the far smaller Σ y · dy (as in FlashAttention).
      const rowTerm = tf.sum(tf.mul(y, dy), -1, true);
      const dLogits = tf.sub(tf.mul(droppedWeights, tf.matMul(dy, values, false, true)), tf.mul(weights, rowTerm));
      return [
        tf.mul(tf.matMul(dLogits, keys), scale),
        tf.matMul(dLogits, scaled, true, false),
        tf.matMul(droppedWeights, dy, true, false),
        ...(bias ? [unbroadcast(dLogits, bias.shape)] : []),
      ];
    },
  ) as T;
}
