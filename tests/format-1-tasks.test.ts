// Models, checkpoints and an export of each task, saved in format version 1. The fixtures must never be regenerated.
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDataset } from '@relayout/datasets';
import { Extractor, loadModel, parseConfig, predict, prepareDocument } from '@relayout/pipeline';
import { openGraphs } from '@relayout/runtime';
import { Tokenizer } from '@relayout/tokenizer';
import { pretrain, train } from '@relayout/training';
import { expect, it } from 'vitest';
import { createTemporaryPaths, getMaxDifference } from './support.js';

const getFixture = (name) => join(import.meta.dirname, 'fixtures', name);
const readFixture = (name) => JSON.parse(readFileSync(getFixture(name), 'utf8'));
const path = createTemporaryPaths();

const COMMON_OPTIONS = {
  data: getFixture('format-1/pages.jsonl'),
  model: getFixture('format-1/start'),
  engine: 'onnx',
  steps: 4,
  batchSize: 2,
  learningRate: 0.01,
  headLearningRate: 0.01,
  resume: true,
};
const finetune = (options) => train({ validation: 0, augment: false, ...options });

/** Resumes a run that was stopped after step 2, and returns the losses of steps 3 and 4. */
async function resume(name, run, options) {
  cpSync(getFixture(`format-1-tasks/runs/${name}`), path(name), { recursive: true });
  const losses = [];
  const onEvent = (event) => event.type === 'step' && losses.push(event.loss);
  await run({ ...COMMON_OPTIONS, ...options, out: path(name), onEvent });
  return losses;
}

// The expected losses are those of the uninterrupted runs in format version 1.
it.each([
  ['pretraining', pretrain, { maxTokens: 64 }, [8.026358, 7.81209]],
  ['fields', finetune, { task: 'fields', entityHead: 'tags' }, [1.813505, 1.763175]],
  ['qa', finetune, { task: 'qa' }, [4.16995, 3.814428]],
  ['links', finetune, { linkHead: 'biaffine' }, [5.065162, 5.084414]],
  // This run inherited a window overlap of 0, which is no longer the default.
  [
    'from-pretrained',
    finetune,
    { model: getFixture('format-1-tasks/models/pretraining'), entityHead: 'tags' },
    [1.777323, 1.71349],
  ],
  ['roap', finetune, { preset: 'roap-lilt-funsd', backbone: 'relayout', lengthBuckets: [512] }, [1.776097, 1.707027]],
])('resumes the %s checkpoint', async (name, run, options, expected) => {
  expect(getMaxDifference(await resume(name, run, options), expected)).toBeLessThan(1e-4);
});

// Job journals record the fingerprint.
it.each([
  ['fields', ['entity-tagging', 'field-extraction'], '73b5003c7f394ce6'],
  ['qa', ['question-answering'], '9680ad253dafe81b'],
  ['links', ['entity-tagging', 'relation-extraction'], '4ea0fbefeced52ec'],
])('opens the %s model, with the same fingerprint', async (name, tasks, fingerprint) => {
  const extractor = await Extractor.open(await loadModel(getFixture(`format-1-tasks/models/${name}`)));
  await extractor.close();
  expect(extractor.config.tasks.map((task) => task.name)).toEqual(tasks);
  expect(extractor.fingerprint).toBe(fingerprint);
  // These models were trained without a validation set.
  const { answers, entities = answers } = extractor.config.calibration;
  expect(entities.sampleCount).toBe(0);
});

it('runs the exported graphs with the results of their model', async () => {
  const directory = 'format-1-tasks/exported-links';
  const config = parseConfig(readFixture(`${directory}/config.json`), directory);
  const tokenizer = new Tokenizer(readFixture(`${directory}/tokenizer.json`));
  const session = await openGraphs(getFixture(directory), Object.keys(readFixture(`${directory}/graphs.json`).graphs));
  const [document] = (await loadDataset(COMMON_OPTIONS.data)).splits.train;
  const { entities, links } = await predict(session, config, document, prepareDocument(document, tokenizer, config));
  await session.close();

  const model = await loadModel(getFixture('format-1-tasks/models/links'));
  const extractor = await Extractor.open(model, { precision: 'fp32' });
  expect(await extractor.predict(document)).toMatchObject({ entities, links });
  await extractor.close();
  expect(entities.length).toBeGreaterThan(0);
});
