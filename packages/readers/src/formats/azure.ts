import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { formatCheckbox, type RawOcrPage, type Span } from '../raw-ocr-page.js';
import {
  formatFailure,
  getFirstObject,
  isObject,
  type JsonFormat,
  list,
  optionalNumber,
  polygon,
  readEachPart,
  sizeShape,
} from './json-format.js';
import { groupByRange, type Range } from './ranges.js';

/** The first OCR API wrote a box as the string `left,top,width,height`. */
const stringBox = z.string().transform((text) => {
  const [x, y, width, height] = text.split(',').map(Number);
  return [x, y, x + width, y + height];
});
const range = z
  .object({ offset: z.number(), length: z.number() })
  .transform(({ offset, length }): Range => [offset, offset + length]);

// The keys of words and lines differ between API versions.
const element = z.object({
  text: z.string().optional(),
  content: z.string().optional(),
  polygon: polygon.optional(),
  boundingPolygon: polygon.optional(),
  boundingBox: z.union([polygon, stringBox], 'expected a list of coordinates').optional(),
  // Read 2.0 says only "Low".
  confidence: optionalNumber.catch(undefined),
});
const line = element.extend({ words: list(element), spans: list(range) });
const blocks = list(z.object({ lines: list(line) }));
const page = z.object({
  ...sizeShape,
  lines: list(line),
  words: list(element.extend({ span: range.optional() })),
  selectionMarks: list(element.extend({ state: z.string().optional() })),
});
const result = z.object({
  pages: list(page),
  readResults: list(page),
  recognitionResults: list(page),
  recognitionResult: page.optional(),
  readResult: z.object({ pages: list(page), blocks }).optional(),
  metadata: z.object(sizeShape).optional().catch(undefined),
  regions: blocks,
});
const error = z.object({ message: z.string().optional() }).optional();
const operation = result.extend({ status: z.string().optional(), error, analyzeResult: result.optional() });

const RESULT_KEYS = [
  'analyzeResult',
  'readResults',
  'readResult',
  'recognitionResults',
  'recognitionResult',
  'createdDateTime',
];

/** Azure's OCR, Read 2 and 3, Image Analysis 4, Form Recognizer and Document Intelligence. */
export const azure: JsonFormat = {
  name: 'Azure',
  matches: (part) =>
    RESULT_KEYS.some((key) => key in part) ||
    ('pages' in part && ('apiVersion' in part || 'modelId' in part || 'unit' in getFirstObject(part.pages))) ||
    ('regions' in part && 'language' in part) ||
    isPage(part),
  read: readEachPart((part, source) => {
    if (isObject(part) && isPage(part)) return [convertPage(validateSchema(page, part, source))];
    const { status = 'succeeded', error, analyzeResult, ...bare } = validateSchema(operation, part, source);
    if (!/(?<!partially_?)succeeded$/i.test(status))
      throw new InputError(formatFailure(source, 'Azure', status, error?.message));
    const { pages, readResults, recognitionResults, recognitionResult, readResult, metadata, regions } =
      analyzeResult ?? bare;
    const lines = [...regions, ...(readResult?.blocks ?? [])].flatMap((block) => block.lines);
    const single = recognitionResult ?? (lines.length > 0 ? { ...metadata, lines, words: [], selectionMarks: [] } : []);
    return [pages, readResults, recognitionResults, readResult?.pages ?? [], single].flat().map(convertPage);
  }),
};

/** The SDKs return a list of pages, which is often saved without its envelope. */
function isPage(part: Record<string, unknown>): boolean {
  return ['boundingBox', 'boundingPolygon', 'polygon'].some((key) => key in getFirstObject(part.lines));
}

function toSpan({ text, content, polygon, boundingPolygon, boundingBox, confidence }: z.output<typeof element>): Span {
  return { text: content ?? text ?? '', polygon: polygon ?? boundingPolygon ?? boundingBox ?? [], confidence };
}

const getSpanKey = ({ text, polygon }: Span): string => `${text} ${polygon}`;

function convertPage({ width, height, lines, words, selectionMarks }: z.output<typeof page>): RawOcrPage {
  const getLineSpans = (textLine: z.output<typeof line>): Span[] =>
    textLine.words.length > 0 ? textLine.words.map(toSpan) : [{ ...toSpan(textLine), kind: 'line' }];
  // Document Intelligence lists words apart from lines, and ties both to offsets in the text.
  const ranges = lines.map(({ spans }) => spans);
  const groups = groupByRange(words, (word) => word.span?.[0] ?? -1, ranges).map((group) => group.map(toSpan));
  const text = words.length > 0 ? groups : lines.map(getLineSpans);
  // A PDF's own checkbox characters come both as words and as marks.
  const wordKeys = new Set(text.flat().map(getSpanKey));
  const marks = selectionMarks
    .map((mark) => [{ ...toSpan(mark), text: formatCheckbox(mark.state === 'selected') }])
    .filter(([mark]) => !wordKeys.has(getSpanKey(mark)));
  return {
    width,
    height,
    lines: [...text, ...marks],
    hasOrientedPolygons: true,
    hasNoLines: words.length > 0 && lines.length === 0,
  };
}
