// Batch jobs, resource limits and the cache, through the built command.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, it, vi } from 'vitest';
import { makePdf } from '../../../packages/readers/test/helpers.js';
import { createNestedFormPdf } from '../../../tests/nested-form-pdf.js';
import { createTemporaryPaths } from '../../../tests/support.js';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const isWindows = process.platform === 'win32';
const path = createTemporaryPaths();
const env = { ...process.env, RELAYOUT_CACHE: path('cache'), TMPDIR: path('temp') };
const runCommand = (line, options) =>
  spawnSync(process.execPath, [MAIN, ...line.split(' ')], { cwd: path(), encoding: 'utf8', env, ...options });
const createDocument = (text) => JSON.stringify({ pages: [{ words: [{ text, box: [0, 0, 9, 9] }] }] });

beforeAll(() => {
  for (const directory of ['temp', 'many']) mkdirSync(path(directory));
  for (let i = 0; i < 300; i++) writeFileSync(path('many', `${i}.json`), createDocument(`word${i}`));
  writeFileSync(path('nested.pdf'), createNestedFormPdf());
});

it('names a file that exceeds a limit, and processes the others', () => {
  expect(runCommand('order many/0.json nested.pdf many/1.json --max-memory 100')).toMatchObject({
    status: 1,
    stdout: 'word0\n\fword1\n',
    stderr: expect.stringContaining('relayout: nested.pdf: exceeded the memory limit of 100 MB (--max-memory)\n'),
  });
  expect(runCommand('extract --no-model nested.pdf --timeout 0.2').stderr).toBe(
    'relayout: nested.pdf: exceeded the time limit of 0.2 s (--timeout)\n',
  );
});

it('resumes after SIGKILL, with one result for each input', async () => {
  const line = 'extract --no-model many --out killed.jsonl';
  const child = spawn(process.execPath, [MAIN, ...line.split(' ')], { cwd: path(), env, stdio: 'ignore' });
  const closed = once(child, 'close');
  await vi.waitUntil(() => statSync(path('killed.jsonl'), { throwIfNoEntry: false })?.size, {
    timeout: 60_000,
    interval: 2,
  });
  child.kill('SIGKILL');
  await closed;
  expect(runCommand(line).status).toBe(0);
  const words = readFileSync(path('killed.jsonl'), 'utf8').match(/word\d+/g);
  expect([words.length, new Set(words).size]).toEqual([300, 300]);
});

it.skipIf(isWindows)('reads a pipe', () => {
  const { stdout } = spawnSync('sh', ['-c', 'cat many/7.json | "$0" "$1" order /dev/stdin', process.execPath, MAIN], {
    cwd: path(),
  });
  expect(String(stdout)).toBe('word7\n');
});

it.skipIf(isWindows)('caches privately, not at all with --no-cache, and clears the cache', () => {
  // A page with graphics and no text is read by OCR.
  writeFileSync(path('scan.pdf'), makePdf([{ content: '20 20 60 2 re f' }]));
  expect(runCommand('extract --no-model scan.pdf --no-cache --html scan.html').stdout).not.toContain('"image"');
  expect(readFileSync(path('scan.html'), 'utf8')).toContain('data:image/jpeg');
  expect([existsSync(path('cache', 'ocr')), readdirSync(path('temp')).filter((name) => /relayout/.test(name))]).toEqual(
    [false, []],
  );

  runCommand('order scan.pdf');
  const modes = readdirSync(path('cache', 'ocr')).map((name) => statSync(path('cache', 'ocr', name)).mode & 0o777);
  expect(modes).toEqual([0o600, 0o600]);
  expect(runCommand('cache clear').status).toBe(0);
  expect(existsSync(path('cache', 'ocr'))).toBe(false);
});
