// ROAP inside the backbones and the trainer. packages/roap-attention checks its equations.
import '@tensorflow/tfjs-backend-cpu';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { algorithm1, readingOrder } from '@relayout/axg-tree';
import { BACKBONES } from '@relayout/backbones';
import { mergeBoxes, parseDocument } from '@relayout/document';
import { completeWeights, createBaseConfig, loadModel, prepareDocument, windowInputs } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { openSession } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { buildInferencePrograms, buildPageExamples } from '@relayout/tasks';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { PRESETS, Trainer, train } from '@relayout/training';
import { Random } from '@relayout/utils';
import { describe, expect, it } from 'vitest';
import { createTemporaryPaths, ENGINES, getMaxDifference, on } from './support.js';

const path = createTemporaryPaths();
const image = join(import.meta.dirname, 'golden', 'backbones-layoutlmv3', 'page.png');
const tokenizer = new Tokenizer(learnTokenizerJson(['a', 'b', 'c'], 20));
const roap = { orderLayers: 1, priorLayers: 1, lengthBuckets: [8, 16] };

function createTinyConfig(backbone) {
  const sizes = { hiddenSize: 24, numHeads: 2, intermediateSize: 8, dropout: 0, attentionDropout: 0 };
  const config = createBaseConfig(backbone, { ...encoderConfig('tiny', tokenizer.vocabularySize), ...sizes }, []);
  return {
    ...config,
    variant: { imageSize: 32 },
    tasks: [{ name: 'entity-tagging' }],
    labels: ['x'],
    input: { ...config.input, protocol: 'file-order' },
    roap,
  };
}

/** Weights under which ROAP's biases are large. */
function createActiveWeights(config, gate) {
  const [weights, random] = [completeWeights(config, {}, 1), new Random(1)];
  for (const [name, { data }] of Object.entries(weights)) {
    if (name.endsWith('gates')) data.fill(gate);
    else if (/^roap|qkv.weight|attention.output.weight/.test(name)) data.set(data.map(() => 0.5 * random.normal()));
  }
  return weights;
}

/** A column of words, which the file lists from the bottom up. */
function preparePage(config, count, text = (i) => 'abc'[i % 3]) {
  const words = Array.from({ length: count }, (_, i) => ({ text: text(i), box: [10, 900 - 20 * i, 40, 915 - 20 * i] }));
  const pages = [{ width: 1000, height: 1000, words, image }];
  return prepareDocument(parseDocument({ pages, entities: [{ label: 'x', words: [0] }] }, 'a'), tokenizer, config)[0];
}

it('ranks tokens in reading order while they stay in the order of the file', () => {
  const [{ ranks, words }] = preparePage(createTinyConfig('relayout'), 3, (i) => ['a', 'b,', 'c'][i]).windows;
  expect([...words]).toEqual([-1, 0, 1, 1, 2, -1]);
  expect([...ranks]).toEqual([-1, 3, 1, 2, 0, -1]);
});

describe('readingOrder', () => {
  // Two columns of eight lines with two words each. Algorithm 1 reads across the columns; the learned order does not.
  const words = Array.from({ length: 32 }, (_, i) => {
    const [x, y] = [50 + 500 * (i >> 4) + 205 * (i % 2), 100 + 30 * ((i >> 1) % 8)];
    return { text: 'a', box: [x, y, x + 200, y + 20] };
  });
  const lines = Array.from({ length: 16 }, (_, line) => [2 * line, 2 * line + 1]);
  const lineBoxes = lines.map((line) => mergeBoxes(line.map((word) => words[word].box)));
  const size = { width: 1000, height: 1000 };
  const expected = algorithm1(lineBoxes, { page: size }).flatMap((line) => lines[line]);

  function prepare(input, page = {}) {
    const config = createTinyConfig('relayout');
    const entities = lines.map((line) => ({ label: 'x', words: line }));
    const document = parseDocument({ pages: [{ ...size, words, ...page }], entities }, 'a');
    return prepareDocument(document, tokenizer, { ...config, input: { ...config.input, ...input } })[0];
  }
  const sortByRank = ({ windows: [{ ranks }] }) => [...words.keys()].sort((a, b) => ranks[a + 1] - ranks[b + 1]);

  it('ranks gold segments by Algorithm 1 only if it is selected', () => {
    const learned = readingOrder(lineBoxes).flatMap((line) => lines[line]);
    expect(learned).not.toEqual(expected);
    expect(sortByRank(prepare({ protocol: 'gold-segments' }))).toEqual(learned);
    expect(sortByRank(prepare({ protocol: 'gold-segments', readingOrder: 'algorithm1' }))).toEqual(expected);
  });

  it.each([{}, { lines }, { lines: lines.slice(1) }])(
    'orders the tokens of page %# under the geometry protocol',
    (page) => {
      expect(prepare({ protocol: 'geometry', readingOrder: 'algorithm1' }, page).words).toEqual(expected);
    },
  );
});

it.each(Object.keys(BACKBONES))(
  'leaves %s unchanged behind closed gates, and each part acts alone',
  async (backbone) => {
    const config = createTinyConfig(backbone);
    const [window] = preparePage(config, 9).windows;
    const states = async (settings, gate) => {
      const model = { ...config, roap: settings };
      const session = await openSession(
        { encode: buildInferencePrograms(model).encode },
        createActiveWeights(config, gate),
        on('onnx'),
      );
      const { words } = await session.run('encode', await windowInputs(model, [window], [[...window.ids.keys()]]));
      await session.close();
      return words.data;
    };
    const plain = await states(undefined, 0);
    expect(getMaxDifference(await states(roap, -100), plain)).toBeLessThan(1e-6);
    for (const off of [{ orderLayers: 0 }, { priorLayers: 0 }]) {
      expect(getMaxDifference(await states({ ...roap, ...off }, 5), plain)).toBeGreaterThan(1e-3);
    }
  },
);

describe('a training step', () => {
  async function step(engine, config, lengths, settings) {
    const trainer = await Trainer.open(config, createActiveWeights(config, 0), {
      placement: on(engine),
      maxPackedSequences: 3,
      seed: 1,
    });
    const batch = lengths.flatMap((length) => buildPageExamples(preparePage(config, length), config));
    const { loss } = await trainer.step(batch, { step: 0, learningRate: 1e-5, weightDecay: 0, clip: 1, ...settings });
    const weights = structuredClone(await trainer.getWeights());
    const names = Object.keys(weights).filter((name) => name.startsWith('roap.'));
    const gradients = [...(await trainer.session.read(names.map((name) => `gradient/${name}`)))].flatMap(({ data }) => [
      ...data,
    ]);
    await trainer.session.close();
    return { loss, weights, gradients };
  }

  it.each(ENGINES)(
    'has the gradients of plain TensorFlow.js on the %s engine, beside image positions',
    async (engine) => {
      const [actual, expected] = await Promise.all(
        [engine, 'eager'].map((e) => step(e, createTinyConfig('layoutlmv3'), [4, 20])),
      );
      expect(getMaxDifference(actual.gradients, expected.gradients) / Math.max(...expected.gradients)).toBeLessThan(
        1e-4,
      );
    },
  );

  it("depends on a page's batch only under the paper's batch rule", async () => {
    const loss = async (lengths, settings) =>
      (await step('onnx', createTinyConfig('relayout'), lengths, settings)).loss;
    const apart = (4 * (await loss([4])) + 30 * (await loss([30]))) / 34;
    expect(await loss([4, 30])).toBeCloseTo(apart, 6);
    expect(await loss([4, 30], { roapTolerance: 0.1 })).not.toBeCloseTo(apart, 5);
  });

  it("moves ROAP's parameters at their own rate", async () => {
    const config = createTinyConfig('relayout');
    const [before, { weights }] = [
      createActiveWeights(config, 0),
      await step('onnx', config, [20], { roapLearningRate: 0.01 }),
    ];
    const moved = (name) => getMaxDifference(weights[name].data, before[name].data);
    expect(moved('roap.order.table')).toBeCloseTo(0.01, 4);
    expect(moved('head.entities.weight')).toBeCloseTo(1e-5, 7);
  });
});

describe('train', () => {
  const data = path('forms.jsonl');
  writeFileSync(
    data,
    generateForms(2, 1)
      .map((form) => JSON.stringify(form))
      .join('\n'),
  );
  const run = async (out, options) => {
    await train({ data, model: 'scratch:tiny', out: path(out), engine: 'onnx', steps: 1, validation: 0, ...options });
    return loadModel(path(out));
  };

  it('keeps the text layers of another backbone, says so, and extends the position embeddings', async () => {
    const base = await run('text');
    const options = {
      model: path('text'),
      preset: 'roap-lilt-cord',
      maxTokens: 2048,
      roap: 'tt-prior',
      learningRate: 1e-12,
    };
    const { config, weights } = await run('lilt', options);
    expect(config).toMatchObject({
      backbone: 'lilt',
      encoder: { maxPositionEmbeddings: 2056 },
      input: { maxTokens: 2048, protocol: 'gold-segments', readingOrder: 'algorithm1' },
      roap: { orderLayers: 0, priorLayers: 8, lengthBuckets: [64, 96, 128, 160, 192, 224, 256, 288] },
    });
    const [table, stretched] = [base.weights, weights].map((all) => all['embeddings.position'].data);
    expect(getMaxDifference(stretched.subarray(3 * table.length), table)).toBeLessThan(1e-9);
    expect(readFileSync(path('lilt', 'log.jsonl'), 'utf8')).toContain('Only the text layers come from');
  });

  it('resumes a run with the batch rule and the reading order that it began with', async () => {
    const preset = { preset: 'roap-lilt-funsd', batchSize: 2, steps: 2 };
    const original = { ...preset, roapTolerance: 0.1, readingOrder: 'learned' };
    await train({
      data,
      model: 'scratch:tiny',
      out: path('resumed'),
      engine: 'onnx',
      validation: 0,
      ...original,
      signal: AbortSignal.abort(),
    });
    await expect(run('resumed', { ...preset, resume: true, readingOrder: 'algorithm1' })).rejects.toThrow(
      'readingOrder',
    );
    expect((await run('resumed', { ...preset, resume: true })).config.input.readingOrder).toBeUndefined();
  });

  it.each([
    [{ readingOrder: 'xy-cut' }, 'must be one of learned, algorithm1'],
    [{ backbone: 'layoutlmv3' }, 'page 1 has no image'],
    [{ maxTokens: 1e6 }, 'from 3 to 4096, got 1000000'],
    [{ task: 'links', linkHead: 'geolayoutlm' }, 'backbone, got "geolayoutlm"'],
  ])('refuses %j', async (options, message) => {
    await expect(run('refused', options)).rejects.toThrow(message);
  });
});

it("has a preset for each of the paper's rows", () => {
  const common = { warmup: 0.06, patience: 50, readingOrder: 'algorithm1' };
  expect(PRESETS['roap-layoutlmv3-funsd']).toMatchObject({
    ...common,
    roap: true,
    maxTokens: 2048,
    learningRate: 2e-5,
  });
  expect(PRESETS['ro-rpb-geolayoutlm-cord']).toMatchObject({
    roap: 'ro-rpb',
    maxTokens: 1024,
    batchSize: 64,
    epochs: 100,
  });
  expect(PRESETS['lilt-funsd-links']).toMatchObject({ roap: false, task: 'links', batchSize: 16, epochs: 200 });
});

it("routes TT-Prior by the window's length in every preset, as inference does", () => {
  expect(Object.keys(PRESETS).filter((name) => PRESETS[name].roapTolerance !== undefined)).toEqual([]);
});
