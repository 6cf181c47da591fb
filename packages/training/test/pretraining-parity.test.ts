// Each pre-training loss and every gradient, against PyTorch. reference/pretraining_golden.py wrote the expected values.
import '@tensorflow/tfjs-backend-cpu';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { getParameterSpecs, loadModel } from '@relayout/pipeline';
import { getTextSegments } from '@relayout/pretraining-heads';
import { buildCheckpointNames } from '@relayout/relayout-model';
import { mapValues, readSafetensors } from '@relayout/runtime';
import { expect, it } from 'vitest';
import { ENGINES_AND_GPU, getMaxDifference, on } from '../../../tests/support.js';
import { Trainer } from '../src/loop/trainer.js';
import { createPretrainingObjectives } from '../src/pretraining/objectives.js';
import { resolvePretrainingRecipe } from '../src/pretraining/recipe.js';

const GOLDEN_DIRECTORY = join(import.meta.dirname, '../../../tests/golden/pretraining');
const { batch, loss, terms, thresholds } = JSON.parse(readFileSync(join(GOLDEN_DIRECTORY, 'expected.json'), 'utf8'));
const { tensors } = readSafetensors(join(GOLDEN_DIRECTORY, 'expected.safetensors'));

function buildExample({ ids, boxes, segments, words, hidden }) {
  const maskedPositions = hidden.flatMap((k) => segments[k]);
  return {
    window: {
      ids: Int32Array.from(ids, (id, token) => (words.includes(token) ? 4 : id)),
      positions: Int32Array.from(ids.keys(), (token) => (maskedPositions.includes(token) ? -1 : token)),
      boxes: Int32Array.from(boxes.flat()),
    },
    mlmTargets: { tokenIndices: words, labels: words.map((token) => ids[token]) },
    orderTargets: { tokenIndices: maskedPositions, labels: hidden.flatMap((k) => [...segments[k].keys()]) },
    segments: getTextSegments(
      ids.map((_, token) => segments.findIndex((tokens) => tokens.includes(token))),
      boxes.flat(),
    ),
  };
}

// With two packed sequences, each window is a micro-batch.
it.each([...['eager', ...ENGINES_AND_GPU].map((engine) => [engine, 3]), ['onnx', 2]])(
  "gives PyTorch's losses and gradients on the %s engine, with %i packed sequences",
  async (engine, maxPackedSequences) => {
    const base = await loadModel(GOLDEN_DIRECTORY);
    const config = {
      ...base.config,
      tasks: [{ name: 'pretraining' }],
      input: { ...base.config.input, positionMask: true },
    };
    const expected = (stage) =>
      mapValues(getParameterSpecs(config), ({ shape }, name) => {
        const parts = tensors[`${stage}/${name}`] ? [name] : buildCheckpointNames(name);
        return { shape, data: Float32Array.from(parts.flatMap((part) => [...tensors[`${stage}/${part}`].data])) };
      });
    expect(Object.keys(base.maskedTokenHead)).toHaveLength(5);
    const trainer = await Trainer.open(
      config,
      { ...expected('start'), ...base.maskedTokenHead },
      {
        placement: on(engine),
        maxPackedSequences,
        seed: 1,
        objectives: createPretrainingObjectives(config, resolvePretrainingRecipe(12, {}, thresholds)),
      },
    );
    const result = await trainer.step(batch.map(buildExample), { step: 0, learningRate: 0, weightDecay: 0, clip: 1 });
    expect(result).toMatchObject({
      loss: expect.closeTo(loss, 4),
      terms: mapValues(terms, (term) => expect.closeTo(term, 4)),
    });
    for (const [name, { data }] of Object.entries(expected('gradient'))) {
      const [actual] = await trainer.session.read([`gradient/${name}`]);
      expect(getMaxDifference(actual.data, data), name).toBeLessThan(2e-5);
    }
    await trainer.session.close();
  },
);
