import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { generateForms } from '@relayout/synthetic';
import { expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { train } from '../src/index.js';

const disk = vi.hoisted(() => ({ isFull: false }));

// A full disk takes the start of a file, and then refuses.
vi.mock('node:fs/promises', async (original) => {
  const fs = await original();
  const writeFile = async (file, ...rest) => {
    await fs.writeFile(file, ...rest);
    if (!disk.isFull) return;
    await fs.truncate(file, 100);
    throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
  };
  return { ...fs, writeFile };
});

const path = createTemporaryPaths();
const forms = generateForms(8, 1).map((form) => JSON.stringify(form));
writeFileSync(path('forms.jsonl'), forms.join('\n'));
const run = (out, options) =>
  train({
    data: path('forms.jsonl'),
    model: 'scratch:tiny',
    out: path(out),
    engine: 'onnx',
    steps: 5,
    checkpointEvery: 0,
    ...options,
  });

it('loses no earlier checkpoint when the disk fills up during a save', async () => {
  let earlier: Buffer;
  const onEvent = (event) => {
    if (event.type !== 'step' || event.step !== 3) return;
    earlier = readFileSync(path('full', 'checkpoint.safetensors'));
    disk.isFull = true;
  };
  await expect(run('full', { onEvent })).rejects.toThrow('no space left');
  expect(readFileSync(path('full', 'checkpoint.safetensors')).equals(earlier)).toBe(true);
  expect(readdirSync(path('full')).filter((name) => name.endsWith('.incomplete'))).toEqual([]);

  disk.isFull = false;
  const starts = [];
  await run('full', { resume: true, onEvent: (event) => event.type === 'start' && starts.push(event.step) });
  expect(starts).toEqual([2]);
  await run('whole');
  const readWeights = (out) => readFileSync(path(out, 'model.safetensors'));
  expect(readWeights('full').equals(readWeights('whole'))).toBe(true);
});
