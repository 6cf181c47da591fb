// Times ReLayout through its library or its server, in a process of its own so that peak memory is its alone.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Extractor } from '@relayout/pipeline';
import { serve } from '@relayout/server';
import { pretrain, type RunOptions, type TrainOptions, train } from '@relayout/training';
import type { Sample, Timing } from './timing.js';

export interface Work {
  mode: 'train' | 'pretrain' | 'extract' | 'serve';
  /** `data` is a JSONL file of Documents, and `epochs` counts the passes over it. */
  options: Omit<TrainOptions, 'out'> & { data: string; epochs: number };
  /** In one pass. */
  tokens: number;
}

const { mode, options, tokens }: Work = JSON.parse(process.argv[2]);
const { model, device, data, epochs } = options;
const samples: Sample[] = [];

/** A sample is a step, from the end of the one before. */
async function timeSteps(run: (all: typeof options & RunOptions) => Promise<unknown>): Promise<void> {
  const out = mkdtempSync(join(tmpdir(), 'relayout-bench-'));
  let last = 0;
  await run({
    ...options,
    out,
    onEvent(event) {
      if (event.type === 'step' && event.epoch > 1) samples.push([event.tokens, (performance.now() - last) / 1000]);
      last = performance.now();
    },
  }).finally(() => rmSync(out, { recursive: true }));
}

/** A sample is a pass over the documents, with as many under way as in a job of `relayout extract`. */
async function timePasses(label: (json: string) => Promise<unknown>): Promise<void> {
  const documents = readFileSync(data, 'utf8').split('\n');
  for (let pass = 0; pass < epochs; pass++) {
    const [started, queue] = [performance.now(), documents.values()];
    const client = async (): Promise<void> => {
      for (const json of queue) await label(json);
    };
    await Promise.all(Array.from({ length: 2 * availableParallelism() + 1 }, client));
    if (pass > 0) samples.push([tokens, (performance.now() - started) / 1000]);
  }
}

if (mode === 'extract') {
  const extractor = await Extractor.open(model, { device });
  await timePasses((json) => extractor.extract(JSON.parse(json)));
  await extractor.close();
} else if (mode === 'serve') {
  const server = await serve({ model, device, port: 0, workers: availableParallelism(), queue: 1000 });
  await timePasses(async (body) => {
    const response = await fetch(`${server.url}/extract`, { method: 'POST', body });
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  });
  await server.close();
} else {
  await timeSteps(mode === 'train' ? train : pretrain);
}

// The server's models are in other processes.
const timing: Timing = { samples, memory: mode === 'serve' ? undefined : 1024 * process.resourceUsage().maxRSS };
console.log(JSON.stringify(timing));
