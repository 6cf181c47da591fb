// GeoLayoutLM's visual encoder: ConvNeXt (Liu et al., 2022) and a feature pyramid. Feature maps are HWC.
import { applyDense, applyLayerNorm, type Context, declareVector, declareWeight, gelu, linear } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import { embedPatches } from '../patches.js';

export type VisionConfig = {
  /** A multiple of 32. */
  imageSize: number;
  /** Of blue, green and red, from 0 to 1. */
  imageMean: number[];
  imageStd: number[];
  /** The number of blocks and of channels in each of ConvNeXt's four stages. */
  depths: number[];
  stageSizes: number[];
  fpnHiddenSize: number;
};

/** The stride of the output feature map, in pixels. */
export const FEATURE_STRIDE = 4;
const LAYER_NORM_EPSILON = 1e-6;

function applyConvNextBlock(context: Context, name: string, x: tf.Tensor3D): tf.Tensor3D {
  const channels = x.shape[2];
  const kernel = tf.transpose(
    declareWeight(context, `${name}.dwconv.weight`, [channels, 1, 7, 7]),
    [2, 3, 0, 1],
  ) as tf.Tensor4D;
  const convolved = tf.add(
    tf.depthwiseConv2d(x, kernel, 1, 'same'),
    declareVector(context, `${name}.dwconv.bias`, channels),
  );
  const hidden = gelu(
    applyDense(
      context,
      `${name}.pwconv1`,
      applyLayerNorm(context, `${name}.norm`, convolved, LAYER_NORM_EPSILON),
      4 * channels,
    ),
  );
  const layerScale = declareVector(context, `${name}.gamma`, channels, 1e-6);
  return tf.add(x, tf.mul(applyDense(context, `${name}.pwconv2`, hidden, channels), layerScale));
}

/** Returns each stage's feature map, highest resolution first. */
function applyConvNext(context: Context, { depths, stageSizes }: VisionConfig, image: tf.Tensor3D): tf.Tensor3D[] {
  let x = image;
  return stageSizes.map((channels, stage) => {
    const name = `image.cnn.downsample_layers.${stage}`;
    x =
      stage === 0
        ? applyLayerNorm(
            context,
            `${name}.1`,
            embedPatches(context, `${name}.0`, x, FEATURE_STRIDE, channels),
            LAYER_NORM_EPSILON,
          )
        : embedPatches(context, `${name}.1`, applyLayerNorm(context, `${name}.0`, x, LAYER_NORM_EPSILON), 2, channels);
    for (let i = 0; i < depths[stage]; i++) x = applyConvNextBlock(context, `image.cnn.stages.${stage}.${i}`, x);
    return x;
  });
}

function convolve(context: Context, name: string, x: tf.Tensor3D, channels: number): tf.Tensor3D {
  const kernel = declareWeight(context, `${name}.weight`, [channels, x.shape[2], 3, 3]);
  return tf.conv2d(x, tf.transpose(kernel, [2, 3, 1, 0]) as tf.Tensor4D, 1, 'same');
}

/** Nearest-neighbor upsampling of a square feature map to `size`. */
function upsample(x: tf.Tensor3D, size: number): tf.Tensor3D {
  if (x.shape[0] === size) return x;
  const sources = tf.tensor1d(
    new Int32Array(size).map((_, i) => (i * x.shape[0]) / size),
    'int32',
  );
  return tf.gather(tf.gather(x, sources, 1), sources);
}

/** RGB pixels from 0 to 255 → `[imageSize / FEATURE_STRIDE, imageSize / FEATURE_STRIDE, fpnHiddenSize]`. */
export function computeVisualFeatures(context: Context, config: VisionConfig, pixels: tf.Tensor3D): tf.Tensor3D {
  const { fpnHiddenSize: channels, imageMean, imageStd } = config;
  const bgr = tf.div(tf.gather(pixels, tf.tensor1d([2, 1, 0], 'int32'), 2), 255);
  const [c5, ...finer] = applyConvNext(context, config, tf.div(tf.sub(bgr, imageMean), imageStd))
    .map((c, i) => {
      const kernel = declareWeight(context, `image.in${i + 2}.weight`, [channels, c.shape[2], 1, 1]);
      return linear(c, tf.reshape(kernel, [channels, -1]));
    })
    .reverse();

  const positionEmbeddings = tf.transpose(
    declareWeight(context, 'image.pos_emb1', [channels, c5.shape[0], c5.shape[1]]),
    [1, 2, 0],
  );
  const top = convolve(context, 'image.aggr', tf.add(c5, positionEmbeddings), channels);
  const levels = [tf.add<tf.Tensor3D>(top, declareVector(context, 'image.aggr.bias', channels))];
  for (const [i, c] of finer.entries()) levels.push(tf.add(c, upsample(levels[i], c.shape[0])));
  const outputs = ['out5.0', 'out4.0', 'out3.0', 'out2'].map((name, i) =>
    upsample(convolve(context, `image.${name}`, levels[i], channels / 4), config.imageSize / FEATURE_STRIDE),
  );
  return tf.concat(outputs, 2);
}
