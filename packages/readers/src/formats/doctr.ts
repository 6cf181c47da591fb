import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { type Span, scalePolygon, splitBlock } from '../raw-ocr-page.js';
import {
  getFirstObject,
  isObject,
  type JsonFormat,
  list,
  optionalNumber,
  polygon,
  readEachPart,
} from './json-format.js';

const words = list(z.object({ value: z.string().default(''), confidence: optionalNumber, geometry: polygon }));
const blocks = list(z.object({ lines: list(z.object({ words })) }));
const pageSchema = z.object({
  dimensions: z.tuple([z.number(), z.number()]),
  blocks,
  // Since docTR 1.1, the text of table cells is not repeated in the blocks.
  tables: list(z.object({ cells: words })),
  // docTR's own HTTP API nests the blocks once more, and its KIE predictor has words by class instead.
  items: list(z.object({ blocks })),
  predictions: z.record(z.string(), words).default({}),
});

/** docTR's and OnnxTR's `export()`, of a document or of a page. */
export const doctr: JsonFormat = {
  name: 'docTR',
  matches: (part) => 'dimensions' in part || 'dimensions' in getFirstObject(part.pages),
  read: readEachPart((part, source) => {
    const pages =
      isObject(part) && 'pages' in part
        ? validateSchema(z.object({ pages: z.array(pageSchema) }), part, source).pages
        : [validateSchema(pageSchema, part, source)];
    return pages.map(({ dimensions: [height, width], items, predictions, tables, ...page }) => {
      const lines = [page, ...items].flatMap(({ blocks }) =>
        blocks.flatMap((block) => block.lines.map((line) => line.words)),
      );
      const toSpan = ({ value, confidence, geometry }: z.output<typeof words>[number]): Span => ({
        text: value,
        confidence,
        polygon: scalePolygon(geometry, { width, height }),
      });
      const wordLines = [...lines, ...Object.values(predictions)].map((line) => line.map(toSpan));
      const cells = tables.flatMap((table) => table.cells.map(toSpan));
      const cellLines = cells.flatMap(({ text, polygon, confidence }) => splitBlock(text, polygon, confidence));
      return { width, height, hasNoLines: lines.length + cellLines.length === 0, lines: [...wordLines, ...cellLines] };
    });
  }),
};
