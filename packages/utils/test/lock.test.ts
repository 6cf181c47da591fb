import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { acquireLock } from '../src/node.js';

const path = createTemporaryPaths();

it('excludes a second holder in the same process, and leaves no file', () => {
  const lock = acquireLock(path('same', '.lock'), 'in use');
  expect(() => acquireLock(path('same', '.lock'), 'in use')).toThrow(/^in use$/);
  lock.release();
  lock.release();
  acquireLock(path('same', '.lock'), 'in use').release();
  expect(readdirSync(path('same'))).toEqual([]);
});

it('excludes another process until the holder is killed', async () => {
  const script = `import { acquireLock } from '${new URL('../dist/node.js', import.meta.url)}';
    acquireLock(process.argv[1], ''); gc(); setTimeout(() => console.log(gc())); process.stdin.resume();`;
  const holder = spawn(process.execPath, ['--expose-gc', '--input-type=module', '-e', script, path('.lock')]);
  try {
    await once(holder.stdout, 'data');
    expect(() => acquireLock(path('.lock'), 'in use')).toThrow(/^in use$/);
  } finally {
    holder.kill('SIGKILL');
  }
  await once(holder, 'exit');
  acquireLock(path('.lock'), 'in use').release();
});
