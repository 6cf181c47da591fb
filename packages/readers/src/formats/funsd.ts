import { validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { type JsonFormat, polygon, readEachPart } from './json-format.js';

const word = z.object({ text: z.string(), box: polygon });
const form = z.object({ form: z.array(z.object({ words: z.array(word) })) });

/** FUNSD's annotations, for their words alone. */
export const funsd: JsonFormat = {
  name: 'FUNSD',
  matches: (part) => Array.isArray(part.form),
  // The file's groups are its gold entities. Using them as lines would leak the labels.
  read: readEachPart((part, source) => {
    const words = validateSchema(form, part, source).form.flatMap((entity) => entity.words);
    return [{ lines: [words.map(({ text, box }) => ({ text, polygon: box }))], hasNoLines: true }];
  }),
};
