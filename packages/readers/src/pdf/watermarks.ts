import { mergeBoxes } from '@relayout/document';
import { createBoxSearch, shrinkBox } from './geometry.js';
import type { Run } from './text-run.js';
import type { PdfWord } from './words.js';

/** A watermark is at least this many times as large as the page's median word. */
const MIN_SIZE_RATIO = 2;
/** The sine of the smallest angle to the body text at which text is diagonal: 10 degrees. */
const MIN_DIAGONAL_SINE = 0.17;

/** Whether the text has at most half the contrast of black on white. */
function isFaint({ object: { fillColor = [0, 0, 0, 255] } }: Run): boolean {
  const [red, green, blue, alpha] = fillColor;
  return ((255 - (0.299 * red + 0.587 * green + 0.114 * blue)) * alpha) / 255 <= 128;
}

/**
 * Drops watermarks, whose boxes would merge the rows and columns beneath them. A watermark has three of four traits:
 * it is large, faint or diagonal, or overlaps other text. A stamp beside the text has fewer, and is kept.
 */
export function removeWatermarks(lines: PdfWord[][]): PdfWord[][] {
  const words = lines.flat();
  const opaqueWords = words.filter(({ run }) => !isFaint(run));
  const bodyWords = (opaqueWords.length > 0 ? opaqueWords : words).toSorted((a, b) => a.run.em - b.run.em);
  const body = bodyWords[Math.floor((bodyWords.length - 1) / 2)]?.run;
  let search: ReturnType<typeof createBoxSearch<PdfWord>> | undefined;
  return lines.filter((line) => {
    const [{ run }] = line;
    const angle = Math.atan2(run.matrix[1], run.matrix[0]) - Math.atan2(body.matrix[1], body.matrix[0]);
    const isDiagonal = Math.min(Math.abs(Math.sin(angle)), Math.abs(Math.cos(angle))) > MIN_DIAGONAL_SINE;
    const traitCount = Number(run.em >= MIN_SIZE_RATIO * body.em) + Number(isFaint(run)) + Number(isDiagonal);
    if (traitCount !== 2) return traitCount < 2;
    search ??= createBoxSearch(words);
    const neighbors = search(shrinkBox(mergeBoxes(line.map(({ box }) => box)), isDiagonal ? 1 : 0.6));
    return !neighbors.some((word) => word.run.em !== run.em || isFaint(word.run) !== isFaint(run));
  });
}
