// Box arithmetic for the per-glyph loops. Unlike that of `@relayout/document`, it does not round.
import { type Box, getHeight, getWidth, type Matrix } from '@relayout/document';
import Flatbush from 'flatbush';

/** The bounding box of `box` after an affine transform. */
export function mapBox(matrix: Matrix, box: Readonly<Box>): Box {
  const xx0 = matrix[0] * box[0];
  const xx1 = matrix[0] * box[2];
  const yx0 = matrix[1] * box[0];
  const yx1 = matrix[1] * box[2];
  const xy0 = matrix[2] * box[1];
  const xy1 = matrix[2] * box[3];
  const yy0 = matrix[3] * box[1];
  const yy1 = matrix[3] * box[3];
  return [
    matrix[4] + Math.min(xx0, xx1) + Math.min(xy0, xy1),
    matrix[5] + Math.min(yx0, yx1) + Math.min(yy0, yy1),
    matrix[4] + Math.max(xx0, xx1) + Math.max(xy0, xy1),
    matrix[5] + Math.max(yx0, yx1) + Math.max(yy0, yy1),
  ];
}

/** The transform that applies `first` and then `second`. */
export function composeMatrices(first: Matrix, [a, b, c, d, e, f]: Matrix): Matrix {
  const [m0, m1, m2, m3, m4, m5] = first;
  return [a * m0 + c * m1, b * m0 + d * m1, a * m2 + c * m3, b * m2 + d * m3, a * m4 + c * m5 + e, b * m4 + d * m5 + f];
}

/** The intersection of two boxes. Its width or height is negative if they are disjoint. */
export function intersectBoxes(a: Readonly<Box>, b: Readonly<Box>): Box {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

export const getArea = (box: Readonly<Box>): number => Math.max(0, getWidth(box)) * Math.max(0, getHeight(box));

export function containsBox(outer: Readonly<Box>, inner: Readonly<Box>): boolean {
  return outer[0] <= inner[0] && outer[1] <= inner[1] && outer[2] >= inner[2] && outer[3] >= inner[3];
}

/** `box` scaled about its center by `factor`. */
export function shrinkBox(box: Readonly<Box>, factor: number): Box {
  const dx = (getWidth(box) * (1 - factor)) / 2;
  const dy = (getHeight(box) * (1 - factor)) / 2;
  return [box[0] + dx, box[1] + dy, box[2] - dx, box[3] - dy];
}

export const containsCenter = (outer: Readonly<Box>, inner: Readonly<Box>): boolean =>
  containsBox(outer, shrinkBox(inner, 0));

/** Rounds to a hundredth of a point. */
export const roundBox = (box: Readonly<Box>): Box => box.map((edge) => Math.round(100 * edge) / 100) as Box;

/** Returns the items whose boxes intersect a query box. */
export type BoxSearch<Item> = (query: Readonly<Box>) => Item[];

export function createBoxSearch<Item extends { box: Box }>(items: readonly Item[]): BoxSearch<Item> {
  if (items.length === 0) return () => [];
  const index = new Flatbush(items.length);
  for (const { box } of items) index.add(box[0], box[1], box[2], box[3]);
  index.finish();
  return (query) => index.search(query[0], query[1], query[2], query[3]).map((itemIndex) => items[itemIndex]);
}
