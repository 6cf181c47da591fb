import * as tf from '@tensorflow/tfjs-core';
import { applyToRows, differentiable, fused } from './fused.js';

const normalCdf = (x: tf.Tensor): tf.Tensor => tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5);
const normalPdf = (x: tf.Tensor): tf.Tensor => tf.mul(tf.exp(tf.mul(tf.square(x), -0.5)), 1 / Math.sqrt(2 * Math.PI));

/** The exact GELU, `x · Φ(x)`. */
export function gelu<T extends tf.Tensor>(input: T): T {
  return applyToRows(input, (rows) =>
    differentiable(
      [rows],
      () => [...fused('Gelu', [rows], () => [tf.mul(rows, normalCdf(rows))]), rows],
      (dy, [x]) => fused('GeluGrad', [dy, x], () => [tf.mul(dy, tf.add(normalCdf(x), tf.mul(x, normalPdf(x))))]),
    ),
  );
}
