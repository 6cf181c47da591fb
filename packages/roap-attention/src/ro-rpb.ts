// RO-RPB, the reading-order-aware relative position bias (equations 4 and 5).
import * as tf from '@tensorflow/tfjs-core';
import { bucketTable } from './buckets.js';
import type { RoapConfig, RoapParameter, TensorData } from './config.js';

const NUM_BUCKETS = 32;
const MAX_DISTANCE = 128;
/** No distance is both positive and 0, so this bucket is unused and can mean "no bias". */
const NO_BIAS_BUCKET = NUM_BUCKETS / 2;
const BUCKET_BY_DISTANCE = bucketTable(NUM_BUCKETS, MAX_DISTANCE);

export function getOrderParameters({ orderLayers, layers, heads }: RoapConfig): Record<string, RoapParameter> {
  return {
    'order.table': { shape: [NUM_BUCKETS, heads], range: [0, 0] },
    'order.gates': { shape: [Math.min(orderLayers, layers)], range: [-3, -2] },
  };
}

/** Bin(rᵢ − rⱼ) − NO_BIAS_BUCKET for every pair, so that 0 stands for a pair with a token that has no rank. */
export function computeOrderBuckets(ranks: ArrayLike<number>): TensorData {
  const { length } = ranks;
  const data = new Int32Array(length * length);
  for (let i = 0; i < length; i++) {
    if (ranks[i] < 0) continue;
    for (let j = 0; j < length; j++) {
      const distance = Math.max(-MAX_DISTANCE, Math.min(MAX_DISTANCE, ranks[i] - ranks[j]));
      if (ranks[j] >= 0) data[i * length + j] = BUCKET_BY_DISTANCE[distance + MAX_DISTANCE] - NO_BIAS_BUCKET;
    }
  }
  return { shape: [length, length], data };
}

/**
 * Returns `scale → scale · B`, of `[heads, positions, positions]`. The lookup is a product with one-hot rows, so a layer's
 * scale multiplies the small table and not the large result, and the gradient is one more product.
 */
export function createOrderBias(table: tf.Tensor, buckets: tf.Tensor, extra: number): (scale: tf.Tensor) => tf.Tensor {
  const positions = buckets.shape[0] + extra;
  const padded = tf.pad(buckets, [
    [0, extra],
    [0, extra],
  ]);
  const oneHotBuckets = tf.oneHot(
    tf.add(tf.reshape(padded, [-1]), tf.scalar(NO_BIAS_BUCKET, 'int32')),
    NUM_BUCKETS,
    1,
    0,
    'float32',
  );
  const isUsed = Array.from({ length: NUM_BUCKETS }, (_, bucket) => Number(bucket !== NO_BIAS_BUCKET));
  const tableByHead = tf.mul(tf.transpose(table), isUsed);
  return (scale) =>
    tf.reshape(tf.matMul(tf.mul(tableByHead, scale), oneHotBuckets, false, true), [-1, positions, positions]);
}
