import type { Size } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { readInput } from '../files.js';

/** Returns the pixel dimensions of an image after its EXIF rotation. Only the header is parsed. */
export async function imageSize(path: string): Promise<Size> {
  const { imageMeta } = await import('image-meta');
  // In a JPEG, the dimensions follow the thumbnails and the color profile, so their offset may be large.
  for (const length of [2 ** 14, 2 ** 26]) {
    const bytes = await readInput(path, length);
    try {
      const { width, height, orientation = 1 } = imageMeta(bytes);
      if (width && height) return orientation > 4 ? { width: height, height: width } : { width, height };
    } catch {
      // The header is longer than `length`, or corrupt.
    }
  }
  throw new InputError(`${path}: not an image, or its header is damaged`);
}
