import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createBaseConfig, loadModel, prepareDocument, windowInputs } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { generateForms } from '@relayout/synthetic';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { Random } from '@relayout/utils';
import { meanBy } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { ablate, formatAblation, pretrain, train } from '../src/index.js';
import { Corpus } from '../src/pretraining/corpus.js';
import { maskWindow } from '../src/pretraining/masking.js';
import { getFirstClusteringStep, resolvePretrainingRecipe } from '../src/pretraining/recipe.js';

const path = createTemporaryPaths();
function writeDataset(name, documents) {
  mkdirSync(path(name, '..'), { recursive: true });
  writeFileSync(path(name), documents.map((document) => JSON.stringify(document)).join('\n'));
  return path(name);
}

/** A page whose lines each have four one-token words. A word's text tells its position in the line. */
function createGridPage(seed) {
  const random = new Random(seed);
  const words = Array.from({ length: 24 }, (_, i) => ({
    text: ['ab', 'cd', 'ef', 'gh'][i % 4][random.int(2)],
    box: [35 * (i % 4), 20 * (i >> 2), 35 * (i % 4) + 30, 20 * (i >> 2) + 10],
  }));
  const lines = Array.from({ length: 6 }, (_, line) => [0, 1, 2, 3].map((i) => 4 * line + i));
  return { width: 400, height: 400, words, lines };
}
const data = writeDataset(
  'corpus.jsonl',
  Array.from({ length: 16 }, (_, seed) => ({ pages: [createGridPage(seed)] })),
);
const settings = { model: 'scratch:tiny', engine: 'onnx', batchSize: 4, buffer: 5 };
const run = (out, options) => pretrain({ ...settings, data, out: path(out), epochs: 2, ...options });
const readWeights = (out) => readFileSync(path(out, 'model.safetensors'));

describe('masking', () => {
  const tokenizer = new Tokenizer(learnTokenizerJson([...'abcdAB7:'], 40));
  const config = {
    ...createBaseConfig('relayout', encoderConfig('tiny', tokenizer.vocabularySize), []),
    geometry: true,
    tasks: [{ name: 'pretraining' }],
    input: { protocol: 'geometry', layout: 'words', maxTokens: 512, overlap: 0, positionMask: true },
  };
  const recipe = resolvePretrainingRecipe(96, {}, { maskedWords: 0.5, maskedSegments: 0.5 });
  const createPage = (texts) => ({
    width: 400,
    height: 400,
    words: texts.map((text, i) => ({
      text,
      box: [35 * (i % 4), 40 * (i >> 2), 35 * (i % 4) + 30, 40 * (i >> 2) + 10],
    })),
  });
  const getFirstWindow = (page) => prepareDocument({ pages: [page] }, tokenizer, config)[0].windows[0];
  const applyMasks = (window) =>
    maskWindow(window, recipe, { maskTokenId: tokenizer.special.mask, isClustering: true, random: new Random(1) });
  const buildInputs = ({ window }) => windowInputs(config, [window], []);
  const texts = new Array(24).fill('ab');

  it('masks every token of a word, and leaks none of its text to any input', async () => {
    const example = applyMasks(getFirstWindow(createPage(texts)));
    const maskedWordIndices = new Set(example.mlmTargets.tokenIndices.map((token) => example.window.words[token]));
    expect(maskedWordIndices.size).toBeGreaterThan(4);
    expect(example.mlmTargets.tokenIndices).toHaveLength(maskedWordIndices.size * tokenizer.encodeWord('ab').length);

    const other = applyMasks(
      getFirstWindow(createPage(texts.map((text, word) => (maskedWordIndices.has(word) ? '7:' : text)))),
    );
    expect(other.mlmTargets.labels).not.toEqual(example.mlmTargets.labels);
    expect(await buildInputs(other)).toEqual(await buildInputs(example));
  });

  it('masks every position of a segment, and leaks none of its word order to any input', async () => {
    const unmasked = getFirstWindow(createPage(texts));
    const example = applyMasks(unmasked);
    expect(example.orderTargets.labels.slice(0, 9)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 0]);
    const isUnmasked = (_, token) => !example.orderTargets.tokenIndices.includes(token);
    expect(example.window.positions.filter(isUnmasked)).toEqual(unmasked.positions.filter(isUnmasked));

    // The same words, with different ranks, lines and line features.
    const maskedWordIndices = new Set(example.orderTargets.tokenIndices.map((token) => unmasked.words[token]));
    const changeOrderFeatures = ({ rank, line, features, ...word }) => ({
      ...word,
      rank: rank + 7,
      line: { ...line, index: line.index + 3, box: [0, 0, 1, 1] },
      features: features.map((x, i) => (i >= features.length - 20 ? x + 1 : x)),
    });
    const moved = {
      ...unmasked,
      positions: unmasked.positions.map((position, token) => (isUnmasked(position, token) ? position : position + 5)),
      geometry: unmasked.geometry.map((word, wordIndex) =>
        maskedWordIndices.has(wordIndex) ? changeOrderFeatures(word) : word,
      ),
    };
    expect(await buildInputs(applyMasks(moved))).toEqual(await buildInputs(example));
  });
});

it('gives every page once in an epoch, twice for a path given twice, in a new order', async () => {
  const writeNumberedPages = (name, from) =>
    writeDataset(
      name,
      Array.from({ length: 10 }, (_, i) => ({ pages: [{ words: [{ text: `${from + i}`, box: [0, 0, 9, 9] }] }] })),
    );
  const [a, b] = [writeNumberedPages('a.jsonl', 10), writeNumberedPages('b.jsonl', 20)];
  const corpus = new Corpus([a, b, a], {});
  const { pageCounts } = await corpus.computeStatistics();
  const readEpoch = async (seed) => {
    const texts = [];
    for await (const { words } of corpus.streamEpoch(pageCounts, 4, new Random(seed)))
      texts.push(Number(words[0].text));
    return texts;
  };
  const [first, second] = [await readEpoch(1), await readEpoch(2)];
  expect(first.toSorted()).toEqual(
    [10, 10, 20].flatMap((from) => Array.from({ length: 10 }, (_, i) => from + i)).sort(),
  );
  expect(second).not.toEqual(first);
});

it('starts 2-TSC in the last epoch, or the last fifth of a shorter run', () => {
  expect([
    getFirstClusteringStep(500, 100),
    getFirstClusteringStep(1000, 100),
    getFirstClusteringStep(100, 100),
  ]).toEqual([400, 900, 80]);
  expect([30, 1000].map((clusterSteps) => getFirstClusteringStep(500, 100, clusterSteps))).toEqual([470, 0]);
});

it('learns MLM and 1-LOP, applies 2-TSC only at the end, and saves a model to fine-tune or to pre-train further', async () => {
  const steps = [];
  await run('pretrained', {
    epochs: 10,
    clusterSimilarity: 0,
    onEvent: (event) => event.type === 'step' && steps.push(event.terms),
  });
  expect(steps.at(-1).mlm).toBeLessThan(steps[0].mlm - 0.5);
  // Every line has four tokens, so a constant prediction scores 0.25.
  expect(meanBy(steps.slice(-8), (terms) => terms.lopAccuracy)).toBeGreaterThan(0.7);
  expect(steps.map(({ tscPairs }) => tscPairs > 0)).toEqual(steps.map((_, step) => step >= 36));

  const further = [];
  await run('further', { model: path('pretrained'), steps: 1, onEvent: (event) => further.push(event) });
  expect(further[1].terms.lop).toBeLessThan(steps[0].lop / 2);

  await train({
    data: writeDataset('labeled.jsonl', generateForms(2, 2)),
    model: path('pretrained'),
    out: path('tuned'),
    engine: 'onnx',
    steps: 1,
  });
  const [before, after] = await Promise.all(['pretrained', 'tuned'].map((name) => loadModel(path(name))));
  expect(Object.keys(after.weights).filter((name) => /^pretraining|maskedPosition/.test(name))).toEqual([]);
  expect(after.weights['geometry.heads'].data[0]).toBeCloseTo(before.weights['geometry.heads'].data[0], 2);
});

it('resumes in the middle of an epoch to the same weights as an uninterrupted run', async () => {
  await run('whole');
  const stop = new AbortController();
  const onEvent = (event) => event.step === 6 && stop.abort();
  expect(await run('broken', { signal: stop.signal, onEvent })).toMatchObject({ status: 'interrupted', step: 6 });
  await run('broken', { resume: true });
  expect(readWeights('broken').equals(readWeights('whole'))).toBe(true);
});

it('reports and counts a file that cannot be read, and uses the rest', async () => {
  for (const [i, { pages }] of generateForms(3, 1).entries()) writeDataset(`mixed/${i}.json`, [{ pages }]);
  writeFileSync(path('mixed', '1.json'), '{"pages": [');
  const [messages, events] = [[], []];
  await run('survived', {
    data: path('mixed'),
    steps: 1,
    onUnreadable: (message) => messages.push(message),
    onEvent: (event) => events.push(event),
  });
  expect(messages).toEqual([expect.stringContaining('1.json')]);
  expect(events[0]).toMatchObject({ pages: 2, notes: ['Files that could not be read: 1'] });
});

it('runs the ablation, whose branched run equals an independent run', async () => {
  writeDataset('set/train.jsonl', generateForms(4, 2));
  writeDataset('set/test.jsonl', generateForms(2, 3));
  const pretraining = { batchSize: 4, steps: 5, learningRate: 1e-3, clusterSimilarity: 0 };
  const options = {
    model: 'scratch:tiny',
    engine: 'onnx',
    corpus: data,
    data: path('set'),
    out: path('grid'),
    seeds: 1,
  };
  const table = await ablate({ ...options, pretraining, fineTuning: { epochs: 1 } });
  expect(table.rows.map(({ scores }) => scores.length)).toEqual([1, 1, 1, 1, 1]);
  expect(table.rows.map(({ tasks }) => tasks)).toEqual([
    'none',
    'MLM',
    'MLM, 1-LOP',
    'MLM, 2-TSC',
    'MLM, 1-LOP, 2-TSC',
  ]);
  const lastTerms = (run) =>
    JSON.parse(
      readFileSync(path('grid', run, 'log.jsonl'), 'utf8')
        .trim()
        .split('\n')
        .at(-1),
    ).terms;
  const isActive = (run) => ['lop', 'tsc'].map((term) => lastTerms(run)[term] !== 0);
  expect(['mlm', 'mlm-lop', 'mlm-tsc', 'all'].map(isActive)).toEqual([
    [false, false],
    [true, false],
    [false, true],
    [true, true],
  ]);
  expect(formatAblation({ ...table, rows: [{ tasks: 'MLM', scores: [0.5, 0.6, 0.7] }] })).toMatch(
    /MLM +60\.00 +10\.00/,
  );

  await pretrain({
    model: 'scratch:tiny',
    engine: 'onnx',
    data,
    out: path('own'),
    preset: 'relayout',
    ...pretraining,
    clusterWeight: 0,
  });
  expect(readWeights('grid/mlm-lop').equals(readWeights('own'))).toBe(true);
  expect(readWeights('grid/all').equals(readWeights('own'))).toBe(false);
});
