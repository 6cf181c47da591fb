import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { type RawOcrPage, type Span, splitBlock } from '../raw-ocr-page.js';
import { boundingPoly, confidence, getPolygon, status } from './google.js';
import {
  formatFailure,
  getFirstObject,
  isObject,
  type JsonFormat,
  list,
  readEachPart,
  sizeShape,
} from './json-format.js';
import { groupByRange, type Range } from './ranges.js';

// JSON carries 64-bit integers as strings.
const index = z.coerce.number().default(0);
const segment = z
  .object({ startIndex: index, endIndex: index })
  .transform(({ startIndex, endIndex }): Range => [startIndex, endIndex]);
const layout = z.object({
  textAnchor: z.object({ textSegments: list(segment) }).default({ textSegments: [] }),
  confidence,
  boundingPoly,
});
const elements = list(z.object({ layout }).transform((element) => element.layout));
const documentSchema = z.object({
  text: z.string().default(''),
  error: status,
  shardInfo: z.object({ textOffset: index }).optional(),
  pages: list(
    z.object({
      dimension: z.object(sizeShape).default({}),
      tokens: elements,
      lines: elements,
      paragraphs: elements,
      blocks: elements,
    }),
  ),
});

/** Google Document AI: a Document, one shard of it, or the response that holds one. */
export const documentAi: JsonFormat = {
  name: 'Document AI',
  matches: (part) => {
    const document = isObject(part.document) ? part.document : part;
    const page = getFirstObject(document.pages);
    return (
      ['mimeType', 'shardInfo', 'documentLayout'].some((key) => key in document) ||
      ['tokens', 'layout', 'dimension'].some((key) => key in page)
    );
  },
  read: readEachPart((part, source) => {
    const document = isObject(part) && isObject(part.document) ? part.document : part;
    const { text, error, shardInfo, pages } = validateSchema(documentSchema, document, source);
    if (error?.message) throw new InputError(formatFailure(source, 'Document AI', error.message));
    // Offsets count code points. In a shard they count from its own text, or else from the whole document's.
    const characters = Array.from(text);
    const hasDocumentOffsets = pages.some(
      ({ tokens }) => (tokens.at(-1)?.textAnchor.textSegments[0]?.[0] ?? 0) >= characters.length,
    );
    const shift = hasDocumentOffsets ? (shardInfo?.textOffset ?? 0) : 0;

    return pages.map(({ dimension, tokens, lines, paragraphs, blocks }): RawOcrPage => {
      const toSpan = ({ textAnchor, boundingPoly, confidence }: z.output<typeof layout>): Span => ({
        text: textAnchor.textSegments
          .map(([start, end]) => characters.slice(start - shift, end - shift).join(''))
          .join(''),
        polygon: getPolygon(boundingPoly, dimension),
        confidence,
      });
      const rawPage = { ...dimension, hasOrientedPolygons: true };
      if (tokens.length === 0) {
        const finestLevel = [lines, paragraphs, blocks].find((level) => level.length > 0) ?? [];
        return {
          ...rawPage,
          lines: finestLevel.map(toSpan).flatMap((span) => splitBlock(span.text, span.polygon, span.confidence)),
        };
      }
      const groups = groupByRange(
        tokens,
        (token) => token.textAnchor.textSegments[0]?.[0] ?? -1,
        lines.map((line) => line.textAnchor.textSegments),
      );
      return { ...rawPage, lines: groups.map((group) => group.map(toSpan)), hasNoLines: lines.length === 0 };
    });
  }),
};
