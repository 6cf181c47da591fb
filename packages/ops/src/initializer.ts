import * as tf from '@tensorflow/tfjs-core';

/** The initial values of a parameter that is not loaded from a checkpoint. */
export type Initializer =
  | { constant: number }
  /** Uniform. */
  | { range: [low: number, high: number] }
  /** Normal, with mean 0. */
  | { std: number }
  /** For a `[rows, columns]` table whose adjacent rows should be similar: see `createSinusoidalTable`. */
  | { std: number; wavelengths: [min: number, max: number] };

export interface RandomSource {
  /** Samples uniformly from [0, 1). */
  next(): number;
  /** Samples from the standard normal distribution. */
  normal(): number;
}

/**
 * Each column is a sinusoid of the row index with a random phase. Wavelengths, in rows, are geometrically spaced across
 * the columns, so the similarity of two rows falls with their distance at every scale in that range.
 */
function createSinusoidalTable(
  [numRows, numColumns]: number[],
  std: number,
  [minWavelength, maxWavelength]: [number, number],
  random: RandomSource,
): Float32Array {
  const values = new Float32Array(numRows * numColumns);
  for (let column = 0; column < numColumns; column++) {
    const wavelength = minWavelength * (maxWavelength / minWavelength) ** ((column + 0.5) / numColumns);
    const phase = random.next();
    for (let row = 0; row < numRows; row++) {
      values[row * numColumns + column] = Math.SQRT2 * std * Math.sin(2 * Math.PI * (row / wavelength + phase));
    }
  }
  return values;
}

/** Samples a parameter's initial values, in row-major order. */
export function createInitialValues(shape: number[], initializer: Initializer, random: RandomSource): Float32Array {
  if ('wavelengths' in initializer) {
    return createSinusoidalTable(shape, initializer.std, initializer.wavelengths, random);
  }
  const values = new Float32Array(tf.util.sizeFromShape(shape));
  if ('constant' in initializer) return values.fill(initializer.constant);
  if ('range' in initializer) {
    const [low, high] = initializer.range;
    return values.map(() => low + (high - low) * random.next());
  }
  if (initializer.std > 0) for (let i = 0; i < values.length; i++) values[i] = initializer.std * random.normal();
  return values;
}
