import { type Document, type Entity, isBlank, makeEntity, type Page, scaleBox } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { BoxIndex, getCoverageRatio } from './overlap.js';

/**
 * Returns the pages of `ocr` with the labels of `gold`. Each word joins the entity that covers most of its box, if that
 * is at least half. An entity that gets no word keeps its gold text and an empty `words`, and counts as a miss. Blank
 * entities are removed. Boxes are compared relative to page size, so the two documents may differ in size.
 */
export function transferLabels(gold: Document, ocr: Document): Document {
  if (gold.pages.length !== ocr.pages.length) {
    const name = gold.source ?? 'the labeled document';
    throw new InputError(`${name}: has ${gold.pages.length} pages, but its OCR has ${ocr.pages.length}`);
  }
  const result: Document = { ...gold, pages: ocr.pages };
  if (!gold.entities) return result;

  const entities = gold.entities
    .filter(({ page, words }) => words.length === 0 || !words.every((word) => isBlank(gold.pages[page].words[word])))
    .map((entity) => ({ ...entity, box: scaleBox(entity.box, gold.pages[entity.page], ocr.pages[entity.page]) }));
  const byPage = gold.pages.map((): Entity[] => []);
  for (const entity of entities) byPage[entity.page].push(entity);
  const members = new Map(byPage.flatMap((onPage, p) => assignWords(onPage, gold.pages[p], ocr.pages[p])));
  result.entities = entities.map((entity) => {
    const moved = { ...entity, words: members.get(entity) ?? [] };
    return moved.words.length > 0 ? makeEntity(ocr.pages[entity.page], moved) : moved;
  });
  const ids = new Set(entities.map(({ id }) => id));
  if (gold.links) result.links = gold.links.filter(({ from, to }) => ids.has(from) && ids.has(to));
  return result;
}

/**
 * Returns each entity's word indices in `ocr`. The box of an entity that wraps around another covers both, so a word is
 * assigned by the gold words that it overlaps. Entity boxes are used only for a word that overlaps none.
 */
function assignWords(entities: readonly Entity[], gold: Page, ocr: Page): [Entity, number[]][] {
  const owners = new Int32Array(gold.words.length).fill(-1);
  for (const [e, { words }] of entities.entries()) for (const word of words) owners[word] = e;
  const goldWords = new BoxIndex(gold.words.map(({ box }) => scaleBox(box, gold, ocr)));
  const goldEntities = new BoxIndex(entities.map(({ box }) => box));

  const members = entities.map((): number[] => []);
  for (const [w, word] of ocr.words.entries()) {
    if (isBlank(word)) continue;
    const coverageByEntity = new Map<number, number>();
    for (const { index, ratio } of goldWords.findOverlaps(word.box)) {
      if (!isBlank(gold.words[index]))
        coverageByEntity.set(owners[index], (coverageByEntity.get(owners[index]) ?? 0) + ratio);
    }
    const owner = [...coverageByEntity].sort((a, b) => b[1] - a[1])[0]?.[0] ?? goldEntities.findCoveringBox(word.box);
    if (owner >= 0 && getCoverageRatio(word.box, entities[owner].box) >= 0.5) members[owner].push(w);
  }
  return entities.map((entity, e) => [entity, members[e]]);
}
