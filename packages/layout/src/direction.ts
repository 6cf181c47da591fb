// Text direction. Boxes alone do not determine it, but the script and the source's own lines do.
import { getHeight, getWidth, type Page, rotatePage, type Word } from '@relayout/document';

const RIGHT_TO_LEFT = /[\p{Script=Arabic}\p{Script=Hebrew}\p{Script=Syriac}\p{Script=Thaana}]/u;
const LETTER = /\p{L}/u;
export const CJK = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\u3000-\u303f\u30fc\uff00-\uffef]/u;

export function isRightToLeft({ words }: Page): boolean {
  const countWords = (pattern: RegExp): number => words.filter(({ text }) => pattern.test(text)).length;
  return 2 * countWords(RIGHT_TO_LEFT) > countWords(LETTER);
}

/** Whether most of the page's characters are in tall words of Chinese or Japanese: whole columns of vertical text. */
export function hasVerticalWords({ words }: Page): boolean {
  const isVertical = ({ text, box }: Word): boolean =>
    text.length > 1 && getHeight(box) > 1.5 * getWidth(box) && CJK.test(text);
  return words.reduce((balance, word) => balance + (isVertical(word) ? 1 : -1) * word.text.length, 0) > 0;
}

/**
 * Rotates the page so that most of its lines run to the right. Word indices are unchanged. This corrects a sideways
 * PDF, and turns the columns of vertical Chinese or Japanese into lines in the correct order.
 */
export function rotatePageUpright(page: Page): Page {
  // OCR engines disagree on the word order within a right-to-left line.
  if (!page.lines || isRightToLeft(page)) return page;
  const votes = [0, 0, 0, 0];
  for (const line of page.lines) {
    const [first, last] = [line[0], line[line.length - 1]].map((word) => page.words[word].box);
    const [dx, dy] = [0, 1].map((axis) => last[axis] + last[axis + 2] - first[axis] - first[axis + 2]);
    const quarterTurns = Math.round(Math.atan2(dy, dx) / (Math.PI / 2));
    votes[(quarterTurns + 4) % 4] += line.length - 1;
  }
  return rotatePage(page, -90 * votes.indexOf(Math.max(...votes)));
}
