// 2-TSC, 2D text segment clustering (ReLayout, equations 4 to 7).
import {
  applyDense,
  applyLayerNorm,
  type Context,
  declareWeight,
  linear,
  segmentSum,
  withoutGradient,
} from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import { groupTokens, type HeadConfig } from './token-prediction.js';

export interface TextSegment {
  tokenIndices: number[];
  /** The center of the bounding box of the segment's tokens. */
  center: [x: number, y: number];
}

export interface SegmentTensors {
  /** `[tokens]`, int32: each token's segment. */
  segmentIndices: tf.Tensor;
  /** `[tokens]`: 1 / (length of the token's segment), for mean pooling. */
  poolingWeights: tf.Tensor;
  /** `[segments, segments]`: 1 for two distinct segments of one sequence that are closer than θ_dis, otherwise 0. */
  neighborMask: tf.Tensor;
}

export interface SegmentTargetTensors extends SegmentTensors {
  /** `[tokens]`, int32: each token's row in the hidden states. */
  tokenIndices: tf.Tensor;
  /** `[segments]`, int32: each segment's sequence. */
  sequenceIndices: tf.Tensor;
}

/** `segmentIndices` holds each token's segment, or −1. `boxes` holds x0, y0, x1, y1 for each token in turn. */
export function getTextSegments(segmentIndices: ArrayLike<number>, boxes: ArrayLike<number>): TextSegment[] {
  return groupTokens(segmentIndices).map((tokenIndices) => {
    const getCoordinates = (offset: number): number[] => tokenIndices.map((token) => boxes[4 * token + offset]);
    const getCenter = (axis: number): number =>
      (Math.min(...getCoordinates(axis)) + Math.max(...getCoordinates(axis + 2))) / 2;
    return { tokenIndices, center: [getCenter(0), getCenter(1)] };
  });
}

/**
 * The values of `SegmentTargetTensors` for the segments of several sequences, whose `tokenIndices` are rows of the
 * concatenated hidden states. `maxDistance` is θ_dis. Both dimensions are zero-padded to a multiple of `padToMultipleOf`.
 */
export function packSegmentTargets(
  sequences: readonly (readonly TextSegment[])[],
  { maxDistance, padToMultipleOf = 1 }: { maxDistance: number; padToMultipleOf?: number },
): Record<keyof SegmentTargetTensors, Int32Array | Float32Array> {
  const segments = sequences.flatMap((sequence, sequenceIndex) =>
    sequence.map((segment) => ({ ...segment, sequenceIndex })),
  );
  const getPaddedLength = (length: number): number => padToMultipleOf * Math.ceil((length || 1) / padToMultipleOf);
  const numTokens = getPaddedLength(segments.reduce((sum, segment) => sum + segment.tokenIndices.length, 0));
  const numSegments = getPaddedLength(segments.length);
  const targets = {
    tokenIndices: new Int32Array(numTokens),
    segmentIndices: new Int32Array(numTokens),
    poolingWeights: new Float32Array(numTokens),
    neighborMask: new Float32Array(numSegments ** 2),
    sequenceIndices: new Int32Array(numSegments),
  };
  let offset = 0;
  for (const [i, { tokenIndices, center, sequenceIndex }] of segments.entries()) {
    const end = offset + tokenIndices.length;
    targets.tokenIndices.set(tokenIndices, offset);
    targets.segmentIndices.fill(i, offset, end);
    targets.poolingWeights.fill(1 / tokenIndices.length, offset, end);
    targets.sequenceIndices[i] = sequenceIndex;
    offset = end;
    for (const [j, other] of segments.entries()) {
      if (i === j || other.sequenceIndex !== sequenceIndex) continue;
      const distance = Math.hypot(center[0] - other.center[0], center[1] - other.center[1]);
      targets.neighborMask[i * numSegments + j] = Number(distance < maxDistance);
    }
  }
  return targets;
}

/** The predictor f of equation 6: SimSiam's bottleneck MLP, with layer normalization. */
export function clusterPredictor(
  context: Context,
  { hiddenSize, layerNormEpsilon }: HeadConfig,
  hiddenStates: tf.Tensor2D,
): tf.Tensor2D {
  const weight = declareWeight(context, 'pretraining.predictor.input', [Math.ceil(hiddenSize / 4), hiddenSize]);
  const bottleneck = applyLayerNorm(
    context,
    'pretraining.predictor.norm',
    linear(hiddenStates, weight),
    layerNormEpsilon,
  );
  return applyDense(context, 'pretraining.predictor.output', tf.relu(bottleneck), hiddenSize);
}

/**
 * Pairwise 2-TSC terms, each `[segments, segments]`. `pairs` is 1 for each (k, k′) in the set K of equation 5, where
 * `minSimilarity` is θ_sim. `losses` is equation 7 for those pairs, and 0 elsewhere.
 */
export function segmentClustering(
  context: Context,
  config: HeadConfig,
  hiddenStates: tf.Tensor2D,
  { segmentIndices, poolingWeights, neighborMask }: SegmentTensors,
  minSimilarity: number,
): { losses: tf.Tensor2D; pairs: tf.Tensor2D } {
  const poolAndNormalize = (tokens: tf.Tensor2D): tf.Tensor2D => {
    const weighted = tf.mul<tf.Tensor2D>(tokens, tf.expandDims(poolingWeights, 1));
    const mean = segmentSum(weighted, segmentIndices as tf.Tensor1D, neighborMask.shape[0]);
    return tf.mul(mean, tf.rsqrt(tf.add(tf.sum(tf.square(mean), 1, true), 1e-12)));
  };
  const v = withoutGradient(() => poolAndNormalize(hiddenStates)); // equation 4
  const z = poolAndNormalize(clusterPredictor(context, config, hiddenStates)); // equation 6
  const pairs = withoutGradient(() =>
    tf.mul(neighborMask, tf.cast(tf.greater(linear(v, v), minSimilarity), 'float32')),
  );
  return { losses: tf.mul(pairs, tf.neg(linear(z, v))), pairs: pairs as tf.Tensor2D };
}

/** `loss` is the mean over each sequence's pairs, summed over the `numSequences` sequences. */
export function computeSegmentClusteringLoss(
  context: Context,
  config: HeadConfig,
  hiddenStates: tf.Tensor2D,
  targets: SegmentTargetTensors,
  { minSimilarity, numSequences = 1 }: { minSimilarity: number; numSequences?: number },
): { loss: tf.Scalar; pairCount: tf.Scalar } {
  const tokenStates = tf.gather(hiddenStates, targets.tokenIndices);
  const { losses, pairs } = segmentClustering(context, config, tokenStates, targets, minSimilarity);
  const [lossSums, pairCounts] = [losses, pairs].map((terms) =>
    segmentSum(tf.sum(terms, 1, true), targets.sequenceIndices as tf.Tensor1D, numSequences),
  );
  return { loss: tf.sum(tf.div(lossSums, tf.maximum(pairCounts, 1))), pairCount: tf.sum(pairCounts) };
}
