import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { imageSize, parseIcdar } from '@relayout/readers';
import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findFile, findImage, getStem } from '../io/files.js';
import { readJson, readText } from '../io/records.js';
import { createFields } from '../value-table/row.js';
import type { DatasetFormat } from './format.js';

const PUBLISHED_RECEIPTS = 626;
const TRAINING_RECEIPTS = 500;

const keysSchema = z.record(z.string(), z.string());

/** `box/NAME.txt` beside `entities/NAME.txt` (or `key/NAME.json`) and `img/NAME.jpg`. */
export const sroie: DatasetFormat = {
  name: 'sroie',
  recognizes: ({ head }) => /^(\s*-?\d+\s*,){8}/.test(head),
  pathPattern: /(^|\/)box\/[^/]*\.(txt|csv)$/i,
  async *read(files, { getSplit, repairs, getFileRanks }) {
    for (const file of files) {
      const [directory, stem] = [join(file, '..', '..'), getStem(file)];
      const image = findImage([join(directory, 'img'), dirname(file)], stem);
      if (!image) repairs.count('estimated page sizes');
      const page = parseIcdar(await readText(file), file, image ? await imageSize(image) : undefined);
      const keys = findFile([join(directory, 'entities', `${stem}.txt`), join(directory, 'key', `${stem}.json`)]);
      // Most copies of SROIE lack the test split. The last training receipts then replace it.
      const ranks = await getFileRanks(dirname(file));
      const isHeldOut = ranks.size === PUBLISHED_RECEIPTS && (ranks.get(join(file)) ?? 0) >= TRAINING_RECEIPTS;
      yield [
        isHeldOut && !existsSync(join(directory, '..', 'test', 'box')) ? 'test' : getSplit(file, false),
        {
          source: file,
          pages: [{ ...page, ...(image && { image }) }],
          ...(keys && { fields: createFields(validateSchema(keysSchema, await readJson(keys), keys)) }),
        },
      ];
    }
  },
};
