// A document's logical structure: headings, paragraphs, list items and tables, without running headers and footers.
import type { Line } from '@relayout/axg-tree';
import type { Box, Document, Table } from '@relayout/document';
import { median } from 'es-toolkit';
import { computePageLayout, getBlockLines, type PageLayout } from '../page-layout.js';
import {
  BULLET_MARKER,
  getIndent,
  getSizeTolerance,
  hasHeadingForm,
  type Paragraph,
  SECTION_NUMBER,
  splitTextBlocks,
} from './paragraphs.js';
import { findRunningLines } from './running-lines.js';
import { createTables } from './tables.js';
import { getLineText, getSeparator, getTextSize, normalizeSpace } from './text.js';

const MAX_HEADING_LINES = 3;
const MAX_HEADING_LEVEL = 6;
/** A paragraph of this many words is prose, which a heading in the body's size can introduce. */
const MIN_PROSE_WORDS = 12;

/** Lines narrower than this many text heights, none of which starts in lowercase, are not wrapped prose. */
const MAX_UNWRAPPED_WIDTH = 24;
const HARD_BREAK = '  \n';

/** A word of running text. */
export interface Token {
  /** What precedes it: a space, a hard line break, or nothing after a hyphenated line break and in Chinese or Japanese. */
  separator: string;
  text: string;
  page: number;
  box: Box;
}

export type Element =
  | { type: 'heading'; level: number; tokens: Token[] }
  | { type: 'paragraph'; tokens: Token[] }
  /** `level` counts from 0. A numbered item's `marker` is as printed, and a bullet's is empty. */
  | { type: 'list-item'; level: number; marker: string; tokens: Token[] }
  /** `parts` has one entry for each page that the table is on. */
  | { type: 'table'; parts: Table[] };

interface PageParagraph extends Paragraph {
  layout: PageLayout;
  pageIndex: number;
  text: string;
}

const getWordKey = (text: string): string => text.toLowerCase().replace(/^\P{L}+|\P{L}{1,8}$/gu, '');

/** Appends the words of `lines` to `tokens`. `vocabulary` decides whether a hyphen at a line break is part of the word. */
function appendTokens(
  tokens: Token[],
  lines: readonly Line[],
  { layout, pageIndex }: PageParagraph,
  vocabulary: ReadonlySet<string>,
): Token[] {
  for (const { items } of lines) {
    items.forEach((index, position) => {
      const { box } = layout.page.words[index];
      const text = normalizeSpace(layout.page.words[index].text);
      const previous = tokens.at(-1);
      const isBroken = position === 0 && previous !== undefined && /\p{L}[-‐\u00ad]$/u.test(previous.text);
      if (isBroken && /^\p{Ll}/u.test(text)) {
        const [head, tail] = [getWordKey(previous.text), getWordKey(text)];
        const isCompound =
          vocabulary.has(`${head}-${tail}`) ||
          (!vocabulary.has(head + tail) && vocabulary.has(head) && head.length > 3);
        if (!isCompound) previous.text = previous.text.slice(0, -1);
      }
      tokens.push({
        separator: isBroken || !previous ? '' : getSeparator(previous.text, text),
        text,
        page: pageIndex,
        box,
      });
    });
  }
  return tokens;
}

/** The median text size. Tables are often set smaller, so they count only in a document with little other text. */
function estimateBodySize(layouts: readonly PageLayout[]): number {
  const getSizes = (includesTables: boolean): number[] =>
    layouts.flatMap((layout) =>
      layout.blocks
        .flatMap((block) => (includesTables || block.type === 'text' ? getBlockLines(block) : []))
        .flatMap((line) => new Array<number>(line.items.length).fill(getTextSize(line, layout))),
    );
  const sizes = getSizes(false);
  return median(sizes.length >= 2 * MIN_PROSE_WORDS ? sizes : getSizes(true));
}

/** The level of each paragraph that is a heading. Larger text comes first, then the depth of the section number. */
function findHeadings(parts: readonly (PageParagraph | Table)[], bodySize: number): Map<PageParagraph, number> {
  const headings = parts.filter((part, i): part is PageParagraph => {
    if (
      !('lines' in part) ||
      part.lines.length > MAX_HEADING_LINES ||
      part.text.length > 200 ||
      !/\p{L}{2}/u.test(part.text)
    )
      return false;
    if (part.isListItem && !SECTION_NUMBER.test(part.text)) return false;
    if (part.size > getSizeTolerance(part.layout) * bodySize)
      return !/\p{Ll}[.,;]$|\p{Ll}{4}\. \p{Lu}.{50}/u.test(part.text) || part.size > 1.5 * bodySize;
    const next = parts[i + 1];
    if (
      part.lines.length > (/^\d+\.\d/.test(part.text) ? 2 : 1) ||
      part.size < 0.9 * bodySize ||
      !hasHeadingForm(part.text) ||
      !next ||
      !('lines' in next)
    )
      return false;
    const isProse = next.text.split(' ').length >= MIN_PROSE_WORDS && /[.:](?: |$)/.test(next.text);
    return part.isListItem
      ? isProse && !next.isListItem
      : isProse || (SECTION_NUMBER.test(part.text) && /^\d+\.\d+ /.test(next.text));
  });
  const sizeRanks = new Map<PageParagraph, number>();
  let [rank, rankSize] = [0, Infinity];
  for (const heading of headings.toSorted((a, b) => b.size - a.size)) {
    if (heading.size * Math.sqrt(getSizeTolerance(heading.layout)) < rankSize)
      [rank, rankSize] = [rank + 1, heading.size];
    sizeRanks.set(heading, rank);
  }
  const getKey = (heading: PageParagraph): number => {
    const depth = SECTION_NUMBER.exec(heading.text)?.[0].split('.').filter(Boolean).length ?? 1;
    return (sizeRanks.get(heading) as number) * 100 + depth;
  };
  const keys = [...new Set(headings.map(getKey))].sort((a, b) => a - b);
  return new Map(headings.map((heading) => [heading, Math.min(keys.indexOf(getKey(heading)) + 1, MAX_HEADING_LEVEL)]));
}

/** The paragraphs and tables of all pages, in reading order. */
function listParts(layouts: readonly PageLayout[]): (PageParagraph | Table)[] {
  const running = findRunningLines(layouts);
  const tables = createTables(layouts, running);
  return layouts.flatMap((layout, pageIndex) => {
    const textBlocks = layout.blocks
      .filter((block) => block.type === 'text')
      .map((block) => ({ ...block, lines: block.lines.filter((line) => !running.has(line)) }));
    const paragraphs = splitTextBlocks(textBlocks, layout).values();
    return layout.blocks.flatMap((block): (PageParagraph | Table)[] => {
      if (block.type === 'table') return running.has(block.rows[0][0].lines[0]) ? [] : [tables.get(block) as Table];
      return (paragraphs.next().value ?? []).map((paragraph) => {
        const text = paragraph.lines.map((line) => getLineText(line, layout.page)).join(' ');
        return { ...paragraph, layout, pageIndex, text };
      });
    });
  });
}

/** Gives the `tokens` of a block of short lines, such as an address, a hard break before each line. */
function keepLineBreaks(tokens: Token[], { lines, size, layout }: PageParagraph): void {
  const isUnwrapped = (line: Line): boolean =>
    line.box[2] - line.box[0] < MAX_UNWRAPPED_WIDTH * size &&
    !/^(?:\p{Ll}+ |\p{Lo})/u.test(getLineText(line, layout.page));
  let offset = 0;
  for (const { items } of lines.every(isUnwrapped) ? lines : []) {
    if (tokens[offset].separator === ' ') tokens[offset].separator = HARD_BREAK;
    offset += items.length;
  }
}

/** Whether `previous` and `part` are single lines on one row, such as a key and its value. */
function isBeside(previous: PageParagraph | Table, part: PageParagraph): boolean {
  if (!('lines' in previous) || previous.layout !== part.layout || previous.lines.length + part.lines.length > 2)
    return false;
  return Math.abs(previous.lines[0].box[3] - part.lines[0].box[3]) < part.size / 2;
}

export function findElements({ pages }: Document): Element[] {
  const layouts = pages.map(computePageLayout);
  const parts = listParts(layouts);
  const headingLevels = findHeadings(parts, estimateBodySize(layouts));
  const vocabulary = new Set(
    pages.flatMap(({ words }) =>
      words.flatMap(({ text }) => (text.endsWith('-') || text.length > 60 ? [] : getWordKey(text))),
    ),
  );
  const elements: Element[] = [];
  let lastTable: Table[] | undefined;
  /** The indents of the open list levels. */
  let indents: number[] = [];
  for (const [index, part] of parts.entries()) {
    const previous = elements.at(-1);
    if (previous?.type !== 'list-item') indents = [];
    if ('cells' in part) {
      if (part.isContinuation && lastTable?.at(-1)?.page === part.page - 1) lastTable.push(part);
      else {
        lastTable = [part];
        elements.push({ type: 'table', parts: lastTable });
      }
      continue;
    }
    const level = headingLevels.get(part);
    // A sentence can continue in the next column or on the next page.
    const isOpen =
      (previous?.type === 'paragraph' || previous?.type === 'list-item') &&
      previous.tokens.length > 5 &&
      /[\p{L},-]$/u.test(previous.tokens[previous.tokens.length - 1].text);
    if (isOpen && !level && !part.isListItem && /^\p{Ll}/u.test(part.text)) {
      appendTokens(previous.tokens, part.lines, part, vocabulary);
      continue;
    }
    const tokens = appendTokens([], part.lines, part, vocabulary);
    if (level) elements.push({ type: 'heading', level, tokens });
    else if (!part.isListItem) {
      keepLineBreaks(tokens, part);
      if (previous?.type === 'paragraph' && isBeside(parts[index - 1], part)) {
        tokens[0].separator = ' ';
        for (const token of tokens) previous.tokens.push(token);
      } else elements.push({ type: 'paragraph', tokens });
    } else {
      const indent = getIndent(part.lines[0], part.layout);
      const offset = indent - (indents.at(-1) ?? indent);
      // A list that continues in the next column is not nested.
      if (offset > 8 * part.size) indents = [];
      while (indents.length > 0 && indent < indents[indents.length - 1] + 0.7 * part.size) indents.pop();
      const marker = (tokens.shift() as Token).text;
      tokens[0].separator = '';
      elements.push({
        type: 'list-item',
        level: indents.push(indent) - 1,
        marker: BULLET_MARKER.test(marker) ? '' : marker,
        tokens,
      });
    }
  }
  return elements;
}
