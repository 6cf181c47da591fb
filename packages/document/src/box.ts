/** `[x0, y0, x1, y1]`, origin top left, in the source's own units. */
export type Box = [x0: number, y0: number, x1: number, y1: number];

/** Largest accepted coordinate. It exceeds any page in any unit, and keeps sums and areas finite. */
export const MAX_COORDINATE = 1e12;

export interface Size {
  width: number;
  height: number;
}

/** The same rectangle with its corners in order. */
export function normalizeBox([x0, y0, x1, y1]: Readonly<Box>): Box {
  return [Math.min(x0, x1), Math.min(y0, y1), Math.max(x0, x1), Math.max(y0, y1)];
}

/** Bounding box of `boxes`; zeros if the list is empty. */
export function mergeBoxes(boxes: readonly Readonly<Box>[]): Box {
  if (boxes.length === 0) return [0, 0, 0, 0];
  const union: Box = [...boxes[0]];
  for (const [x0, y0, x1, y1] of boxes) {
    union[0] = Math.min(union[0], x0);
    union[1] = Math.min(union[1], y0);
    union[2] = Math.max(union[2], x1);
    union[3] = Math.max(union[3], y1);
  }
  return union;
}

/** Axis-aligned bounding box of a polygon given as `x, y, x, y, …`. */
export function getPolygonBox(coordinates: readonly number[]): Box {
  const corners: Box[] = [];
  for (let i = 0; i + 1 < coordinates.length; i += 2) {
    corners.push([coordinates[i], coordinates[i + 1], coordinates[i], coordinates[i + 1]]);
  }
  return mergeBoxes(corners);
}

/** Rescales `box` from a page of size `from` to size `to`. */
export function scaleBox(box: Readonly<Box>, from: Size, to: Size): Box {
  const scales = [to.width / from.width, to.height / from.height];
  return box.map((value, i) => value * scales[i % 2]) as Box;
}

/** Normalizes `box` to the models' input range: integers from 0 to 1000 on each axis, clamped to the page. */
export function scaleBoxToGrid(box: Readonly<Box>, page: Size): Box {
  const scale = (value: number, size: number): number => Math.min(1000, Math.max(0, Math.floor((1000 * value) / size)));
  const [x0, y0, x1, y1] = normalizeBox(box);
  return [scale(x0, page.width), scale(y0, page.height), scale(x1, page.width), scale(y1, page.height)];
}
