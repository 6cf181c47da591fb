import type { Size } from '@relayout/document';
import { InputError } from '@relayout/utils';

const MB = 2 ** 20;

/** The largest PDF or image. */
export const MAX_FILE_BYTES = 256 * MB;
/** The largest JSON, XML or text file. Parsed, it takes several times as much memory. */
export const MAX_TEXT_BYTES = 128 * MB;
const MAX_PAGES = 10_000;
/** A4 at 1,000 dpi fits, and so does a photo from a 108-megapixel phone. */
const MAX_PIXELS = 120_000_000;

export function checkBytes(source: string, bytes: number, limit: number): void {
  if (bytes > limit) throw new InputError(`${source}: larger than the limit of ${limit / MB} MB`);
}

export function checkPages(source: string, pages: number): void {
  if (pages > MAX_PAGES) throw new InputError(`${source}: has ${pages} pages; the limit is ${MAX_PAGES}`);
}

export const isOverPixelLimit = ({ width, height }: Size): boolean => width * height > MAX_PIXELS;

export function checkPixels(source: string, { width, height }: Size): void {
  if (isOverPixelLimit({ width, height })) {
    throw new InputError(
      `${source}: an image of ${width} × ${height} pixels is over the limit of ${MAX_PIXELS / 1e6} million`,
    );
  }
}
