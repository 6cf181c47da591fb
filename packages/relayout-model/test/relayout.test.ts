import '@tensorflow/tfjs-backend-cpu';
import { createInitialValues } from '@relayout/ops';
import { Random } from '@relayout/utils';
import * as tf from '@tensorflow/tfjs-core';
import { expect, it } from 'vitest';
import { getMaxDifference } from '../../../tests/support.js';
import { applyEncoder, encoderConfig, relayout } from '../src/index.js';

const config = { ...encoderConfig('tiny', 10), hiddenSize: 16, intermediateSize: 8 };
const parameters = new Map();
const context = {
  parameter(name, shape) {
    if (!parameters.has(name)) parameters.set(name, tf.randomNormal(shape, 0, 0.5, 'float32', parameters.size + 1));
    return parameters.get(name);
  },
  dropoutMask: () => undefined,
};
const createWindow = (ids, x = 5) => ({
  ids: tf.tensor1d(ids, 'int32'),
  positions: tf.tensor1d([...ids.keys()], 'int32'),
  boxes: tf.tensor2d(
    ids.map(() => [x, 0, 1000, 1000]),
    undefined,
    'int32',
  ),
});
const encode = (...windows) => relayout(context, config, windows).dataSync();

it('encodes a window independently of the windows packed with it', () => {
  const packed = encode(createWindow([1, 2]), createWindow([3, 4, 5]));
  expect(getMaxDifference(packed, [...encode(createWindow([1, 2])), ...encode(createWindow([3, 4, 5]))])).toBeLessThan(
    1e-5,
  );
});

it('depends on the boxes', () => {
  expect(getMaxDifference(encode(createWindow([1, 2])), encode(createWindow([1, 2], 6)))).toBeGreaterThan(0.01);
});

it("adds the hook's bias to the logits of every layer", () => {
  const x = tf.randomNormal([3, 16], 0, 1, 'float32', 1);
  const selfAttentionOnly = () => tf.mul(tf.sub(tf.eye(3), 1), 1e4);
  const biased = applyEncoder(context, config, x, [{ length: 3, bias: selfAttentionOnly }]);
  const separate = applyEncoder(context, config, x, [{ length: 1 }, { length: 1 }, { length: 1 }]);
  expect(getMaxDifference(biased.dataSync(), separate.dataSync())).toBeLessThan(1e-5);
});

it.each(['x', 'y', 'width', 'height'])(
  'initializes the %s position table so that row similarity falls with distance',
  (axis) => {
    const tables = {};
    const parameter = (name, shape, initializer) =>
      (tables[name] ??= tf.tensor(createInitialValues(shape, initializer, new Random(name.length)), shape));
    relayout({ ...context, parameter }, { ...config, hiddenSize: 192, numLayers: 0 }, [createWindow([1])]);
    const table = tables[`embeddings.layout.${axis}`];
    const unitRows = tf.div(table, tf.norm(table, 2, 1, true));
    const computeMeanCosine = (distance) =>
      tf.mean(tf.sum(tf.mul(tf.slice(unitRows, 0, 500), tf.slice(unitRows, distance, 500)), 1)).arraySync();
    expect(computeMeanCosine(1)).toBeGreaterThan(0.98);
    expect(computeMeanCosine(10)).toBeGreaterThan(computeMeanCosine(100) + 0.2);
    expect(computeMeanCosine(500)).toBeLessThan(0.2);
    expect(Math.sqrt(tf.mean(tf.square(table)).arraySync())).toBeCloseTo(0.02, 2);
  },
);
