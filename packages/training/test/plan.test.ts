import { describeModel, formatModel, loadModel } from '@relayout/pipeline';
import { generateForms } from '@relayout/synthetic';
import { expect, it } from 'vitest';
import { saveRandomModel } from '../../../tests/random-model.js';
import { createTemporaryPaths } from '../../../tests/support.js';
import { createPlan } from '../src/finetuning/plan.js';
import { train } from '../src/index.js';

const path = createTemporaryPaths();
const data = { path: 'forms', labels: ['answer', 'header', 'question'], splits: { train: generateForms(4, 1) } };

it('overlaps windows when the initial model was pre-trained without overlap', async () => {
  const input = { protocol: 'geometry', layout: 'words', maxTokens: 512, overlap: 0, positionMask: true };
  await saveRandomModel(path('pretrained'), { tasks: [{ name: 'pretraining' }], labels: [], input });
  const { plan } = await createPlan({ data, model: path('pretrained') });
  expect(plan.model.config.input).toEqual({ protocol: 'geometry', layout: 'words', maxTokens: 512, overlap: 128 });
});

it.each([
  [0, false],
  [0.5, true],
])('with validation %d, records whether the calibration was fitted', async (validation, isFitted) => {
  const out = path(`validation-${validation}`);
  const notes = [];
  const onEvent = (event) => event.type === 'start' && notes.push(...event.notes);
  await train({ data, model: 'scratch:tiny', preset: 'baseline', steps: 1, validation, out, engine: 'onnx', onEvent });
  const { config } = await loadModel(out);
  expect(config.calibration.entities.sampleCount > 0).toBe(isFitted);
  expect(formatModel(describeModel(config)).includes('not fitted')).toBe(!isFitted);
  expect(notes.join().includes('not fitted')).toBe(!isFitted);
});
