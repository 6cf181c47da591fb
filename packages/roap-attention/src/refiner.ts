// Φ: a 3×3 convolution from one channel to eight, GELU, and a 3×3 convolution back to one.
//
// Convolution kernels are slow with so few channels, so both are matrix products over small tiles. The first maps a
// tile with a one-cell halo to the tile's channels. The second is a transposed convolution back to the tile and halo.
import * as tf from '@tensorflow/tfjs-core';
import { POOLED_SIZE } from './resample.js';

export const CHANNELS = 8;
const TILE_SIZE = 4;
const PADDED_SIZE = TILE_SIZE + 2;
const NUM_TILES = POOLED_SIZE / TILE_SIZE;

/** The two operations that dominate the cost of Φ. */
export interface Operations {
  /** The exact GELU. */
  gelu(x: tf.Tensor): tf.Tensor;
  /** `x · weightᵀ + bias`. */
  linear(x: tf.Tensor, weight: tf.Tensor, bias: tf.Tensor): tf.Tensor;
}

export const DEFAULT_OPERATIONS: Operations = {
  gelu: (x) => tf.mul(tf.mul(x, 0.5), tf.add(tf.erf(tf.mul(x, Math.SQRT1_2)), 1)),
  linear: (x, weight, bias) => tf.add(tf.matMul(x, weight, false, true), bias),
};

export interface RefinerWeights {
  /** `[3, 3, CHANNELS]` and `[CHANNELS]`. */
  inputConv: [kernel: tf.Tensor, bias: tf.Tensor];
  /** `[3, 3, CHANNELS]`, rotated by 180° as in a transposed convolution, and `[1]`. */
  outputConv: [kernel: tf.Tensor, bias: tf.Tensor];
}

/** The values of a tensor that is 1 where `predicate` is true for the indices, and 0 elsewhere. */
function createIndicator(shape: number[], predicate: (...indices: number[]) => boolean): Float32Array {
  const strides = [...tf.util.computeStrides(shape), 1];
  return new Float32Array(tf.util.sizeFromShape(shape)).map((_, i) =>
    Number(predicate(...shape.map((size, axis) => Math.floor(i / strides[axis]) % size))),
  );
}

const TILING = createIndicator(
  [NUM_TILES, PADDED_SIZE, POOLED_SIZE],
  (tile, offset, cell) => cell === tile * TILE_SIZE + offset - 1,
);
const TAPS = createIndicator(
  [3, 3, TILE_SIZE, TILE_SIZE, PADDED_SIZE, PADDED_SIZE],
  (dy, dx, y, x, readY, readX) => readY === y + dy && readX === x + dx,
);
const INTERIOR = createIndicator([PADDED_SIZE, PADDED_SIZE], (...indices) =>
  indices.every((i) => i >= 1 && i <= TILE_SIZE),
);

/** The matrix T, which splits one axis into tiles with zero-padded halos. Tᵀ is the overlap-add of such tiles. */
export function createTilingMatrix(): tf.Tensor {
  return tf.tensor(TILING, [NUM_TILES * PADDED_SIZE, POOLED_SIZE]);
}

/** Returns a function from T·A·Tᵀ, for each head, to the Z for which Tᵀ·Z·T = scale · Φ(A). */
export function createRefiner(
  { inputConv, outputConv }: RefinerWeights,
  { gelu, linear }: Operations,
): (tiled: tf.Tensor, scale: tf.Tensor) => tf.Tensor {
  const taps = tf.tensor(TAPS, [9, TAPS.length / 9]);
  const expandKernel = (kernel: tf.Tensor): tf.Tensor =>
    tf.reshape(tf.matMul(tf.reshape(kernel, [9, CHANNELS]), taps, true), [CHANNELS * TILE_SIZE ** 2, PADDED_SIZE ** 2]);
  const [inputMatrix, outputMatrix] = [expandKernel(inputConv[0]), tf.transpose(expandKernel(outputConv[0]))];
  const hiddenBias = tf.reshape(tf.mul(tf.expandDims(inputConv[1], 1), tf.ones([TILE_SIZE ** 2])), [-1]);
  const outputBias = tf.mul(outputConv[1], tf.tensor(INTERIOR));

  return (tiled, scale) => {
    const swapAxes = (x: tf.Tensor, a: number, b: number): tf.Tensor =>
      tf.transpose(tf.reshape(x, [-1, a, b, PADDED_SIZE]), [0, 2, 1, 3]);
    const tiles = tf.reshape(swapAxes(tiled, PADDED_SIZE, NUM_TILES), [-1, PADDED_SIZE ** 2]);
    const hidden = gelu(linear(tiles, inputMatrix, hiddenBias));
    const output = linear(hidden, tf.mul(outputMatrix, scale), tf.mul(outputBias, scale));
    return tf.reshape(swapAxes(output, NUM_TILES, PADDED_SIZE), tiled.shape);
  };
}
