import { OTHER, parseDocument } from '@relayout/document';
import { completeWeights, Extractor } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { generateForms } from '@relayout/synthetic';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { Random } from '@relayout/utils';
import { describe, expect, it } from 'vitest';
import { getMaxDifference } from '../../../tests/support.js';
import { decodeChains } from '../src/entity-graph/decoding.js';
import { WORD_GRAPH } from '../src/entity-graph/definitions.js';
import { getGoldGroups } from '../src/entity-graph/gold-groups.js';
import { buildGraph, buildTopology } from '../src/entity-graph/graph.js';
import { calibrate, createBaseConfig, fitPlattParameters, prepareDocument } from '../src/index.js';
import { convertLinksToFields } from '../src/relation-extraction/key-values.js';

const tokenizerJson = learnTokenizerJson(['a', 'b', 'c'], 20);
const tokenizer = new Tokenizer(tokenizerJson);
const config = {
  ...createBaseConfig('relayout', encoderConfig('tiny', tokenizer.vocabularySize), []),
  geometry: true,
  tasks: [{ name: 'entity-graph' }, { name: 'relation-extraction', head: 'graph' }],
  labels: ['x'],
};
const prepare = (document) => prepareDocument(document, tokenizer, config)[0];

describe('decoding', () => {
  /** `probabilities[word][other]` is that of `other` coming before `word`. */
  function decode(probabilities) {
    const rows = probabilities.map((_, word) => [word, ...[...probabilities.keys()].filter((other) => other !== word)]);
    const logits = rows.flatMap((row, word) => row.map((other) => Math.log(probabilities[word][other])));
    return decodeChains(Float32Array.from(logits), Int32Array.from(rows.flat()), probabilities.length);
  }

  it('follows predecessors whatever the order of the words, and multiplies the probabilities of all that must hold', () => {
    const chains = decode([
      [0.1, 0, 0.9],
      [0.2, 0.8, 0],
      [0, 0, 1],
    ]);
    expect(chains).toEqual([
      { words: [1], probability: expect.closeTo(0.8) },
      { words: [2, 0], probability: expect.closeTo(0.9 * 0.8) },
    ]);
  });

  it('gives a word its likelier successor, and breaks a cycle at its weakest link', () => {
    const competing = [
      [1, 0, 0],
      [0.7, 0.3, 0],
      [0.9, 0.1, 0],
    ];
    expect(decode(competing).map(({ words }) => words)).toEqual([[0, 2], [1]]);
    const cycle = [
      [0.1, 0, 0.9],
      [0.6, 0.4, 0],
      [0, 0.8, 0.2],
    ];
    expect(decode(cycle).map(({ words }) => words)).toEqual([[1, 2, 0]]);
  });

  it('puts every word in exactly one chain', () => {
    const random = new Random(1);
    for (let trial = 0; trial < 100; trial++) {
      const chains = decode(Array.from({ length: 9 }, () => Array.from({ length: 9 }, () => random.next() ** 4)));
      expect(chains.flatMap(({ words }) => words).sort()).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8]);
      expect(chains.every(({ probability }) => probability >= 0 && probability <= 1)).toBe(true);
    }
  });
});

describe('geometry', () => {
  const [form] = generateForms(1, 1);
  const getEdges = (document) => buildGraph(buildTopology(WORD_GRAPH, prepare(document).geometry)).edges;

  it('is the same in any unit, and for words in any order', () => {
    const [{ width, height, words }] = form.pages;
    const scaled = words.map(({ text, box }) => ({ text, box: box.map((value) => value / 64) }));
    const page = { width: width / 64, height: height / 64, words: new Random(1).shuffled(scaled) };
    expect(getMaxDifference(getEdges({ pages: [page] }), getEdges(form))).toBeLessThan(1e-4);
  });

  it('does not depend on the gold entities', () => {
    expect(prepare(form).geometry).toEqual(prepare({ pages: form.pages }).geometry);
  });

  it('offers every word of a wrapped entity its predecessor', () => {
    for (const page of generateForms(10, 2).map(prepare)) {
      const { neighbors } = buildTopology(WORD_GRAPH, page.geometry);
      const getNeighbors = (word) => [
        ...neighbors.subarray(word * WORD_GRAPH.neighborCount, (word + 1) * WORD_GRAPH.neighborCount),
      ];
      for (const { words } of getGoldGroups(page)) {
        expect(words.every((word, index) => index === 0 || getNeighbors(word).includes(words[index - 1]))).toBe(true);
      }
    }
  });
});

it('orders an entity by its own rows, and groups the words that are in none by line', () => {
  const createWord = (x, y) => ({ text: 'a', box: [x, y, x + 30, y + 10] });
  const words = [
    createWord(0, 0),
    createWord(34, 1),
    createWord(68, 0),
    createWord(102, 0),
    createWord(0, 14),
    createWord(34, 14),
  ];
  const page = prepare(parseDocument({ pages: [{ words }], entities: [{ label: 'x', words: [4, 1, 0] }] }, 'a'));
  expect(getGoldGroups(page)).toEqual([
    { id: 0, label: 'x', words: [0, 1, 4] },
    { label: OTHER, words: [2, 3] },
    { label: OTHER, words: [5] },
  ]);
});

it.each([
  ['one word', [[0, 0, 9, 9]]],
  ['boxes of no size', Array.from({ length: 12 }, () => [5, 5, 5, 5])],
  [
    'absurd boxes',
    [
      [-1e30, 0, 1e30, 1e-30],
      [9, 9, 0, 0],
      [1e200, 1e200, 2e200, 2e200],
    ],
  ],
])('gives each word of a page of %s one entity, with a score', async (_, boxes) => {
  const weights = completeWeights(config, {}, 1);
  weights['head.groups.bias'].data.set([0, 50]);
  const extractor = await Extractor.open({ name: 'test', config, tokenizer, tokenizerJson, weights });
  const words = boxes.map((box) => ({ text: 'a', box }));
  const { entities } = await extractor.extract({
    pages: [[], words].map((list) => ({ width: 100, height: 100, words: list })),
  });
  await extractor.close();
  expect(entities.flatMap((entity) => entity.words).sort((a, b) => a - b)).toEqual([...boxes.keys()]);
  expect(entities.every(({ score }) => score >= 0 && score <= 1)).toBe(true);
});

describe('calibration', () => {
  const prior = { slope: 1, intercept: 0 };

  it('recovers the parameters that generated the results', () => {
    const [random, expected] = [new Random(1), { slope: 0.4, intercept: -0.7 }];
    const results = Array.from({ length: 5000 }, () => {
      const score = 1 / (1 + Math.exp(-4 * random.normal()));
      return { score, isCorrect: random.next() < calibrate(score, expected) };
    });
    expect(fitPlattParameters(results, prior)).toEqual({
      slope: expect.closeTo(0.4, 1),
      intercept: expect.closeTo(-0.7, 1),
      sampleCount: 5000,
    });
  });

  it('stays near the prior given few results, and equals it given none', () => {
    const few = Array.from({ length: 3 }, () => ({ score: 0.6, isCorrect: true }));
    expect(calibrate(0.6, fitPlattParameters(few, prior))).toBeLessThan(0.8);
    expect(fitPlattParameters([], prior)).toEqual({ ...prior, sampleCount: 0 });
  });
});

it('makes a field of each link from a question to its answer', () => {
  const entities = [
    ['header', 'Sender'],
    ['QUESTION', 'Date :'],
    ['answer', '12:30'],
  ].map(([label, text], id) => ({ id, label, text, page: 1 }));
  const links = [0, 1].map((from) => ({ from, to: from + 1, score: 0.8 }));
  expect(convertLinksToFields(entities, links)).toEqual([{ key: 'Date', value: '12:30', page: 1, score: 0.8 }]);
});
