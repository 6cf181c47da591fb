import { dirname, join } from 'node:path';
import { type Document, parseDocument } from '@relayout/document';
import { findFile } from '../io/files.js';
import { JSON_FILE, readRecords } from '../io/records.js';
import type { DatasetFormat } from './format.js';

/** ReLayout's JSON: a Document in each file, on each line, or in each item of a list. */
export const documents: DatasetFormat = {
  name: 'documents',
  // OCR engines write `pages` too, and Azure even `pages[].words`, but not with `text`.
  recognizes: ({ record: { pages } }) =>
    Array.isArray(pages) &&
    pages.every(
      (page) => Array.isArray(page?.words) && page.words.slice(0, 1).every((word: unknown) => 'text' in Object(word)),
    ),
  pathPattern: JSON_FILE,
  allowsOtherDocuments: true,
  async *read(files, { getSplit, repairs }) {
    for (const file of files) {
      for await (const { value, source, isListItem } of readRecords(file)) {
        const document = parseDocument(value, source);
        // parseDocument normalizes inverted boxes silently, so count them in its input.
        for (const { words } of (value as Document).pages) for (const { box } of words) repairs.normalizeBox(box);
        document.pages = document.pages.map(({ image, ...page }) => {
          const imagePath = image && findFile([join(dirname(file), image), image]);
          return imagePath ? { ...page, image: imagePath } : page;
        });
        yield [getSplit(file, isListItem), document];
      }
    }
  },
};
