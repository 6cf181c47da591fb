import {
  applyDenseRelu,
  applyDropout,
  applyLayerNorm,
  type Context,
  DEFAULT_INITIALIZER_STD,
  declareWeight,
  type Initializer,
  linear,
  lookupEmbeddings,
} from '@relayout/ops';
import { maskPositionEmbeddings, TOKEN_EMBEDDINGS_NAME } from '@relayout/pretraining-heads';
import * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from './config.js';
import type { AttentionBias, Span } from './encoder.js';

export { TOKEN_EMBEDDINGS_NAME };

/** One unpadded sequence. */
export interface WindowTensors {
  /** `[tokens]`, int32. */
  ids: tf.Tensor1D;
  /** `[tokens]`, int32. */
  positions: tf.Tensor1D;
  /** `[tokens, 4]`, int32: `[x0, y0, x1, y1]`, from 0 to 1000. */
  boxes: tf.Tensor2D;
  /** `[tokens, 1]`, in pre-training: 1 where 1-LOP masks the token's position, otherwise 0. */
  positionMask?: tf.Tensor2D;
  /** `[tokens, features]`, with geometry inputs: the features of each token's word. */
  features?: tf.Tensor2D;
  /** An attention bias in addition to the backbone's, such as ROAP. */
  bias?: AttentionBias;
}

const MAX_2D_POSITION_EMBEDDINGS = 1024;

/**
 * Adjacent coordinates start with nearly the same embedding. With independent rows, each coordinate is learned
 * separately, from only the tokens that have exactly that value.
 */
const LAYOUT_INITIALIZER: Initializer = { std: DEFAULT_INITIALIZER_STD, wavelengths: [16, 2048] };

const FEATURE_HIDDEN_SIZE = 128;

/** Adam's step size is independent of scale, so unscaled features would dominate the small token embeddings. */
const FEATURE_SCALE = 0.03;

export function getWindowSpan({ ids, bias }: WindowTensors): Span {
  return { length: ids.size, bias };
}

/** Packs windows along the token axis, so that every layer but attention sees one matrix without padding. */
export function concatWindows(windows: readonly WindowTensors[]): WindowTensors {
  const keys = (['ids', 'positions', 'boxes', 'positionMask', 'features'] as const).filter((key) => windows[0][key]);
  const entries = keys.map((key) => [key, tf.concat(windows.map((window) => window[key] as tf.Tensor))]);
  return Object.fromEntries(entries);
}

/** Returns the embeddings of x0, y0, x1 and y1, of size `coordinateSize`, then of height and width, of `shapeSize`. */
export function lookupBoxEmbeddings(
  context: Context,
  boxes: tf.Tensor2D,
  coordinateSize: number,
  shapeSize: number,
): tf.Tensor2D[] {
  const [x0, y0, x1, y1] = tf.split(boxes, 4, 1).map((column) => tf.reshape<tf.Rank.R1>(column, [-1]));
  const lookup = (axis: string, size: number, indices: tf.Tensor1D): tf.Tensor2D => {
    const table = context.parameter(
      `embeddings.layout.${axis}`,
      [MAX_2D_POSITION_EMBEDDINGS, size],
      LAYOUT_INITIALIZER,
    );
    return tf.gather(table as tf.Tensor2D, indices);
  };
  return [
    lookup('x', coordinateSize, x0),
    lookup('y', coordinateSize, y0),
    lookup('x', coordinateSize, x1),
    lookup('y', coordinateSize, y1),
    lookup('height', shapeSize, tf.sub(y1, y0)),
    lookup('width', shapeSize, tf.sub(x1, x0)),
  ];
}

/** PE2D: the six box embeddings, concatenated. The coordinates' size is `hiddenSize / 6`, rounded up. */
export function embedLayout(context: Context, { hiddenSize }: EncoderConfig, boxes: tf.Tensor2D): tf.Tensor2D {
  const coordinateSize = Math.ceil(hiddenSize / 6);
  return tf.concat(lookupBoxEmbeddings(context, boxes, coordinateSize, hiddenSize / 2 - 2 * coordinateSize), 1);
}

/** PE1D, from the table `name`. */
export function embedPositions(
  context: Context,
  { hiddenSize, maxPositionEmbeddings, positionOffset }: EncoderConfig,
  name: string,
  positions: tf.Tensor1D,
): tf.Tensor2D {
  const indices = tf.add<tf.Tensor1D>(positions, tf.scalar(positionOffset, 'int32'));
  return lookupEmbeddings(context, name, [maxPositionEmbeddings, hiddenSize], indices);
}

/** Embeds word features with an MLP whose output is initialized to zero: `[tokens, features]` → `[tokens, hiddenSize]`. */
export function featureEmbedding(context: Context, { hiddenSize }: EncoderConfig, features: tf.Tensor2D): tf.Tensor2D {
  const hidden = applyDenseRelu(context, 'geometry.features.input', features, FEATURE_HIDDEN_SIZE);
  const scaled = tf.mul<tf.Tensor2D>(hidden, FEATURE_SCALE);
  return linear(scaled, declareWeight(context, 'geometry.features.output', [hiddenSize, FEATURE_HIDDEN_SIZE], 0));
}

/** Equation 1, e = TE(t) + PE1D(o) + PE2D(b), then layer normalization and dropout. `layout` holds the 2D terms. */
export function embedTokens(
  context: Context,
  config: EncoderConfig,
  { ids, positions, positionMask, features }: WindowTensors,
  layout: tf.Tensor2D[],
): tf.Tensor2D {
  const { vocabularySize, hiddenSize, numTokenTypes } = config;
  const tokenEmbeddings = lookupEmbeddings(context, TOKEN_EMBEDDINGS_NAME, [vocabularySize, hiddenSize], ids);
  const positionEmbeddings = embedPositions(context, config, 'embeddings.position', positions);
  const terms = [
    tokenEmbeddings,
    positionMask ? maskPositionEmbeddings(context, positionEmbeddings, positionMask) : positionEmbeddings,
    // Every token has type 0. The table exists so that BERT and RoBERTa checkpoints load unchanged.
    lookupEmbeddings(context, 'embeddings.type', [numTokenTypes, hiddenSize], tf.tensor1d([0], 'int32')),
    ...layout,
    ...(features ? [featureEmbedding(context, config, features)] : []),
  ];
  const sum = terms.reduce((total, term) => tf.add(total, term));
  return applyDropout(
    context,
    applyLayerNorm(context, 'embeddings.norm', sum, config.layerNormEpsilon),
    config.dropout,
  );
}
