// GeoLayoutLM (Luo et al., 2023): BROS and a visual encoder, fused by one cross-attention layer in each direction.
import { applyDense, type Context, lookupEmbeddings, sliceColumns } from '@relayout/ops';
import { type Backbone, embedLayout, entityHead, type WindowTensors } from '@relayout/relayout-model';
import * as tf from '@tensorflow/tfjs-core';
import type { BackboneEntry } from '../backbone.js';
import { applyBrosEncoder, type BrosConfig, bros } from '../bros.js';
import { blockInputs } from './blocks.js';
import { Sublayers } from './transformer.js';
import { computeVisualFeatures, type VisionConfig } from './vision.js';

type GeoConfig = BrosConfig & VisionConfig;

interface GeoWindow extends WindowTensors {
  pixels: tf.Tensor3D;
  blocks: tf.Tensor1D;
  innerRanks: tf.Tensor1D;
  blockBoxes: tf.Tensor2D;
  rowWeights: tf.Tensor2D;
  columnWeights: tf.Tensor2D;
}

const IMAGENET = { imageMean: [0.485, 0.456, 0.406], imageStd: [0.229, 0.224, 0.225] };
/** ConvNeXt-T, as published. */
const VISION = { imageSize: 768, depths: [3, 3, 9, 3], stageSizes: [96, 192, 384, 768], fpnHiddenSize: 256 };
/** For text encoders below base size, for which ConvNeXt-T would dominate the cost. */
const SMALL_VISION = { imageSize: 256, depths: [1, 1, 2, 1], stageSizes: [24, 48, 96, 192], fpnHiddenSize: 64 };

/** Pools the feature map over each region (RoIAlign), giving one visual token for each. */
function computeVisualTokens(context: Context, config: GeoConfig, window: GeoWindow): tf.Tensor2D {
  const features = computeVisualFeatures(context, config, window.pixels);
  const [mapSize, , channels] = features.shape;
  const rowPooled = tf.reshape(tf.matMul(window.rowWeights, tf.reshape(features, [mapSize, -1])), [
    -1,
    mapSize,
    channels,
  ]);
  const means = tf.reshape<tf.Rank.R2>(tf.matMul(tf.expandDims(window.columnWeights, 1), rowPooled), [-1, channels]);
  return applyDense(context, 'fusion.regions', means, config.hiddenSize);
}

/** Concatenates each token's fused text state, its innerRank rank embedding and its block's fused visual state. */
function encodeWindow(context: Context, config: GeoConfig, window: GeoWindow): tf.Tensor2D {
  const innerRank = lookupEmbeddings(context, 'embeddings.innerRank', [4, config.hiddenSize], window.innerRanks);
  const block = lookupEmbeddings(
    context,
    'embeddings.block',
    [config.maxPositionEmbeddings, config.hiddenSize],
    window.blocks,
  );
  const text = applyBrosEncoder(
    context,
    config,
    [window],
    [block, innerRank, embedLayout(context, config, window.blockBoxes)],
  );
  const visual = computeVisualTokens(context, config, window);
  const fuse = (name: string, x: tf.Tensor2D, other: tf.Tensor2D): tf.Tensor2D => {
    const layer = new Sublayers(context, config, name);
    return layer.feedForward(layer.crossAttention(layer.selfAttention(x), other), 'norm3');
  };
  const fusedText = fuse('fusion.text', text, visual);
  return tf.concat([fusedText, innerRank, tf.gather(fuse('fusion.visual', visual, text), window.blocks)], 1);
}

const encode: Backbone<GeoConfig, GeoWindow> = (context, config, windows) =>
  tf.concat(windows.map((window) => encodeWindow(context, config, window)));

export const geoLayoutLm: BackboneEntry<GeoConfig> = {
  name: 'geolayoutlm',
  encode,
  separatorBox: 1000,
  variant: (encoder) => ({
    ...bros.variant(encoder),
    ...IMAGENET,
    ...(encoder.hiddenSize < 768 ? SMALL_VISION : VISION),
  }),
  image: ({ imageSize }) => ({ side: imageSize, positions: 0 }),
  segmentInputs: blockInputs,
  hiddenSizeMultiplier: 3,
  entityHead: (context, config, words, numTags) =>
    entityHead(context, config, sliceColumns(words, 0, 2 * config.hiddenSize), numTags),
  labelAllTokens: true,
  weightNames: [
    ...bros.weightNames,
    [/^embeddings\.block$/, 'embeddings.line_rank_embeddings.weight'],
    [/^embeddings\.innerRank$/, 'embeddings.line_rank_inner_embeddings.weight'],
    [/^image\./, 'visual_encoder.'],
    [/^fusion\.regions\./, 'vis_linear.'],
    [/^fusion\.(text|visual)\./, 'cross_modal_$1.layers.0.'],
    [/^head\.entities\./, 'bio_classifier.'],
    [/^links\.coarse\./, 'pair_geometric_head.bilinear.'],
    [/^links\.(trenc|trdec)\./, 'multi_pairs_geometric_head.$1.layers.0.'],
    [/^links\./, 'multi_pairs_geometric_head.'],
  ],
  getIgnoredWeights: () => /^visual_encoder\.img_(mean|std)$/,
};
