import {
  estimatePageSize,
  isBlank,
  MAX_COORDINATE,
  MAX_PAGE_WORDS,
  type Page,
  type Size,
  type Word,
} from '@relayout/document';
import { InputError } from '@relayout/utils';

/** A page from an engine's lines of words. Blank words and empty lines are dropped; a missing size is estimated. */
export function createPageFromLines(
  lines: readonly (readonly Word[])[],
  source: string,
  size: Partial<Size> = {},
): Page {
  const words: Word[] = [];
  const indices = lines
    .map((line) => line.filter((word) => !isBlank(word)).map((word) => words.push(word) - 1))
    .filter((line) => line.length > 0);
  return { ...createPageFromWords(words, source, size), lines: indices };
}

/** A page from a source that has no lines. */
export function createPageFromWords(words: Word[], source: string, { width, height }: Partial<Size> = {}): Page {
  if (words.length > MAX_PAGE_WORDS) {
    throw new InputError(`${source}: a page holds ${words.length} words; the limit is ${MAX_PAGE_WORDS}`);
  }
  const outOfRangeWord = words.find(({ box }) => !box.every((edge) => Math.abs(edge) <= MAX_COORDINATE));
  if (outOfRangeWord || Math.max(width || 0, height || 0) > MAX_COORDINATE) {
    const subject = outOfRangeWord ? `the box of ${JSON.stringify(outOfRangeWord.text.slice(0, 40))}` : "a page's size";
    throw new InputError(`${source}: ${subject} is beyond the limit of 10¹² units`);
  }
  const estimate = estimatePageSize(words);
  return {
    width: width && width > 0 ? width : estimate.width,
    height: height && height > 0 ? height : estimate.height,
    words,
  };
}
