// The loss, every gradient and three AdamW steps, against PyTorch. reference/training_golden.py wrote the expected values.
import '@tensorflow/tfjs-backend-cpu';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getParameterSpecs, loadModel } from '@relayout/pipeline';
import { buildCheckpointNames } from '@relayout/relayout-model';
import { mapValues, readSafetensors } from '@relayout/runtime';
import { Trainer } from '@relayout/training';
import { describe, expect, it } from 'vitest';
import { ENGINES_AND_GPU, FULL, getMaxDifference, on } from './support.js';

async function setUp(backbone, placement, maxPackedSequences) {
  const directory = join(import.meta.dirname, 'golden', `training-${backbone}`);
  const { optimizer, steps } = JSON.parse(readFileSync(join(directory, 'expected.json'), 'utf8'));
  const { tensors } = readSafetensors(join(directory, 'expected.safetensors'));
  const base = await loadModel(directory);
  const config = { ...base.config, tasks: [{ name: 'entity-tagging' }], labels: ['a', 'b'] };
  const expected = (stage) =>
    mapValues(getParameterSpecs(config), ({ shape }, name) => ({
      shape,
      data: Float32Array.from(buildCheckpointNames(name).flatMap((part) => [...tensors[`${stage}/${part}`].data])),
    }));
  const trainer = await Trainer.open(
    config,
    { ...expected('start'), ...base.weights },
    { placement, maxPackedSequences, seed: 1 },
  );
  const step = (index) => {
    const batch = steps[index].batch.map(({ ids, boxes, tokens, tags }) => ({
      window: {
        ids: Int32Array.from(ids),
        positions: Int32Array.from(ids.keys()),
        boxes: Int32Array.from(boxes.flat()),
      },
      tokens,
      tags,
    }));
    return trainer.step(batch, { step: index, ...optimizer });
  };
  return { trainer, step, steps, expected, hiddenSize: config.encoder.hiddenSize };
}

describe.each(['relayout', 'layoutlm'])('%s', (backbone) => {
  // With three packed sequences, a batch of more than two windows is accumulated over several passes.
  it.each([...['eager', ...ENGINES_AND_GPU].map((engine) => [engine, 3]), ['onnx', 6]])(
    'trains as PyTorch does on the %s engine, with %i packed sequences',
    async (engine, maxPackedSequences) => {
      const { trainer, step, steps, expected, hiddenSize } = await setUp(backbone, on(engine), maxPackedSequences);
      for (const [index, { loss, gradientNorm }] of steps.entries()) {
        const result = await step(index);
        expect(result.loss).toBeCloseTo(loss, 4);
        expect(result.gradientNorm).toBeCloseTo(gradientNorm, 4);
        if (index > 0) continue;
        expect(gradientNorm, 'the step must be one that is clipped').toBeGreaterThan(1);
        const gradients = Object.entries(expected('gradient'));
        const actual = [...(await trainer.session.read(gradients.map(([name]) => `gradient/${name}`)))];
        for (const [i, [name, { data }]] of gradients.entries()) {
          expect(getMaxDifference(actual[i].data, data), name).toBeLessThan(2e-6);
        }
      }

      const weights = await trainer.getWeights();
      for (const [name, { data }] of Object.entries(expected('end'))) {
        // Softmax ignores the keys' bias, so its gradient is rounding error, which Adam then scales up to a full step.
        const isCompared = (_, i) => !name.endsWith('qkv.bias') || Math.floor(i / hiddenSize) !== 1;
        expect(getMaxDifference(weights[name].data.filter(isCompared), data.filter(isCompared)), name).toBeLessThan(
          1e-4,
        );
      }
      await trainer.session.close();
    },
  );

  it.runIf(FULL)('stays close to PyTorch in bf16', async () => {
    const { trainer, step, steps } = await setUp(
      backbone,
      { engine: 'tensorflow', device: 'cpu', precision: 'bf16' },
      3,
    );
    for (const [index, { loss, gradientNorm }] of steps.entries()) {
      const result = await step(index);
      expect(result.loss / loss).toBeCloseTo(1, 1);
      expect(result.gradientNorm / gradientNorm).toBeCloseTo(1, 1);
    }
    await trainer.session.close();
  });
});
