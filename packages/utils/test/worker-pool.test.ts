import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WorkerPool } from '../src/node.js';

const SCRIPT = join(import.meta.dirname, 'fixtures/worker.js');

async function runTasks(tasks, options) {
  const pool = new WorkerPool(SCRIPT, {}, options);
  onTestFinished(() => pool.close());
  await pool.open();
  return Promise.all(tasks.map((task) => pool.run(task).catch(({ message }) => message)));
}

it.each([
  ['block', { timeout: 1.5 }, 'exceeded the time limit of 1.5 s (`timeout`)'],
  ['allocate', { maxMemory: 100 }, 'exceeded the memory limit of 100 MB (`maxMemory`)'],
  ['spin', { stallTimeout: 0.5 }, 'exceeded the time limit of 0.5 s for one page (`timeout`)'],
  ['crash', {}, expect.stringContaining('ended unexpectedly')],
  ['invalid', {}, 'invalid input'],
])('rejects only the "%s" task among concurrent tasks', async (task, limits, expected) => {
  expect(await runTasks(['a', task, 'b', 'c'], { concurrency: 3, ...limits })).toEqual(['a', expected, 'b', 'c']);
});

it('restarts the stall timeout after each page', async () => {
  expect(await runTasks(['pages'], { stallTimeout: 0.5 })).toEqual(['pages']);
});

it('does not blame a task for memory that an earlier task retained', async () => {
  expect(await runTasks(['leak', 'leak'], { maxMemory: 100 })).toEqual(['leak', 'leak']);
});

it('ends a blocked worker and deletes its files when the parent is killed', async () => {
  const script = `import { WorkerPool } from '${new URL('../dist/node.js', import.meta.url)}';
    const pool = new WorkerPool(process.argv[1], {});
    console.log(await pool.open());
    await pool.run('block');`;
  const parent = spawn(process.execPath, ['--input-type=module', '-e', script, SCRIPT]);
  onTestFinished(() => parent.kill('SIGKILL'));
  const directory = String(await once(parent.stdout, 'data')).trim();
  await vi.waitUntil(() => existsSync(join(directory, 'block')), 60_000);
  parent.kill('SIGKILL');
  // The worker inherits standard error, so that pipe closes only when the worker has ended too.
  await once(parent.stderr.resume(), 'close');
  if (process.platform !== 'win32') expect(existsSync(directory)).toBe(false);
});
