import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import type { RawOcrPage, Span } from '../raw-ocr-page.js';
import { boundingPoly, confidence, getPolygon, status } from './google.js';
import {
  formatDetails,
  formatFailure,
  getFirstObject,
  isObject,
  type JsonFormat,
  list,
  readEachPart,
  sizeShape,
} from './json-format.js';
import { createIncompleteError, findMissingPages } from './missing-pages.js';

const breakType = z.union([z.string(), z.number()]).optional();
const property = z.object({ detectedBreak: z.object({ type: breakType, type_: breakType }).optional() }).optional();
/** By name, and by number as the Python client writes them. */
const LINE_ENDS: unknown[] = ['EOL_SURE_SPACE', 'HYPHEN', 'LINE_BREAK', 3, 4, 5];

const visionWord = z.object({
  boundingBox: boundingPoly,
  confidence,
  symbols: list(z.object({ text: z.string().default(''), property })),
});
const visionPage = z.object({
  ...sizeShape,
  blocks: list(z.object({ paragraphs: list(z.object({ words: list(visionWord) })) })),
});
const annotations = list(z.object({ description: z.string().default(''), boundingPoly }));
const fullText = z.object({ pages: list(visionPage), text: z.string().optional() });
const visionResponse = z.object({
  fullTextAnnotation: fullText.optional(),
  textAnnotations: annotations,
  error: status,
});

/** Google Cloud Vision's TEXT_DETECTION and DOCUMENT_TEXT_DETECTION, for images and for files. */
export const googleVision: JsonFormat = {
  name: 'Google Vision',
  matches: (part) =>
    ['responses', 'fullTextAnnotation', 'textAnnotations'].some((key) => key in part) ||
    ('description' in part && 'boundingPoly' in part) ||
    'boundingBox' in getFirstObject(getFirstObject(part.pages).blocks),
  read(parts, source) {
    if ('boundingPoly' in getFirstObject(parts)) return readVision({ textAnnotations: parts }, source);
    checkComplete(parts, source);
    return readEachPart(readVision)(parts, source);
  },
};

const fileResponse = z.object({
  totalPages: z.int().default(0),
  responses: list(z.object({ context: z.object({ pageNumber: z.int().optional() }).optional(), error: status })),
});

/** `files:annotate` reads five pages per request. A list may hold several requests' responses for one file. */
function checkComplete(parts: readonly unknown[], source: string): void {
  const files = parts
    .flatMap((part) => (isObject(part) && Array.isArray(part.responses) ? [part, ...part.responses] : []))
    .filter((part) => isObject(part) && Array.isArray(part.responses))
    .map((part) => validateSchema(fileResponse, part, source));
  for (const [totalPages, group] of Map.groupBy(files, (file) => file.totalPages)) {
    const pages = group
      .flatMap(({ responses }) => responses)
      .map(({ context, error }, i) => ({ pageNumber: context?.pageNumber ?? i + 1, message: error?.message }));
    const failed = pages.filter(({ message }) => message);
    const getNumbers = (items: typeof pages): number[] => items.map(({ pageNumber }) => pageNumber);
    if (failed.length > 0 && failed.length < pages.length)
      throw createIncompleteError(source, 'Google Vision', getNumbers(failed), formatDetails(failed[0].message));
    const missingPages = findMissingPages(source, totalPages, getNumbers(pages));
    const cause = `totalPages is ${totalPages}; request the other pages and save all the responses as one list`;
    if (missingPages.length > 0) throw createIncompleteError(source, 'Google Vision', missingPages, cause);
  }
}

function readVision(part: unknown, source: string): RawOcrPage[] {
  if (isObject(part) && Array.isArray(part.responses)) return readEachPart(readVision)(part.responses, source);
  const response = isObject(part) && 'pages' in part ? { fullTextAnnotation: part } : part;
  const { fullTextAnnotation, textAnnotations, error } = validateSchema(visionResponse, response, source);
  if (error?.message) throw new InputError(formatFailure(source, 'Google Vision', error.message));
  const pages = fullTextAnnotation?.pages ?? [];
  const rawPages = pages.map(convertPage);
  if (rawPages.some(({ lines }) => lines.some((line) => line.some(({ text }) => text)))) return rawPages;

  const { width, height } = pages[0] ?? {};
  const spans = textAnnotations.map(({ description, boundingPoly }) => ({
    text: description.trim(),
    polygon: getPolygon(boundingPoly, { width, height }),
  }));
  // The first annotation is normally the full text, and the others are its words.
  const startsWithFullText =
    spans.length > 1 &&
    spans[0].text.includes(spans[1].text) &&
    2 * countCharacters([spans[0]]) >= countCharacters(spans.slice(1));
  const words = spans.slice(startsWithFullText ? 1 : 0);
  const lines = alignWords(
    words,
    (startsWithFullText ? spans[0].text : fullTextAnnotation?.text) ?? '',
    pages.length > 0,
  );
  return [{ width, height, lines: lines ?? [words], hasNoLines: !lines, hasOrientedPolygons: true }];
}

const countCharacters = (spans: readonly { text: string }[]): number =>
  spans.reduce((sum, { text }) => sum + text.replace(/\s/g, '').length, 0);

/**
 * Groups `words` by the lines of `text`, or returns undefined if they do not match it. A file `isConverted` by Document AI Toolbox has pages without
 * symbols, and has lost the last character of each word that no space follows; the text still has it.
 */
function alignWords(words: readonly Span[], text: string, isConverted: boolean): Span[][] | undefined {
  const isClipped = isConverted && countCharacters(words) < countCharacters([{ text }]);
  const lines: Span[][] = [[]];
  let offset = 0;
  for (const word of words) {
    for (; /\s/.test(text.charAt(offset)); offset++) if (text[offset] === '\n') lines.push([]);
    const start = text.indexOf(word.text, offset);
    if (start < 0) return undefined;
    offset = start + word.text.length + (isClipped && /\S/.test(text.charAt(start + word.text.length)) ? 1 : 0);
    lines[lines.length - 1].push({ ...word, text: text.slice(start, offset) });
  }
  return lines;
}

function convertPage({ blocks, ...size }: z.output<typeof visionPage>): RawOcrPage {
  const lines: Span[][] = [];
  for (const { words } of blocks.flatMap((block) => block.paragraphs)) {
    lines.push([]);
    for (const { boundingBox, confidence, symbols } of words) {
      const detected = symbols.at(-1)?.property?.detectedBreak;
      const type = detected?.type ?? detected?.type_;
      // A hyphen at a line's end is on the page, but not among the symbols.
      const text = symbols.map((symbol) => symbol.text).join('');
      const hyphen = (type === 'HYPHEN' || type === 4) && !text.endsWith('-') ? '-' : '';
      lines[lines.length - 1].push({ text: text + hyphen, polygon: getPolygon(boundingBox, size), confidence });
      if (LINE_ENDS.includes(type)) lines.push([]);
    }
  }
  return { ...size, lines, hasOrientedPolygons: true };
}
