import { type Context, declareVector, declareWeight, linear } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';

/**
 * A convolution whose kernel size and stride are both `patchSize`:
 * `[height, width, channels]` → `[height / patchSize, width / patchSize, outputSize]`.
 */
export function embedPatches(
  context: Context,
  name: string,
  x: tf.Tensor3D,
  patchSize: number,
  outputSize: number,
): tf.Tensor3D {
  const [rows, columns, channels] = [x.shape[0] / patchSize, x.shape[1] / patchSize, x.shape[2]];
  const patches = tf.transpose(tf.reshape(x, [rows, patchSize, columns, patchSize, channels]), [0, 2, 4, 1, 3]);
  const kernel = declareWeight(context, `${name}.weight`, [outputSize, channels, patchSize, patchSize]);
  const bias = declareVector(context, `${name}.bias`, outputSize);
  return linear(tf.reshape(patches, [rows, columns, -1]), tf.reshape(kernel, [outputSize, -1]), bias);
}
