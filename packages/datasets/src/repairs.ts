import { type Box, type Document, isBlank, makeEntity, normalizeBox } from '@relayout/document';

/** Repairs defects in a dataset, and counts them by kind. */
export class Repairs {
  readonly counts: Record<string, number> = {};

  count(kind: string, amount = 1): void {
    if (amount > 0) this.counts[kind] = (this.counts[kind] ?? 0) + amount;
  }

  normalizeBox(box: Readonly<Box>): Box {
    if (box[0] > box[2] || box[1] > box[3]) this.count('inverted boxes');
    return normalizeBox(box);
  }

  /**
   * Clamps word boxes to the page, removes duplicate and dangling links, and counts what models skip. Works in place.
   */
  repairDocument(document: Document): Document {
    const { pages, entities, links } = document;
    for (const { width, height, words } of pages) {
      const blanks = words.filter(isBlank).length;
      this.count('blank words', blanks);
      if (blanks === words.length) this.count('empty pages');
      for (const word of words) {
        const box = word.box.map((value, i) => Math.min(Math.max(value, 0), i % 2 ? height : width)) as Box;
        if (box.every((value, i) => value === word.box[i])) continue;
        this.count('off-page boxes');
        word.box = box;
      }
    }
    if (entities) {
      this.count('entities without words', entities.filter(({ words }) => words.length === 0).length);
      document.entities = entities.map((entity) =>
        entity.words.length > 0 ? makeEntity(pages[entity.page], entity) : entity,
      );
    }
    if (links) {
      const ids = new Set(entities?.map(({ id }) => id));
      const unique = [...new Map(links.map((link) => [`${link.from} ${link.to}`, link])).values()];
      document.links = unique.filter(({ from, to }) => ids.has(from) && ids.has(to));
      this.count('links to no entity', unique.length - document.links.length);
    }
    return document;
  }
}
