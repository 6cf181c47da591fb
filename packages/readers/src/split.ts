import { getBoxCorners, getPolygonBox, roundCoordinate, type Word } from '@relayout/document';

// Helvetica's advance widths for the characters from ' ' to '~', in hundredths of an em.
// biome-ignore format: a table
const ASCII_WIDTHS = [
  28, 28, 36, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 58, 58, 58, 56,
  102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72, 78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56,
  33, 56, 56, 50, 56, 56, 28, 56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
];
const MEAN_WIDTH = 56;

/** Scripts written without spaces, with their punctuation. */
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\u3001-\\u303f\\u30fb\\u30fc\\uff01-\\uff60';
export const UNSPACED_CHARACTER = new RegExp(`[${UNSPACED}]`, 'u');
const FULL_WIDTH = new RegExp(`[${UNSPACED}\\p{sc=Hangul}\\u3000]`, 'u');
const PIECES = new RegExp(`\\s+|[${UNSPACED}]\\p{M}*|[^\\s${UNSPACED}]+`, 'gu');
const RIGHT_TO_LEFT = /^\P{L}*[\p{sc=Arabic}\p{sc=Hebrew}]/u;

function estimateTextWidth(text: string): number {
  let width = 0;
  for (const character of text.replace(/[^\S\u3000]/g, ' ').normalize()) {
    if (FULL_WIDTH.test(character)) width += 100;
    // The font may be proportional or monospaced, so the two estimates are averaged.
    else if (!/\p{M}/u.test(character)) {
      width += ((ASCII_WIDTHS[character.charCodeAt(0) - 32] ?? MEAN_WIDTH) + MEAN_WIDTH) / 2;
    }
  }
  return width;
}

/**
 * Splits a line into words, dividing its length by estimated character widths. Chinese and Japanese give a word
 * for each character. `polygon` is a box, or four corners clockwise from the top left, which lets words follow a slope.
 */
export function splitLine(text: string, polygon: readonly number[], confidence?: number): Word[] {
  const line = text.trim();
  const pieces = line.match(PIECES) ?? [];
  const widths = pieces.map(estimateTextWidth);
  const total = widths.reduce((sum, width) => sum + width, 0) || 1;

  let quad = polygon.length === 8 ? polygon : getBoxCorners(getPolygonBox(polygon));
  const getSideLength = (corner: number): number => Math.hypot(quad[corner] - quad[0], quad[corner + 1] - quad[1]);
  // Several words in a tall, narrow polygon are vertical text.
  if (pieces.length > 1 && getSideLength(6) > 1.5 * getSideLength(2)) quad = [...quad.slice(2), quad[0], quad[1]];
  const isRightToLeft = RIGHT_TO_LEFT.test(line);
  const getCutPoints = (offset: number): number[] => {
    const ratio = isRightToLeft ? 1 - offset / total : offset / total;
    const interpolate = (from: number, to: number): number =>
      roundCoordinate(quad[from] + ratio * (quad[to] - quad[from]));
    return [interpolate(0, 2), interpolate(1, 3), interpolate(6, 4), interpolate(7, 5)];
  };

  const words: Word[] = [];
  let offset = 0;
  for (const [i, piece] of pieces.entries()) {
    const end = i === pieces.length - 1 ? total : offset + widths[i];
    if (piece.trim() !== '') {
      const box = getPolygonBox(pieces.length === 1 ? polygon : [...getCutPoints(offset), ...getCutPoints(end)]);
      words.push({ text: piece, box, ...(confidence !== undefined && { confidence }) });
    }
    offset = end;
  }
  return words;
}
