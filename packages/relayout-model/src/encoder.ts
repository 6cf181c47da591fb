// The post-norm Transformer encoder of BERT and RoBERTa, over packed sequences.
import { applyDense, applyDropout, applyLayerNorm, attention, type Context, gelu, splitRows } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from './config.js';

/**
 * Given one sequence's queries and keys, `[numHeads, tokens, headSize]`, returns the bias to add to its scaled attention
 * logits in `layer`, if any.
 */
export type AttentionBias = (q: tf.Tensor3D, k: tf.Tensor3D, layer: number) => tf.Tensor | undefined;

/** One of the packed sequences: consecutive rows that attend only to each other. */
export interface Span {
  length: number;
  bias?: AttentionBias;
}

export function addSpanBias({ length, bias }: Span, extraBias: AttentionBias): Span {
  return { length, bias: addBiases(bias, extraBias) };
}

export function addBiases(first?: AttentionBias, second?: AttentionBias): AttentionBias {
  return (q, k, layer) => {
    const [a, b] = [first?.(q, k, layer), second?.(q, k, layer)];
    return a && b ? tf.add(a, b) : (a ?? b);
  };
}

/** `[tokens, hiddenSize]` → `[tokens, hiddenSize]`. */
export function applyEncoder(
  context: Context,
  config: EncoderConfig,
  embeddings: tf.Tensor2D,
  spans: Span[],
): tf.Tensor2D {
  let hiddenStates = embeddings;
  for (let layer = 0; layer < config.numLayers; layer++) {
    const name = `layers.${layer}`;
    const attentionOutputs = projectQkv(context, config, name, hiddenStates, spans).map(([q, k, v], spanIndex) =>
      applyAttention(context, config, [q, k, v], spans[spanIndex].bias?.(q, k, layer)),
    );
    hiddenStates = applyOutputAndFeedForward(context, config, name, hiddenStates, attentionOutputs);
  }
  return hiddenStates;
}

/** Returns each span's queries, keys and values, `[numHeads, length, headSize]`. */
export function projectQkv(
  context: Context,
  { hiddenSize, numHeads }: EncoderConfig,
  layerName: string,
  hiddenStates: tf.Tensor2D,
  spans: Span[],
): tf.Tensor3D[][] {
  const lengths = spans.map((span) => span.length);
  const projected = applyDense(context, `${layerName}.attention.qkv`, hiddenStates, 3 * hiddenSize);
  return splitRows(projected, lengths).map((qkv) => tf.split(splitHeads(qkv, 3 * numHeads), 3));
}

/** Scaled dot-product attention with attention dropout. */
export function applyAttention(
  context: Context,
  config: EncoderConfig,
  [q, k, v]: tf.Tensor3D[],
  bias?: tf.Tensor,
): tf.Tensor3D {
  context.onAttention?.(q, k, bias);
  const mask = context.dropoutMask([config.numHeads, q.shape[1], k.shape[1]], config.attentionDropout);
  return attention(q, k, v, { bias, mask });
}

/** The attention output projection and the feed-forward block, each with its residual connection and normalization. */
export function applyOutputAndFeedForward(
  context: Context,
  config: EncoderConfig,
  layerName: string,
  layerInput: tf.Tensor2D,
  attentionOutputs: tf.Tensor3D[],
): tf.Tensor2D {
  const addAndNormalize = (name: string, residual: tf.Tensor2D, x: tf.Tensor2D): tf.Tensor2D => {
    const output = applyDropout(context, applyDense(context, `${name}.output`, x, config.hiddenSize), config.dropout);
    return applyLayerNorm(context, `${name}.norm`, tf.add(residual, output), config.layerNormEpsilon);
  };
  const attended = addAndNormalize(`${layerName}.attention`, layerInput, tf.concat(attentionOutputs.map(mergeHeads)));
  const name = `${layerName}.feedForward`;
  return addAndNormalize(name, attended, gelu(applyDense(context, `${name}.input`, attended, config.intermediateSize)));
}

/** `[rows, numHeads · headSize]` → `[numHeads, rows, headSize]`. */
export function splitHeads(x: tf.Tensor2D, numHeads: number): tf.Tensor3D {
  return tf.transpose(tf.reshape<tf.Rank.R3>(x, [x.shape[0], numHeads, x.shape[1] / numHeads]), [1, 0, 2]);
}

/** The inverse of `splitHeads`. */
export function mergeHeads(x: tf.Tensor3D): tf.Tensor2D {
  const [numHeads, rows, headSize] = x.shape;
  return tf.reshape(tf.transpose(x, [1, 0, 2]), [rows, numHeads * headSize]);
}
