import { basename, dirname, join, resolve } from 'node:path';
import { type Document, isBlank, makeEntity, mergeBoxes } from '@relayout/document';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findFile, findImage, getStem } from '../io/files.js';
import { readJson, readLines } from '../io/records.js';
import type { Repairs } from '../repairs.js';
import type { Split } from '../splits.js';
import type { DatasetFormat } from './format.js';
import {
  assertUniqueIds,
  createPage,
  getLineWordIndices,
  idSchema,
  linksSchema,
  normalizeLabel,
  sizeSchema,
  wordSchema,
} from './groups.js';

const LIST_FILE = /^data\.(train|val|test)\.txt$/;

/** A word in ROOR; one character, spaces included, in FUNSD-r and CORD-r. */
const unitSchema = wordSchema.extend({ id: idSchema });
type Unit = z.output<typeof unitSchema>;

const pageSchema = z.object({
  img: sizeSchema,
  document: z.array(z.object({ text: z.string(), words: z.array(unitSchema) })),
  label_entities: z.array(z.object({ entity_id: idSchema, label: z.string(), word_idx: z.array(idSchema) })).optional(),
  label_linkings: linksSchema,
});

/** `jsons/NAME.json`, with the splits listed in `data.train.txt`, `data.val.txt` and `data.test.txt`. */
export const roor: DatasetFormat = {
  name: 'roor',
  recognizes: ({ path, head, record }) =>
    'label_entities' in record || (LIST_FILE.test(basename(path)) && /\.json\s*$/m.test(head)),
  pathPattern: /\.json$/i,
  needsAllFiles: true,
  async *read(files, { getSplit, repairs }) {
    const given = new Set(files.map((file) => resolve(file)));
    const isList = (file: string): boolean => LIST_FILE.test(basename(file));
    const listed = new Set<string>();
    for (const directory of new Set(files.map((file) => join(isList(file) ? file : dirname(file), '..')))) {
      for (const [file, { split, lists }] of await readSplits(directory)) {
        if (![file, ...lists].some((path) => given.has(resolve(path)))) continue;
        listed.add(resolve(file));
        yield [split, await readRoorPage(file, repairs)];
      }
    }
    const unlisted = files.filter((file) => !isList(file) && !listed.has(resolve(file)));
    if (listed.size > 0) repairs.count('files in no split list', unlisted.length);
    else for (const file of unlisted) yield [getSplit(file, false), await readRoorPage(file, repairs)];
  },
};

/**
 * Returns the split of each file in the lists of `directory`. Without a test list, the validation list is the test
 * split.
 */
async function readSplits(directory: string): Promise<Map<string, { split: Split; lists: string[] }>> {
  const [train, validation, test] = ['train', 'val', 'test'].map((name) =>
    findFile([join(directory, `data.${name}.txt`)]),
  );
  const sources: [string | undefined, Split][] = [
    [train, 'train'],
    [validation, test ? 'validation' : 'test'],
    [test, 'test'],
  ];
  const files = new Map<string, { split: Split; lists: string[] }>();
  for (const [list, split] of sources) {
    if (!list) continue;
    for await (const { text } of readLines(list)) {
      const file = join(directory, 'jsons', text.replace(/^.*(\t|jsons[\\/])/, ''));
      files.set(file, { split, lists: [...(files.get(file)?.lists ?? []), list] });
    }
  }
  return files;
}

/** One page in this schema. Its OCR segments become the page's lines. */
export async function readRoorPage(source: string, repairs: Repairs): Promise<Document> {
  const json = validateSchema(pageSchema, await readJson(source), source);
  const { document: segments, label_entities: labeledEntities = [] } = json;
  const units = new Map(segments.flatMap(({ words }) => words.map((unit) => [unit.id, unit])));
  const entityUnits = labeledEntities.map(({ word_idx }, e) =>
    word_idx.map((id) => {
      const unit = units.get(id);
      if (!unit) throw new InputError(`${source}: label_entities[${e}]: no word has the id ${id}`);
      return unit;
    }),
  );
  const isCharacterLevel =
    [...units.values()].every(({ text }) => [...text].length <= 1) &&
    segments.some(({ text, words }) => words.length > 1 && joinText(words) === text);
  const blankEntities = new Set(entityUnits.filter((members) => members.every(isBlank)).flat());
  const lines = segments.map(({ words }) =>
    isCharacterLevel ? groupCharacters(words, blankEntities) : words.map((unit) => [unit]),
  );
  const wordUnits = lines.flat();
  const words = wordUnits.map((word) => ({
    text: joinText(word),
    box: mergeBoxes(word.map(({ box }) => repairs.normalizeBox(box))),
  }));
  const page = await createPage(words, { source, size: json.img, image: findPageImage(source) }, repairs);
  page.lines = getLineWordIndices(lines);
  if (!json.label_entities) return { source, pages: [page] };

  const members = assignWords(wordUnits, entityUnits);
  const entities = labeledEntities.map(({ entity_id, label }, e) => ({
    ...makeEntity(page, { id: entity_id, label: normalizeLabel(label), page: 0, words: members[e] }),
    ...(members[e].length === 0 && {
      text: joinText(entityUnits[e]).trim(),
      box: mergeBoxes(entityUnits[e].map(({ box }) => box)),
    }),
  }));
  assertUniqueIds(entities, source);
  return { source, pages: [page], entities, links: json.label_linkings };
}

function joinText(units: readonly Unit[]): string {
  return units.map(({ text }) => text).join('');
}

/**
 * Groups characters into words at spaces only: splitting `DATE:12/10` at its entity boundary would leak the label.
 * Spaces are dropped, except that one which is a whole entity stays as a blank word.
 */
function groupCharacters(characters: readonly Unit[], kept: ReadonlySet<Unit>): Unit[][] {
  const wordUnits: Unit[][] = [[]];
  for (const character of characters) {
    if (isBlank(character)) wordUnits.push(kept.has(character) ? [character] : [], []);
    else wordUnits[wordUnits.length - 1].push(character);
  }
  return wordUnits.filter((word) => word.length > 0);
}

/** Returns each entity's word indices. A word belongs to the first entity that has at least half of its characters. */
function assignWords(wordUnits: readonly Unit[][], entityUnits: readonly Unit[][]): number[][] {
  const wordByUnit = new Map(wordUnits.flatMap((word, w) => word.map((unit) => [unit, w])));
  const taken = new Set<number>();
  return entityUnits.map((units) => {
    const counts = new Map<number, number>();
    for (const unit of units) {
      const word = wordByUnit.get(unit);
      if (word !== undefined) counts.set(word, (counts.get(word) ?? 0) + 1);
    }
    const words = [...counts].filter(([w, count]) => 2 * count >= wordUnits[w].length && !taken.has(w)).map(([w]) => w);
    for (const word of words) taken.add(word);
    return words;
  });
}

/** ROOR and FUNSD-r annotate FUNSD's images, so a copy of FUNSD beside them is searched too. */
function findPageImage(file: string): string | undefined {
  const directory = join(file, '..', '..');
  const funsd = ['..', '../..'].flatMap((up) =>
    ['training_data', 'testing_data'].map((split) => join(directory, up, 'funsd', 'dataset', split, 'images')),
  );
  const stem = getStem(file);
  return findImage([join(directory, 'images')], stem) ?? findFile(funsd.map((images) => join(images, `${stem}.png`)));
}
