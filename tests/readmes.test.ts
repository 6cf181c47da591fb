// Runs the ```ts examples of every package's README against the built packages. What follows `// →` must be printed.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { generateForms } from '@relayout/synthetic';
import { train } from '@relayout/training';
import { beforeAll, expect, it } from 'vitest';
import { makePdf } from '../packages/readers/test/helpers.js';
import { PACKAGES, ROOT } from '../scripts/workspace.js';
import { createTemporaryPaths } from './support.js';

const path = createTemporaryPaths();
const env = { ...process.env, RELAYOUT_CACHE: path('cache'), HF_HUB_CACHE: path('hub'), HF_HUB_OFFLINE: '1' };
const removeWhitespace = (text) => text.replace(/\s/g, '');

// The files that examples may name, and the model runs/forms.
beforeAll(async () => {
  const forms = generateForms(8, 1).map((form) => JSON.stringify(form));
  const files = {
    'forms.jsonl': forms.join('\n'),
    'form.json': forms[0],
    'invoice.pdf': makePdf([{ content: 'BT /F 12 Tf 20 150 Td (Invoice 42) Tj ET' }]),
    'hub/models--FacebookAI--roberta-base/refs/main': 'commit',
    'hub/models--FacebookAI--roberta-base/snapshots/commit/config.json': '{"model_type": "roberta"}',
  };
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(path(name)), { recursive: true });
    writeFileSync(path(name), content);
  }
  symlinkSync(join(ROOT, 'node_modules'), path('node_modules'), 'junction');
  await train({ data: path('forms.jsonl'), model: 'scratch:tiny', out: path('runs/forms'), engine: 'onnx', epochs: 1 });
});

// A package of weights alone has no code to show.
const LIBRARIES = PACKAGES.filter(
  ({ path, directory }) => path.startsWith('packages/') && existsSync(join(directory, 'src')),
);

it.each(LIBRARIES)('$path has examples that run', ({ directory }) => {
  const readme = readFileSync(join(directory, 'README.md'), 'utf8');
  const examples = [...readme.matchAll(/^```ts\n(.*?)^```/gms)].map(([, code]) => code);
  expect(examples).not.toEqual([]);
  for (const code of examples) {
    writeFileSync(path('example.mts'), code);
    const options = { cwd: path(), env, encoding: 'utf8', timeout: 60_000 };
    const { status, stdout, stderr } = spawnSync(process.execPath, ['example.mts'], options);
    expect(status, stderr).toBe(0);
    for (const [, printed] of code.matchAll(/\/\/ → (.*)/g))
      expect(removeWhitespace(stdout)).toContain(removeWhitespace(printed));
  }
});
