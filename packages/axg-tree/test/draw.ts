// Pages for tests. Boxes are always drawn in their true reading order. Letters are 5 wide and 10 high.
import { readingOrder } from '../src/index.js';

const WORDS =
  'the ferry leaves at dawn and crosses a narrow strait between two islands where seabirds nest in spring'.split(' ');

export const box = (x, y, width, height = 10) => [x, y, x + width, y + height];
export const range = (length) => [...Array(length).keys()];

/** A paragraph as a list of lines, each a list of word boxes. The last line is short. */
export function paragraph(x, y, width, lines, indent = 0) {
  let word = Math.round(x + y);
  return range(lines).map((line) => {
    const boxes = [];
    const right = x + (line === lines - 1 ? 0.6 : 1) * width;
    for (let left = x + (line === 0 ? indent : 0); ; word++) {
      const length = 5 * WORDS[word % WORDS.length].length;
      if (left + length > right) return boxes;
      boxes.push(box(left, y + 13 * line, length));
      left += length + 4;
    }
  });
}

/** A paragraph of one line, such as a heading or a cell. */
export const label = (x, y, width, height = 10) => [[box(x, y, width, height)]];

export const getBoundingBox = (boxes) =>
  [0, 1, 2, 3].map((side) => Math[side < 2 ? 'min' : 'max'](...boxes.map((b) => b[side])));

/** A list of paragraphs as the boxes that an engine would report. */
export const GRANULARITIES = {
  words: (page) => page.flat(2),
  lines: (page) => page.flat().map(getBoundingBox),
  blocks: (page) => page.map((lines) => getBoundingBox(lines.flat())),
};

export function rotateQuad([x0, y0, x1, y1], degrees) {
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  return [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ].map(([x, y]) => [x * cos - y * sin, x * sin + y * cos]);
}

export const rotateBox = (upright, degrees) =>
  getBoundingBox(rotateQuad(upright, degrees).map(([x, y]) => [x, y, x, y]));

/** Shuffles `shapes`, orders them, and returns their original indices in the predicted order. */
export function orderShuffled(shapes, options = undefined, order = readingOrder) {
  const shuffled = range(shapes.length).sort((a, b) => Math.sin(a * 999) - Math.sin(b * 999));
  return order(
    shuffled.map((i) => shapes[i]),
    options,
  ).map((i) => shuffled[i]);
}

/** A title over two columns whose lines and paragraph breaks are level with each other, and a page number. */
export const ARTICLE = [
  label(110, 0, 240, 20),
  ...[0, 240].flatMap((x) => [40, 160, 280].map((y) => paragraph(x, y, 220, 8))),
  label(224, 420, 12),
];

/** Words on a monospaced grid: characters are 5 wide, and lines are 10 high at a pitch of 13. */
export const typeset = (text) =>
  text.split('\n').flatMap((line, row) =>
    [...line.matchAll(/\S+/g)].map((word) => ({
      text: word[0],
      box: box(5 * word.index, 13 * row, 5 * word[0].length),
    })),
  );
