import {
  appendFileSync,
  cpSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { PassThrough } from 'node:stream';
import { text } from 'node:stream/consumers';
import { afterEach, describe, expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { extractFiles } from '../src/batch/index.js';

const path = createTemporaryPaths();
const initialDirectory = process.cwd();
afterEach(() => process.chdir(initialDirectory));

const writeInput = (file, text) =>
  writeFileSync(file, JSON.stringify({ pages: [{ width: 100, height: 100, words: [{ text, box: [0, 0, 50, 10] }] }] }));

/** Creates a project directory with `inputCount` files in `inbox`, and makes it the working directory. */
function createProject(name, inputCount) {
  mkdirSync(path(name, 'inbox'), { recursive: true });
  process.chdir(path(name));
  for (let i = 0; i < inputCount; i++) writeInput(`inbox/${i}.json`, `word${i}`);
}
const runJob = (options = {}, paths = ['inbox']) =>
  extractFiles(paths, { model: false, out: 'results.jsonl', ...options });
const readWords = (file = 'results.jsonl') => readFileSync(file, 'utf8').match(/word[\dA-Z]\w*/g);

it('reports a bad file, processes the rest in order, and retries only that file', async () => {
  createProject('bad', 8);
  writeFileSync('inbox/3.json', '{"pages": [');
  writeFileSync('inbox/.DS_Store', 'clutter');
  const messages = [];
  const onEvent = (event) => event.type === 'failed' && messages.push(basename(event.message));
  const out = 'inbox/results.jsonl';
  expect(await runJob({ out, onEvent }, ['inbox', 'absent.pdf', 'inbox/0.json'])).toEqual({
    done: 7,
    skipped: 0,
    failed: 2,
  });
  expect(messages).toEqual([expect.stringMatching(/^3.json: .*JSON/), 'absent.pdf: no such file']);

  writeInput('inbox/3.json', 'word3');
  expect(await runJob({ out })).toEqual({ done: 1, skipped: 7, failed: 0 });
  expect(readWords(out).join('').replaceAll('word', '')).toBe('01245673');
  // The output of another job is not an input.
  expect(await runJob({ out: 'inbox/results.csv' })).toEqual({ done: 8, skipped: 0, failed: 0 });
});

it('refuses a second job on the same output', async () => {
  createProject('concurrent', 3);
  const outcomes = await Promise.allSettled([runJob(), runJob()]);
  expect(outcomes.flatMap(({ reason }) => reason?.message ?? [])).toEqual([
    'results.jsonl: another job is writing to this file',
  ]);
  expect(readWords()).toEqual(['word0', 'word1', 'word2']);
});

it('replaces the result of a changed input in place, even if its size and time are the same', async () => {
  createProject('changed', 3);
  utimesSync('inbox/1.json', 1000, 1000);
  await runJob();
  writeInput('inbox/1.json', 'wordX');
  utimesSync('inbox/1.json', 1000, 1000);
  expect(await runJob()).toEqual({ done: 1, skipped: 2, failed: 0 });
  expect(readWords()).toEqual(['word0', 'wordX', 'word2']);
});

it('has one result for each input after a move of the project and a rename of an input', async () => {
  createProject('before', 3);
  await runJob();
  process.chdir(path());
  renameSync('before', 'after');
  process.chdir('after');
  renameSync('inbox/0.json', 'inbox/renamed.json');
  expect(await runJob()).toEqual({ done: 1, skipped: 2, failed: 0 });
  expect(readFileSync('results.jsonl', 'utf8').match(/\w+\.json/g)).toEqual(['renamed.json', '1.json', '2.json']);
});

it('refuses an output that is foreign, has other settings, or was edited before a copy', async () => {
  createProject('edited', 1);
  const out = 'results.csv';
  writeFileSync(out, 'precious');
  await expect(runJob({ out })).rejects.toThrow('it already exists');
  expect(readFileSync(out, 'utf8')).toBe('precious');

  await runJob({ out, overwrite: true });
  await expect(runJob({ out, format: 'jsonl' })).rejects.toThrow('other options');
  appendFileSync(out, 'wordByHand');
  cpSync(path('edited'), path('copy'), { recursive: true });
  process.chdir(path('copy'));
  await expect(runJob({ out })).rejects.toThrow('it has been edited');
  expect(readWords(out)).toEqual(['word0', 'wordByHand']);
});

it('stops when the output is edited during the job', async () => {
  createProject('live', 2);
  const onEvent = ({ type }) => type === 'done' && appendFileSync('results.jsonl', 'wordByHand');
  await expect(runJob({ onEvent })).rejects.toThrow('it has been edited');
  expect(readWords()).toEqual(['word0', 'wordByHand']);
});

it('never replaces an input, even with overwrite', async () => {
  createProject('inputs', 2);
  const hocr = '<html><body><div class="ocr_page" title="bbox 0 0 9 9"></div></body></html>';
  for (const name of ['a.html', 'b.html']) writeFileSync(name, hocr);
  await expect(runJob({ html: 'a.html' }, ['b.html'])).rejects.toThrow('would replace this file');
  await expect(runJob({ out: 'inbox/0.json', overwrite: true })).rejects.toThrow('cannot also be an input');
  await expect(runJob({ out: path(), overwrite: true })).rejects.toThrow('is a directory');
  expect([readFileSync('a.html', 'utf8'), readWords('inbox/0.json')]).toEqual([hocr, ['word0']]);
});

it('reports the documents of an earlier run in HTML, and replaces an earlier report', async () => {
  createProject('report', 2);
  await runJob({ html: 'report.html' }, ['inbox/0.json']);
  expect(await runJob({ html: 'report.html' })).toEqual({ done: 1, skipped: 1, failed: 0 });
  expect([readWords('report.html'), readWords()]).toEqual(Array(2).fill(['word0', 'word1']));
});

it.skipIf(process.platform === 'win32')('continues past a symbolic link loop', async () => {
  createProject('loop', 2);
  symlinkSync('0.loop', 'inbox/0.loop');
  expect(await runJob()).toEqual({ done: 2, skipped: 0, failed: 1 });
});

it('takes an implementation as its format', async () => {
  createProject('custom', 2);
  const format = {
    name: 'first-word',
    createSerializer: ({ options }) => ({
      header: '<',
      separator: options.separator,
      footer: '>',
      serialize: ({ pages }) => pages[0].words[0].text,
    }),
  };
  const stream = new PassThrough();
  await runJob({ out: undefined, stream, format, formatOptions: { separator: '|' } });
  expect(await text(stream.end())).toBe('<word0|word1>');
  await expect(runJob({ format: 'yaml' })).rejects.toThrow(/must be one of jsonl, csv.*got "yaml"/);
});

describe('a version 1 journal', () => {
  /** Copies a job that has processed two of three files. Its journals name the directory `/project`. */
  function copyFixture(name, isMoved) {
    cpSync(join(import.meta.dirname, 'fixtures/journal-1'), path(name), { recursive: true });
    process.chdir(path(name));
    for (const i of [0, 1, 2]) utimesSync(`inbox/${i}.json`, 1_700_000_000, 1_700_000_000);
    for (const journal of isMoved ? [] : ['results.jsonl.journal', 'results.csv.journal'])
      writeFileSync(journal, readFileSync(journal, 'utf8').replaceAll('/project', path(name).replaceAll('\\', '/')));
  }

  it.each([
    ['results.jsonl', false],
    ['results.csv', true],
  ])('resumes %s (moved: %s)', async (out, isMoved) => {
    copyFixture(out, isMoved);
    const original = readFileSync(out, 'utf8');
    if (out.endsWith('.jsonl')) appendFileSync(out, '{"source":"inbox/2.json","pag');
    expect(await runJob({ out })).toEqual({ done: 1, skipped: 2, failed: 0 });
    expect(readFileSync(out, 'utf8').startsWith(original)).toBe(true);
    expect(readWords(out)).toEqual(['word0', 'word1', 'word2']);
    expect(existsSync(`${out}.journal.next`)).toBe(false);
  });

  it('keeps a row that was added by hand', async () => {
    copyFixture('edited-1', false);
    appendFileSync('results.csv', 'inbox/2.json,0,,,wordByHand\r\n');
    await expect(runJob({ out: 'results.csv' })).rejects.toThrow('it has been edited');
    expect(readWords('results.csv')).toEqual(['word0', 'word1', 'wordByHand']);
  });
});
