import { dirname, join } from 'node:path';
import { splitLine } from '@relayout/readers';
import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findImage, getStem } from '../io/files.js';
import { JSON_FILE, readJson, readRecords } from '../io/records.js';
import type { Split } from '../splits.js';
import type { DatasetFormat } from './format.js';
import { createDocumentFromGroups, idSchema, linksSchema, sizeSchema, wordSchema } from './groups.js';

const groupsSchema = z.array(
  wordSchema
    .partial()
    .extend({ id: idSchema.optional(), label: z.string(), words: z.array(wordSchema), linking: linksSchema })
    // Converters that know only lines leave `words` empty.
    .transform(({ text = '', box, ...group }) =>
      group.words.length === 0 && box ? { ...group, words: splitLine(text, box) } : group,
    ),
);
const funsdSchema = z.object({ form: groupsSchema });
const xfundPageSchema = z.object({ document: groupsSchema, img: sizeSchema.extend({ fname: z.string() }) });
const xfundSchema = z.object({ documents: z.array(xfundPageSchema) });

/** `annotations/NAME.json` beside `images/NAME.png`. */
export const funsd: DatasetFormat = {
  name: 'funsd',
  recognizes: ({ record }) => 'form' in record,
  pathPattern: JSON_FILE,
  async *read(files, { getSplit, repairs }) {
    for (const file of files) {
      const image = findImage([join(dirname(file), '..', 'images'), dirname(file)], getStem(file));
      for await (const { value, source, isListItem } of readRecords(file)) {
        const { form } = validateSchema(funsdSchema, value, source);
        yield [getSplit(file, isListItem), await createDocumentFromGroups(form, { source, image }, repairs)];
      }
    }
  },
};

/** XFUND calls its test split `val`, and has no other. */
export function getXfundSplit(split: Split): Split {
  return split === 'validation' ? 'test' : split;
}

/** `zh.train.json` beside its images or their directory `zh.train`, or a single document in that schema. */
export const xfund: DatasetFormat = {
  name: 'xfund',
  recognizes: ({ record }) =>
    Array.isArray(record.documents)
      ? 'document' in Object(record.documents[0])
      : xfundPageSchema.safeParse(record).success,
  pathPattern: JSON_FILE,
  async *read(files, { getSplit, repairs }) {
    for (const file of files) {
      const json = await readJson(file);
      const pages =
        'documents' in Object(json)
          ? validateSchema(xfundSchema, json, file).documents
          : [validateSchema(xfundPageSchema, json, file)];
      const directories = [getStem(file), 'images', '.'].map((directory) => join(dirname(file), directory));
      for (const { document, img } of pages) {
        const origin = {
          source: `${file}: ${img.fname}`,
          size: img,
          image: findImage(directories, getStem(img.fname)),
        };
        yield [getXfundSplit(getSplit(file, true)), await createDocumentFromGroups(document, origin, repairs)];
      }
    }
  },
};
