import type { Box } from '@relayout/document';
import { computeQuantile } from '../preprocessing/components.js';
import type { GrayImage } from '../preprocessing/gray-image.js';
import { estimateMedianBrightness } from '../preprocessing/illumination.js';

/** The detector's margin above and below the text, as a ratio of the line height. */
const VERTICAL_MARGIN = 0.12;

/**
 * Finds each character's box in a line crop, and the width of the blank columns before it. CTC gives only approximate
 * `centers`, so the boundary between two characters is the widest gap in the ink between them.
 */
export function locateCharacters(crop: GrayImage, centers: readonly number[]): { box: Box; gap: number }[] {
  const { width, height } = crop;
  const inkColumns = findInkColumns(crop);
  const gaps = [0, ...centers].map((start, i) => findWidestGap(inkColumns, start, centers[i] ?? width));
  return centers.map((center, i) => {
    const left = Math.max(gaps[i][1], center - height / 2);
    const right = Math.min(gaps[i + 1][0], center + height / 2);
    return {
      box: [left, VERTICAL_MARGIN * height, right, (1 - VERTICAL_MARGIN) * height],
      gap: gaps[i][1] - gaps[i][0],
    };
  });
}

/** Returns whether each column of a line crop contains ink, dark or light. The top and bottom rows are ignored. */
function findInkColumns(crop: GrayImage): boolean[] {
  const { data, width, height } = crop;
  const background = estimateMedianBrightness(crop);
  const contrasts = Array.from({ length: width }, () => 0);
  for (let y = Math.round(0.2 * height); y < 0.8 * height; y += 2) {
    const row = data.subarray(y * width, (y + 1) * width);
    for (let x = 0; x < width; x++) contrasts[x] = Math.max(contrasts[x], Math.abs(row[x] - background));
  }
  const threshold = 0.4 * computeQuantile(contrasts, 0.9);
  return contrasts.map((contrast) => contrast > threshold);
}

/** Returns the longest run of blank columns between `start` and `end`, or an empty range at their midpoint. */
function findWidestGap(inkColumns: readonly boolean[], start: number, end: number): [start: number, end: number] {
  let widest: [number, number] = [(start + end) / 2, (start + end) / 2];
  for (let x = start; x < end; x++) {
    const gapStart = x;
    while (x < end && !inkColumns[x]) x++;
    if (x - gapStart > widest[1] - widest[0]) widest = [gapStart, x];
  }
  return widest;
}
