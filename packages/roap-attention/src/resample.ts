// TT-Prior's reference length, and its two resamplings as matrices.
import type { TensorData } from './config.js';

/** The height and width of the pooled attention map. */
export const POOLED_SIZE = 64;

/**
 * The reference length of a batch (equations 6 to 9): the maximum of `lengths` if their relative spread is at most
 * `tolerance`, otherwise their mean rounded up to a multiple of 8. It is clamped to `maxLength`, the paper's t_max.
 */
export function referenceLength(lengths: readonly number[], tolerance: number, maxLength = Infinity): number {
  const longest = Math.max(...lengths);
  const isHomogeneous = (longest - Math.min(...lengths)) / longest <= tolerance;
  const mean = lengths.reduce((sum, length) => sum + length, 0) / lengths.length;
  return Math.min(maxLength, isHomogeneous ? longest : 8 * Math.ceil(Math.round(mean) / 8));
}

/** Adaptive average pooling of the first `reference` positions, `[POOLED_SIZE, length]`. Those past `length` count as zeros. */
export function createPoolingMatrix(length: number, reference: number): TensorData {
  const data = new Float32Array(POOLED_SIZE * length);
  for (let cell = 0; cell < POOLED_SIZE; cell++) {
    const [from, to] = [
      Math.floor((cell * reference) / POOLED_SIZE),
      Math.ceil(((cell + 1) * reference) / POOLED_SIZE),
    ];
    data.subarray(cell * length, (cell + 1) * length).fill(1 / (to - from), from, to);
  }
  return { shape: [POOLED_SIZE, length], data };
}

/** Linear interpolation to `reference` positions with half-pixel centers, `[POOLED_SIZE, length]`. Later columns are zero. */
export function createUpsamplingMatrix(length: number, reference: number): TensorData {
  const data = new Float32Array(POOLED_SIZE * length);
  for (let position = 0; position < Math.min(length, reference); position++) {
    const center = Math.max(0, ((position + 0.5) * POOLED_SIZE) / reference - 0.5);
    const cell = Math.floor(center);
    data[cell * length + position] += 1 - (center - cell);
    data[Math.min(cell + 1, POOLED_SIZE - 1) * length + position] += center - cell;
  }
  return { shape: [POOLED_SIZE, length], data };
}
