import { hash } from 'node:crypto';
import {
  type Box,
  getHeight,
  getHorizontalGap,
  getVerticalOverlap,
  getWidth,
  mergeBoxes,
  type Page,
  type Size,
  type Word,
} from '@relayout/document';
import { findCacheEntry, readCacheEntry, writeCacheEntry } from '@relayout/utils/node';
import { decodePixels, type PageImage } from '../image/decode.js';
import type { ReadOptions } from '../options.js';
import { createPageFromLines, createPageFromWords } from '../page.js';
import { type PageFrame, renderPageFrame, selectPageFrame } from './page-frame.js';
import { composeHomographies, getBoxCenter, invertHomography, projectBox } from './preprocessing/homography.js';
import { type Recognition, recognizeImage } from './recognize.js';
import { DEFAULT_OCR_LANGUAGE, resolveOcrEngine } from './registry.js';

/** Increment when a change to decoding or to `preprocessing/` changes results, to invalidate the cache. */
const CACHE_VERSION = 2;
/** A letter-size page at 300 dpi. Larger images are downscaled to this. */
const MAX_WORKING_PIXELS = 9e6;

interface Scan extends PageImage {
  /** Identifies the image's content in the cache. */
  id: string;
  /** The path of a file that contains only this image. */
  path?: string;
  /** Words from a text layer. They replace the OCR words that they overlap. */
  known?: Word[];
}

/** Reads an image by OCR, or from the cache. Boxes are in the units of `scan.size`. */
export async function readScan(scan: Scan, options: ReadOptions): Promise<Page> {
  const { lang = DEFAULT_OCR_LANGUAGE, upright = true, cache } = options;
  const engine = resolveOcrEngine(options);
  const correctPerspective = !scan.known?.length;
  const keyParts = [CACHE_VERSION, engine.name, engine.version, lang, correctPerspective, scan.id];
  const key = hash('sha256', JSON.stringify(keyParts)).slice(0, 32);

  let recognition = cache ? await readCachedRecognition(`${key}.json`) : undefined;
  if (!recognition) {
    const image = await decodePixels(scan, 'gray', MAX_WORKING_PIXELS);
    recognition = await recognizeImage(image, { engine, lang, sourceSize: scan.size, correctPerspective });
    if (cache) await writeCacheEntry(`${key}.json`, JSON.stringify(recognition));
  }

  const frame = selectPageFrame(recognition, scan.size, upright);
  const page = createPage(scan, recognition, frame);
  if (frame.degrees === 0 && scan.path) return { ...page, image: scan.path };
  if (!cache) return page;
  const imageName = `${key}-${frame.degrees?.toFixed(1) ?? 'rectified'}.jpg`;
  const image = findCacheEntry(imageName) ?? (await writeCacheEntry(imageName, await renderPageFrame(scan, frame)));
  return image ? { ...page, image } : page;
}

async function readCachedRecognition(name: string): Promise<Recognition | undefined> {
  try {
    return JSON.parse(String(await readCacheEntry(name)));
  } catch {
    // The entry is missing or corrupt.
    return undefined;
  }
}

function createPage({ source, known = [] }: Scan, recognition: Recognition, frame: PageFrame): Page {
  const sourceToFrame = invertHomography(frame.toSource);
  const toFrame = composeHomographies(recognition.toSource, sourceToFrame);
  const getTop = (line: Word[]): number => mergeBoxes(line.map(({ box }) => box))[1];
  const lines = recognition.lines
    .toSorted((a, b) => getTop(a) - getTop(b))
    .map((line) => line.map((word) => ({ ...word, box: clampBox(projectBox(toFrame, word.box), frame.size) })));
  const knownWords = known.map((word) => ({ ...word, box: clampBox(projectBox(sourceToFrame, word.box), frame.size) }));
  const isReplaced = ({ box }: Word): boolean =>
    knownWords.some(
      (word) => getHorizontalGap(word.box, box) < 0 && getVerticalOverlap(word.box, box) > getHeight(box) / 2,
    );
  const page =
    knownWords.length === 0
      ? createPageFromLines(lines, source, frame.size)
      : createPageFromWords([...lines.flat().filter((word) => !isReplaced(word)), ...knownWords], source, frame.size);
  const rules = (recognition.rules ?? [])
    .map((rule) => clampBox(thinRule(projectBox(toFrame, rule), frame.size), frame.size))
    .filter((rule) => getWidth(rule) > 0 && getHeight(rule) > 0);
  return rules.length > 0 ? { ...page, rules } : page;
}

/** The bounding box of a skewed rule is thick, so it is narrowed around its center line. */
function thinRule(box: Box, pageSize: Size): Box {
  const [x, y] = getBoxCenter(box);
  const radius = Math.max(pageSize.width, pageSize.height) / 1000;
  return getWidth(box) >= getHeight(box)
    ? [box[0], Math.max(box[1], y - radius), box[2], Math.min(box[3], y + radius)]
    : [Math.max(box[0], x - radius), box[1], Math.min(box[2], x + radius), box[3]];
}

/** Clamps `box` to the page, and rounds it to one decimal. */
function clampBox(box: Box, { width, height }: Size): Box {
  return box.map((edge, i) => Math.min(i % 2 ? height : width, Math.max(0, Math.round(10 * edge) / 10))) as Box;
}
