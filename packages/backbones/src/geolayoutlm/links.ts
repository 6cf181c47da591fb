// GeoLayoutLM's relation heads: a coarse bilinear score for every pair, refined by attending to the positive pairs.
import {
  applyDense,
  binaryCrossEntropy,
  type Context,
  declareVector,
  declareWeight,
  linear,
  sliceColumns,
  withoutGradient,
} from '@relayout/ops';
import type { EncoderConfig, LinkHead } from '@relayout/relayout-model';
import * as tf from '@tensorflow/tfjs-core';
import { Sublayers } from './transformer.js';

const MAX_SELECTED_PAIRS = 96;

/** `[pairs, MAX_SELECTED_PAIRS]`: column c is one-hot for the c-th pair with a non-negative logit, or zero. */
function selectPositivePairs(coarse: tf.Tensor): tf.Tensor {
  return withoutGradient(() => {
    const isPositive = tf.cast(tf.greaterEqual(tf.reshape(coarse, [-1]), 0), 'int32');
    const ranks = tf.expandDims(tf.mul(tf.cumsum(isPositive), isPositive), 1);
    const columnRanks = new Int32Array(MAX_SELECTED_PAIRS).map((_, column) => column + 1);
    return tf.cast(tf.equal(ranks, tf.tensor1d(columnRanks, 'int32')), 'float32');
  });
}

function refineLogits(
  context: Context,
  encoderConfig: EncoderConfig,
  features: tf.Tensor2D,
  coarse: tf.Tensor2D,
): tf.Tensor2D {
  const { hiddenSize } = encoderConfig;
  const [childWeight, parentWeight] = tf.split(
    declareWeight(context, 'links.rel_layer.weight', [hiddenSize, 2 * hiddenSize]),
    2,
    1,
  );
  const children = tf.expandDims(
    linear(features, childWeight, declareVector(context, 'links.rel_layer.bias', hiddenSize)),
    1,
  );
  const pairs = tf.reshape<tf.Rank.R2>(tf.add(children, linear(features, parentWeight)), [-1, hiddenSize]);

  const selection = selectPositivePairs(coarse);
  // Empty columns are masked, except the first, so that attention has a (zero) key when no pair is selected.
  const isOccupied = tf.maximum(tf.sum(selection, 0), tf.pad(tf.ones([1]), [[0, MAX_SELECTED_PAIRS - 1]]));
  const mask = tf.mul(tf.sub(isOccupied, 1), 1e9);
  const config = { ...encoderConfig, numHeads: 2, intermediateSize: hiddenSize, dropout: 0, attentionDropout: 0 };
  const [encoder, decoder] = ['trenc', 'trdec'].map((name) => new Sublayers(context, config, `links.${name}`));
  const memory = encoder.feedForward(encoder.selfAttention(tf.matMul(selection, pairs, true), mask), 'norm2');
  const refined = decoder.feedForward(decoder.crossAttention(pairs, memory, mask), 'norm3');
  return tf.reshape(applyDense(context, 'links.fc', refined, 1), coarse.shape);
}

/** The variance of the probabilities of a child's true parents, averaged over the children that have several. */
function computeVarianceLoss(logits: tf.Tensor2D, targets: tf.Tensor2D): tf.Scalar {
  const parents = tf.sum(targets, 1, true);
  const hasMultipleParents = tf.cast(tf.greater(parents, 1), 'float32');
  const probabilities = tf.sigmoid(logits);
  const mean = tf.div(tf.sum(tf.mul(probabilities, targets), 1, true), tf.maximum(parents, 1));
  const weights = tf.div(
    hasMultipleParents,
    tf.mul(tf.maximum(tf.sub(parents, 1), 1), tf.maximum(tf.sum(hasMultipleParents), 1)),
  );
  return tf.sum(tf.mul(tf.square(tf.sub(probabilities, mean)), tf.mul(targets, weights)));
}

export const geometricLinks: LinkHead = {
  score(context, config, { states }) {
    const { hiddenSize } = config;
    const features = tf.add<tf.Tensor2D>(
      sliceColumns(states, 0, hiddenSize),
      sliceColumns(states, 2 * hiddenSize, hiddenSize),
    );
    const bilinear = tf.reshape(declareWeight(context, 'links.coarse.weight', [1, hiddenSize, hiddenSize]), [
      hiddenSize,
      hiddenSize,
    ]);
    const coarse = tf.add<tf.Tensor2D>(
      linear(features, linear(features, bilinear)),
      declareVector(context, 'links.coarse.bias', 1),
    );
    return [coarse, refineLogits(context, config, features, coarse)];
  },
  /** Binary cross-entropy averaged over all pairs, plus its average over positive pairs, plus the variance loss. */
  loss(logits, targets, entityWeight) {
    const weights = tf.add(tf.square(entityWeight), tf.div(targets, tf.maximum(tf.sum(targets), 1)));
    return tf.add(binaryCrossEntropy(logits, targets, weights), computeVarianceLoss(logits, targets));
  },
  margin: 0.001,
};
