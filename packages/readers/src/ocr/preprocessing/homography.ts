import { type Box, getBoxCorners, getPolygonBox, type Matrix, type Size } from '@relayout/document';

export type Point = [x: number, y: number];

/** A projective transform, as a 3 × 3 matrix in row-major order that multiplies the column vector `[x, y, 1]`. */
export type Homography = readonly [number, number, number, number, number, number, number, number, number];

export const toHomography = ([a, b, c, d, e, f]: Matrix): Homography => [a, c, e, b, d, f, 0, 0, 1];

export const createTranslation = (x: number, y: number): Homography => [1, 0, x, 0, 1, y, 0, 0, 1];

/** Maps an image of size `from` to the same image at size `to`. */
export const createScaling = (from: Size, to: Size): Homography =>
  toHomography([to.width / from.width, 0, 0, to.height / from.height, 0, 0]);

/** Returns the transform that applies `transforms` from first to last. */
export function composeHomographies(...transforms: Homography[]): Homography {
  return transforms.reduce((first, second) => {
    const product = first.map((_, i) => {
      const [row, column] = [i - (i % 3), i % 3];
      return second[row] * first[column] + second[row + 1] * first[column + 3] + second[row + 2] * first[column + 6];
    });
    return product as unknown as Homography;
  });
}

export function invertHomography([a, b, c, d, e, f, g, h, i]: Homography): Homography {
  // biome-ignore format: a matrix
  const adjugate = [
    e * i - f * h, c * h - b * i, b * f - c * e,
    f * g - d * i, a * i - c * g, c * d - a * f,
    d * h - e * g, b * g - a * h, a * e - b * d,
  ];
  const determinant = a * adjugate[0] + b * adjugate[3] + c * adjugate[6];
  return adjugate.map((value) => value / determinant) as unknown as Homography;
}

/** Maps the rectangle of `size` to the quadrilateral `corners`, which run clockwise from the top left. */
export function fitHomography(size: Size, corners: readonly Point[]): Homography {
  const [[x0, y0], [x1, y1], [x2, y2], [x3, y3]] = corners;
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - sumY * (x3 - x2)) / determinant;
  const h = (sumY * (x1 - x2) - sumX * (y1 - y2)) / determinant;
  // biome-ignore format: a matrix
  const fromUnitSquare: Homography = [
    x1 - x0 + g * x1, x3 - x0 + h * x3, x0,
    y1 - y0 + g * y1, y3 - y0 + h * y3, y0,
    g, h, 1,
  ];
  return composeHomographies(createScaling(size, { width: 1, height: 1 }), fromUnitSquare);
}

export function projectPoint([a, b, c, d, e, f, g, h, i]: Homography, [x, y]: Point): Point {
  const w = g * x + h * y + i;
  return [(a * x + b * y + c) / w, (d * x + e * y + f) / w];
}

/** Returns the axis-aligned bounding box of the transformed `box`. */
export function projectBox(transform: Homography, box: Readonly<Box>): Box {
  const corners = getBoxCorners(box);
  return getPolygonBox([0, 2, 4, 6].flatMap((i) => projectPoint(transform, [corners[i], corners[i + 1]])));
}

export const getBoxCenter = ([x0, y0, x1, y1]: Readonly<Box>): Point => [(x0 + x1) / 2, (y0 + y1) / 2];
