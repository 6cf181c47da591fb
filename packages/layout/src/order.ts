import { renderText } from '@relayout/axg-tree';
import { type Document, isBlank, type Page, reorderWords } from '@relayout/document';
import { computePageLayout, getBlockLines } from './page-layout.js';
import { findRunningLines } from './structure/running-lines.js';
import { createTables } from './structure/tables.js';

/**
 * Returns the document with each page's words in reading order, blank words last. Its `tables` are detected in the same
 * pass, unless it already has them.
 */
export function orderDocument(document: Document): Document {
  const layouts = document.pages.map(computePageLayout);
  const orders = layouts.map(({ page, blocks }) => [
    ...blocks.flatMap(getBlockLines).flatMap((line) => line.items),
    ...page.words.flatMap((word, index) => (isBlank(word) ? index : [])),
  ]);
  const tables = document.tables ?? [...createTables(layouts, findRunningLines(layouts)).values()];
  return reorderWords({ ...document, tables }, orders);
}

/** The text in reading order: a blank line between blocks, tabs between a table's cells, a form feed between pages. */
export function renderDocumentText(document: Document): string {
  const renderPage = (page: Page): string =>
    renderText(computePageLayout(page), (index) => page.words[index].text).text;
  return document.pages.map(renderPage).join('\n\f');
}
