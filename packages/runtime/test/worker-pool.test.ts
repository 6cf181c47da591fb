import { mkdirSync, rmSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { linear } from '@relayout/ops';
import { describe, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { openFiles } from '../src/engines/onnx/session.js';
import { withWorkerPool } from '../src/engines/onnx/worker-pool.js';
import { hostTensor, saveGraphs } from '../src/index.js';

const path = createTemporaryPaths();
const createMatrix = (rows, phase) =>
  hostTensor(
    Float32Array.from({ length: rows * 128 }, (_, i) => Math.sin(i * i + phase)),
    128,
  );
const inputs = Array.from({ length: 60 }, (_, i) => ({ x: createMatrix(1 + i, i) }));

async function openPooledSession(name) {
  const layer = {
    inputs: { x: { dtype: 'float32', shape: ['rows', 128] } },
    run: ({ x }, { weight }) => ({ outputs: { y: linear(x, weight) } }),
  };
  mkdirSync(path(name));
  await saveGraphs(path(name), { layer }, { weight: createMatrix(128, 0) }, 'int8');
  const local = await openFiles(path(name), ['layer']);
  const localRuns = vi.spyOn(local, 'run').mock.calls;
  const session = withWorkerPool(local, path(name), ['layer']);
  const sequentialResults = [];
  for (const input of inputs) sequentialResults.push(await session.run('layer', input));
  return {
    session,
    localRuns,
    inTurn: sequentialResults,
    atOnce: () => Promise.all(inputs.map((input) => session.run('layer', input))),
  };
}

describe.skipIf(availableParallelism() === 1)('concurrent runs', () => {
  it('use worker threads and match sequential runs exactly', async () => {
    const { session, localRuns, inTurn: sequentialResults, atOnce: runConcurrently } = await openPooledSession('whole');
    expect(localRuns.length).toBe(60);
    expect(await runConcurrently()).toEqual(sequentialResults);
    expect(localRuns.length).toBeLessThan(90);
    await expect(
      Promise.all([inputs[0], { x: hostTensor(new Float32Array(3), 3) }].map((input) => session.run('layer', input))),
    ).rejects.toThrow('dimensions');
    await session.close();
  });

  it('fall back to the local session after the files are evicted', async () => {
    const { session, inTurn: sequentialResults, atOnce: runConcurrently } = await openPooledSession('gone');
    rmSync(path('gone'), { recursive: true });
    expect(await runConcurrently()).toEqual(sequentialResults);
    await session.close();
  });
});
