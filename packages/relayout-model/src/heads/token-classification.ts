import { applyDense, applyDropout, type Context } from '@relayout/ops';
import type * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from '../config.js';

/** BIO tag logits: `[words, hiddenSize]` → `[words, numTags]`. */
export function entityHead(
  context: Context,
  config: EncoderConfig,
  hiddenStates: tf.Tensor2D,
  numTags: number,
): tf.Tensor2D {
  return applyDense(context, 'head.entities', applyDropout(context, hiddenStates, config.dropout), numTags);
}

/** Start and end logits for extractive question answering: `[tokens, hiddenSize]` → `[tokens, 2]`. */
export function answerHead(context: Context, config: EncoderConfig, hiddenStates: tf.Tensor2D): tf.Tensor2D {
  return applyDense(context, 'answers', applyDropout(context, hiddenStates, config.dropout), 2);
}
