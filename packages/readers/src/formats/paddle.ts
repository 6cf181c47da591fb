import { getPolygonBox } from '@relayout/document';
import { InputError, parseJson, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import type { RawOcrPage, Span } from '../raw-ocr-page.js';
import { UNSPACED_CHARACTER } from '../split.js';
import { convertDetections } from './detections.js';
import { isObject, type JsonFormat, list, polygon, readEachPart, sizeShape } from './json-format.js';
import { createIncompleteError, findMissingPages } from './missing-pages.js';

/** A row of PaddleOCR's `system_results.txt` or PPOCRLabel's `Label.txt`: an image name, a tab, then JSON. */
export const PADDLE_ROW = /^\s*[^\t\r\n[{][^\t\r\n]*\t(?=\[\s*[{\]])/;

/** Each row is a page. */
export function readPaddleRows(rows: readonly string[], source: string): RawOcrPage[] {
  return rows.flatMap((row, r) => {
    if (row.trim() === '') return [];
    const location = `${source}: line ${r + 1}`;
    if (!PADDLE_ROW.test(row)) throw new InputError(`${location}: expected an image name, a tab and a JSON list`);
    return convertDetections(parseJson(row.replace(PADDLE_ROW, ''), location), location);
  });
}

const resultSchema = z.object({
  ...sizeShape,
  recTexts: z.array(z.string()),
  recScores: list(z.number()),
  recPolys: list(polygon),
  recBoxes: list(polygon),
  dtPolys: list(polygon),
  textWord: list(z.array(z.string())),
  textWordBoxes: list(z.array(polygon)),
});

/** The keys under which a page's result is nested: in `.json`, in PP-StructureV3's output, or in the server's response. */
const WRAPPER_KEYS = ['res', 'overallOcrRes', 'result', 'ocrResults', 'layoutParsingResults', 'prunedResult'];

/** The serving API's description of its input: an image's size, or a PDF's page count and page sizes. */
const responseSchema = z.object({
  dataInfo: z.object({ ...sizeShape, numPages: z.int().default(0), pages: list(z.object(sizeShape)) }).optional(),
});

/** The results in `value`, one for each page, with the page size that an enclosing object gives. */
function findResults(value: unknown, source: string): object[] {
  if (Array.isArray(value)) return value.flatMap((item) => findResults(item, source));
  if (!isObject(value)) return [];
  if ('recTexts' in value) return [value];
  const results = WRAPPER_KEYS.flatMap((key) => findResults(value[key], source));
  if (results.length === 0) return [];
  const { dataInfo } = validateSchema(responseSchema, value, source);
  const missingPages = findMissingPages(
    source,
    dataInfo?.numPages ?? 0,
    results.map((_, i) => i + 1),
  );
  if (missingPages.length > 0)
    throw createIncompleteError(source, 'PaddleOCR', missingPages, `dataInfo.numPages is ${dataInfo?.numPages}`);
  return results.map((result, i) => {
    const { width, height } = dataInfo?.pages[i] ?? dataInfo ?? value;
    return width === undefined ? result : { width, height, ...result };
  });
}

const hasResult = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.some(hasResult)
    : isObject(value) && ('recTexts' in value || WRAPPER_KEYS.some((key) => hasResult(value[key])));

/**
 * `text_word` splits a line wherever the character class changes, as in `1`, `,`, `234`. This joins the pieces that no
 * space separates in `lineText`. Chinese and Japanese keep a word for each character.
 */
function joinPieces(lineText: string, pieces: readonly Span[]): Span[] {
  const words: Span[] = [];
  let offset = 0;
  for (const piece of pieces) {
    const text = piece.text.trim();
    if (text === '') continue;
    const start = lineText.indexOf(text, offset);
    const last = words.at(-1);
    if (last && start === offset && !UNSPACED_CHARACTER.test(last.text + text)) {
      last.text += text;
      last.polygon = getPolygonBox([...last.polygon, ...piece.polygon]);
    } else words.push({ ...piece, text });
    offset = start + text.length;
  }
  return words;
}

export const paddle3: JsonFormat = {
  name: 'PaddleOCR',
  matches: hasResult,
  read: readEachPart((part, source) =>
    findResults(part, source).map((result) => {
      const { width, height, recTexts, recScores, recPolys, recBoxes, dtPolys, textWord, textWordBoxes } =
        validateSchema(resultSchema, result, source);
      // `dt_polys` is the last choice, because it includes detections whose text scored too low for the other lists.
      const polygons = [recPolys, recBoxes, dtPolys].find(({ length }) => length === recTexts.length);
      if (!polygons)
        throw new InputError(`${source}: neither rec_polys nor rec_boxes has an entry for each of rec_texts`);
      const lines = recTexts.map((text, i): Span[] => {
        const confidence = recScores[i];
        const words =
          textWord.length === recTexts.length && textWord[i].length === textWordBoxes[i]?.length ? textWord[i] : [];
        const isComplete = words.join('').replace(/\s/g, '') === text.replace(/\s/g, '');
        if (!isComplete) return [{ text, polygon: polygons[i], confidence, kind: 'line' }];
        return joinPieces(
          text,
          words.map((word, w) => ({ text: word, polygon: textWordBoxes[i][w], confidence })),
        );
      });
      return { width, height, lines };
    }),
  ),
};
