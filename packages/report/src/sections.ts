// The layout that the document reports share: an index, then a section for each document with a row for each page.
import type { Document } from '@relayout/document';
import { renderSvg } from './html.js';
import { type Content, type Markup, markup } from './markup.js';
import type { PageRenderer } from './page-renderer.js';

const MIN_INDEXED_SECTIONS = 3;

/** A data URL for each page, or undefined for a page whose words are drawn instead. */
export type PageImages = readonly (string | undefined)[];

export interface Section {
  title: string;
  /** A short statistic, shown beside the title and in the index. */
  summary: string;
  content: Content;
}

export function getDocumentName({ source }: Document, index: number): string {
  return source ?? `Document ${index + 1}`;
}

/** A page drawing with tables beside it. */
export function renderPageRow(renderer: PageRenderer, content: Content, aside: Content): Markup {
  return markup`<div class="row page"><figure>${renderSvg(renderer.width, renderer.height, content)}</figure><aside>${aside}</aside></div>`;
}

/** The header's link to the index, if `sections` get one. */
export function renderIndexLink(sections: readonly Section[]): Content {
  return sections.length >= MIN_INDEXED_SECTIONS && markup`<a href="#index">Index</a>`;
}

/** The length of the directory prefix that all titles share. The index omits it. */
function getCommonDirectoryLength(sections: readonly Section[]): number {
  const directories = sections[0]?.title.match(/[^\\/]*[\\/]/g) ?? [];
  while (!sections.every(({ title }) => title.startsWith(directories.join('')))) directories.pop();
  return directories.join('').length;
}

export function renderSections(sections: readonly Section[]): Content {
  const prefixLength = getCommonDirectoryLength(sections);
  const entries = sections.map(
    ({ title, summary }, i) =>
      markup`<li><a href="#document-${i + 1}">${title.slice(prefixLength)}</a> <small>${summary}</small></li>`,
  );
  return [
    sections.length >= MIN_INDEXED_SECTIONS &&
      markup`<nav id="index" class="card"><h3>${sections.length} documents</h3><ol>${entries}</ol></nav>`,
    sections.map(
      ({ title, summary, content }, i) =>
        markup`<section id="document-${i + 1}"><h2>${title} <small>${summary}</small></h2>${content}</section>`,
    ),
  ];
}
