import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Switches on the suites that need the tensorflow engine, Hub downloads or the data in ../shared. */
export const FULL = Boolean(process.env.RELAYOUT_FULL_TESTS);

export const ENGINES = FULL ? (['onnx', 'tensorflow'] as const) : (['onnx'] as const);

/** With `webgpu`: the onnx engine's GPU code, run by the imitation of a GPU that comes with Chromium. */
export const ENGINES_AND_GPU = FULL ? ([...ENGINES, 'webgpu'] as const) : ENGINES;

/** The placement in fp32 for `eager`, or for one of ENGINES_AND_GPU. */
export function on(engine) {
  if (engine !== 'webgpu') return { engine, device: 'cpu', precision: 'fp32' };
  process.env.VK_DRIVER_FILES = '/usr/lib/chromium/vk_swiftshader_icd.json';
  process.env.VK_LOADER_DRIVERS_DISABLE = '';
  process.env.XDG_RUNTIME_DIR ??= tmpdir();
  return { engine: 'onnx', device: 'gpu', precision: 'fp32' };
}

/** Makes a function that gives paths in a directory which is removed after the file's tests. */
export function createTemporaryPaths() {
  const directory = mkdtempSync(join(tmpdir(), 'relayout-test-'));
  afterAll(() => rmSync(directory, { recursive: true, force: true }));
  return (...names: string[]) => join(directory, ...names);
}

export function getMaxDifference(a: ArrayLike<number>, b: ArrayLike<number>) {
  if (a.length !== b.length) throw new Error(`${a.length} numbers cannot be compared with ${b.length}`);
  let largest = 0;
  for (let i = 0; i < a.length; i++) largest = Math.max(largest, Math.abs(a[i] - b[i]));
  return largest;
}
