import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const MODEL_CODE = /tensorflow|onnxruntime|tokenizer|packages\/(runtime|ops|relayout-model|backbones|training)\//;
const path = createTemporaryPaths();

/** Returns the URLs of the modules that a command and its worker process import. */
function listImports(line) {
  writeFileSync(path('imports.txt'), '');
  writeFileSync(
    path('hooks.mjs'),
    `import { appendFileSync } from 'node:fs';
    export const load = (url, context, next) => (appendFileSync('imports.txt', url + '\\n'), next(url, context));`,
  );
  writeFileSync(path('watch.mjs'), `(await import('node:module')).register('./hooks.mjs', import.meta.url);`);
  const env = { ...process.env, NODE_OPTIONS: '--import ./watch.mjs' };
  spawnSync(process.execPath, [MAIN, ...line.split(' ')], { cwd: path(), env });
  return readFileSync(path('imports.txt'), 'utf8');
}

it.each([
  ['--help', /commander/],
  ['order page.json', /axg-tree/],
])('loads no model code for `%s`', (line, expected) => {
  writeFileSync(path('page.json'), JSON.stringify({ pages: [{ words: [{ text: 'a', box: [0, 0, 9, 9] }] }] }));
  const imports = listImports(line);
  expect(imports).toMatch(expected);
  expect(imports).not.toMatch(MODEL_CODE);
});

it('does load it to export', () => {
  expect(listImports('export --model ./absent --out none')).toMatch(MODEL_CODE);
});
