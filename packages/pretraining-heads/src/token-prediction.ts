// Shared by MLM and 1-LOP, which both classify the masked tokens of a sequence.
import { applyDense, applyLayerNorm, type Context, gelu } from '@relayout/ops';
import type * as tf from '@tensorflow/tfjs-core';

export interface HeadConfig {
  hiddenSize: number;
  layerNormEpsilon: number;
}

/** The masked tokens of a sequence, and the class to predict for each. */
export interface TokenTargets {
  tokenIndices: number[];
  labels: number[];
}

/** `TokenTargets` as vectors: int32 indices and labels, and each token's float32 weight in the loss. */
export type TokenTargetTensors = Record<'tokenIndices' | 'labels' | 'weights', tf.Tensor>;

/** Groups token indices by the value of `groupIndices`, in order of first occurrence. Tokens with −1 are skipped. */
export function groupTokens(groupIndices: ArrayLike<number>): number[][] {
  const groups = new Map<number, number[]>();
  for (let token = 0; token < groupIndices.length; token++) {
    if (groupIndices[token] >= 0) groups.getOrInsert(groupIndices[token], []).push(token);
  }
  return [...groups.values()];
}

/**
 * The values of `TokenTargetTensors`, zero-padded to `paddedLength`. The default `weight` makes the loss a mean over
 * these targets; for gradient accumulation, pass 1 / (number of targets in the whole batch).
 */
export function packTokenTargets(
  { tokenIndices, labels }: TokenTargets,
  { paddedLength = Math.max(1, labels.length), weight = 1 / labels.length } = {},
): { tokenIndices: Int32Array; labels: Int32Array; weights: Float32Array } {
  const pad = (values: number[]): Int32Array => Int32Array.from({ length: paddedLength }, (_, i) => values[i] ?? 0);
  return {
    tokenIndices: pad(tokenIndices),
    labels: pad(labels),
    weights: new Float32Array(paddedLength).fill(weight, 0, labels.length),
  };
}

/** BERT's prediction head transform: dense, GELU and layer normalization. */
export function applyHeadTransform(
  context: Context,
  { hiddenSize, layerNormEpsilon }: HeadConfig,
  name: string,
  hiddenStates: tf.Tensor2D,
): tf.Tensor2D {
  const activated = gelu(applyDense(context, `${name}.dense`, hiddenStates, hiddenSize));
  return applyLayerNorm(context, `${name}.norm`, activated, layerNormEpsilon);
}
