import { type Box, type Document, type Entity, mergeBoxes } from '@relayout/document';
import { getTextLines } from '@relayout/layout';

export interface Region {
  text: string;
  box: Box;
  entity?: Entity;
}

/** Returns all the text of each page: its entities, and then the remaining words of each line. */
export function listRegions({ pages, entities = [] }: Document): Region[][] {
  const regions = pages.map((): Region[] => []);
  const entityWords = pages.map(() => new Set<number>());
  for (const entity of entities) {
    regions[entity.page].push({ text: entity.text, box: entity.box, entity });
    for (const wordIndex of entity.words) entityWords[entity.page].add(wordIndex);
  }
  for (const [pageIndex, page] of pages.entries()) {
    for (const line of getTextLines(page)) {
      const words = line.filter((index) => !entityWords[pageIndex].has(index)).map((index) => page.words[index]);
      const text = words.map((word) => word.text.trim()).join(' ');
      if (words.length > 0) regions[pageIndex].push({ text, box: mergeBoxes(words.map((word) => word.box)) });
    }
  }
  return regions;
}
