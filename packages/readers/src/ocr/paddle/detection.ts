// Text detection with DBNet (Liao et al., 2020), which predicts a shrunk region, or kernel, for each text line.
import type { Size } from '@relayout/document';
import { countPixels, findConnectedComponents, forEachRun, getRunCorners } from '../preprocessing/components.js';
import { type GrayImage, resizeImage, WHITE } from '../preprocessing/gray-image.js';
import type { Point } from '../preprocessing/homography.js';
import type { Network, Normalization } from './network.js';
import { findMinAreaRect, fitRect, type RotatedRect } from './rotated-rect.js';

export const DETECTION_NORMALIZATION: Normalization = { mean: [0.485, 0.456, 0.406], std: [0.229, 0.224, 0.225] };

/** Both sides of the input must be multiples of the network's total stride. */
const STRIDE = 32;
/** The input is scaled so that a typical letter has this height in pixels, within the limits below. */
const INPUT_LETTER_HEIGHT = 9;
const DEFAULT_LETTER_HEIGHT = 12;
const MIN_INPUT_PIXELS = 0.5e6;
const MAX_INPUT_PIXELS = 3e6;
const MAX_UPSCALE = 2;
const MIN_KERNEL_PIXELS = 9;

// PaddleOCR's post-processing settings for PP-OCRv6: thresh, box_thresh, unclip_ratio and max_candidates.
const PIXEL_THRESHOLD = 0.2;
const KERNEL_THRESHOLD = 0.45;
const UNCLIP_RATIO = 1.4;
const MAX_LINE_COUNT = 3000;

/** Returns a rectangle around each text line. `letterHeight` sets the detector's resolution; 0 means unknown. */
export async function detectLines(detector: Network, image: GrayImage, letterHeight: number): Promise<RotatedRect[]> {
  const getScaleForPixels = (pixelCount: number): number => Math.sqrt(pixelCount / (image.width * image.height));
  const preferredScale = Math.max(
    INPUT_LETTER_HEIGHT / (letterHeight || DEFAULT_LETTER_HEIGHT),
    getScaleForPixels(MIN_INPUT_PIXELS),
  );
  const scale = Math.min(preferredScale, getScaleForPixels(MAX_INPUT_PIXELS), MAX_UPSCALE);
  const [width, height] = [image.width, image.height].map(
    (side) => STRIDE * Math.max(1, Math.round((scale * side) / STRIDE)),
  );
  const { data } = await detector.run(await resizeImage(image, { width, height }));
  return extractLineRects(data, { width, height }, image);
}

/** Converts the probability map of size `mapSize` to rectangles on an image of size `imageSize`. */
export function extractLineRects(probabilities: Float32Array, mapSize: Size, imageSize: Size): RotatedRect[] {
  const mask = new Uint8Array(probabilities.length);
  for (let i = 0; i < mask.length; i++) mask[i] = probabilities[i] > PIXEL_THRESHOLD ? 0 : WHITE;
  const [scaleX, scaleY] = [imageSize.width / mapSize.width, imageSize.height / mapSize.height];
  return findConnectedComponents({ ...mapSize, data: mask })
    .filter((kernel) => {
      let sum = 0;
      forEachRun(kernel, (y, x0, x1) => {
        for (let x = x0; x < x1; x++) sum += probabilities[y * mapSize.width + x];
      });
      const pixelCount = countPixels(kernel);
      return pixelCount >= MIN_KERNEL_PIXELS && sum / pixelCount >= KERNEL_THRESHOLD;
    })
    .sort((a, b) => b.runs.length - a.runs.length)
    .slice(0, MAX_LINE_COUNT)
    .map((kernel) => {
      const points = getRunCorners(kernel).map(([x, y]): Point => [x * scaleX, y * scaleY]);
      const rect = findMinAreaRect(points);
      // The angle of a nearly square kernel is arbitrary.
      const isElongated = Math.max(rect.width, rect.height) > 2 * Math.min(rect.width, rect.height);
      return unclipRect(isElongated ? rect : fitRect(points, 0));
    });
}

/** Expands a kernel to the text line, by DBNet's offset of area × UNCLIP_RATIO / perimeter. */
function unclipRect({ width, height, ...rect }: RotatedRect): RotatedRect {
  const offset = (width * height * UNCLIP_RATIO) / (2 * (width + height));
  return { ...rect, width: width + 2 * offset, height: height + 2 * offset };
}
