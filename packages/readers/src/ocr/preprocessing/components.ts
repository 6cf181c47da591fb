import { type Box, getHeight, getWidth, type Size } from '@relayout/document';
import type { GrayImage } from './gray-image.js';
import type { Point } from './homography.js';

/** The binarization threshold after `normalizeIllumination`: darker pixels are foreground (ink). */
export const INK_THRESHOLD = 170;

/** A connected component of foreground pixels: a letter, a part of one, or several that touch. */
export interface Component {
  box: Box;
  /** Run-length encoded pixels, as `y, x0, x1, y, x0, x1, …`, where `x1` is exclusive. */
  runs: number[];
}

export function forEachRun({ runs }: Component, visit: (y: number, x0: number, x1: number) => void): void {
  for (let i = 0; i < runs.length; i += 3) visit(runs[i], runs[i + 1], runs[i + 2]);
}

export function countPixels(component: Component): number {
  let count = 0;
  forEachRun(component, (_, x0, x1) => {
    count += x1 - x0;
  });
  return count;
}

/** Returns the corners of every run, which include all vertices of the component's convex hull. */
export function getRunCorners(component: Component): Point[] {
  const points: Point[] = [];
  forEachRun(component, (y, x0, x1) => points.push([x0, y], [x1, y], [x0, y + 1], [x1, y + 1]));
  return points;
}

/** Labels the 8-connected components of the pixels below `threshold`, by union-find over each row's runs. */
export function findConnectedComponents({ data, width, height }: GrayImage, threshold = INK_THRESHOLD): Component[] {
  const runs: number[] = [];
  const parents: number[] = [];
  const findRoot = (run: number): number => {
    while (parents[run] !== run) run = parents[run] = parents[parents[run]];
    return run;
  };
  let above = 0;
  for (let y = 0; y < height; y++) {
    const rowStart = parents.length;
    for (let x = 0; x < width; x++) {
      if (data[y * width + x] >= threshold) continue;
      const start = x;
      while (x < width && data[y * width + x] < threshold) x++;
      const run = parents.push(parents.length) - 1;
      runs.push(y, start, x);
      while (above < rowStart && runs[3 * above + 2] < start) above++;
      for (let other = above; other < rowStart && runs[3 * other + 1] <= x; other++)
        parents[findRoot(run)] = findRoot(other);
    }
    above = rowStart;
  }

  const components = new Map<number, Component>();
  for (let run = 0; run < parents.length; run++) {
    const [y, x0, x1] = [runs[3 * run], runs[3 * run + 1], runs[3 * run + 2]];
    const component = components.get(findRoot(run));
    if (component) {
      component.box = [Math.min(component.box[0], x0), component.box[1], Math.max(component.box[2], x1), y + 1];
      component.runs.push(y, x0, x1);
    } else components.set(findRoot(run), { box: [x0, y, x1, y + 1], runs: [y, x0, x1] });
  }
  return [...components.values()];
}

/** Returns the bounding box of the ink in the columns from `startX` to `endX`, or undefined if there is none. */
export function findInkBox({ data, width, height }: GrayImage, startX = 0, endX = width): Box | undefined {
  let [x0, y0, x1, y1] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    for (let x = startX; x < endX; x++) {
      if (data[y * width + x] >= INK_THRESHOLD) continue;
      x0 = Math.min(x0, x);
      y0 = Math.min(y0, y);
      x1 = Math.max(x1, x + 1);
      y1 = y + 1;
    }
  }
  return x1 > x0 ? [x0, y0, x1, y1] : undefined;
}

/** Returns the `q`-quantile of `values`, without interpolation. */
export function computeQuantile(values: readonly number[], q: number): number {
  return values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(q * values.length))];
}

/** Returns the weighted median of `values`, or undefined if there are none. */
export function computeWeightedMedian(
  values: readonly (readonly [value: number, weight: number])[],
): number | undefined {
  let remainingWeight = values.reduce((sum, [, weight]) => sum + weight, 0) / 2;
  return values
    .toSorted((a, b) => a[0] - b[0])
    .find(([, weight]) => {
      remainingWeight -= weight;
      return remainingWeight <= 0;
    })?.[0];
}

/** Estimates the typical letter height in pixels. Returns undefined if no component has a letter's size. */
export function estimateLetterHeight(components: readonly Component[], { width, height }: Size): number | undefined {
  const heights = components
    .filter(({ box }) => getHeight(box) >= 5 && getWidth(box) >= 3 && getWidth(box) < 8 * getHeight(box))
    .map(({ box }) => getHeight(box))
    .filter((size) => size < Math.max(width, height) / 4 || components.length < 20);
  // Weighting by height keeps numerous specks from dominating.
  return computeWeightedMedian(heights.map((size) => [size, size]));
}
