import * as tf from '@tensorflow/tfjs-core';
import { applyToRows, differentiable, fused } from './fused.js';

/** `x · weightᵀ + bias` over the last axis, with `weight` stored `[out, in]` as in PyTorch. */
export function linear<T extends tf.Tensor>(x: T, weight: tf.Tensor, bias?: tf.Tensor): T {
  return applyToRows(x, (rows) => {
    const inputs = bias ? [rows, weight, bias] : [rows, weight];
    return differentiable(
      inputs,
      () => {
        const [y] = fused('Linear', inputs, () => {
          const product = tf.matMul(rows, weight, false, true);
          return [bias ? tf.add(product, bias) : product];
        });
        return [y, rows, weight];
      },
      (dy, [x, w]) => [
        tf.matMul(dy, w),
        tf.matMul(dy, x, true, false),
        ...(bias ? fused('LinearBiasGrad', [dy], () => [tf.sum(dy, 0)]) : []),
      ],
    );
  });
}
