import * as tf from '@tensorflow/tfjs-core';

/** Name of the kernel that a tracing backend registers for a slice with a dynamic start index. */
export const SLICE_FROM = 'SliceFrom';

/** Samples `size` dropout factors: 0 with probability `rate`, and `1 / (1 − rate)` otherwise. */
export function createDropoutPool(size: number, rate: number, uniform: () => number): Float32Array {
  const pool = new Float32Array(size);
  for (let i = 0; i < size; i++) pool[i] = uniform() < rate ? 0 : 1 / (1 - rate);
  return pool;
}

/**
 * Returns a dropout mask: the slice of `pool` that starts at `offset` (an int32 vector of one element).
 * Slicing masks from a pool at random offsets needs no random number generation in a step, gives the same masks on every
 * engine, and makes a step reproducible from its inputs alone.
 */
export function dropoutMask(pool: tf.Tensor, offset: tf.Tensor, shape: number[]): tf.Tensor {
  const size = tf.util.sizeFromShape(shape);
  const slice = tf.getKernel(SLICE_FROM, tf.getBackend())
    ? (tf.engine().runKernel(SLICE_FROM, { x: pool, begin: offset }, { size }) as tf.Tensor)
    : tf.slice(pool, offset.dataSync()[0], size);
  return tf.reshape(slice, shape);
}
