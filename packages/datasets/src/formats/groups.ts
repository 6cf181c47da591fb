import { type Document, type Entity, type Link, makeEntity, OTHER, type Page, type Word } from '@relayout/document';
import { createPageFromWords, imageSize } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { z } from 'zod';
import type { Repairs } from '../repairs.js';

const coordinate = z.number();
/** A word as stored. Its box is normalized later, where the repair can be counted. */
export const wordSchema = z.object({
  text: z.string(),
  box: z.tuple([coordinate, coordinate, coordinate, coordinate], 'expected a box, [x0, y0, x1, y1]'),
});
export const idSchema = z.int().nonnegative();
export const sizeSchema = z.object({ width: z.number().positive(), height: z.number().positive() });
export const linksSchema = z
  .array(z.tuple([idSchema, idSchema], 'expected a link, [from, to]').transform(([from, to]): Link => ({ from, to })))
  .default([]);

/** A page's source. Without `size`, the size comes from the image, or else from the words' extent. */
export interface PageOrigin {
  source: string;
  image?: string;
  size?: z.output<typeof sizeSchema>;
}

/** Words that share one annotation. */
export interface Group {
  id?: number;
  label: string;
  words: Word[];
  linking?: Link[];
}

/** Trims a label, and maps each tool's name for the background class to OTHER. */
export function normalizeLabel(label: string): string {
  return /^(others?|o|none|)$/i.test(label.trim()) ? OTHER : label.trim();
}

export async function createPage(words: Word[], { source, image, size }: PageOrigin, repairs: Repairs): Promise<Page> {
  const normalizedWords = words.map(({ text, box }) => ({ text, box: repairs.normalizeBox(box) }));
  if (!size && !image) repairs.count('estimated page sizes');
  return {
    ...createPageFromWords(normalizedWords, source, size ?? (image ? await imageSize(image) : {})),
    ...(image && { image }),
  };
}

/** Rejects duplicate entity ids, which would make links ambiguous. */
export function assertUniqueIds(entities: readonly Entity[], source: string): void {
  const ids = new Set<number>();
  for (const { id } of entities) {
    if (ids.has(id)) throw new InputError(`${source}: two entities have the id ${id}`);
    ids.add(id);
  }
}

/**
 * Creates a one-page document with an entity for each group. It has no `lines`, which would leak the entity boundaries.
 */
export async function createDocumentFromGroups(
  groups: readonly Group[],
  origin: PageOrigin,
  repairs: Repairs,
): Promise<Document> {
  const page = await createPage(
    groups.flatMap(({ words }) => words),
    origin,
    repairs,
  );
  let wordIndex = 0;
  const entities = groups
    .map(({ id, label, words }, g) =>
      makeEntity(page, { id: id ?? g, label: normalizeLabel(label), page: 0, words: words.map(() => wordIndex++) }),
    )
    .filter(({ words }) => words.length > 0);
  repairs.count('empty groups', groups.length - entities.length);
  assertUniqueIds(entities, origin.source);
  return { source: origin.source, pages: [page], entities, links: groups.flatMap(({ linking = [] }) => linking) };
}

/** Returns the word indices of each non-empty line, given that the page's words are the lines concatenated. */
export function getLineWordIndices(lines: readonly (readonly unknown[])[]): number[][] {
  let wordIndex = 0;
  return lines.filter((line) => line.length > 0).map((line) => line.map(() => wordIndex++));
}
