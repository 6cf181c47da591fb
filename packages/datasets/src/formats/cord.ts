import { dirname, join } from 'node:path';
import { getPolygonBox } from '@relayout/document';
import { parseJson, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findImage, getStem } from '../io/files.js';
import { JSON_FILE, PARQUET_FILE, readRecords } from '../io/records.js';
import type { DatasetFormat } from './format.js';
import { createDocumentFromGroups, sizeSchema } from './groups.js';

const CORNERS = ['x1', 'y1', 'x2', 'y2', 'x3', 'y3', 'x4', 'y4'] as const;

const quadSchema = z.looseRecord(z.enum(CORNERS), z.number());
const receiptSchema = z.object({
  valid_line: z.array(
    z.object({ category: z.string(), words: z.array(z.object({ text: z.string(), quad: quadSchema })) }),
  ),
  meta: z.object({ image_size: sizeSchema.optional() }).optional(),
});
const hubRowSchema = z.object({ ground_truth: z.string(), file_name: z.string().optional() });

/** The original `json/NAME.json` beside `image/NAME.png`, or the Hub's rows, which hold that JSON as a string. */
export const cord: DatasetFormat = {
  name: 'cord',
  recognizes: ({ record }) => 'valid_line' in record || typeof record.ground_truth === 'string',
  pathPattern: new RegExp(`${JSON_FILE.source}|${PARQUET_FILE.source}`, 'i'),
  async *read(files, { getSplit, repairs }) {
    for (const file of files) {
      const directory = dirname(file);
      for await (const { value, source, isListItem } of readRecords(file)) {
        const row = 'ground_truth' in Object(value) ? validateSchema(hubRowSchema, value, source) : undefined;
        const json = row ? parseJson(row.ground_truth, `${source}: ground_truth`) : value;
        const { valid_line, meta } = validateSchema(receiptSchema, json, source);
        const name = row?.file_name ?? file;
        const directories = row ? [join(directory, dirname(name))] : [join(directory, '..', 'image'), directory];
        const groups = valid_line.map(({ category, words }) => ({
          label: category,
          words: words.map(({ text, quad }) => ({ text, box: getPolygonBox(CORNERS.map((corner) => quad[corner])) })),
        }));
        const origin = { source, size: meta?.image_size, image: findImage(directories, getStem(name)) };
        yield [getSplit(file, isListItem), await createDocumentFromGroups(groups, origin, repairs)];
      }
    }
  },
};
