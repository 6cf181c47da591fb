import { createRotationMatrix, type Size } from '@relayout/document';
import { polygonHull } from 'd3-polygon';
import {
  composeHomographies,
  createScaling,
  createTranslation,
  type Homography,
  type Point,
  toHomography,
} from '../preprocessing/homography.js';

export interface RotatedRect extends Size {
  center: Point;
  /** The clockwise angle of the side whose length is `width`. */
  degrees: number;
}

/** Returns the minimum-area rectangle around `points`, with `degrees` from -45 to 45. */
export function findMinAreaRect(points: Point[]): RotatedRect {
  const hull = polygonHull(points) ?? points;
  const candidates = hull.map(([x, y], i) => {
    const [nextX, nextY] = hull[(i + 1) % hull.length];
    const degrees = (Math.atan2(nextY - y, nextX - x) * 180) / Math.PI;
    return fitRect(hull, degrees - 90 * Math.round(degrees / 90));
  });
  return candidates.reduce((best, rect) => (rect.width * rect.height < best.width * best.height ? rect : best));
}

/** Returns the smallest rectangle around `points` that has the given angle. */
export function fitRect(points: readonly Point[], degrees: number): RotatedRect {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  let [u0, v0, u1, v1] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of points) {
    const [u, v] = [x * cos + y * sin, y * cos - x * sin];
    [u0, v0, u1, v1] = [Math.min(u0, u), Math.min(v0, v), Math.max(u1, u), Math.max(v1, v)];
  }
  const [u, v] = [(u0 + u1) / 2, (v0 + v1) / 2];
  return { center: [u * cos - v * sin, u * sin + v * cos], width: u1 - u0, height: v1 - v0, degrees };
}

/** Returns the same rectangle with its reading direction rotated clockwise by `degrees`, a multiple of 90. */
export function reorientRect(rect: RotatedRect, degrees: number): RotatedRect {
  const size = degrees % 180 === 0 ? rect : { width: rect.height, height: rect.width };
  return { ...rect, ...size, degrees: rect.degrees + degrees };
}

/** Maps the pixels of a crop of size `cropSize` onto `rect`. */
export function createCropTransform(rect: RotatedRect, cropSize: Size): Homography {
  return composeHomographies(
    createScaling(cropSize, rect),
    toHomography(createRotationMatrix(rect.degrees, rect, { width: 0, height: 0 })),
    createTranslation(...rect.center),
  );
}
