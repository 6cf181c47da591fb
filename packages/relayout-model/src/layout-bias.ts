// An attention bias from the relative 2D position of each pair of tokens, for any backbone.
import { applyDense, applyDenseRelu, type Context, declareWeight, linear } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from './config.js';
import type { AttentionBias } from './encoder.js';

/** A signed distance is quantized logarithmically to an offset from −MAX_BUCKET_OFFSET to MAX_BUCKET_OFFSET. */
export const MAX_BUCKET_OFFSET = 16;
const BUCKETS_PER_AXIS = 2 * MAX_BUCKET_OFFSET + 1;
const BUCKET_EMBEDDING_SIZE = 16;
const BUCKET_MLP_SIZE = 48;

/** Attention logits must change by several units to have an effect, and Adam's step size is independent of scale. */
const BIAS_SCALE = 4;

/** The index of the 2D bucket with offsets `u` and `v`. */
export const getBucketIndex = (u: number, v: number): number =>
  (u + MAX_BUCKET_OFFSET) * BUCKETS_PER_AXIS + v + MAX_BUCKET_OFFSET;

function getOffsetFeatures(offset: number): number[] {
  return [offset / 8, Math.tanh(offset / 2), Math.abs(offset) / 8, Math.exp(-Math.abs(offset) / 2)];
}

/** Embeds every bucket with an MLP over its offsets, so that adjacent buckets share what they learn. */
function embedBuckets(context: Context, name: string): tf.Tensor2D {
  const features = Array.from({ length: BUCKETS_PER_AXIS ** 2 }, (_, bucket) =>
    [Math.floor(bucket / BUCKETS_PER_AXIS), bucket % BUCKETS_PER_AXIS].flatMap((index) =>
      getOffsetFeatures(index - MAX_BUCKET_OFFSET),
    ),
  );
  const hidden = applyDenseRelu(context, `${name}.input`, tf.tensor2d(features), BUCKET_MLP_SIZE);
  return applyDense(context, `${name}.output`, hidden, BUCKET_EMBEDDING_SIZE, 0.1);
}

/**
 * An attention bias that all layers share, initialized to zero. Each entry of `bucketIndices`, `[tokens, tokens]`, indexes
 * its own table of bucket embeddings, which is far cheaper than an MLP for each pair. The `numImagePositions` positions
 * after the text get no bias.
 */
export function geometryBias(
  context: Context,
  { numHeads }: EncoderConfig,
  bucketIndices: Record<string, tf.Tensor2D>,
  numImagePositions = 0,
): AttentionBias {
  const [{ shape }] = Object.values(bucketIndices);
  const embeddings = Object.entries(bucketIndices).map(([name, indices]) =>
    tf.gather(embedBuckets(context, `geometry.${name}`), tf.reshape(indices, [-1])),
  );
  const pairStates = tf.relu(embeddings.reduce((sum, term) => tf.add(sum, term))); // [tokens², BUCKET_EMBEDDING_SIZE]
  const weight = tf.mul(declareWeight(context, 'geometry.heads', [numHeads, BUCKET_EMBEDDING_SIZE], 0), BIAS_SCALE);
  const bias = tf.reshape(linear(weight, pairStates), [numHeads, ...shape]);
  const padding: [number, number] = [0, numImagePositions];
  const padded = numImagePositions ? tf.pad(bias, [[0, 0], padding, padding]) : bias;
  return () => padded;
}
