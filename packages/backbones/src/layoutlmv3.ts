// LayoutLMv3 (Huang et al., 2022): text and image patches in one sequence, with relative 1D and 2D biases.
import { applyDense, applyDropout, applyLayerNorm, type Context, declareWeight } from '@relayout/ops';
import {
  addSpanBias,
  applyEncoder,
  type Backbone,
  type EncoderConfig,
  embedLayout,
  embedTokens,
  entityHead,
  type WindowTensors,
} from '@relayout/relayout-model';
import { bucketTable } from '@relayout/roap-attention';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import type { BackboneEntry, Variant } from './backbone.js';
import { embedPatches } from './patches.js';
import { specialTokenBoxSchema } from './special-tokens.js';

const DEFAULT_VARIANT = {
  imageSize: 224,
  patchSize: 16,
  numBuckets1d: 32,
  maxDistance1d: 128,
  numBuckets2d: 64,
  maxDistance2d: 256,
};

type V3Config = EncoderConfig &
  typeof DEFAULT_VARIANT & {
    /** Of red, green and blue in [0, 1]. Both default to 0.5. */
    imageMean?: number[];
    imageStd?: number[];
  };
type V3Window = WindowTensors & { pixels: tf.Tensor3D };

/** In transformers, a classifier with at least this many labels has a hidden layer. */
const MIN_LABELS_FOR_HIDDEN_LAYER = 10;

const countImagePositions = ({ imageSize, patchSize }: V3Config): number => 1 + (imageSize / patchSize) ** 2;

/** Embeds the image's CLS token and its patches: `[positions, hiddenSize]`. */
function embedImage(context: Context, config: V3Config, pixels: tf.Tensor3D): tf.Tensor2D {
  const flatten = (x: tf.Tensor): tf.Tensor2D => tf.reshape(x, [-1, config.hiddenSize]);
  const declareTable = (name: string, count: number): tf.Tensor2D =>
    flatten(declareWeight(context, name, [1, count, config.hiddenSize]));
  const { imageMean = [0.5, 0.5, 0.5], imageStd = [0.5, 0.5, 0.5] } = config;
  const normalized = tf.sub<tf.Tensor3D>(
    tf.div(
      pixels,
      imageStd.map((std) => 255 * std),
    ),
    imageMean.map((mean, channel) => mean / imageStd[channel]),
  );
  const patches = flatten(embedPatches(context, 'image.patches', normalized, config.patchSize, config.hiddenSize));
  const tokens = tf.concat([declareTable('image.start', 1), patches]);
  return applyLayerNorm(
    context,
    'image.norm',
    tf.add(tokens, declareTable('image.places', countImagePositions(config))),
    1e-6,
  );
}

/** The sum of the relative position biases for the 1D position, x0 and y1: `[numHeads, positions, positions]`. */
function computeRelativeBias(context: Context, config: V3Config, { positions, boxes }: V3Window): tf.Tensor {
  const patchesPerSide = config.imageSize / config.patchSize;
  const getPatchEdge = (index: number): number => Math.floor((1000 * index) / patchesPerSide);
  const patches = Array.from({ length: patchesPerSide ** 2 }, (_, patch) => patch);
  const getBoxColumn = (index: number): tf.Tensor => tf.reshape(tf.slice(boxes, [0, index], [-1, 1]), [-1]);

  const computeBias = (
    name: string,
    textCoordinates: tf.Tensor,
    imageCoordinates: number[],
    numBuckets: number,
    maxDistance: number,
  ): tf.Tensor => {
    const coordinates = tf.concat([textCoordinates, tf.tensor1d(imageCoordinates, 'int32')]);
    const [low, high] = [-maxDistance, maxDistance].map((value) => tf.scalar(value, 'int32'));
    const distances = tf.minimum(tf.maximum(tf.sub(coordinates, tf.expandDims(coordinates, 1)), low), high);
    const table = tf.transpose(declareWeight(context, `relative.${name}`, [config.numHeads, numBuckets]));
    const biasByDistance = tf.gather(table, tf.tensor1d(bucketTable(numBuckets, maxDistance), 'int32'));
    const scaled = tf.mul(biasByDistance, Math.sqrt(config.numHeads / config.hiddenSize));
    return tf.gather(scaled, tf.reshape(tf.add(distances, high), [-1]));
  };
  // The image's CLS token has the box [1, 1, 999, 999].
  const imageX0 = [1, ...patches.map((patch) => getPatchEdge(patch % patchesPerSide))];
  const imageY1 = [999, ...patches.map((patch) => getPatchEdge(1 + Math.floor(patch / patchesPerSide)))];
  const order = computeBias(
    'order',
    positions,
    [...patches, patches.length],
    config.numBuckets1d,
    config.maxDistance1d,
  );
  const x = computeBias('x', getBoxColumn(0), imageX0, config.numBuckets2d, config.maxDistance2d);
  const y = computeBias('y', getBoxColumn(3), imageY1, config.numBuckets2d, config.maxDistance2d);
  const length = positions.size + countImagePositions(config);
  return tf.reshape(tf.transpose(tf.add(tf.add(order, x), y)), [config.numHeads, length, length]);
}

function encodeWindow(context: Context, config: V3Config, window: V3Window): tf.Tensor2D {
  const text = embedTokens(context, config, window, [embedLayout(context, config, window.boxes)]);
  const joint = tf.concat([text, embedImage(context, config, window.pixels)]);
  const embeddings = applyDropout(
    context,
    applyLayerNorm(context, 'image.jointNorm', joint, config.layerNormEpsilon),
    config.dropout,
  );
  const relativeBias = computeRelativeBias(context, config, window);
  const span = addSpanBias({ length: joint.shape[0], bias: window.bias }, () => relativeBias);
  return tf.slice(applyEncoder(context, config, embeddings, [span]), 0, text.shape[0]);
}

const encode: Backbone<V3Config, V3Window> = (context, config, windows) =>
  tf.concat(windows.map((window) => encodeWindow(context, config, window)));

const positiveInteger = z.int().positive();
const requiredFeature = z.literal(true).optional();

const configSchema = z
  .object({
    text_embed: requiredFeature,
    visual_embed: requiredFeature,
    has_relative_attention_bias: requiredFeature,
    has_spatial_attention_bias: requiredFeature,
    input_size: positiveInteger.default(DEFAULT_VARIANT.imageSize),
    patch_size: positiveInteger.default(DEFAULT_VARIANT.patchSize),
    rel_pos_bins: positiveInteger.default(DEFAULT_VARIANT.numBuckets1d),
    max_rel_pos: positiveInteger.default(DEFAULT_VARIANT.maxDistance1d),
    rel_2d_pos_bins: positiveInteger.default(DEFAULT_VARIANT.numBuckets2d),
    max_rel_2d_pos: positiveInteger.default(DEFAULT_VARIANT.maxDistance2d),
  })
  .transform((config) => ({
    imageSize: config.input_size,
    patchSize: config.patch_size,
    numBuckets1d: config.rel_pos_bins,
    maxDistance1d: config.max_rel_pos,
    numBuckets2d: config.rel_2d_pos_bins,
    maxDistance2d: config.max_rel_2d_pos,
  }));

const channelValues = (value: z.ZodNumber) =>
  z.union([value.transform((x) => [x, x, x]), z.array(value).length(3)]).nullish();

const imageProcessorSchema = z
  .object({
    do_rescale: requiredFeature,
    do_normalize: z.boolean().default(true),
    image_mean: channelValues(z.number()),
    image_std: channelValues(z.number().positive()),
  })
  .transform(
    ({ do_normalize, image_mean: imageMean, image_std: imageStd }): Variant =>
      do_normalize
        ? { ...(imageMean && { imageMean }), ...(imageStd && { imageStd }) }
        : { imageMean: [0, 0, 0], imageStd: [1, 1, 1] },
  );

export const layoutLmV3: BackboneEntry<V3Config> = {
  name: 'layoutlmv3',
  encode,
  separatorBox: 0,
  variant: () => DEFAULT_VARIANT,
  image: (config) => ({ side: config.imageSize, positions: countImagePositions(config) }),
  entityHead(context, config, words, numTags) {
    if (numTags < MIN_LABELS_FOR_HIDDEN_LAYER) return entityHead(context, config, words, numTags);
    const hidden = tf.tanh(
      applyDense(context, 'head.hidden', applyDropout(context, words, config.dropout), config.hiddenSize),
    );
    return applyDense(context, 'head.tags', applyDropout(context, hidden, config.dropout), numTags);
  },
  transformers: {
    modelTypes: { layoutlmv3: { positionsAfterPadding: true } },
    configSchema,
    tokenizerSchema: specialTokenBoxSchema,
    imageProcessorSchema,
  },
  weightNames: [
    [/^image\.patches\./, 'patch_embed.proj.'],
    [/^image\.start$/, 'cls_token'],
    [/^image\.places$/, 'pos_embed'],
    [/^image\.norm\./, 'norm.'],
    [/^image\.jointNorm\./, 'LayerNorm.'],
    [/^relative\.order$/, 'encoder.rel_pos_bias.weight'],
    [/^relative\.([xy])$/, 'encoder.rel_pos_$1_bias.weight'],
    [/^head\.hidden\./, 'classifier.dense.'],
    [/^head\.tags\./, 'classifier.out_proj.'],
  ],
};
