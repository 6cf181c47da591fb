// Published weights against transformers. reference/pretrained_golden.py wrote the expected states.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { completeWeights, loadModel, windowInputs } from '@relayout/pipeline';
import { openSession } from '@relayout/runtime';
import { buildInferencePrograms } from '@relayout/tasks';
import { describe, expect, it } from 'vitest';
import { ENGINES, FULL, getMaxDifference } from './support.js';

const cases = JSON.parse(readFileSync(join(import.meta.dirname, 'golden', 'pretrained.json'), 'utf8'));

describe.runIf(FULL).each(cases)('$name', ({ name, ids, boxes, stride, states }) => {
  it.each(ENGINES)('gives the hidden states of transformers on the %s engine', { timeout: 600_000 }, async (engine) => {
    const model = await loadModel(name);
    const weights = completeWeights(model.config, model.weights, 1);
    // RoBERTa has no 2D tables, so ReLayout's new ones are zeroed.
    for (const key of Object.keys(weights)) if (!(key in model.weights)) weights[key].data.fill(0);

    const { encode } = buildInferencePrograms(model.config);
    const session = await openSession({ encode }, weights, { engine, device: 'cpu', precision: 'fp32' });
    const window = { ids: Int32Array.from(ids), positions: Int32Array.from(ids.keys()), boxes: Int32Array.from(boxes) };
    const { words } = await session.run('encode', await windowInputs(model.config, [window], [[...ids.keys()]]));
    await session.close();
    expect(
      getMaxDifference(
        words.data.filter((_, i) => i % stride === 0),
        states,
      ),
    ).toBeLessThan(1e-4);
  });
});
