import type { Box } from '@relayout/axg-tree';
import { type Document, isBlank, OTHER, type Page } from '@relayout/document';
import { compareTopDown } from '../packages/axg-tree/src/sort.js';
import { groupIntoRows } from '../packages/axg-tree/src/valleys.js';

export const getReadableBoxes = (page: Page): Box[] =>
  page.words.filter((word) => !isBlank(word)).map((word) => word.box);

export function sortByRows(boxes: Box[]): number[] {
  const rects = boxes.map(([x0, y0, x1, y1], index) => ({ x0, y0, x1, y1, index }));
  return groupIntoRows(rects.sort(compareTopDown)).flatMap((row) => row.map((rect) => rect.index));
}

/** For each entity that has words, whether the order keeps it whole. */
export function checkEntitiesContiguous(
  { pages, entities = [] }: Document,
  order: (boxes: Box[]) => number[],
): boolean[] {
  return pages.flatMap(({ words }, page) => {
    const readable = [...words.keys()].filter((word) => !isBlank(words[word]));
    const ranks = new Map(order(getReadableBoxes(pages[page])).map((i, rank) => [readable[i], rank]));
    return entities
      .filter((entity) => entity.page === page && entity.label !== OTHER)
      .map((entity) => entity.words.flatMap((word) => ranks.get(word) ?? []))
      .filter((positions) => positions.length > 0)
      .map((positions) => positions.every((position, i) => position === positions[0] + i));
  });
}
