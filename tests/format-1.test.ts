// What a release of format version 1 saved. Every later release must pass this, and may never rewrite the fixtures.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadModel } from '@relayout/pipeline';
import { readSafetensors } from '@relayout/runtime';
import { evaluate, train } from '@relayout/training';
import { expect, it } from 'vitest';
import { createTemporaryPaths, getMaxDifference } from './support.js';

const fixture = (...names) => join(fileURLToPath(import.meta.url), '..', 'fixtures/format-1', ...names);
const path = createTemporaryPaths();
const data = fixture('pages.jsonl');
/** The options of the run in `run`, which was stopped after its fourth step. */
const run = {
  data,
  model: fixture('start'),
  engine: 'onnx',
  task: 'entities',
  entityHead: 'tags',
  steps: 8,
  learningRate: 0.01,
  headLearningRate: 0.01,
  validation: 0,
  augment: false,
  resume: true,
};

it.each(['start', 'model'])('opens every weight of the saved %s', async (name) => {
  const stored = Object.entries(readSafetensors(fixture(name, 'model.safetensors')).tensors);
  const count = (tensors) => tensors.reduce((sum, [, { data }]) => sum + data.length, 0);
  const { weights } = await loadModel(fixture(name));
  expect(count(Object.entries(weights))).toBe(count(stored.filter(([key]) => !key.endsWith('.scales'))));
});

it('still finds every entity and link on the pages that the saved model learnt', async () => {
  const { entities, links } = await evaluate({ data, model: fixture('model'), split: 'train' });
  expect(entities).toMatchObject({ f1: 1, support: 92 });
  expect(links.endToEnd).toMatchObject({ f1: 1, support: 56 });
});

it('goes on from the saved checkpoint as the run would have, had it not stopped', async () => {
  cpSync(fixture('run'), path('run'), { recursive: true });
  const losses = [];
  await train({ ...run, out: path('run'), onEvent: (event) => event.type === 'step' && losses.push(event.loss) });
  expect(getMaxDifference(losses, [1.662346, 1.657949, 1.618469, 1.545022])).toBeLessThan(1e-4);
});

it('refuses a run of a newer format, and leaves its checkpoint', async () => {
  cpSync(fixture('run'), path('newer'), { recursive: true });
  const settings = JSON.parse(readFileSync(fixture('run/run.json'), 'utf8'));
  writeFileSync(path('newer/run.json'), JSON.stringify({ ...settings, formatVersion: 1000 }));
  await expect(train({ ...run, out: path('newer') })).rejects.toThrow(/run\.json.*1000/);
  expect(
    readFileSync(path('newer/checkpoint.safetensors')).equals(readFileSync(fixture('run/checkpoint.safetensors'))),
  ).toBe(true);
});
