// Box measurements and their encoding as features. Coordinates are in units of the page's median word height.
import type { Box } from '@relayout/document';

/** The number of values that `FeatureWriter.writeBoxPair` writes. */
export const BOX_PAIR_FEATURE_COUNT = 16;

/** sign(x) · log(1 + |x|): resolves small distances and compresses large ones. */
export const signedLog1p = (x: number): number => (x < 0 ? -Math.log(1 - x) : Math.log(1 + x));

export const getWidth = (box: Box): number => box[2] - box[0];
export const getHeight = (box: Box): number => box[3] - box[1];

/** Returns the center of `box` on `axis`: 0 for x, 1 for y. */
export const getCenter = (box: Box, axis: number): number => (box[axis] + box[axis + 2]) / 2;

/** Returns the distance between two boxes on `axis`, which is negative if they overlap. */
export const getGap = (a: Box, b: Box, axis: number): number => Math.max(b[axis] - a[axis + 2], a[axis] - b[axis + 2]);

/** Returns the overlap of two boxes on `axis`, as a fraction of the shorter one. */
export function getOverlapRatio(a: Box, b: Box, axis: number): number {
  const shorterLength = Math.min(a[axis + 2] - a[axis], b[axis + 2] - b[axis]);
  return Math.min(1, Math.max(0, -getGap(a, b, axis) / (shorterLength + 1e-3)));
}

/** Writes features sequentially into `data`. */
export class FeatureWriter {
  constructor(
    readonly data: Float32Array,
    public offset = 0,
  ) {}

  write(value: number | boolean): void {
    this.data[this.offset++] = +value;
  }

  /** Writes the position of `b` relative to `a`. */
  writeBoxPair(a: Box, b: Box): void {
    for (let axis = 0; axis < 2; axis++) {
      this.writeSignedDistance(b[axis] - a[axis]);
      this.writeSignedDistance(b[axis + 2] - a[axis + 2]);
      this.writeSignedDistance(getCenter(b, axis) - getCenter(a, axis));
      this.write(signedLog1p(getGap(a, b, axis)));
      this.write(getOverlapRatio(a, b, axis));
    }
  }

  /** Writes a distance as two features: its signed value and its magnitude. */
  private writeSignedDistance(distance: number): void {
    const logDistance = signedLog1p(distance);
    this.write(logDistance / 2);
    this.write(1 - Math.abs(logDistance));
  }
}
