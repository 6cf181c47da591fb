import type { Document, Word } from '@relayout/document';
import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { readRecords } from '../io/records.js';
import type { DatasetFormat } from './format.js';
import { createPage, getLineWordIndices, sizeSchema } from './groups.js';

const coordinate = z.number();
const pageSchema = sizeSchema.extend({
  doc: z.string(),
  lines: z.array(z.array(z.tuple([z.string(), coordinate, coordinate, coordinate, coordinate]))),
});

/** An unlabelled corpus with a page on each line. Neighbouring pages of one `doc` make one Document. */
export const pdfPages: DatasetFormat = {
  name: 'pdf-pages',
  recognizes: ({ record }) => 'doc' in record && 'lines' in record,
  pathPattern: /\.jsonl(\.gz)?$/i,
  async *read(files, { getSplit, repairs }) {
    for (const file of files) {
      const split = getSplit(file, true);
      let document: Document | undefined;
      for await (const { value, source } of readRecords(file)) {
        const { doc, lines, ...size } = validateSchema(pageSchema, value, source);
        if (document?.source !== `${file}: ${doc}`) {
          if (document) yield [split, document];
          document = { source: `${file}: ${doc}`, pages: [] };
        }
        const words = lines.flat().map(([text, ...box]): Word => ({ text, box }));
        document.pages.push({
          ...(await createPage(words, { source, size }, repairs)),
          lines: getLineWordIndices(lines),
        });
      }
      if (document) yield [split, document];
    }
  },
};
