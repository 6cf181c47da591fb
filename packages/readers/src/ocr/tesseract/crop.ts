import { type Box, getHeight, getHorizontalGap, getVerticalOverlap, getWidth, mergeBoxes } from '@relayout/document';
import { type Component, forEachRun, INK_THRESHOLD } from '../preprocessing/components.js';
import { type GrayImage, WHITE } from '../preprocessing/gray-image.js';
import { deskewBox, type Phrase } from './phrases.js';
import type { Segmentation } from './segmentation.js';

/** A region of a page that contains the ink of one text line only. */
export interface LineCrop extends GrayImage {
  left: number;
  top: number;
}

/** Crops a phrase with its punctuation, and with its part of any component that also touches an adjacent line. */
export function cropPhrase({ image, letters, specks }: Segmentation, phrase: Phrase): LineCrop {
  const { band, slope } = phrase;
  const height = getHeight(band);
  const punctuation = specks.filter(({ box }) => {
    if (getHorizontalGap(box, band) > 0.8 * height || getHeight(box) >= height || getWidth(box) >= 2 * height)
      return false;
    const [, y0, , y1] = deskewBox(box, phrase);
    return (y0 + y1) / 2 > band[1] - 0.45 * height && (y0 + y1) / 2 < band[3] + 0.25 * height;
  });
  const multilineComponents = letters.filter(
    ({ box }) =>
      getHeight(box) > 1.6 * height &&
      getHeight(box) < 4 * height &&
      getHorizontalGap(box, band) < 0 &&
      getVerticalOverlap(deskewBox(box, phrase), band) > 0.6 * height,
  );
  const margin = 0.6 * height + (Math.abs(slope) * getWidth(band)) / 2;
  const clip: Box = [band[0] - 2 * height, band[1] - margin, band[2] + 2 * height, band[3] + margin];
  return cropComponents(image, [...phrase.components, ...punctuation, ...multilineComponents], clip);
}

/** Crops `components` with their anti-aliased edges, clipped to `clip`. */
export function cropComponents(
  image: GrayImage,
  components: readonly Component[],
  clip: Box = [0, 0, image.width, image.height],
): LineCrop {
  const bounds = mergeBoxes(components.map(({ box }) => box));
  const [left, top] = [0, 1].map((i) => Math.max(0, Math.floor(Math.max(bounds[i], clip[i])) - 1));
  const right = Math.min(image.width, Math.ceil(Math.min(bounds[2], clip[2])) + 1);
  const bottom = Math.min(image.height, Math.ceil(Math.min(bounds[3], clip[3])) + 1);
  const [width, height] = [right - left, bottom - top];
  const data = new Uint8Array(width * height).fill(WHITE);
  // The background is copied too, because it contains strokes that are lighter than INK_THRESHOLD.
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const value = image.data[(top + y) * image.width + left + x];
      if (value >= INK_THRESHOLD) data[y * width + x] = value;
    }
  }
  for (const component of components) {
    forEachRun(component, (row, x0, x1) => {
      for (let y = Math.max(top, row - 1); y < Math.min(bottom, row + 2); y++) {
        for (let x = Math.max(left, x0 - 2); x < Math.min(right, x1 + 2); x++) {
          data[(y - top) * width + x - left] = image.data[y * image.width + x];
        }
      }
    });
  }
  return { data, width, height, left, top };
}
