import { readdirSync } from 'node:fs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { startServer } from '../../utils/test/loopback.js';
import { BUILDS } from '../src/engines/tensorflow/setup.js';
import { choosePlacement, setupTensorflow } from '../src/index.js';

const path = createTemporaryPaths();
beforeEach(() => vi.stubEnv('RELAYOUT_CACHE', path()));
afterEach(() => vi.unstubAllEnvs());

it('trains on onnx until tensorflow is set up, and says how to set it up', () => {
  expect(choosePlacement('training')).toEqual({ engine: 'onnx', device: 'cpu', precision: 'fp32' });
  expect(choosePlacement('inference').precision).toBe('int8');
  expect(() => choosePlacement('training', { engine: 'tensorflow' })).toThrow('relayout setup tensorflow');
  expect(() => choosePlacement('training', { precision: 'int8' })).toThrow('int8 is for inference');
});

it.runIf(process.platform === 'linux')('refuses a corrupt download, and leaves nothing behind', async () => {
  const files = Object.values(BUILDS).map(({ sha256 }) => ({
    filename: 'tensorflow.whl',
    url: '/wheel',
    hashes: { sha256 },
  }));
  const index = await startServer((request, response) =>
    response.end(request.url === '/wheel' ? 'damaged' : JSON.stringify({ files })),
  );
  vi.stubEnv('PIP_INDEX_URL', `${index.url}/simple`);
  // Nothing gets as far as being compiled, so the machine needs no compiler.
  vi.stubEnv('CXX', 'true');

  await expect(setupTensorflow('cpu')).rejects.toThrow(/^tensorflow.whl: .*SHA-256 is \w+, expected/);
  expect(readdirSync(path())).toEqual([]);
  expect(choosePlacement('training').engine).toBe('onnx');
});
