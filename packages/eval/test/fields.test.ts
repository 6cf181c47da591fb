import { readFileSync } from 'node:fs';
import { Random } from '@relayout/utils';
import { expect, it } from 'vitest';
import { FULL } from '../../../tests/support.js';
import { anls, computeProportion, computeReviewRates, scoreFields } from '../src/index.js';
import { pairRows } from '../src/pair-rows.js';

const specs = [
  { key: 'total', type: 'amount', kind: 'single' },
  { key: 'name', type: 'text', kind: 'item' },
  { key: 'sum', type: 'amount', kind: 'item' },
];
const createFields = (values) => Object.entries(values).map(([key, value]) => ({ key, value, score: 0.9 }));
const createDocument = (values, ...items) => ({
  pages: [],
  fields: createFields(values),
  items: items.map(createFields),
});

it('scores fields by value, nulls among them, and items in any order', () => {
  const [pen, pad] = [
    { name: 'Pen', sum: 5 },
    { name: 'Pad', sum: 6 },
  ];
  const gold = [
    createDocument({ total: '11.00' }, pen, pad),
    createDocument({}),
    createDocument({ total: '5' }, pen),
    createDocument({ total: '1' }),
  ];
  const predicted = [
    createDocument({ total: 11 }, pad, pen),
    createDocument({ total: null }),
    createDocument({ total: 6 }, { name: 'Pen' }, { sum: 5 }),
    createDocument({ total: null }),
  ];
  const { fields, items, wholly, verbatim } = scoreFields(specs, gold, predicted);
  expect(fields.total).toMatchObject({ precision: 1 / 2, recall: 1 / 3, support: 3, accuracy: { share: 0.5 } });
  expect(verbatim).toBe(0);
  expect(items.cells).toMatchObject({ precision: 5 / 6, recall: 5 / 6 });
  expect(items.rows).toMatchObject({ precision: 2 / 4, recall: 2 / 3 });
  expect(wholly.share).toBe(0.5);
});

it('pairs rows as trying every pair does', () => {
  const random = new Random(1);
  const cell = () => Array.from({ length: random.int(3) }, () => `${random.int(4)}`);
  const table = () => Array.from({ length: random.int(9) }, () => [cell(), cell(), cell()]);
  for (let trial = 0; trial < 300; trial++) {
    const [gold, predicted] = [table(), table()];
    const hits = ([g, p]) => gold[g].filter((keys, c) => keys.some((key) => predicted[p][c].includes(key))).length;
    const all = gold.flatMap((_, g) => predicted.map((_, p) => [g, p])).filter(hits);
    const expected = [];
    for (const [g, p] of all.sort((a, b) => hits(b) - hits(a)))
      if (!expected.some((pair) => pair[0] === g || pair[1] === p)) expected.push([g, p]);
    expect(pairRows(gold, predicted)).toEqual(expected);
  }
});

it('scores 20,000 line items that all share a sum', () => {
  const items = (step) => Array.from({ length: 20_000 }, (_, i) => createFields({ name: `item ${step * i}`, sum: 5 }));
  const scores = scoreFields(specs, [{ pages: [], items: items(1) }], [{ pages: [], items: items(2) }]).items;
  expect([scores.rows.f1, scores.cells.f1]).toEqual([0.5, 0.75]);
});

it("gives Wilson's interval as Newcombe (1998) tabulates it", () => {
  const interval = (hits, n) => computeProportion(Array.from({ length: n }, (_, i) => i < hits));
  expect(interval(81, 263)).toMatchObject({ low: expect.closeTo(0.2553, 4), high: expect.closeTo(0.3662, 4) });
  expect(interval(0, 20)).toMatchObject({ low: expect.closeTo(0, 6), high: expect.closeTo(0.1611, 4) });
});

it('passes as much as the precision allows, and never parts equal scores', () => {
  const results = [0.9, 0.8, 0.7, 0.7, 0.2].map((score, i) => ({ score, isCorrect: i < 3 }));
  expect(computeReviewRates(results, 1)).toMatchObject({ threshold: 0.8, passed: 0.4 });
  expect(computeReviewRates(results, 0.75)).toMatchObject({ threshold: 0.7, passed: 0.8 });
  expect(computeReviewRates(results.slice(3), 0.5)).toMatchObject({ threshold: null, passed: 0 });
});

it('gives no ANLS from half wrong on, and counts code points', () => {
  expect(anls('abcd', ['abxy'])).toBe(0);
  expect(anls(' ABC  d', ['zzz', 'abc x'])).toBeCloseTo(0.8);
  expect(anls('ab😀', ['abc'])).toBeCloseTo(2 / 3);
});

it.runIf(FULL)('agrees with a reference implementation of ANLS', () => {
  const read = (name) => JSON.parse(readFileSync(`../shared/data/docvqa/anls/evaluate_json/${name}.json`, 'utf8'));
  const scores = read('submission').map(({ answer }, i) => anls(answer, read('gold_label').data[i].answers));
  expect(scores).toEqual([0, 0.89, 1, 0, 0].map((score) => expect.closeTo(score, 2)));
});
