// The commands that draw and serve, run as users run them.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { generateForms } from '@relayout/synthetic';
import { beforeAll, expect, it } from 'vitest';
import { saveRandomModel } from '../../../tests/random-model.js';
import { createTemporaryPaths } from '../../../tests/support.js';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const path = createTemporaryPaths();
const relayout = (line, env = {}) =>
  spawnSync(process.execPath, [MAIN, ...line.split(' ')], {
    cwd: path(),
    encoding: 'utf8',
    maxBuffer: 2 ** 26,
    env: { ...process.env, ...env },
  });

beforeAll(async () => {
  writeFileSync(path('form.json'), JSON.stringify(generateForms(1, 1)[0]));
  writeFileSync(path('log.jsonl'), '{"type":"step","step":1,"loss":2}\n');
  await saveRandomModel(path('model'));
});

it.each([
  ['extract form.json --model model', '<h3>Entities'],
  ['eval --data form.json --model model', '<h3>Errors'],
  ['plot attention form.json --model model model --head 2', 'layer 1, head 2'],
  ['plot tokens form.json --model model', 'coloured by entity'],
  ['plot curves .', '<figcaption>Loss'],
])('draws `%s`', (line, expected) => {
  expect(relayout(`${line} --html out/picture.html`)).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(path('out/picture.html'), 'utf8')).toContain(expected);
});

it('draws the reading order without loading model code', () => {
  const { status, stderr } = relayout('order form.json --html order.html', { NODE_DEBUG: 'esm' });
  expect(status).toBe(0);
  expect(stderr).toContain('gallery');
  expect(stderr).not.toMatch(/tfjs|onnxruntime|umap-js/);
  expect(readFileSync(path('order.html'), 'utf8')).toContain('class="order"');
});

it.skipIf(process.platform === 'win32')('serves until it is told to stop', async () => {
  const child = spawn(process.execPath, [MAIN, 'serve', '--model', path('model'), '--port', '0']);
  const closed = once(child, 'close');
  try {
    const [url] = /http\S+/.exec(await once(child.stderr, 'data'));
    const response = await fetch(`${url}/extract`, { method: 'POST', body: readFileSync(path('form.json')) });
    expect((await response.json()).entities.length).toBeGreaterThan(0);
  } finally {
    child.kill('SIGTERM');
  }
  expect(await closed).toEqual([0, null]);
});
