// Data-parallel runs, under Open MPI's launcher.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { readSafetensors } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { beforeAll, describe, expect, it } from 'vitest';
import { createTemporaryPaths, FULL } from '../../../tests/support.js';

const MAIN = join(import.meta.dirname, '../dist/main.js');
const path = createTemporaryPaths();
const MPIRUN = 'mpirun --allow-run-as-root --oversubscribe --bind-to none --mca btl self,vader -np 2'.split(' ');
// 24 forms take two passes, and the 6 that end an epoch take one, which leaves a rank idle.
const COMMON = '--data forms.jsonl --model scratch:tiny --batch-size 24 --epochs 3 --precision fp32';
const PRETRAIN = `pretrain ${COMMON} --engine onnx`;

function start(line, launcher = []) {
  const [command, ...args] = [...launcher, process.execPath, MAIN, ...line.split(' ')];
  const child = spawn(command, args, { cwd: path(), stdio: ['ignore', 'pipe', 'ignore'] });
  const output = [];
  child.stdout.on('data', (chunk) => output.push(chunk));
  return { child, ended: once(child, 'close').then(([status]) => ({ status, stdout: output.join('') })) };
}

/** The mean and not the largest: Adam turns the rounding error of a gradient that should be zero into a whole step. */
function meanDifference(...outs) {
  const [a, b] = outs.map((out) =>
    Object.values(readSafetensors(path(out, 'model.safetensors')).tensors).flatMap(({ data }) => Array.from(data)),
  );
  return a.reduce((sum, x, i) => sum + Math.abs(x - b[i]), 0) / a.length;
}

describe.runIf(FULL)('two ranks', () => {
  beforeAll(() =>
    writeFileSync(
      path('forms.jsonl'),
      generateForms(30, 1)
        .map((form) => JSON.stringify(form))
        .join('\n'),
    ),
  );

  it.each([
    ['pretrain', PRETRAIN],
    ['train', `train ${COMMON} --engine tensorflow --validation 0`],
  ])('%s to the weights of one process, and report once', async (name, line) => {
    expect((await start(`${line} --out ${name}-1`).ended).status).toBe(0);
    expect(await start(`${line} --out ${name}-2`, MPIRUN).ended).toEqual({ status: 0, stdout: `Saved ${name}-2\n` });
    expect(JSON.parse(readFileSync(path(`${name}-2`, 'log.jsonl'), 'utf8').split('\n')[0]).worldSize).toBe(2);
    // A step moves a weight by about 1e-3.
    expect(meanDifference(`${name}-1`, `${name}-2`)).toBeLessThan(1e-6);
  });

  it('end together when one is killed, and resume', async () => {
    const line = `${PRETRAIN} --out killed --resume --checkpoint-every 0`;
    const { child, ended } = start(line, MPIRUN);
    while (
      child.exitCode === null &&
      !(existsSync(path('killed', 'log.jsonl')) && /"step":2/.test(readFileSync(path('killed', 'log.jsonl'), 'utf8')))
    )
      await setTimeout(5);
    const ranks = execFileSync('pgrep', ['-P', `${child.pid}`], { encoding: 'utf8' })
      .trim()
      .split('\n');
    process.kill(Number(ranks[1]), 'SIGKILL');
    expect((await ended).status).not.toBe(0);
    expect(existsSync(path('killed', 'model.safetensors'))).toBe(false);
    expect((await start(line, MPIRUN).ended).status).toBe(0);
    expect(meanDifference('killed', 'pretrain-2')).toBe(0);
  });
});
