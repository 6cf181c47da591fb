// Joins words into running text.
import type { Line } from '@relayout/axg-tree';
import { getHeight, type Page } from '@relayout/document';
import { median } from 'es-toolkit';
import { CJK } from '../direction.js';
import type { PageLayout } from '../page-layout.js';

const DOT_LEADER = /(?: ?[.…]){4,}$/;

export const normalizeSpace = (text: string): string => text.replace(/[\s\p{Cc}]+/gu, ' ').trim();

/** The separator between two words: a space, except within Chinese or Japanese. */
export const getSeparator = (before: string, after: string): string =>
  CJK.test(before.at(-1) ?? '') && CJK.test(after[0] ?? '') ? '' : ' ';

export const getLineText = (line: Line, page: Page): string =>
  normalizeSpace(line.items.map((index) => page.words[index].text).join(' '));

/** A cell's text on one line, without a trailing dot leader. A hyphen at a line break is kept. */
export function getCellText(lines: readonly Line[], page: Page): string {
  const parts: string[] = [];
  for (const { items } of lines) {
    items.forEach((index, position) => {
      const word = normalizeSpace(page.words[index].text);
      const previous = parts.at(-1);
      if (previous !== undefined)
        parts.push(position === 0 && /\p{L}-$/u.test(previous) ? '' : getSeparator(previous, word));
      parts.push(word);
    });
  }
  const text = parts.join('');
  return (text.length < 500 && text.replace(DOT_LEADER, '')) || text;
}

/** An estimate of the line's font size. In OCR output only the taller words reach from ascender to descender. */
export function getTextSize(line: Line, { upright }: PageLayout): number {
  const heights = line.items.map((index) => getHeight(upright.words[index].box)).sort((a, b) => a - b);
  return heights[Math.floor(0.75 * (heights.length - 1) + 0.25)];
}

/** The median text size of the words in `lines`; NaN if there are none. */
export const getMedianTextSize = (lines: readonly Line[], layout: PageLayout): number =>
  median(lines.flatMap((line) => new Array<number>(line.items.length).fill(getTextSize(line, layout))));
