import type { Context } from '@relayout/ops';
import type * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from './config.js';
import { concatWindows, embedLayout, embedTokens, getWindowSpan, type WindowTensors } from './embeddings.js';
import { applyEncoder } from './encoder.js';

/** Encodes windows to `[tokens, hiddenSize]` hidden states, concatenated along the token axis. */
export type Backbone<Config = EncoderConfig, Window = WindowTensors> = (
  context: Context,
  config: Config,
  windows: readonly Window[],
) => tf.Tensor2D;

interface ReLayoutConfig extends EncoderConfig {
  /** Default true. A model with geometry inputs does not need them. */
  use2dPositionEmbeddings?: boolean;
}

/** ReLayout (section 4.2): RoBERTa with a 2D position embedding of each word's box. */
export const relayout: Backbone<ReLayoutConfig> = (context, config, windows) => {
  const tokens = concatWindows(windows);
  const layout = config.use2dPositionEmbeddings === false ? [] : [embedLayout(context, config, tokens.boxes)];
  return applyEncoder(context, config, embedTokens(context, config, tokens, layout), windows.map(getWindowSpan));
};
