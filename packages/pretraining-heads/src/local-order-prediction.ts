// 1-LOP, 1D local order prediction (ReLayout, equation 3).
import { applyDense, type Context, crossEntropy, declareWeight } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import {
  applyHeadTransform,
  groupTokens,
  type HeadConfig,
  type TokenTargets,
  type TokenTargetTensors,
} from './token-prediction.js';

/** The number of classes. Later positions in a segment share the last class. */
const NUM_LOCAL_POSITIONS = 512;

/**
 * Selects each text segment with `probability`. The targets are its tokens, whose 1D positions must be masked, labeled
 * with their positions in the segment, from 0. `segmentIndices` holds each token's segment, or −1.
 */
export function sampleLocalOrderTargets(
  segmentIndices: ArrayLike<number>,
  { probability, random }: { probability: number; random: () => number },
): TokenTargets {
  const segments = groupTokens(segmentIndices).filter(() => random() < probability);
  return {
    tokenIndices: segments.flat(),
    labels: segments.flatMap((tokens) => tokens.map((_, position) => Math.min(position, NUM_LOCAL_POSITIONS - 1))),
  };
}

/**
 * Replaces the rows of `positionEmbeddings`, `[tokens, hiddenSize]`, with one learned vector where `positionMask`,
 * `[tokens, 1]`, is 1.
 */
export function maskPositionEmbeddings(
  context: Context,
  positionEmbeddings: tf.Tensor2D,
  positionMask: tf.Tensor2D,
): tf.Tensor2D {
  const maskEmbedding = declareWeight(context, 'embeddings.maskedPosition', [1, positionEmbeddings.shape[1]]);
  return tf.add(tf.mul(positionEmbeddings, tf.sub(1, positionMask)), tf.mul(maskEmbedding, positionMask));
}

/** The 1-LOP head: `[tokens, hiddenSize]` → logits of each token's position in its segment, `[tokens, 512]`. */
export function localOrderLogits(context: Context, config: HeadConfig, hiddenStates: tf.Tensor2D): tf.Tensor2D {
  const transformed = applyHeadTransform(context, config, 'pretraining.order', hiddenStates);
  return applyDense(context, 'pretraining.order.output', transformed, NUM_LOCAL_POSITIONS);
}

/** The weighted cross-entropy and the weighted accuracy of the tokens whose position is masked. */
export function computeLocalOrderLoss(
  context: Context,
  config: HeadConfig,
  hiddenStates: tf.Tensor2D,
  { tokenIndices, labels, weights }: TokenTargetTensors,
): { loss: tf.Scalar; accuracy: tf.Scalar } {
  const logits = localOrderLogits(context, config, tf.gather(hiddenStates, tokenIndices));
  const targetLogits = tf.sum(tf.mul(logits, tf.oneHot(labels, NUM_LOCAL_POSITIONS, 1, 0, 'float32')), 1);
  const isCorrect = tf.cast(tf.greaterEqual(targetLogits, tf.max(logits, 1)), 'float32');
  return { loss: crossEntropy(logits, labels, weights), accuracy: tf.sum(tf.mul(isCorrect, weights)) };
}
