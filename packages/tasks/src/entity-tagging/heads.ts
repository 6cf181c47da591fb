import { BACKBONES } from '@relayout/backbones';
import { bioTags } from '@relayout/eval';
import { type Context, entityHead } from '@relayout/relayout-model';
import type * as tf from '@tensorflow/tfjs-core';
import type { ModelConfig } from '../config.js';
import { convertLogitsToBio } from './tag-schemes.js';

/** Returns logits over the BIO tags of `config.labels`: `[words, hiddenSize]` → `[words, tags]`. */
export function computeTagLogits(context: Context, config: ModelConfig, hiddenStates: tf.Tensor2D): tf.Tensor2D {
  const { labels, tags } = config;
  const head = BACKBONES[config.backbone].entityHead ?? entityHead;
  const logits = head(context, config.encoder, hiddenStates, (tags ?? bioTags(labels)).length);
  return tags ? convertLogitsToBio(logits, tags, labels) : logits;
}
