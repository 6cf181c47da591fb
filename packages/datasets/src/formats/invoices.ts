import { dirname, join } from 'node:path';
import { readDocument } from '@relayout/readers';
import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { getStem } from '../io/files.js';
import { readJson } from '../io/records.js';
import { createFields } from '../value-table/row.js';
import type { DatasetFormat } from './format.js';

const recordSchema = z.looseObject({ LineItem: z.array(z.record(z.string(), z.string())).default([]) });

/** The RVL-CDIP invoices of DeepCPCFG: `ocr_bounding_boxes/NAME.xml`, most with an `annotations/NAME.json`. */
export const invoices: DatasetFormat = {
  name: 'rvl-cdip-invoices',
  recognizes: ({ head }) => /<doc>\s*<page\s/.test(head),
  pathPattern: /\.xml$/i,
  async *read(files, { getFileRanks }) {
    for (const file of files) {
      const document = await readDocument(file);
      const annotation = join(dirname(file), '..', 'annotations', `${getStem(file)}.json`);
      const rank = (await getFileRanks(dirname(annotation))).get(annotation);
      if (rank !== undefined) {
        const { LineItem, ...values } = validateSchema(recordSchema, await readJson(annotation), annotation);
        document.fields = createFields(validateSchema(z.record(z.string(), z.string()), values, annotation));
        document.items = LineItem.map((item) => createFields(item)).filter((row) => row.length > 0);
      }
      // The set comes without splits: every fifth annotated invoice, in name order, is held out.
      yield [rank !== undefined && rank % 5 === 4 ? 'test' : 'train', document];
    }
  },
};
