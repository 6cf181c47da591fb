import { createBaseConfig, getParameterSpecs } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { hostTensor, openSession } from '@relayout/runtime';
import { expect, it } from 'vitest';
import { on } from '../../../tests/support.js';
import { buildUpdateInputs, buildUpdateProgram } from '../src/optimizer/adamw.js';
import { assignParameterGroups } from '../src/optimizer/parameter-groups.js';

const encoderOnly = createBaseConfig('relayout', encoderConfig('tiny', 10), []);

it.each([
  [[{ name: 'question-answering' }]],
  [[{ name: 'pretraining' }]],
  [[{ name: 'entity-tagging' }, { name: 'relation-extraction', head: 'biaffine' }]],
  [[{ name: 'entity-graph' }, { name: 'relation-extraction', head: 'graph' }]],
])('uses headLearningRate for exactly the parameters that %j and the geometry inputs add', (tasks) => {
  const config = { ...encoderOnly, tasks, labels: ['a'], geometry: true };
  const names = Object.keys(getParameterSpecs(config));
  const groups = assignParameterGroups(names, config, 0.25);
  const encoderSpecs = getParameterSpecs(encoderOnly);
  expect(names.filter((name) => groups[name].learningRateKey === 'headLearningRate')).toEqual(
    names.filter((name) => !(name in encoderSpecs)),
  );
});

it("follows Adam's update rule with the given betas", async () => {
  const [beta1, beta2] = [0.5, 0.8];
  const scalar = (value) => hostTensor(Float32Array.of(value));
  const state = { w: scalar(0), 'expAvg/w': scalar(0.3), 'expAvgSq/w': scalar(0.2), 'gradient/w': scalar(-2) };
  const update = buildUpdateProgram({ w: { learningRateKey: 'learningRate', scale: 1 } }, [beta1, beta2]);
  const session = await openSession({ update }, state, on('onnx'));
  await session.run(
    'update',
    buildUpdateInputs({ step: 1, learningRate: 0.1, weightDecay: 0, clip: 9 }, 2, [beta1, beta2]),
  );
  const [weight] = await session.read(['w']);
  const expAvg = (beta1 * 0.3 + (1 - beta1) * -2) / (1 - beta1 ** 2);
  const expAvgSq = (beta2 * 0.2 + (1 - beta2) * 4) / (1 - beta2 ** 2);
  expect(weight.data[0]).toBeCloseTo((-0.1 * expAvg) / Math.sqrt(expAvgSq), 6);
  await session.close();
});
