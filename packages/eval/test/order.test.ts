import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { kendallTau, successorAccuracy } from '../src/index.js';

test('successor accuracy pools the pairs of all pages', () => {
  const chain = {
    order: [0, 1, 3, 2],
    edges: [
      [0, 1],
      [1, 2],
      [2, 3],
    ],
  };
  expect(successorAccuracy([chain])).toBeCloseTo(1 / 3);
  expect(successorAccuracy([chain, { order: [1, 0], edges: [[1, 0]] }])).toBe(0.5);
  expect(successorAccuracy([])).toBe(1);
});

test("Kendall's tau equals the mean agreement over all pairs", async () => {
  const boxes = [...Array(13).keys()];
  const permutation = fc.shuffledSubarray(boxes, { minLength: boxes.length });
  const agreesWithDefinition = fc.property(permutation, permutation, (a, b) => {
    const signs = boxes.flatMap((i) =>
      boxes.slice(0, i).map((j) => Math.sign((a.indexOf(i) - a.indexOf(j)) * (b.indexOf(i) - b.indexOf(j)))),
    );
    expect(kendallTau(a, b)).toBeCloseTo(signs.reduce((sum, sign) => sum + sign) / signs.length);
  });
  await fc.assert(agreesWithDefinition, { seed: 1 });
  expect(kendallTau([2, 1, 0], [0, 1, 2])).toBe(-1);
  expect(kendallTau([0], [0])).toBe(1);
});

test('an order that is no permutation of the boxes is refused', () => {
  expect(() => kendallTau([0, 0], [0, 1])).toThrow('position 1: box 0');
  expect(() => kendallTau([0, 1], [0, 2])).toThrow('position 1: box 2');
  expect(() => kendallTau([0], [0, 1])).toThrow('1 boxes');
  expect(() => successorAccuracy([{ order: [0], edges: [[0, 1]] }])).toThrow('[0, 1]');
});
