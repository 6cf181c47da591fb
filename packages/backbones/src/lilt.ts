// LiLT (Wang et al., 2022): a text stream and a smaller layout stream, which share their attention logits.
import { applyDense, applyDropout, applyLayerNorm, type Context } from '@relayout/ops';
import {
  applyAttention,
  applyOutputAndFeedForward,
  type Backbone,
  buildLayerNames,
  concatWindows,
  type EncoderConfig,
  embedLayout,
  embedPositions,
  embedTokens,
  getWindowSpan,
  projectQkv,
  type WindowTensors,
} from '@relayout/relayout-model';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import type { BackboneEntry } from './backbone.js';
import { specialTokenBoxSchema } from './special-tokens.js';

interface LiltConfig extends EncoderConfig {
  /** The text stream's hidden size divided by the layout stream's. */
  channelShrinkRatio: number;
}

function embedLayoutStream(
  context: Context,
  config: EncoderConfig,
  layoutConfig: EncoderConfig,
  tokens: WindowTensors,
): tf.Tensor2D {
  const boxes = applyDense(
    context,
    'layout.boxes',
    embedLayout(context, config, tokens.boxes),
    layoutConfig.hiddenSize,
  );
  const sum = tf.add<tf.Tensor2D>(boxes, embedPositions(context, layoutConfig, 'layout.position', tokens.positions));
  return applyDropout(context, applyLayerNorm(context, 'layout.norm', sum, config.layerNormEpsilon), config.dropout);
}

const encode: Backbone<LiltConfig> = (context, config, windows) => {
  const layoutConfig = {
    ...config,
    hiddenSize: config.hiddenSize / config.channelShrinkRatio,
    intermediateSize: config.intermediateSize / config.channelShrinkRatio,
  };
  const textHeadSize = config.hiddenSize / config.numHeads;
  const layoutHeadSize = layoutConfig.hiddenSize / config.numHeads;
  const tokens = concatWindows(windows);
  const spans = windows.map(getWindowSpan);
  let text = embedTokens(context, config, tokens, []);
  let layout = embedLayoutStream(context, config, layoutConfig, tokens);

  // q·k/√d + q′·k′/√d′ is one attention over the concatenated streams, with each query rescaled to its own √d.
  const rescale = (q: tf.Tensor3D): tf.Tensor3D => tf.mul(q, Math.sqrt((textHeadSize + layoutHeadSize) / q.shape[2]));
  for (let layer = 0; layer < config.numLayers; layer++) {
    const name = `layers.${layer}`;
    const layoutName = `layout.${name}`;
    const layoutQkv = projectQkv(context, layoutConfig, layoutName, layout, spans);
    const attentionOutputs = projectQkv(context, config, name, text, spans).map(([q, k, v], spanIndex) => {
      const [layoutQ, layoutK, layoutV] = layoutQkv[spanIndex];
      const jointQkv = [
        [rescale(q), rescale(layoutQ)],
        [k, layoutK],
        [v, layoutV],
      ].map((pair) => tf.concat(pair, 2));
      return applyAttention(context, config, jointQkv, spans[spanIndex].bias?.(q, k, layer));
    });
    const sliceStream = (start: number, size: number): tf.Tensor3D[] =>
      attentionOutputs.map((y) => tf.slice(y, [0, 0, start], [-1, -1, size]));
    text = applyOutputAndFeedForward(context, config, name, text, sliceStream(0, textHeadSize));
    // As in transformers, the output is the text stream only.
    if (layer < config.numLayers - 1)
      layout = applyOutputAndFeedForward(
        context,
        layoutConfig,
        layoutName,
        layout,
        sliceStream(textHeadSize, layoutHeadSize),
      );
  }
  return text;
};

const configSchema = z
  .object({ channel_shrink_ratio: z.int().positive().default(4) })
  .transform((config) => ({ channelShrinkRatio: config.channel_shrink_ratio }));

export const lilt: BackboneEntry<LiltConfig> = {
  name: 'lilt',
  encode,
  separatorBox: 0,
  variant: () => ({ channelShrinkRatio: 4 }),
  transformers: {
    modelTypes: { lilt: { positionsAfterPadding: true } },
    configSchema,
    tokenizerSchema: specialTokenBoxSchema,
  },
  weightNames: [
    [/^embeddings\.layout\.(\w)\w*$/, 'layout_embeddings.$1_position_embeddings.weight'],
    [/^layout\.position$/, 'layout_embeddings.box_position_embeddings.weight'],
    [/^layout\.boxes\./, 'layout_embeddings.box_linear_embeddings.'],
    [/^layout\.norm\./, 'layout_embeddings.LayerNorm.'],
    ...buildLayerNames('layout\\.', 'layout_'),
  ],
  getIgnoredWeights: ({ numLayers }) => new RegExp(`^encoder\\.layer\\.${numLayers - 1}\\.(attention\\.)?layout_`),
};
