// Times ReLayout beside its Python peers, in turn and on the same pages. docs/results.md gives the method.
// It first checks each engine against the CPU's results, and trains only on those that pass.
// Usage: pnpm bench [--device gpu] DATA_DIRECTORY [ROW...], where the rows are named in speed/rows.ts.
// PYTHON names an interpreter that has reference/requirements.txt.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { formatTable } from '@relayout/utils';
import { Inputs } from './speed/inputs.js';
import { type Comparison, createComparisons } from './speed/rows.js';
import { computeRate, computeRateRange, runPeer, type Timing } from './speed/timing.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { device: { type: 'string', default: 'cpu' } },
});
const device = values.device as 'cpu' | 'gpu';
const [data = '../shared/data', ...only] = positionals;

// In a process of its own, which holds none of the GPU memory afterwards.
const doctor = spawnSync(process.execPath, ['apps/cli/dist/main.js', 'doctor', '--device', device], {
  encoding: 'utf8',
  stdio: ['ignore', 'pipe', 'inherit'],
});
console.log(doctor.stdout);
if (doctor.status !== 0) process.exit(1);
const canRun = (row: string): boolean =>
  !row.includes('-') || new RegExp(`^${row.split('-')[0]} +works`, 'm').test(doctor.stdout);

/** Operations a second in a large matrix product, for each precision. */
const limits = device === 'cpu' ? runPeer<Record<string, number>>('limits') : {};

const formatRate = (rate: number): string => rate.toFixed(rate < 20 ? 2 : 0);
const cells = ({ samples, memory }: Timing): string[] => [
  formatRate(computeRate(samples)),
  memory ? (memory / 1e9).toFixed(1) : '',
];

function formatComparison({ title, unit, ours, peers, cost }: Comparison): string[][] {
  const peakRatio = cost && (cost[0] * computeRate(ours.samples)) / limits[cost[1]];
  return Object.entries(peers).map(([name, theirs]) => {
    const [[slowest, fastest], [theirSlowest, theirFastest]] = [ours.samples, theirs.samples].map(computeRateRange);
    const ratio = computeRate(ours.samples) / computeRate(theirs.samples);
    const spread = `${formatRate(slowest / theirFastest)}-${formatRate(fastest / theirSlowest)}`;
    const limit = peakRatio ? `${Math.round(100 * peakRatio)}%` : '';
    return [title, `${unit}/s`, ...cells(ours), limit, name, ...cells(theirs), formatRate(ratio), spread];
  });
}

const directory = mkdtempSync(join(tmpdir(), 'relayout-bench-'));
try {
  const table = [['work', 'unit', 'ours', 'GB', 'of limit', 'peer', 'theirs', 'GB', 'ratio', 'spread']];
  for (const [row, compare] of Object.entries(createComparisons(new Inputs(data, directory), device))) {
    if ((only.length > 0 && !only.includes(row)) || !canRun(row)) continue;
    const lines = (await compare()).flatMap(formatComparison);
    for (const line of lines) console.error(line.join(' | '));
    table.push(...lines);
  }
  console.log(formatTable(table));
  for (const [precision, limit] of Object.entries(limits))
    console.log(`Matmul limit in ${precision}: ${Math.round(limit / 1e9)} billion operations a second`);
} finally {
  rmSync(directory, { recursive: true });
}
