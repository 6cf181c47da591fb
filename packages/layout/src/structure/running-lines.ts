// Finds running headers, running footers and page numbers.
import type { Line } from '@relayout/axg-tree';
import { getHeight, mergeBoxes } from '@relayout/document';
import { getBlockLines, type PageLayout } from '../page-layout.js';
import { getLineText, getMedianTextSize, getTextSize } from './text.js';

/** Running lines lie within this ratio of the page height from its top or bottom edge. */
const MARGIN_RATIO = 0.13;
/** Text this many times as large as the page's median is a title, even if it repeats. */
const TITLE_SIZE_RATIO = 1.35;
/** A running line repeats within this many pages. Books alternate two headers. */
const MAX_PAGE_DISTANCE = 2;
/** "7", "- 7 -", "vii", "A-7", "7 / 9", "Page 7" or "Page 7 of 9". */
const PAGE_NUMBER =
  /^(?:[-–—] ?)?(?:(?:page|p\.|seite|p[aá]gina|pag\.|strona|sida|side|sivu) )?(?:[A-Z\d]{1,2} ?- ?)?(?:\d{1,3}|[ivx]{1,6})(?: ?(?:\/|of|von|de|di|sur|van|z) ?\d{1,4})?(?: ?[-–—])?$/i;

interface Candidate {
  lines: Line[];
  pageIndex: number;
  /** The distance from the nearer page edge, and the text size. */
  offset: number;
  size: number;
}

/** The text, and a variant for each of its numbers in which that is replaced by its offset from `pageIndex`. */
function getRepeatKeys(text: string, pageIndex: number): string[] {
  const numbers = text.length < 200 ? [...text.matchAll(/(?<![\d.,/#])\d{1,3}(?![.,]?\d)/g)] : [];
  return [
    text,
    ...numbers.map(
      ({ 0: digits, index }) =>
        `${text.slice(0, index)}\0${Number(digits) - pageIndex}\0${text.slice(index + digits.length)}`,
    ),
  ];
}

/** The lines in the page margins that repeat on nearby pages, and lone page numbers. */
export function findRunningLines(layouts: readonly PageLayout[]): Set<Line> {
  const running = new Set<Line>();
  const lastSeen = new Map<string, Candidate[]>();
  layouts.forEach((layout, pageIndex) => {
    const { page, upright, blocks } = layout;
    const allLines = blocks.flatMap(getBlockLines);
    const bodySize = getMedianTextSize(allLines, layout);
    // A table is running only as a whole, such as a footer of bank details.
    const groups = blocks.flatMap((block) =>
      block.type === 'text' ? block.lines.map((line) => [line]) : [getBlockLines(block)],
    );
    for (const lines of groups) {
      const box = mergeBoxes(lines.map((line) => line.box));
      const isTop = box[3] < MARGIN_RATIO * upright.height;
      const size = getTextSize(lines[0], layout);
      if ((!isTop && box[1] < (1 - MARGIN_RATIO) * upright.height) || size > TITLE_SIZE_RATIO * bodySize) continue;
      const text = lines.map((line) => getLineText(line, page)).join(' ');
      const candidate = { lines, pageIndex, offset: isTop ? box[1] : upright.height - box[3], size };
      for (const key of getRepeatKeys(`${isTop ? 'top' : 'bottom'} ${text}`, pageIndex)) {
        const recent = (lastSeen.get(key) ?? [])
          .filter((other) => other.pageIndex >= pageIndex - MAX_PAGE_DISTANCE)
          .slice(-8);
        const matches = recent.filter(
          (other) => other.pageIndex < pageIndex && Math.abs(other.offset - candidate.offset) < size,
        );
        for (const match of matches) for (const line of [...match.lines, ...lines]) running.add(line);
        lastSeen.set(key, [...recent, candidate]);
      }
      if (lines.length === 1 && PAGE_NUMBER.test(text) && isOutermost(lines[0], allLines, isTop)) running.add(lines[0]);
    }
  });
  return running;
}

/** Whether `line` is in the first or last row of text, with a blank line before the others and no label just beside it. */
function isOutermost(line: Line, lines: readonly Line[], isTop: boolean): boolean {
  const [x0, y0, x1, y1] = line.box;
  const size = getHeight(mergeBoxes([line.box]));
  let hasBody = false;
  const isClear = lines.every((other) => {
    const inwardGap = isTop ? other.box[1] - y1 : y0 - other.box[3];
    hasBody ||= inwardGap > 0;
    const isSameRow = other.box[1] < y1 && other.box[3] > y0;
    return other === line || (isSameRow ? Math.max(other.box[0] - x1, x0 - other.box[2]) > size : inwardGap > size);
  });
  return isClear && hasBody;
}
