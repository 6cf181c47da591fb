// GitHub Flavored Markdown.
import type { Document } from '@relayout/document';
import { type Element, findElements, type Token } from '../structure/elements.js';
import { createGrid, type Grid } from './grid.js';

/** Escapes the characters that are markup anywhere in a line. `<` becomes an entity, which every renderer supports. */
export const escapeInline = (text: string): string =>
  text
    .replace(/&(?=#?\w+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/[\\`*_[\]|#~]/g, '\\$&');

/** Escapes the start of a line where it would begin a list, a block quote or a heading's underline. */
const escapeLineStart = (text: string): string =>
  text.replace(/^[-+=>:]/gm, '\\$&').replace(/^(\d+)([.)])(?= |$)/gm, '$1\\$2');

export const joinTokens = (tokens: readonly Token[]): string =>
  tokens.map(({ separator, text }, i) => (i > 0 ? separator : '') + text).join('');

export const renderTokens = (tokens: readonly Token[]): string => escapeLineStart(escapeInline(joinTokens(tokens)));

export const renderRow = (texts: readonly string[]): string => `| ${texts.map(escapeInline).join(' | ')} |`;

/** The header row and the delimiter row. GFM requires a header, so a table without one gets empty headings. */
export function renderTableHeader({ header, rows }: Grid): string {
  const texts = header?.texts ?? rows[0].texts.map(() => '');
  return `${renderRow(texts)}\n${renderRow(texts.map(() => '---'))}`;
}

/** The markup before each element's text: a heading's `#`s, or a list item's indent and marker. */
export function getPrefixes(elements: readonly Element[]): string[] {
  /** For each open list level, the number of its last item; NaN after a bullet. */
  const numbers: number[] = [];
  return elements.map((element) => {
    if (element.type !== 'list-item') {
      numbers.length = 0;
      return element.type === 'heading' ? `${'#'.repeat(element.level)} ` : '';
    }
    const { level, marker } = element;
    const number = /^\d{1,2}\.$/.test(marker) ? Number.parseInt(marker, 10) : Number.NaN;
    const last = numbers[level];
    // Renderers renumber an ordered list, so an item that is out of sequence becomes a bullet with its number as text.
    const isInSequence = last === undefined ? level === 0 || number === 1 : Number.isNaN(last) || number === last + 1;
    const isOrdered = !Number.isNaN(number) && isInSequence;
    numbers.length = level;
    numbers[level] = isOrdered ? number : Number.NaN;
    const label = isOrdered ? marker : `- ${escapeLineStart(escapeInline(marker))}`.trimEnd();
    return `${'    '.repeat(level)}${label} `;
  });
}

/** What goes between two elements. */
export const getElementSeparator = (previous: Element | undefined, element: Element): string =>
  previous?.type === 'list-item' && element.type === 'list-item' ? '\n' : '\n\n';

/** The document's headings, paragraphs, lists and tables as Markdown, without running headers and page numbers. */
export function renderMarkdown(document: Document): string {
  const elements = findElements(document);
  const prefixes = getPrefixes(elements);
  const renderElement = (element: Element, index: number): string => {
    if (element.type !== 'table') return prefixes[index] + renderTokens(element.tokens);
    const grid = createGrid(element.parts);
    return [renderTableHeader(grid), ...grid.rows.map((row) => renderRow(row.texts))].join('\n');
  };
  return elements
    .map((element, i) => (i > 0 ? getElementSeparator(elements[i - 1], element) : '') + renderElement(element, i))
    .join('');
}
