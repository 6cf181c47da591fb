import { expect, test } from 'vitest';
import { readingOrder } from '../src/index.js';
import { ARTICLE, GRANULARITIES, orderShuffled, range, rotateBox, rotateQuad } from './draw.js';

const words = GRANULARITIES.words(ARTICLE);
const inOrder = range(words.length);

test('nothing, and one box', () => {
  expect(readingOrder([])).toEqual([]);
  expect(readingOrder([[5, 5, 5, 5]])).toEqual([0]);
});

test.each([0, 2, -30, 45, 90, 133, 180, 270])('quadrilaterals on a page rotated by %i°', (degrees) => {
  const quads = words.map((word) => rotateQuad(word, degrees));
  expect(orderShuffled(quads)).toEqual(inOrder);
  expect(orderShuffled(quads.map((quad) => quad.flat()))).toEqual(inOrder);
});

test.each([90, 180, 270])('boxes on a skewed page that is said to be rotated by %i°', (rotation) => {
  expect(
    orderShuffled(
      words.map((word) => rotateBox(word, rotation + 2)),
      { rotation },
    ),
  ).toEqual(inOrder);
});

test.each([
  [{ yUp: true }, ([x0, y0, x1, y1]) => [x0, 792 - y1, x1, 792 - y0]],
  [{ direction: 'rtl' }, ([x0, y0, x1, y1]) => [500 - x1, y0, 500 - x0, y1]],
  [{ direction: 'vertical-rl' }, ([x0, y0, x1, y1]) => [500 - y1, x0, 500 - y0, x1]],
  [{ direction: 'vertical-lr' }, ([x0, y0, x1, y1]) => [y0, x0, y1, x1]],
  [{ yUp: true }, (word) => rotateQuad(word, 90).map(([x, y]) => [x, -y])],
  [{}, ([x0, y0, x1, y1]) => [x1, y1, x0, y0]],
  [{}, (word) => Float32Array.from(word)],
  [{ box: (word) => word.bounds }, (bounds) => ({ bounds })],
])('coordinates of another kind, with options %j', (options, convert) => {
  expect(orderShuffled(words.map(convert), options)).toEqual(inOrder);
});

test('an unknown option value is an error', () => {
  expect(() => readingOrder(words, { direction: 'up' })).toThrow('direction is up; expected one of ltr, rtl');
  expect(() => readingOrder(words, { rotation: 45 })).toThrow('rotation is 45');
});

test.each([
  [3, 2],
  [5, 3],
  [3, 10],
])('reads %i by %i words of one width across, although their spaces line up', (across, down) => {
  const boxes = Array.from({ length: across * down }, (_, i) => {
    const [x, y] = [44 * (i % across), 14 * Math.floor(i / across)];
    return [x, y, x + 40, y + 10];
  });
  expect(readingOrder(boxes)).toEqual([...boxes.keys()]);
});
