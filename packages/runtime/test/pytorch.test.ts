// reference/pytorch_golden.py wrote the files.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, Random } from '@relayout/utils';
import { expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { readPytorch } from '../src/index.js';

const path = createTemporaryPaths();
const getGoldenPath = (name) => join(import.meta.dirname, 'golden', name);
const createTensor = (shape, ...numbers) => ({ shape, data: Float32Array.from(numbers) });
const grid = createTensor([2, 3], 0, 1, 2, 3, 4, 5);

it.each(['zip.pt', 'legacy.pt', 'trainer.pt'])('reads every kind of tensor in %s', async (name) => {
  expect(await readPytorch(getGoldenPath(name))).toEqual({
    ...{ grid, tied: grid, half: grid, bfloat: grid, double: grid },
    transposed: createTensor([3, 2], 0, 3, 1, 4, 2, 5),
    row: createTensor([3], 3, 4, 5),
    parameter: createTensor([3], -1, -2, -3),
    ids: { shape: [2, 3], data: Int32Array.of(0, 1, 2, 0, 1, 2) },
    scalar: createTensor([], 0.5),
    empty: createTensor([0, 2]),
  });
});

it.each([
  ['module.pt', 'it asks for "torch.nn.modules.linear.Linear", and no pickled code is run'],
  ['huge.pt', 'far larger than the file'],
])('refuses %s', async (name, message) => {
  await expect(readPytorch(getGoldenPath(name))).rejects.toThrow(message);
});

it.each([
  ['', 'did not write it'],
  ['version https://git-lfs.github.com/spec/v1\n', 'git lfs pull'],
])('says what a file that holds %j is', async (text, message) => {
  writeFileSync(path('other.bin'), text);
  await expect(readPytorch(path('other.bin'))).rejects.toThrow(message);
});

it.each(['zip.pt', 'legacy.pt'])('rejects a truncated %s', async (name) => {
  const [bytes, random] = [readFileSync(getGoldenPath(name)), new Random(1)];
  for (let trial = 0; trial < 100; trial++) {
    writeFileSync(path(name), bytes.subarray(0, random.int(bytes.length)));
    await expect(readPytorch(path(name))).rejects.toThrow(InputError);
  }
});

it('refuses a zip whose directory is said to lie beyond any file', async () => {
  const bytes = readFileSync(getGoldenPath('zip.pt'));
  // The ZIP64 record, whose last field is the directory's offset.
  bytes.writeBigUInt64LE(2n ** 60n, bytes.lastIndexOf('PK\x06\x06') + 48);
  writeFileSync(path('far.pt'), bytes);
  await expect(readPytorch(path('far.pt'))).rejects.toThrow('it is truncated');
});
