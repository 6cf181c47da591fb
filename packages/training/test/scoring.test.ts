import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateForms } from '@relayout/synthetic';
import { prepareDataset } from '@relayout/tasks';
import { expect, it } from 'vitest';
import { saveRandomModel } from '../../../tests/random-model.js';
import { createTemporaryPaths } from '../../../tests/support.js';
import { inspect } from '../src/diagnostics/inspect.js';
import { runModel } from '../src/evaluation/evaluate.js';
import { RunDirectory } from '../src/loop/run-directory.js';

const path = createTemporaryPaths();
const [form] = generateForms(1, 1);

it('asks questions under the protocol that it names', async () => {
  await saveRandomModel(path('qa'), { labels: [], tasks: [{ name: 'question-answering' }] });
  const pages = form.pages.map(({ width, height, words }) => ({ width, height, words: words.toReversed() }));
  const document = { pages, questions: [{ text: 'Who?', answers: ['Ada'] }] };
  const answerUnder = async (protocol) =>
    (await runModel([document], [], { data: 'data', model: path('qa'), protocol })).records[0].predicted.answers[0];
  expect(await answerUnder('file-order')).not.toEqual(await answerUnder('geometry'));
});

it('learns nothing from a document with values alone among labelled ones', () => {
  const valued = { pages: form.pages, fields: [{ key: 'header', value: 'Form' }] };
  const dataset = { name: 'data', labels: [], train: [form, valued], validation: [], notes: [] };
  const { train, notes } = prepareDataset({ tasks: [{ name: 'field-extraction' }] }, dataset, {});
  expect(train).toHaveLength(1);
  expect(notes.at(-1)).toMatch(/^Skipped 1 of the documents/);
});

it('inspects a bare checkpoint as a model, and a missing file as data', async () => {
  const { text } = await inspect(join(import.meta.dirname, '../../../tests/golden/backbones-geolayoutlm'));
  expect(text).toMatch(/backbone +geolayoutlm/);
  await expect(inspect('absent.jsonl')).rejects.toThrow(/^absent.jsonl: no such file/);
});

it("deletes an overwritten run's unmatched values", async () => {
  mkdirSync(path('run'));
  writeFileSync(path('run', 'unmatched.csv'), 'stale');
  const directory = new RunDirectory(path('run'), { overwrite: true });
  await directory.initialize(await directory.readResumeState({}, {}));
  expect(existsSync(path('run', 'unmatched.csv'))).toBe(false);
});
