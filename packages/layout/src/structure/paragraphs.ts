// Splits a page's text blocks into headings, list items and paragraphs.
import type { Line, TextBlock } from '@relayout/axg-tree';
import { mergeBoxes } from '@relayout/document';
import type { PageLayout } from '../page-layout.js';
import { getLineText, getTextSize } from './text.js';

const BULLET = '(?:[•·▪■□◦○●‣⁃►▶➢➤✓✔❖◆♦*–—\\-]|[\\p{Co}\\p{Cc}]+)';
const ENUMERATOR = '\\(?(?:\\d{1,3}|[a-z]|[ivx]{2,4})\\)|(?:\\d{1,3}|[a-z]|[ivx]{2,4})\\.';
export const BULLET_MARKER = new RegExp(`^${BULLET}$`, 'u');
const LIST_MARKER = new RegExp(`^(?:${BULLET}|${ENUMERATOR})$`, 'u');
export const SECTION_NUMBER = /^(?:\d{1,2}\.)*\d{1,2}\.?(?= \p{Lu}|$)/u;
/** Largest distance from a marker to its text, in text heights. */
const MAX_MARKER_GAP = 5;
const MAX_HEADING_WORDS = 14;

/** Consecutive lines of one text size. */
export interface Paragraph {
  lines: Line[];
  size: number;
  /** Whether the first word is a list marker. */
  isListItem: boolean;
}

/** The size ratio that counts as another font size. The boxes of OCR words vary more than those of a PDF's text. */
export const getSizeTolerance = ({ page }: PageLayout): number =>
  page.words[0]?.confidence === undefined ? 1.13 : 1.4;

/** The distance of the line's start from the page edge that reading starts at, up to a constant. */
export const getIndent = ({ box }: Line, { isRightToLeft }: PageLayout): number => (isRightToLeft ? -box[2] : box[0]);

/** Whether the text has the form of a heading in the body's size: short, unpunctuated, and numbered or capitalized. */
export function hasHeadingForm(text: string): boolean {
  const words = text.split(' ');
  if (
    words.length > MAX_HEADING_WORDS * (/^\d+\.\d/.test(text) ? 1.5 : 1) ||
    /[.,;:]$/.test(text) ||
    !/\p{L}{3}/u.test(text)
  )
    return false;
  const isCapitalized =
    /^\p{Lu}/u.test(text) && !/\d/.test(text) && words.every((word) => word.length < 5 || !/^\p{Ll}/u.test(word));
  return isCapitalized || SECTION_NUMBER.test(text);
}

/** Prepends each list marker or section number that is a line of its own to the line beside it. */
function attachMarkers(blocks: readonly TextBlock[], layout: PageLayout): Line[][] {
  const { page } = layout;
  const lines = blocks.flatMap((block) => block.lines).sort((a, b) => a.box[3] - b.box[3]);
  const replacements = new Map<Line, Line | undefined>();
  lines.forEach((marker, i) => {
    const text = marker.items.length === 1 ? page.words[marker.items[0]].text.trim() : '';
    if (replacements.has(marker) || !(LIST_MARKER.test(text) || SECTION_NUMBER.test(text))) return;
    const getGap = (line: Line): number =>
      getIndent(line, layout) - getIndent(marker, layout) - (marker.box[2] - marker.box[0]);
    const [target] = lines
      .slice(Math.max(0, i - 8), i + 9)
      .filter((line) => {
        const size = line.box[3] - line.box[1];
        const isBeside =
          Math.abs(line.box[3] - marker.box[3]) < size / 2 && getGap(line) >= 0 && getGap(line) < MAX_MARKER_GAP * size;
        return isBeside && line !== marker && !replacements.has(line);
      })
      .sort((a, b) => getGap(a) - getGap(b));
    if (!target) return;
    const [x0, , x1] = mergeBoxes([marker.box, target.box]);
    replacements.set(marker, undefined);
    replacements.set(target, {
      box: [x0, target.box[1], x1, target.box[3]],
      items: [...marker.items, ...target.items],
    });
  });
  return blocks.map((block) =>
    block.lines.flatMap((line) => (replacements.has(line) ? (replacements.get(line) ?? []) : line)),
  );
}

/** The paragraphs of each of `blocks`, which are all the text blocks of a page. */
export function splitTextBlocks(blocks: readonly TextBlock[], layout: PageLayout): Paragraph[][] {
  const { page } = layout;
  const tolerance = getSizeTolerance(layout);
  return attachMarkers(blocks, layout).map((lines) => {
    const paragraphs: Paragraph[] = [];
    const getLineWidth = ({ box }: Line): number => box[2] - box[0];
    const blockWidth = lines.reduce((max, line) => Math.max(max, getLineWidth(line)), 0);
    lines.forEach((line, i) => {
      const current = paragraphs.at(-1);
      const firstWord = page.words[line.items[0]].text.trim();
      const hasMarker = line.items.length > 1 && LIST_MARKER.test(firstWord);
      const size = getTextSize(hasMarker ? { ...line, items: line.items.slice(1) } : line, layout);
      if (!current) {
        paragraphs.push({ lines: [line], size, isListItem: hasMarker });
        return;
      }
      const previousText = getLineText(lines[i - 1], page);
      const followsShortLine = getLineWidth(lines[i - 1]) < 0.75 * blockWidth;
      // A wrapped sentence can also put a number or a dash at the start of a line.
      const isListItem =
        hasMarker &&
        (current.isListItem || followsShortLine || /[.:;]$/.test(previousText) || /^[^\w(–—-]/.test(firstWord));
      const isResized =
        Math.max(size, current.size) > tolerance * Math.min(size, current.size) &&
        !/^\p{Ll}/u.test(firstWord) &&
        (followsShortLine || size < current.size || /[.:!?]$/.test(previousText));
      const followsHeading =
        i === 1 &&
        lines.length > 2 &&
        followsShortLine &&
        line.items.length > 6 &&
        hasHeadingForm(previousText) &&
        /^\p{Lu}/u.test(firstWord);
      const leavesList =
        current.isListItem &&
        followsShortLine &&
        /^\p{Lu}/u.test(firstWord) &&
        getIndent(line, layout) < getIndent(current.lines[0], layout) + size / 2;
      if (isListItem || isResized || followsHeading || leavesList) paragraphs.push({ lines: [line], size, isListItem });
      else current.lines.push(line);
    });
    return paragraphs;
  });
}
