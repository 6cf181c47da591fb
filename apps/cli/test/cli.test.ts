// The built command, run as users run it.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { generateForms } from '@relayout/synthetic';
import { beforeAll, expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const path = createTemporaryPaths();
// An empty cache has no TensorFlow in it, as on a new machine.
const options = {
  cwd: path(),
  encoding: 'utf8',
  env: { ...process.env, RELAYOUT_CACHE: path('cache'), HF_HUB_OFFLINE: '1' },
};
const relayout = (line) => spawnSync(process.execPath, [MAIN, ...line.split(' ')], options);
const TRAIN = 'train --data forms.jsonl --model scratch:tiny --epochs 8';
const readWeights = (out) => readFileSync(path(out, 'model.safetensors'));

/** Starts a run, and sends it a signal once its log has more than `lines` lines. */
async function signalled(line, out, lines, signal, run = '') {
  const child = spawn(process.execPath, [MAIN, ...`${line} --out ${out}`.split(' ')], options);
  const closed = once(child, 'close');
  const log = path(out, run, 'log.jsonl');
  while (child.exitCode === null && !(existsSync(log) && readFileSync(log, 'utf8').split('\n').length > lines))
    await setTimeout(5);
  child.kill(signal);
  return closed;
}

beforeAll(() => {
  writeFileSync(
    path('forms.jsonl'),
    generateForms(20, 1)
      .map((form) => JSON.stringify(form))
      .join('\n'),
  );
  const words = [
    { text: 'Ada', box: [165, 100, 200, 115] },
    { text: 'Name:', box: [100, 100, 160, 115] },
  ];
  writeFileSync(path('page.json'), JSON.stringify({ pages: [{ words }] }));
  writeFileSync(path('broken.json'), '{"pages": [{"words": [{"text": "a", "box": [1, 2]}]}]}');
  expect(relayout(`${TRAIN} --out model`)).toMatchObject({ status: 0, stdout: expect.stringContaining('Saved model') });
  cpSync(path('model'), path('cut'), { recursive: true });
  truncateSync(path('cut', 'model.safetensors'), 100_000);
});

it('prints text in reading order', () => {
  expect(relayout('order page.json')).toMatchObject({ status: 0, stdout: 'Name: Ada\n', stderr: '' });
});

it('extracts a Document a line, and says by its status that a file failed', () => {
  const { status, stdout, stderr } = relayout('extract broken.json page.json --model model');
  expect(status).toBe(1);
  expect(stderr).toContain('relayout: broken.json: pages[0].words[0].box: ');
  expect(JSON.parse(stdout)).toMatchObject({
    source: 'page.json',
    pages: [{ words: [{ text: 'Name:' }, { text: 'Ada' }] }],
    entities: expect.any(Array),
  });
});

it('scores a model, naming the protocol', () => {
  const scores = JSON.parse(relayout('eval --data forms.jsonl --model model --protocol file-order --json').stdout);
  expect(scores).toMatchObject({ protocol: 'file-order', documents: 20 });
  expect(scores.words.f1).toBeGreaterThan(0.5);
});

it('inspects a model and a data set', () => {
  expect(relayout('inspect model').stdout).toMatch(/labels +answer, header, question/);
  expect(relayout('inspect forms.jsonl').stdout).toMatch(/documents +20/);
});

it('says which engines work', () => {
  const { status, stdout } = relayout('doctor');
  expect(status).toBe(0);
  expect(stdout).toMatch(/onnx +works.*\ntensorflow +unavailable.*relayout setup tensorflow/);
});

it.each([
  ['train --data broken.json --model scratch:tiny --out none', /broken\.json.*box/],
  ['train --data forms.jsonl --model ./absent --out none', /absent: no such model directory/],
  ['train --data forms.jsonl --model cut --out none', /model\.safetensors: the file is truncated/],
  [`${TRAIN} --out none --engine tensorflow`, /relayout setup tensorflow/],
  [`${TRAIN} --out none --engine tensorflow --device gpu`, /not set up for a GPU/],
  [`${TRAIN} --out model`, /not empty/],
])('refuses `%s` in one line, before it writes anything', (line, message) => {
  const { status, stdout, stderr } = relayout(line);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toMatch(/^relayout: .*\n$/);
  expect(stderr).toMatch(message);
  expect(existsSync(path('none'))).toBe(false);
});

it.skipIf(existsSync('/dev/nvidiactl'))('never runs on the CPU when asked for a GPU', () => {
  for (const line of ['extract page.json --model model --device gpu', `${TRAIN} --out none --device gpu`]) {
    expect(relayout(line)).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^relayout: .*GPU.*\n$/m),
    });
  }
  expect(existsSync(path('none'))).toBe(false);
});

it.each(['train --data forms.jsonl', `${TRAIN} --out none --epochs 1.5`, 'serve --port 1.5', 'frobnicate'])(
  'exits with 2 for `%s`',
  (line) => {
    expect(relayout(line).status).toBe(2);
  },
);

it.skipIf(process.platform === 'win32')('saves a checkpoint on Ctrl-C, and resumes from it', async () => {
  expect(await signalled(TRAIN, 'interrupted', 6, 'SIGINT')).toEqual([1, null]);
  expect(existsSync(path('interrupted', 'checkpoint.safetensors'))).toBe(true);
  expect(relayout(`${TRAIN} --out interrupted --resume`).status).toBe(0);
  expect(readWeights('interrupted').equals(readWeights('model'))).toBe(true);
});

it.skipIf(process.platform === 'win32')("saves a fold's checkpoint on Ctrl-C", async () => {
  expect(await signalled(TRAIN.replace('train', 'crossval'), 'folds', 3, 'SIGINT', 'fold-1')).toEqual([1, null]);
  expect(existsSync(path('folds', 'fold-1', 'checkpoint.safetensors'))).toBe(true);
});

it('resumes to the same weights however often it is killed', async () => {
  // With a checkpoint after every step, a kill is as likely to land inside a save as outside one.
  for (const lines of [1, 9, 20]) await signalled(`${TRAIN} --resume --checkpoint-every 0`, 'killed', lines, 'SIGKILL');
  expect(relayout(`${TRAIN} --out killed --resume`).status).toBe(0);
  expect(readWeights('killed').equals(readWeights('model'))).toBe(true);
});
