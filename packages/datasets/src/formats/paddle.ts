import { dirname, join } from 'node:path';
import { OTHER } from '@relayout/document';
import { splitLine } from '@relayout/readers';
import { InputError, parseJson, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findFile } from '../io/files.js';
import { readLines } from '../io/records.js';
import type { DatasetFormat } from './format.js';
import { getXfundSplit } from './funsd.js';
import { createDocumentFromGroups, createPage, getLineWordIndices, idSchema, linksSchema } from './groups.js';

const ROW = /^([^\t\n]+\.\w{3,4})\t\s*(\[.*)/s;
/** XFUND's images are named like `zh_val_12.jpg`. */
const XFUND_IMAGE = /\b[a-z]{2}_(train|val)_\d+\.jpg$/;

const regionsSchema = z.array(
  z.object({
    transcription: z.string(),
    points: z.array(z.tuple([z.number(), z.number()], 'expected a point, [x, y]')).min(2),
    id: idSchema.optional(),
    label: z.string().optional(),
    key_cls: z.string().optional(),
    linking: linksSchema,
  }),
);

/** PPOCRLabel's `Label.txt`, and PaddleOCR's conversions of XFUND and FUNSD: `image<TAB>[regions]` on each line. */
export const paddle: DatasetFormat = {
  name: 'ppocrlabel',
  recognizes: ({ head }) => ROW.test(head.trimStart()),
  pathPattern: /\.json$|\/(Label|train|val|test)\.txt$/i,
  async *read(files, { getSplit, repairs }) {
    for (const file of files) {
      for await (const line of readLines(file)) {
        const [, name, json] = ROW.exec(line.text) ?? [];
        if (!json) throw new InputError(`${line.source}: expected an image's name, a tab and a list of regions`);
        const regions = validateSchema(regionsSchema, parseJson(json, line.source), line.source);
        const groups = regions.map(({ transcription, points, label, key_cls, ...region }) => ({
          ...region,
          label: label ?? key_cls ?? OTHER,
          // ### marks text that cannot be read.
          words: transcription === '###' ? [] : splitLine(transcription, points.flat()),
        }));
        // PPOCRLabel prefixes an image's path with the name of the label file's directory.
        const directories = ['.', '..', 'image', 'images'].map((directory) => join(dirname(file), directory));
        const paths = [name.replaceAll('\\', '/'), name.replace(/^.*[\\/]/, '')];
        const image = findFile(paths.flatMap((path) => directories.map((directory) => join(directory, path))));
        const origin = { source: `${file}: ${name}`, image };
        const splitFromName = getSplit(file, true);
        const split = XFUND_IMAGE.test(name) ? getXfundSplit(splitFromName) : splitFromName;
        if (regions.some(({ label, key_cls }) => label ?? key_cls)) {
          yield [split, await createDocumentFromGroups(groups, origin, repairs)];
        } else {
          const lines = groups.map(({ words }) => words);
          const page = await createPage(lines.flat(), origin, repairs);
          yield [split, { source: origin.source, pages: [{ ...page, lines: getLineWordIndices(lines) }] }];
        }
      }
    }
  },
};
