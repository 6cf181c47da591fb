// reference/roap_golden.py wrote the expected values.
import '@tensorflow/tfjs-backend-cpu';
import '@tensorflow/tfjs-core/dist/register_all_gradients.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as tf from '@tensorflow/tfjs-core';
import { expect, it } from 'vitest';
import { getMaxDifference } from '../../../tests/support.js';
import { bucketTable, Roap, referenceLength } from '../src/index.js';

const golden = JSON.parse(readFileSync(join(import.meta.dirname, 'golden', 'roap.json'), 'utf8'));
const tensor = ({ data, shape }) => tf.tensor(data, shape);

function loadGoldenRoap(settings) {
  const roap = new Roap({ ...golden.config, ...settings });
  for (const [name, variable] of Object.entries(roap.variables)) variable.assign(tensor(golden.parameters[name]));
  return roap;
}

function encode(input, bias) {
  let x = input;
  for (let layer = 0; layer < golden.config.layers; layer++) {
    const k = tf.reverse(x, 2);
    const logits = tf.div(tf.matMul(x, k, false, true), Math.sqrt(x.shape[2]));
    x = tf.add(x, tf.matMul(tf.softmax(tf.add(logits, bias(x, k, layer) ?? 0)), x));
  }
  return x;
}

it.each(golden.cases)('matches PyTorch on $name', ({ ranks, extra, reference, x, y, gradients }) => {
  const roap = loadGoldenRoap();
  const variables = { x: tf.variable(tensor(x)), ...roap.variables };
  const run = () => encode(variables.x, roap.bias(ranks, { extra, reference }));
  expect(getMaxDifference(run().dataSync(), y.data)).toBeLessThan(1e-4);
  const { grads } = tf.variableGrads(() => tf.sum(tf.sin(run())), Object.values(variables));
  for (const [name, { data }] of Object.entries(gradients)) {
    const scale = Math.max(1, ...data.map(Math.abs));
    expect(getMaxDifference(grads[variables[name].name].dataSync(), data) / scale, name).toBeLessThan(1e-4);
  }
});

it('buckets distances and chooses reference lengths as the equations do', () => {
  expect([...bucketTable(32, 128)]).toEqual(golden.buckets);
  for (const [lengths, reference] of golden.references) expect(referenceLength(lengths, 0.1, 512)).toBe(reference);
  // Equation 8 may exceed the longest sequence; only t_max bounds it.
  expect([undefined, 6].map((maxLength) => referenceLength([3, 5], 0.1, maxLength))).toEqual([8, 6]);
});

const [, { ranks, extra, x }] = golden.cases;
const q = tensor(x);

it('biases no padding or image position, and RO-RPB no special token', () => {
  for (const [settings, isBiased] of [
    [{}, (i) => i < ranks.length],
    [{ priorLayers: 0 }, (i) => ranks[i] >= 0],
  ]) {
    const [head] = loadGoldenRoap(settings).bias(ranks, { extra })(q, q, 1).arraySync();
    expect(head.map((row) => row.map(Boolean))).toEqual(
      head.map((row, i) => row.map((_, j) => isBiased(i) && isBiased(j))),
    );
  }
});

it('is initialized to zero bias, in the first six and last eight layers, with small gates', () => {
  const getBiasedLayers = (settings) => {
    const bias = new Roap({ layers: 12, heads: 2, ...settings }).bias(ranks, { extra });
    const biases = Array.from({ length: 12 }, (_, layer) => bias(q, q, layer));
    expect(biases.every((values) => !values?.dataSync().some(Boolean))).toBe(true);
    return biases.flatMap((values, layer) => (values ? layer : []));
  };
  expect(getBiasedLayers({ priorLayers: 0 })).toEqual([0, 1, 2, 3, 4, 5]);
  expect(getBiasedLayers({ orderLayers: 0 })).toEqual([4, 5, 6, 7, 8, 9, 10, 11]);
  const { variables } = new Roap({ layers: 12, heads: 2 });
  expect(variables['order.gates'].dataSync().every((gate) => gate > -3 && gate < -2)).toBe(true);
  expect(variables['prior.gates'].dataSync().every((gate) => gate > -2 && gate < -1)).toBe(true);
});

it('leaks no tensors', () => {
  const before = tf.memory().numTensors;
  const roap = new Roap(golden.config);
  tf.tidy(() => void encode(q, roap.bias(ranks, { extra })));
  roap.dispose();
  expect(tf.memory().numTensors).toBe(before);
});
