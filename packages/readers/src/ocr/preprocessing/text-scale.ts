import { type Component, estimateLetterHeight, findConnectedComponents } from './components.js';
import { type GrayImage, resizeImage, scaleSize } from './gray-image.js';
import { normalizeIllumination } from './illumination.js';

/** More detail only costs time, and splits dot-matrix letters into dots. */
const MAX_LETTER_HEIGHT = 30;
const REDUCED_LETTER_HEIGHT = 20;

export interface MeasuredImage {
  image: GrayImage;
  /** `image` after `normalizeIllumination`. */
  normalized: GrayImage;
  components: Component[];
  /** The typical letter height in pixels; 0 if the image has no letters. */
  letterHeight: number;
}

export function measureText(image: GrayImage): MeasuredImage {
  const normalized = normalizeIllumination(image);
  const components = findConnectedComponents(normalized);
  return { image, normalized, components, letterHeight: estimateLetterHeight(components, image) ?? 0 };
}

/** Measures `image`, and first downscales it if its letters are taller than MAX_LETTER_HEIGHT. */
export async function normalizeTextScale(image: GrayImage): Promise<MeasuredImage> {
  const measured = measureText(image);
  if (measured.letterHeight <= MAX_LETTER_HEIGHT) return measured;
  return measureText(await resizeImage(image, scaleSize(image, REDUCED_LETTER_HEIGHT / measured.letterHeight)));
}
