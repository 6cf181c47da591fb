import { readFileSync, writeFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { hostTensor, readSafetensors, writeSafetensors } from '../src/index.js';

const path = createTemporaryPaths();

function writeRawFile(header, data = []) {
  const json = Buffer.from(JSON.stringify(header));
  const length = Buffer.alloc(8);
  length.writeBigUInt64LE(BigInt(json.length));
  writeFileSync(path('made.safetensors'), Buffer.concat([length, json, Buffer.from(data)]));
  return path('made.safetensors');
}

it('reads back what it wrote', async () => {
  const tensors = { b: hostTensor(Float32Array.of(1, 2, 3, 4), 2), a: hostTensor(Float32Array.of(-0.5)) };
  await writeSafetensors(path('w'), { b: [2, 2], a: [1] }, Object.values(tensors), { note: 'é' });
  expect(readSafetensors(path('w'))).toEqual({ tensors, metadata: { note: 'é' } });
});

it.each([
  ['F16', [0x00, 0x3c, 0x00, 0xc1, 0x01, 0x00], [1, -2.5, 2 ** -24]],
  ['BF16', [0x80, 0x3f, 0x20, 0xc0, 0x00, 0x00], [1, -2.5, 0]],
])('converts %s to float32', (dtype, bytes, values) => {
  expect([
    ...readSafetensors(writeRawFile({ x: { dtype, shape: [3], data_offsets: [0, 6] } }, bytes)).tensors.x.data,
  ]).toEqual(values);
});

it('rejects a file truncated at any length', async () => {
  await writeSafetensors(path('whole'), { x: [2] }, [hostTensor(Float32Array.of(1, 2))]);
  const bytes = readFileSync(path('whole'));
  for (let length = 0; length < bytes.length; length++) {
    writeFileSync(path('cut'), bytes.subarray(0, length));
    expect(() => readSafetensors(path('cut'))).toThrow(/cut: the file is truncated/);
  }
});

it('refuses a tensor whose shape claims more than its bytes', () => {
  const malformed = writeRawFile({ x: { dtype: 'F32', shape: [1e9, 1e9], data_offsets: [0, 4] } }, [0, 0, 0, 0]);
  expect(() => readSafetensors(malformed)).toThrow(
    'tensor "x": data_offsets [0, 4] span 4 bytes, expected 4000000000000000000',
  );
});

it('recognizes a Git LFS pointer', () => {
  writeFileSync(path('pointer'), 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n');
  expect(() => readSafetensors(path('pointer'))).toThrow(/git lfs pull/);
});

it('keeps the old file when a write fails part of the way', async () => {
  await writeSafetensors(path('kept'), { x: [1] }, [hostTensor(Float32Array.of(1))]);
  function* failing() {
    yield hostTensor(Float32Array.of(2));
    throw new Error('no space left');
  }
  await expect(writeSafetensors(path('kept'), { x: [1], y: [1] }, failing())).rejects.toThrow('no space left');
  expect([...readSafetensors(path('kept')).tensors.x.data]).toEqual([1]);
});
