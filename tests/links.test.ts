import '@tensorflow/tfjs-backend-cpu';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDataset } from '@relayout/datasets';
import { parseDocument } from '@relayout/document';
import { completeWeights, createBaseConfig, Extractor } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { hostTensor, openSession } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { buildInferencePrograms } from '@relayout/tasks';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { evaluate, formatEvaluation, train } from '@relayout/training';
import { Random } from '@relayout/utils';
import { expect, it } from 'vitest';
import { createTemporaryPaths, FULL, getMaxDifference } from './support.js';

const path = createTemporaryPaths();
const tokenizerJson = learnTokenizerJson(['a'], 20);
const tokenizer = new Tokenizer(tokenizerJson);
const encoder = { ...encoderConfig('tiny', tokenizer.vocabularySize), hiddenSize: 12, numHeads: 2 };
const config = {
  ...createBaseConfig('relayout', encoder, []),
  labels: ['x'],
  tasks: [{ name: 'entity-tagging' }, { name: 'relation-extraction', head: 'biaffine' }],
};

function dataset(name, documents) {
  writeFileSync(path(name), documents.map((document) => JSON.stringify(document)).join('\n'));
  return path(name);
}

it('scores pairs as the two-class biaffine head does, written out pair by pair', async () => {
  const [weights, random] = [completeWeights(config, {}, 1), new Random(1)];
  for (const { data } of Object.values(weights)) data.set(data.map(() => 0.4 * random.normal()));
  const of = (name) => [...weights[`head.links.${name}`].data];
  const dot = (a, b) => a.reduce((sum, value, i) => sum + value * b[i], 0);
  const affine = (name, x) =>
    of(`${name}.bias`).map((bias, row) => bias + dot(x, of(`${name}.weight`).slice(row * x.length)));
  const relu = (x) => x.map((value) => Math.max(0, value));
  const classes = [1, 0, 1];
  const states = classes.map(() => Array.from({ length: 12 }, () => random.normal()));
  const [parents, children] = ['parent', 'child'].map((role) =>
    states.map((state, i) => {
      const entity = [...state, ...of('label').slice(12 * classes[i], 12 * classes[i] + 12)];
      return relu(affine(`${role}.output`, relu(affine(`${role}.input`, entity))));
    }),
  );
  const logit = (k, parent, child) =>
    dot(
      parent,
      parent.map((_, row) => dot(child, of('bilinear').slice(36 * k + 6 * row))),
    ) + affine('linear', [...parent, ...child])[k];
  const expected = children.flatMap((child) =>
    parents.map((parent) => logit(1, parent, child) - logit(0, parent, child)),
  );

  const session = await openSession(buildInferencePrograms(config), weights, { engine: 'eager' });
  const { logits } = await session.run('links', {
    states: hostTensor(Float32Array.from(states.flat()), 12),
    classes: hostTensor(Int32Array.from(classes)),
  });
  expect(getMaxDifference(logits.data, expected)).toBeLessThan(1e-5);
});

it('learns the links of a few forms, and names the pairs that it scored', async () => {
  const forms = generateForms(4, 1);
  const scored = { data: dataset('forms.jsonl', forms), model: path('linker') };
  const options = {
    model: 'scratch:tiny',
    out: scored.model,
    engine: 'onnx',
    validation: 0,
    epochs: 100,
    batchSize: 2,
  };
  await train({ ...options, data: scored.data, preset: 'baseline', learningRate: 2e-3, task: 'links' });
  const all = await evaluate(scored);
  expect(all.links.onGold.f1).toBeGreaterThan(0.9);
  expect(all.links.endToEnd.f1).toBeGreaterThan(0.9);
  expect(all.links.onGold.support).toBe(forms.flatMap(({ links }) => links).length);
  expect(formatEvaluation(all)).toMatch(/on gold entities \(pairs: all\).*\n.*end to end \(pairs: all\)/);
  const { links } = await evaluate({ ...scored, linkPairs: 'question-answer' });
  expect(links.pairs).toBe('question-answer');
  expect(links.onGold.support).toBeLessThan(all.links.onGold.support);
});

it('gives every entity of a crowded page its neighbours as candidates, once', async () => {
  const weights = completeWeights(config, {}, 1);
  weights['head.entities.bias'].data.set([0, 50, 0]);
  weights['head.links.linear.bias'].data.set([0, 50]);
  const words = Array.from({ length: 400 }, (_, i) => {
    const [x, y] = [(i % 20) * 30, Math.floor(i / 20) * 14];
    return { text: 'a', box: [x, y, x + 26, y + 10] };
  });
  const extractor = await Extractor.open({ name: 'eager', config, tokenizer, tokenizerJson, weights });
  const { entities, links } = await extractor.extract(parseDocument({ pages: [{ words: [] }, { words }] }, 'a'));
  await extractor.close();
  const pairs = new Set(links.map(({ from, to }) => `${from} ${to}`));
  expect(pairs.size).toBe(links.length);
  expect(entities).toHaveLength(400);
  for (const { id } of entities) {
    expect([-64, 0, 64].map((step) => pairs.has(`${id + step} ${id}`))).toEqual([id >= 64, false, id < 336]);
  }
});

it('refuses to learn links from data that has none', async () => {
  const data = dataset(
    'bare.jsonl',
    generateForms(2, 1).map(({ links, ...form }) => form),
  );
  await expect(train({ data, model: 'scratch:tiny', out: path('bare'), task: 'links' })).rejects.toThrow(
    'has no links',
  );
});

it.runIf(FULL).each(['lilt', 'layoutlmv3', 'geolayoutlm'])(
  'trains, scores and runs ROAP-%s on FUNSD pages',
  async (backbone) => {
    const { splits } = await loadDataset(join(import.meta.dirname, '..', '..', 'shared', 'data', 'funsd'));
    const pages = splits.train.slice(0, 2);
    const [data, model] = [dataset('funsd.jsonl', pages), path(backbone)];
    const losses = [];
    const onEvent = (event) => event.type === 'step' && losses.push(event.loss);
    const preset = `roap-${backbone}-funsd-links`;
    await train({
      data,
      model: 'scratch:tiny',
      out: model,
      engine: 'onnx',
      preset,
      steps: 4,
      learningRate: 1e-3,
      validation: 0,
      onEvent,
    });
    expect(losses.at(-1)).toBeLessThan(losses[0]);
    expect((await evaluate({ data, model })).links.onGold.support).toBeGreaterThan(0);
    const extractor = await Extractor.open(model);
    expect(await extractor.extract(pages[0])).toMatchObject({ entities: expect.any(Array), links: expect.any(Array) });
    await extractor.close();
  },
);
