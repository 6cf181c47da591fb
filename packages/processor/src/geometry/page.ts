// Per-word geometry features, computed on a deskewed, left-to-right page in units of the median word height.
import { type Box, mergeBoxes, normalizeBox, type Page } from '@relayout/document';
import { isRightToLeft, type LayoutLine } from '@relayout/layout';
import { FeatureWriter, getCenter, getHeight, getWidth, signedLog1p } from './features.js';
import { ADJACENCY_FEATURE_COUNT, findAdjacentBoxes, writeAdjacencyFeatures } from './neighbors.js';
import { WORD_SHAPE_FEATURE_COUNT, writeWordShapeFeatures } from './word-shape.js';

export interface LineGeometry extends Omit<LayoutLine, 'words'> {
  /** The line's index in reading order. */
  index: number;
  box: Box;
}

export interface WordGeometry {
  text: string;
  box: Box;
  /** The word's index in reading order, or −1 if pre-training masks it. */
  rank: number;
  line: LineGeometry;
  isLineStart: boolean;
  isLineEnd: boolean;
  /** WORD_FEATURE_COUNT values: the text features, then the box features, then the line features. */
  features: Float32Array;
}

const FOURIER_FREQUENCIES = [1, 2, 4];
const POSITION_FEATURE_COUNT = 4 * FOURIER_FREQUENCIES.length;
export const TEXT_FEATURE_COUNT = WORD_SHAPE_FEATURE_COUNT + 1;
export const LINE_FEATURE_OFFSET = TEXT_FEATURE_COUNT + ADJACENCY_FEATURE_COUNT + POSITION_FEATURE_COUNT + 1;
export const WORD_FEATURE_COUNT = LINE_FEATURE_OFFSET + ADJACENCY_FEATURE_COUNT + POSITION_FEATURE_COUNT + 7;

// These bounds keep the features finite for degenerate boxes.
const MIN_BOX_SIZE = 0.05;
const MAX_COORDINATE = 1e4;

/** Unlike the usual median, this does not average the two middle values. Trained models depend on that. */
const getUpperMedian = (values: number[]): number | undefined => values.sort((a, b) => a - b)[values.length >> 1];

/** Returns the word boxes and the page size, deskewed and divided by the median word height. */
function normalizePage(page: Page, lines: readonly LayoutLine[]): { boxes: Box[]; size: [number, number] } {
  const isMirrored = isRightToLeft(page);
  const rawBoxes = page.words.map(({ box: [x0, y0, x1, y1] }) =>
    normalizeBox(isMirrored ? [page.width - x1, y0, page.width - x0, y1] : [x0, y0, x1, y1]),
  );
  const heights = lines.flatMap(({ words }) => words.map((word) => getHeight(rawBoxes[word])));
  const unit = getUpperMedian(heights.filter((height) => height > 0)) ?? page.height / 80;
  const slopes = lines.flatMap(({ words }) => {
    const first = rawBoxes[words[0]];
    const last = rawBoxes[words[words.length - 1]];
    const lineLength = getCenter(last, 0) - getCenter(first, 0);
    return lineLength > 5 * unit ? (getCenter(last, 1) - getCenter(first, 1)) / lineLength : [];
  });
  const slope = slopes.length >= 5 ? (getUpperMedian(slopes) as number) : 0;
  const scale = (value: number): number => Math.max(-MAX_COORDINATE, Math.min(MAX_COORDINATE, value / unit));
  const boxes = rawBoxes.map((box): Box => {
    const dx = slope * (getCenter(box, 1) - page.height / 2);
    const dy = -slope * (getCenter(box, 0) - page.width / 2);
    const [x0, y0, x1, y1] = box.map((value, i) => scale(value + (i % 2 ? dy : dx)));
    return [x0, y0, Math.max(x1, x0 + MIN_BOX_SIZE), Math.max(y1, y0 + MIN_BOX_SIZE)];
  });
  return { boxes, size: [Math.max(1, scale(page.width)), Math.max(1, scale(page.height))] };
}

/** Writes Fourier features of `coordinates`, which are fractions of the page's width or height. */
function writePositionFeatures(writer: FeatureWriter, ...coordinates: number[]): void {
  for (const coordinate of coordinates) {
    for (const frequency of FOURIER_FREQUENCIES) {
      writer.write(Math.sin(Math.PI * frequency * coordinate) / 2);
      writer.write(Math.cos(Math.PI * frequency * coordinate) / 2);
    }
  }
}

/** Returns the geometry of each word of `lines`, keyed by its index in `page.words`. */
export function computePageGeometry(page: Page, lines: readonly LayoutLine[]): Map<number, WordGeometry> {
  const { boxes, size } = normalizePage(page, lines);
  const wordBoxes = lines.flatMap(({ words }) => words.map((word) => boxes[word]));
  const lineBoxes = lines.map(({ words }) => mergeBoxes(words.map((word) => boxes[word])));
  const adjacentWords = findAdjacentBoxes(wordBoxes);
  const adjacentLines = findAdjacentBoxes(lineBoxes);
  const features = new Float32Array(wordBoxes.length * WORD_FEATURE_COUNT);
  const geometry = new Map<number, WordGeometry>();

  for (const [index, { words, ...layout }] of lines.entries()) {
    const line: LineGeometry = { ...layout, index, box: lineBoxes[index] };
    for (const [position, word] of words.entries()) {
      const rank = geometry.size;
      const box = boxes[word];
      const text = page.words[word].text.trim();
      const isLineStart = position === 0;
      const isLineEnd = position === words.length - 1;
      const writer = new FeatureWriter(features.subarray(rank * WORD_FEATURE_COUNT, (rank + 1) * WORD_FEATURE_COUNT));
      writeWordShapeFeatures(writer, text);
      writer.write(2 * Math.log((2 * getWidth(box)) / text.length));

      writeAdjacencyFeatures(writer, box, adjacentWords[rank], wordBoxes);
      writePositionFeatures(writer, getCenter(box, 0) / size[0], getCenter(box, 1) / size[1]);
      writer.write(2 * Math.log(getHeight(box)));

      writeAdjacencyFeatures(writer, line.box, adjacentLines[index], lineBoxes);
      writePositionFeatures(writer, line.box[0] / size[0], line.box[2] / size[0]);
      writer.write(2 * Math.log(getHeight(line.box)));
      writer.write(signedLog1p(getWidth(line.box)) - 2);
      writer.write(isLineStart);
      writer.write(isLineEnd);
      writer.write(line.inTable);
      writer.write(lines[index - 1]?.cell !== line.cell);
      writer.write(lines[index + 1]?.cell !== line.cell);
      geometry.set(word, { text, box, rank, line, isLineStart, isLineEnd, features: writer.data });
    }
  }
  return geometry;
}
