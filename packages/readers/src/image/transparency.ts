import type { Size } from '@relayout/document';
import { findConnectedComponents, forEachRun } from '../ocr/preprocessing/components.js';
import { WHITE } from '../ocr/preprocessing/gray-image.js';

/** Pixels with a lower alpha belong to the background. */
const MIN_ALPHA = 32;
/** A shape with no darker pixel than this is illegible on white. */
const MIN_LIGHT_BRIGHTNESS = 200;

/**
 * Makes light text on a transparent background black, in place. `pixels` is the gray or RGB image, flattened onto white.
 * Each opaque shape is treated separately, so dark text, and white paper that has text on it, are unchanged.
 */
export function darkenLightShapes({ data, width, height }: Size & { data: Uint8Array }, alpha: Uint8Array): void {
  if (!alpha.some((value) => value < MIN_ALPHA)) return;
  const channelCount = data.length / alpha.length;
  const transparency = { data: alpha.map((value) => WHITE - value), width, height };
  for (const shape of findConnectedComponents(transparency, WHITE - MIN_ALPHA)) {
    let maxAlpha = 0;
    let isLight = true;
    forEachRun(shape, (y, x0, x1) => {
      for (let i = y * width + x0; isLight && i < y * width + x1; i++) {
        maxAlpha = Math.max(maxAlpha, alpha[i]);
        // The green channel approximates luminance.
        isLight = data[channelCount * i + (channelCount >> 1)] >= MIN_LIGHT_BRIGHTNESS;
      }
    });
    // A faint shape is a watermark or a shadow.
    if (!isLight || maxAlpha < WHITE / 2) continue;
    forEachRun(shape, (y, x0, x1) => {
      for (let i = y * width + x0; i < y * width + x1; i++)
        data.fill(transparency.data[i], channelCount * i, channelCount * (i + 1));
    });
  }
}
