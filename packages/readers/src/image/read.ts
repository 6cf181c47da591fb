import { hash } from 'node:crypto';
import { type Page, type Size, scaleBox } from '@relayout/document';
import { mapPages } from '@relayout/utils/node';
import { readScan } from '../ocr/scan.js';
import type { ReadOptions } from '../options.js';
import { openPageImages } from './decode.js';

/** Reads each page of an image file by OCR. `path` is the file's path, if it has one. */
export async function readImage(
  bytes: Uint8Array,
  source: string,
  options: ReadOptions,
  path?: string,
): Promise<Page[]> {
  const images = await openPageImages(bytes, source);
  const digest = hash('sha256', bytes);
  return mapPages(images.length, async (index) => {
    const image = images[index];
    const page = await readScan(
      { ...image, id: `${digest} ${index}`, path: images.length === 1 ? path : undefined },
      options,
    );
    return options.upright === false && image.storedSize ? resizePage(page, image.storedSize) : page;
  });
}

function resizePage(page: Page, size: Size): Page {
  const words = page.words.map((word) => ({ ...word, box: scaleBox(word.box, page, size) }));
  return {
    ...page,
    ...size,
    words,
    ...(page.rules && { rules: page.rules.map((rule) => scaleBox(rule, page, size)) }),
  };
}
