import { Command } from 'commander';
import { expect, it, vi } from 'vitest';
import { addPretrain } from '../src/commands/pretrain.js';

const runs = vi.hoisted(() => ({ pretrain: vi.fn(), ablate: vi.fn(async (_options) => ({})) }));
vi.mock('@relayout/training', () => ({ ...runs, formatAblation: () => '' }));
vi.mock('../src/run.js', () => ({
  runWithProgress: (options, run) => run(options),
  createRunProgressBar: () => ({ stop() {} }),
}));

const FLAGS =
  '--data d --model m --out o --warmup 0.1 --weight-decay 0.2 --adam-betas 0.8,0.9 --masked-words 0.4 --masked-segments 0.5 ' +
  '--order-weight 1 --cluster-weight 2 --cluster-distance 60 --cluster-similarity 0.7 --cluster-steps 3 --epochs 4';
const SETTINGS = {
  warmup: 0.1,
  weightDecay: 0.2,
  adamBetas: [0.8, 0.9],
  maskedWords: 0.4,
  maskedSegments: 0.5,
  orderWeight: 1,
  clusterWeight: 2,
  clusterDistance: 60,
  clusterSimilarity: 0.7,
  clusterSteps: 3,
};

function runCommand(line) {
  const program = new Command().exitOverride();
  addPretrain(program);
  return program.parseAsync(line.split(' '), { from: 'user' });
}

it("passes each of the paper's settings to pretrain", async () => {
  await runCommand(`pretrain ${FLAGS}`);
  expect(runs.pretrain.mock.calls[0][0]).toMatchObject({ ...SETTINGS, epochs: 4 });
});

it("passes them to ablate's pre-training, and --epochs only to its fine-tuning", async () => {
  await runCommand(`ablate --corpus c ${FLAGS}`);
  const [{ pretraining, fineTuning }] = runs.ablate.mock.calls[0];
  expect(pretraining).toMatchObject(SETTINGS);
  expect([pretraining.epochs, fineTuning.epochs]).toEqual([undefined, 4]);
});
