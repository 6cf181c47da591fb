import * as tf from '@tensorflow/tfjs-core';
import { differentiable } from './fused.js';

/** Row `s` of the result sums the rows of `x` whose entry in `segmentIds` is `s`. IDs are in [0, numSegments). */
export function segmentSum(x: tf.Tensor2D, segmentIds: tf.Tensor1D, numSegments: number): tf.Tensor2D {
  return differentiable(
    [x],
    () => [tf.unsortedSegmentSum(x, segmentIds, numSegments), segmentIds],
    (dy, [rows]) => [tf.gather(dy, rows)],
  ) as tf.Tensor2D;
}
