// Each expected order is worked out by hand from the paper's pseudocode. On this page a unit is a bin.
import { expect, test } from 'vitest';
import { algorithm1 } from '../src/index.js';
import { box, orderShuffled, range, rotateBox } from './draw.js';

const order = (boxes, options) =>
  orderShuffled(boxes, { page: { width: 1000, height: 1000 }, deskew: false, ...options }, algorithm1);
/** Two columns 20 apart, whose lines are staggered so that there is no valley on Y. */
const staggered = [box(0, 0, 100, 20), box(0, 24, 100, 20), box(120, 12, 100, 20), box(120, 36, 100, 20)];

test('Y valleys come first, even across columns', () => {
  expect(order([box(0, 0, 100), box(0, 20, 100), box(200, 0, 100), box(200, 20, 100)])).toEqual([0, 2, 1, 3]);
});

test('X is tried when Y has no valley, and needs a gap of α times the median width', () => {
  expect(order(staggered, { alpha: 0.19 })).toEqual([0, 1, 2, 3]);
  expect(order(staggered, { alpha: 0.21 })).toEqual([0, 2, 1, 3]);
});

test('β widens the least gap by the spread of the sizes', () => {
  const uneven = [...staggered.slice(0, 2), box(120, 12, 200, 20), box(120, 36, 200, 20)];
  expect(order(uneven, { alpha: 0, beta: 0.19 })).toEqual([0, 1, 2, 3]);
  expect(order(uneven, { alpha: 0, beta: 0.21 })).toEqual([0, 2, 1, 3]);
});

test('γ lets a valley be crossed by a few boxes', () => {
  const bridged = [...staggered, box(90, 48, 100, 20)];
  expect(order(bridged, { gamma: 0.6, alpha: 0.19, beta: 0 })).toEqual([0, 1, 2, 3, 4]);
  expect(order(bridged, { gamma: 0.3, alpha: 0.19, beta: 0 })).toEqual([0, 2, 1, 3, 4]);
});

test('AGS sorts overlapping boxes into rows', () => {
  expect(order([box(0, 3, 60, 20), box(50, 0, 60, 20), box(0, 18, 60, 20), box(50, 16, 60, 20)])).toEqual(range(4));
});

test('skew is corrected first', () => {
  const grid = range(40).map((i) => rotateBox(box(100 + 44 * (i % 10), 100 + 16 * Math.floor(i / 10), 40), -3));
  expect(order(grid, { deskew: true })).toEqual(range(40));
  expect(order(grid)).not.toEqual(range(40));
});
