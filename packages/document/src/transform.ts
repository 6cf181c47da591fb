import { type Box, getPolygonBox, type Size } from './box.js';
import type { Page } from './document.js';

/** `[a, b, c, d, e, f]` takes the point `x, y` to `ax + cy + e, bx + dy + f`. */
export type Matrix = readonly [number, number, number, number, number, number];

export const getWidth = (box: Readonly<Box>): number => box[2] - box[0];
export const getHeight = (box: Readonly<Box>): number => box[3] - box[1];
export const getVerticalOverlap = (a: Readonly<Box>, b: Readonly<Box>): number =>
  Math.min(a[3], b[3]) - Math.max(a[1], b[1]);
export const getHorizontalGap = (a: Readonly<Box>, b: Readonly<Box>): number =>
  Math.max(a[0], b[0]) - Math.min(a[2], b[2]);

/** Rounds a computed coordinate to six significant digits, which is precise enough for any unit. */
export function roundCoordinate(value: number): number {
  return Math.abs(value) < 1e-9 ? 0 : Number(value.toPrecision(6));
}

/** The corners of `box`, clockwise from its top left, as `x, y, x, y, …`. */
export function getBoxCorners([x0, y0, x1, y1]: Readonly<Box>): number[] {
  return [x0, y0, x1, y0, x1, y1, x0, y1];
}

/** Axis-aligned bounding box of `box` after the affine transform. */
export function transformBox([a, b, c, d, e, f]: Matrix, box: Readonly<Box>): Box {
  const corners = getBoxCorners(box);
  const map = (value: number, i: number): number =>
    i % 2 === 0 ? a * value + c * corners[i + 1] + e : b * corners[i - 1] + d * value + f;
  return getPolygonBox(corners.map((value, i) => roundCoordinate(map(value, i))));
}

/** Size of the bounding box of a page rotated by `degrees`. */
export function getRotatedSize({ width, height }: Size, degrees: number): Size {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.abs(Math.cos(radians)), Math.abs(Math.sin(radians))];
  const round = degrees % 90 === 0 ? roundCoordinate : Math.round;
  return { width: round(width * cos + height * sin), height: round(width * sin + height * cos) };
}

/** Clockwise rotation by `degrees` that maps the center of `from` to the center of `to`. */
export function createRotationMatrix(degrees: number, from: Size, to: Size): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
  const [x, y] = [from.width / 2, from.height / 2];
  return [cos, sin, -sin, cos, to.width / 2 - cos * x + sin * y, to.height / 2 - sin * x - cos * y];
}

/** Rotates the words, ruling lines and widgets of `page` clockwise by `degrees`. */
export function rotatePage(page: Page, degrees: number, size: Size = getRotatedSize(page, degrees)): Page {
  if (degrees % 360 === 0) return page;
  const matrix = createRotationMatrix(degrees, page, size);
  return {
    ...page,
    ...size,
    words: page.words.map((word) => ({ ...word, box: transformBox(matrix, word.box) })),
    ...(page.widgets && {
      widgets: page.widgets.map((widget) => ({ ...widget, box: transformBox(matrix, widget.box) })),
    }),
    ...(page.rules && { rules: page.rules.map((rule) => transformBox(matrix, rule)) }),
  };
}
