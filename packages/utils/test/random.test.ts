import { expect, test } from 'vitest';
import { Random } from '../src/index.js';

const draw = (count, sample) => Array.from({ length: count }, (_, i) => sample(i));
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('the same seeds give the same stream, and any other list of seeds gives another', () => {
  expect(new Random(1, 2).next()).toBe(new Random(1, 2).next());
  const lists = [[], [0], [0, 0], [1], [1, 2], [2, 1], [-1], [0.5], [2 ** 32], [2 ** 32 + 1]];
  expect(new Set(lists.map((seeds) => new Random(...seeds).next())).size).toBe(lists.length);
});

test('the first numbers of neighbouring seeds are uniform and uncorrelated', () => {
  const firsts = draw(20_000, (step) => new Random(7, step).next() - 0.5);
  expect(Math.abs(mean(firsts))).toBeLessThan(0.01);
  expect(12 * mean(firsts.map((value) => value ** 2))).toBeCloseTo(1, 1);
  expect(Math.abs(12 * mean(firsts.slice(1).map((value, i) => value * firsts[i])))).toBeLessThan(0.03);
});

test('normal has mean 0 and variance 1', () => {
  const random = new Random(1);
  const values = draw(20_000, () => random.normal());
  expect(mean(values)).toBeCloseTo(0, 1);
  expect(mean(values.map((value) => value ** 2))).toBeCloseTo(1, 1);
});

test('shuffled gives every order equally often', () => {
  const random = new Random(2);
  const orders = draw(6000, () => random.shuffled(['a', 'b', 'c']).join(''));
  for (const order of ['abc', 'acb', 'bac', 'bca', 'cab', 'cba']) {
    expect(Math.abs(orders.filter((other) => other === order).length - 1000)).toBeLessThan(120);
  }
});
