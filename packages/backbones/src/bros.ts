// BROS (Hong et al., 2022): BERT with an attention bias from the relative positions of box corners.
import { type Context, declareWeight, linear } from '@relayout/ops';
import {
  type AttentionBias,
  addSpanBias,
  applyEncoder,
  type Backbone,
  concatWindows,
  type EncoderConfig,
  embedTokens,
  getWindowSpan,
  type WindowTensors,
} from '@relayout/relayout-model';
import * as tf from '@tensorflow/tfjs-core';
import { z } from 'zod';
import type { BackboneEntry, Variant } from './backbone.js';

export interface BrosConfig extends EncoderConfig {
  /** The number of sinusoid frequencies for each coordinate. */
  numFrequencies: number;
}

/** Indices into a box of each corner's x and y, clockwise from the top left. */
const CORNERS = [0, 1, 2, 1, 2, 3, 0, 3];
/** Converts the 0–1000 grid to BROS's `bbox_scale` of 100. */
const SCALE = 0.1;

/** Tabulates `sinusoid` for every grid coordinate, `[1001, numFrequencies]`. */
function createSinusoidTable(sinusoid: (angle: number) => number, numFrequencies: number): tf.Tensor {
  const getAngle = (i: number): number =>
    SCALE * Math.floor(i / numFrequencies) * 1e4 ** (-(i % numFrequencies) / numFrequencies);
  return tf.tensor(
    new Float32Array(1001 * numFrequencies).map((_, i) => sinusoid(getAngle(i))),
    [1001, numFrequencies],
  );
}

/**
 * qᵢ·eᵢⱼ/√d, where eᵢⱼ projects the sines and cosines of cornerⱼ − cornerᵢ. The formulas for the sine and cosine of a
 * difference turn it into a product of a row for i and a row for j, so that no `[tokens, tokens, d]` tensor is needed.
 */
function createCornerBias(
  context: Context,
  { hiddenSize, numHeads, numFrequencies }: BrosConfig,
  boxes: tf.Tensor2D,
): AttentionBias {
  const headSize = hiddenSize / numHeads;
  const numSinusoids = CORNERS.length * numFrequencies;
  const corners = tf.gather(boxes, tf.tensor1d(CORNERS, 'int32'), 1);
  const [sin, cos] = [Math.sin, Math.cos].map((sinusoid) =>
    tf.reshape(tf.gather(createSinusoidTable(sinusoid, numFrequencies), corners), [-1, numSinusoids]),
  );
  const projection = tf.mul(
    declareWeight(context, 'embeddings.corners', [headSize, 2 * numSinusoids]),
    1 / Math.sqrt(headSize),
  );
  const [sineWeights, cosineWeights] = tf
    .split(tf.reshape(tf.transpose(projection), [CORNERS.length, 2, numFrequencies, headSize]), 2, 1)
    .map((part) => tf.reshape(part, [numSinusoids, headSize]));

  return (q) => {
    const [s, c] = [linear(q, sineWeights), linear(q, cosineWeights)]; // [numHeads, tokens, numSinusoids]
    const rotated = tf.concat([tf.add(tf.mul(s, cos), tf.mul(c, sin)), tf.sub(tf.mul(c, cos), tf.mul(s, sin))], 2);
    return linear(rotated, tf.concat([sin, cos], 1));
  };
}

/** `extraEmbeddings` are added to the token embeddings. */
export function applyBrosEncoder(
  context: Context,
  config: BrosConfig,
  windows: readonly WindowTensors[],
  extraEmbeddings: tf.Tensor2D[],
): tf.Tensor2D {
  const spans = windows.map((window) =>
    addSpanBias(getWindowSpan(window), createCornerBias(context, config, window.boxes)),
  );
  return applyEncoder(context, config, embedTokens(context, config, concatWindows(windows), extraEmbeddings), spans);
}

const encode: Backbone<BrosConfig> = (context, config, windows) => applyBrosEncoder(context, config, windows, []);

const configSchema = z
  .object({
    dim_bbox: z.literal(8).optional(),
    bbox_scale: z.literal(100).optional(),
    dim_bbox_sinusoid_emb_1d: z.int().positive().multipleOf(2).optional(),
  })
  .transform(
    ({ dim_bbox_sinusoid_emb_1d: dimension }): Variant => (dimension ? { numFrequencies: dimension / 2 } : {}),
  );

export const bros = {
  name: 'bros',
  encode,
  separatorBox: 1000,
  variant: ({ hiddenSize }) => ({ numFrequencies: Math.ceil(hiddenSize / 64) }),
  transformers: { modelTypes: { bros: { positionsAfterPadding: false } }, configSchema },
  weightNames: [[/^embeddings\.corners$/, 'embeddings.bbox_projection.weight']],
} satisfies BackboneEntry<BrosConfig>;
