import { algorithm1, readingOrder } from '@relayout/axg-tree';
import { isBlank, mergeBoxes, type Page } from '@relayout/document';
import type { InputSettings } from './config.js';

/** Algorithm 1's α for word boxes. Its default suits lines. */
const WORD_GAP_RATIO = 0.5;

/** Returns the word indices of `segments`, with the segments sorted in reading order by their bounding boxes. */
export function sortSegments(
  page: Page,
  segments: readonly number[][],
  order: InputSettings['readingOrder'],
): number[] {
  const nonEmpty = segments.filter((words) => words.length > 0);
  const boxes = nonEmpty.map((words) => mergeBoxes(words.map((word) => page.words[word].box)));
  const indices = order === 'algorithm1' ? algorithm1(boxes, { page }) : readingOrder(boxes, { detectTables: false });
  return indices.flatMap((index) => nonEmpty[index]);
}

/** Returns the indices of the non-blank words in the order of ROAP's Algorithm 1, which keeps the OCR's lines intact. */
export function sortWordsByAlgorithm1(page: Page): number[] {
  const words = page.words.flatMap((word, index) => (isBlank(word) ? [] : index));
  if (!page.lines) {
    const boxes = words.map((word) => page.words[word].box);
    return algorithm1(boxes, { page, alpha: WORD_GAP_RATIO }).map((index) => words[index]);
  }
  // Each word is taken once, from its first line. A word in no line is a segment of its own.
  const remaining = new Set(words);
  const lines = page.lines.map((line) => line.filter((word) => remaining.delete(word)));
  return sortSegments(page, [...lines, ...[...remaining].map((word) => [word])], 'algorithm1');
}
