// Masked language modeling with whole-word masking (ReLayout, equation 2).
import { type Context, crossEntropy, declareVector, declareWeight, linear } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import {
  applyHeadTransform,
  groupTokens,
  type HeadConfig,
  type TokenTargets,
  type TokenTargetTensors,
} from './token-prediction.js';

/** The parameter that holds the token embedding table, to which the MLM decoder is tied. */
export const TOKEN_EMBEDDINGS_NAME = 'embeddings.token';

export interface MlmConfig extends HeadConfig {
  vocabularySize: number;
}

/**
 * Selects each word with `probability`, and replaces all of its tokens with `maskTokenId`. `wordIndices` holds each
 * token's word, or −1 for a special token. The labels are the original token IDs.
 */
export function maskWords(
  { ids, wordIndices }: { ids: ArrayLike<number>; wordIndices: ArrayLike<number> },
  { maskTokenId, probability, random }: { maskTokenId: number; probability: number; random: () => number },
): { ids: Int32Array; targets: TokenTargets } {
  const tokenIndices = groupTokens(wordIndices)
    .filter(() => random() < probability)
    .flat();
  const maskedIds = Int32Array.from(ids);
  for (const token of tokenIndices) maskedIds[token] = maskTokenId;
  return { ids: maskedIds, targets: { tokenIndices, labels: tokenIndices.map((token) => ids[token]) } };
}

/** The MLM head: `[tokens, hiddenSize]` → `[tokens, vocabularySize]`. */
export function maskedTokenLogits(context: Context, config: MlmConfig, hiddenStates: tf.Tensor2D): tf.Tensor2D {
  const embeddings = declareWeight(context, TOKEN_EMBEDDINGS_NAME, [config.vocabularySize, config.hiddenSize]);
  const bias = declareVector(context, 'pretraining.tokens.bias', config.vocabularySize);
  return linear(applyHeadTransform(context, config, 'pretraining.tokens', hiddenStates), embeddings, bias);
}

/** The weighted cross-entropy of the masked tokens. Logits are computed for those tokens only. */
export function computeMlmLoss(
  context: Context,
  config: MlmConfig,
  hiddenStates: tf.Tensor2D,
  { tokenIndices, labels, weights }: TokenTargetTensors,
): tf.Scalar {
  return crossEntropy(maskedTokenLogits(context, config, tf.gather(hiddenStates, tokenIndices)), labels, weights);
}
