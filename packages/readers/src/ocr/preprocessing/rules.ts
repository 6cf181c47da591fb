import { type Box, getHeight, getWidth } from '@relayout/document';
import { type Component, countPixels, findConnectedComponents, forEachRun, INK_THRESHOLD } from './components.js';
import { type GrayImage, WHITE } from './gray-image.js';

/** The rows or columns of an image: `count` scan lines, `step` apart, of `length` pixels, `stride` apart. */
interface Axis {
  count: number;
  step: number;
  length: number;
  stride: number;
}

/**
 * Erases ruling lines and underlines in place, since they would merge letters into one component, and returns their
 * boxes. Strokes that cross a line are preserved.
 */
export function extractRules(image: GrayImage, components: readonly Component[], letterHeight: number): Box[] {
  const { data, width, height } = image;
  const rows = { count: height, step: width, length: width, stride: 1 };
  const columns = { count: width, step: 1, length: height, stride: width };
  const maxThickness = Math.max(3, 0.5 * letterHeight);
  const horizontalMask = maskLongRuns(data, rows, 4 * letterHeight);
  const verticalMask = maskLongRuns(data, columns, 3 * letterHeight);
  const original = data.slice();
  const eraseMasked = (mask: Uint8Array, crossingMask: Uint8Array, normal: Axis): void =>
    forEachInkRun(mask, normal, (base, start, end) => {
      if (end - start > maxThickness) return;
      const getIndex = (k: number): number => base + k * normal.stride;
      const isStroke = (k: number): boolean =>
        k >= 0 && k < normal.length && original[getIndex(k)] < INK_THRESHOLD && crossingMask[getIndex(k)] === WHITE;
      // The edge of a rule varies by one pixel; ink that extends further belongs to a letter.
      const hasStrokeBefore = isStroke(start - 1) && isStroke(start - 2);
      const hasStrokeAfter = isStroke(end) && isStroke(end + 1);
      if (hasStrokeBefore && hasStrokeAfter) return;
      // A letter that touches the rule keeps the nearer half of it, which may be part of the letter.
      const from = hasStrokeBefore ? start + Math.ceil((end - start) / 2) : Math.max(0, start - 1);
      const to = hasStrokeAfter ? start + Math.floor((end - start) / 2) : Math.min(normal.length, end + 1);
      for (let k = from; k < to; k++) data[getIndex(k)] = WHITE;
    });
  eraseMasked(horizontalMask, verticalMask, columns);
  eraseMasked(verticalMask, horizontalMask, rows);
  for (const letter of components.filter((component) => isLargeLetter(component, letterHeight))) {
    forEachRun(letter, (y, x0, x1) => {
      const [start, end] = [y * width + x0, y * width + x1];
      data.set(original.subarray(start, end), start);
      for (const mask of [horizontalMask, verticalMask]) mask.fill(WHITE, start, end);
    });
  }
  return [horizontalMask, verticalMask]
    .flatMap((mask) => findConnectedComponents({ data: mask, width, height }))
    .filter((rule) => countPixels(rule) <= maxThickness * Math.max(getWidth(rule.box), getHeight(rule.box)))
    .map(({ box }) => box);
}

/** The strokes of a heading are as long as rules, but they fill more of their bounding box than a frame does. */
function isLargeLetter(component: Component, letterHeight: number): boolean {
  const [width, height] = [getWidth(component.box), getHeight(component.box)];
  if (height < 3 * letterHeight || width > 1.5 * height || width < height / 12) return false;
  return countPixels(component) > 0.2 * width * height;
}

/** Returns a white image in which the runs of at least `minLength` ink pixels along `axis` are black. */
function maskLongRuns(data: Uint8Array, axis: Axis, minLength: number): Uint8Array {
  const mask = new Uint8Array(data.length).fill(WHITE);
  forEachInkRun(data, axis, (base, start, end) => {
    if (end - start >= minLength) for (let k = start; k < end; k++) mask[base + k * axis.stride] = 0;
  });
  return mask;
}

function forEachInkRun(
  data: Uint8Array,
  { count, step, length, stride }: Axis,
  visit: (base: number, start: number, end: number) => void,
): void {
  for (let base = 0; base < count * step; base += step) {
    for (let k = 0; k < length; k++) {
      const start = k;
      while (k < length && data[base + k * stride] < INK_THRESHOLD) k++;
      if (k > start) visit(base, start, k);
    }
  }
}
