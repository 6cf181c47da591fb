import type { Box, Size, Word } from '@relayout/document';
import type { GrayImage } from './preprocessing/gray-image.js';

/**
 * The text of one image. `width` and `height` define the coordinate system of the boxes: the input image, rotated
 * clockwise by `degrees`, at any scale.
 */
export interface OcrResult extends Size {
  /** The clockwise rotation that makes the input image upright. Default 0. */
  degrees?: number;
  /** The words of each text line. A word's `confidence`, from 0 to 1, should be that of its least certain character. */
  lines: Word[][];
  /** The bounding boxes of ruling lines. */
  rules?: Box[];
}

/** Detects and recognizes the text of page images. Pass an implementation as the `ocr` option of `readDocument`. */
export interface OcrEngine {
  name: string;
  /** Part of the cache key, with `name`. It must change whenever the results do. */
  version: string;
  /** `lang` is the reader's option of that name. May be called concurrently. */
  recognize(image: GrayImage, lang: string): Promise<OcrResult>;
}
