// Finds text that is drawn as an image or as outlines, and so needs OCR.
import { type Box, getHeight, getWidth, mergeBoxes } from '@relayout/document';
import { findConnectedComponents } from '../ocr/preprocessing/components.js';
import { createBoxSearch, getArea } from './geometry.js';
import { getClippedBox, type PageObject } from './objects.js';
import { type PdfPage, type Rendering, renderRegion } from './page.js';
import { BEZIER_SEGMENT } from './rules.js';

/** A glyph's outline has about this many path segments. */
const SEGMENTS_PER_GLYPH = 15;
/** Pixels per point. */
const RENDER_SCALE = 1.5;
const MAX_RENDER_PIXELS = 2.5e6;
/** The difference from the background's gray level at which a pixel is ink. */
const MIN_INK_CONTRAST = 80;
/** The fewest glyph-like components side by side that count as text. */
const MIN_CHAIN_LENGTH = 3;

/** The filled paths with curves, if they have enough segments for `minGlyphCount` glyphs. */
export function findOutlineCandidates(
  { pdfium }: PdfPage,
  objects: readonly PageObject[],
  minGlyphCount: number,
): PageObject[] {
  let totalSegmentCount = 0;
  const paths = objects.filter(({ type, fillColor, handle }) => {
    const segmentCount = type === 'path' && fillColor ? pdfium._FPDFPath_CountSegments(handle) : 0;
    if (segmentCount < 8) return false;
    let curveCount = 0;
    for (let i = 0; i < Math.min(segmentCount, 256); i++)
      curveCount += Number(
        pdfium._FPDFPathSegment_GetType(pdfium._FPDFPath_GetPathSegment(handle, i)) === BEZIER_SEGMENT,
      );
    // Circles and rounded rectangles have four curves of three points each.
    if (curveCount === 12 || (curveCount === 0 && segmentCount % 5 === 0)) return false;
    totalSegmentCount += segmentCount;
    return true;
  });
  return totalSegmentCount >= SEGMENTS_PER_GLYPH * minGlyphCount ? paths : [];
}

/** Counts the glyph-like shapes in a rendering of the region of `objects`. The page's real text must be inactive. */
export function countDrawnGlyphs(page: PdfPage, objects: readonly PageObject[]): number {
  const region = mergeBoxes(objects.map(getClippedBox));
  if (getArea(region) === 0) return 0;
  const rendering = renderRegion(page, region, Math.min(RENDER_SCALE, Math.sqrt(MAX_RENDER_PIXELS / getArea(region))));
  const components = findConnectedComponents({ ...rendering, data: binarize(rendering) }).filter(({ box, runs }) => {
    let inkArea = 0;
    for (let i = 0; i < runs.length; i += 3) inkArea += runs[i + 2] - runs[i + 1];
    const [width, height] = [getWidth(box), getHeight(box)];
    // The bars and modules of barcodes are solid.
    return (
      height >= 4 &&
      width >= 2 &&
      width < 6 * height &&
      inkArea < 0.85 * width * height &&
      inkArea > 0.15 * width * height
    );
  });
  const boxes = components.map(({ box }) => box);
  // Text may run down the page.
  return Math.max(countChained(boxes), countChained(boxes.map(([x0, y0, x1, y1]) => [y0, x0, y1, x1])));
}

/** Black where a pixel differs from the most frequent gray level, and white elsewhere. */
function binarize({ data, width, height }: Rendering): Uint8Array {
  const gray = new Uint8Array(width * height);
  const histogram = new Uint32Array(32);
  for (let i = 0; i < gray.length; i++) {
    gray[i] = (data[4 * i] + 2 * data[4 * i + 1] + data[4 * i + 2]) >> 2;
    histogram[gray[i] >> 3]++;
  }
  const background = 8 * histogram.indexOf(Math.max(...histogram)) + 4;
  for (let i = 0; i < gray.length; i++) gray[i] = Math.abs(gray[i] - background) >= MIN_INK_CONTRAST ? 0 : 255;
  return gray;
}

/** Counts the characters in chains of boxes that are close together, similar in height and aligned at top or bottom. */
function countChained(boxes: readonly Box[]): number {
  const items = boxes.map((box) => ({ box, isChained: false })).sort((a, b) => a.box[0] - b.box[0]);
  const search = createBoxSearch(items);
  const findNext = ([, y0, x1, y1]: Box) => {
    const height = y1 - y0;
    const isNext = ({ box, isChained }: (typeof items)[number]): boolean =>
      !isChained &&
      box[0] >= x1 - 1 &&
      Math.abs(Math.log2(getHeight(box) / height)) < 0.8 &&
      Math.min(Math.abs(box[1] - y0), Math.abs(box[3] - y1)) <= 0.15 * height + 0.5;
    return search([x1, y0, x1 + 1.2 * height, y1])
      .filter(isNext)
      .sort((a, b) => a.box[0] - b.box[0])[0];
  };
  let count = 0;
  for (const first of items) {
    const chain: Box[] = [];
    for (let item = first; item && !item.isChained; item = findNext(item.box)) {
      item.isChained = true;
      chain.push(item.box);
    }
    // At low resolution several letters merge into one wide component.
    if (chain.length >= MIN_CHAIN_LENGTH)
      for (const box of chain) count += Math.max(1, Math.floor(getWidth(box) / getHeight(box)));
  }
  return count;
}
