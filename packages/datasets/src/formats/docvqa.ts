import { dirname, join } from 'node:path';
import type { Document } from '@relayout/document';
import { readDocument } from '@relayout/readers';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findFile, findImage, getStem } from '../io/files.js';
import { readRecords } from '../io/records.js';
import type { DatasetFormat, ReadContext } from './format.js';
import { readRoorPage } from './roor.js';

const questionSchema = z.object({
  question: z.string(),
  image: z.string(),
  /** The test split's answers are withheld. */
  answers: z.array(z.string()).default([]),
  /** Only in RORE's conversion, whose OCR files follow ROOR's schema. */
  json: z.string().optional(),
});
const listSchema = z.object({ data: z.array(questionSchema) });
type Row = z.output<typeof questionSchema>;

/** `val_v1.0.json` beside `documents/` and `ocr_results/`, or RORE's JSONL. Each image becomes one Document. */
export const docvqa: DatasetFormat = {
  name: 'docvqa',
  recognizes: ({ record }) => questionSchema.safeParse(Array.isArray(record.data) ? record.data[0] : record).success,
  pathPattern: /\/(train|val|test)(_v\d[^/]*)?\.jsonl?$/i,
  async *read(files, context) {
    for (const file of files) {
      const byImage = new Map<string, Row[]>();
      for await (const { value, source, isListItem } of readRecords(file)) {
        for (const row of isListItem
          ? [validateSchema(questionSchema, value, source)]
          : validateSchema(listSchema, value, source).data) {
          byImage.getOrInsert(row.image, []).push(row);
        }
      }
      for (const rows of byImage.values()) {
        const questions = rows.map(({ question, answers }) => ({ text: question, answers }));
        yield [context.getSplit(file, true), { ...(await readWords(file, rows[0], context)), questions }];
      }
    }
  },
};

/** Reads the published OCR file if there is one, and otherwise runs OCR on the image. */
async function readWords(file: string, row: Row, { repairs, readOptions }: ReadContext): Promise<Document> {
  const [directory, stem] = [dirname(file), getStem(row.image)];
  if (row.json) return readRoorPage(join(directory, row.json), repairs);
  // The later release comes as three archives, which unpack side by side.
  const listNearbyPaths = (...names: string[]): string[] =>
    names.flatMap((name) => [join(directory, name), join(directory, '..', name)]);
  const image = findImage(listNearbyPaths(dirname(row.image), 'spdocvqa_images'), stem);
  const ocr =
    findFile(
      listNearbyPaths('ocr_results', 'ocr', 'spdocvqa_ocr').map((ocrDirectory) => join(ocrDirectory, `${stem}.json`)),
    ) ?? image;
  if (!ocr) throw new InputError(`${file}: found neither ${row.image} nor its OCR file, ocr_results/${stem}.json`);
  const { source, pages } = await readDocument(ocr, readOptions);
  return { source, pages: pages.map((page) => ({ ...page, ...(image && { image }) })) };
}
