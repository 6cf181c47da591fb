// Runs `extract --no-model` on many small OCR files, 1% of them bad, and reports memory over the job. Linux only.
// Usage: pnpm script bench/batch.ts [FILE_COUNT]
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempDisposableSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { formatTable } from '@relayout/utils';
import { createNestedFormPdf } from '../tests/nested-form-pdf.js';

const CLI = join(import.meta.dirname, '../apps/cli/bin/relayout.js');
const FILE_COUNT = Number(process.argv[2] ?? 10_000);
/** Every 100th file is bad. Of those, every 10th exceeds the memory limit, and the others are truncated. */
const BAD_INTERVAL = 100;
const OVER_LIMIT_INTERVAL = 1000;
const MAX_MEMORY = 200;
const SAMPLE_INTERVAL_MS = 100;
const STAGE_COUNT = 5;

/** Writes the inputs, and returns the names of the bad ones. */
function writeInputs(directory: string): string[] {
  mkdirSync(join(directory, 'inbox'));
  const badNames: string[] = [];
  for (let i = 0; i < FILE_COUNT; i++) {
    const words = Array.from({ length: 20 }, (_, w) => ({ text: `word${i}`, box: [0, 20 * w, 50, 20 * w + 10] }));
    const json = JSON.stringify({ pages: [{ words }] });
    const name = `inbox/${String(i).padStart(7, '0')}`;
    const isBad = i % BAD_INTERVAL === BAD_INTERVAL / 2;
    const badContent = i % OVER_LIMIT_INTERVAL < BAD_INTERVAL ? createNestedFormPdf() : json.slice(0, -9);
    writeFileSync(join(directory, name), isBad ? badContent : json);
    if (isBad) badNames.push(name);
  }
  return badNames;
}

function readRssMegabytes(pid: number | string): number {
  return Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1024;
}

function formatMedian(values: number[]): string {
  return values.toSorted((a, b) => a - b)[values.length >> 1]?.toFixed(0) ?? '-';
}

using directory = mkdtempDisposableSync(join(tmpdir(), 'relayout-bench-'));
const badNames = writeInputs(directory.path);
const out = join(directory.path, 'results.jsonl');
const args = [CLI, 'extract', '--no-model', 'inbox', '--out', out, '--max-memory', String(MAX_MEMORY)];
const job = spawn(process.execPath, args, { cwd: directory.path });

const samples: { outputBytes: number; parent: number; worker: number }[] = [];
const timer = setInterval(() => {
  try {
    const workerPid = readFileSync(`/proc/${job.pid}/task/${job.pid}/children`, 'utf8').trim();
    const [parent, worker] = [String(job.pid), workerPid].map(readRssMegabytes);
    if (parent && worker) samples.push({ outputBytes: statSync(out).size, parent, worker });
  } catch {
    // The worker is being replaced, or the output does not exist yet.
  }
}, SAMPLE_INTERVAL_MS);
const [stderr] = await Promise.all([text(job.stderr), once(job, 'close')]);
clearInterval(timer);

const reportedNames = [...stderr.matchAll(/relayout: (inbox\/\d+):/g)].map(([, name]) => name);
const sources = readFileSync(out, 'utf8').match(/inbox\/\d+/g) ?? [];
assert.deepEqual(reportedNames, badNames);
assert.deepEqual([sources.length, new Set(sources).size], Array(2).fill(FILE_COUNT - badNames.length));
console.log(`${sources.length} results; all ${badNames.length} bad files were reported by name`);

const { size } = statSync(out);
const stages = Map.groupBy(samples, ({ outputBytes }) => Math.floor((STAGE_COUNT * outputBytes) / (size + 1)));
const rows = [...stages].map(([stage, stageSamples]) => [
  `to ${(100 * (stage + 1)) / STAGE_COUNT}%`,
  formatMedian(stageSamples.map(({ parent }) => parent)),
  formatMedian(stageSamples.map(({ worker }) => worker)),
  Math.max(...stageSamples.map(({ parent, worker }) => parent + worker)).toFixed(0),
]);
console.log(formatTable([['progress', 'parent MB (median)', 'worker MB (median)', 'total MB (peak)'], ...rows]));
