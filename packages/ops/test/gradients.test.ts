import '@tensorflow/tfjs-backend-cpu';
import * as tf from '@tensorflow/tfjs-core';
import { describe, expect, it } from 'vitest';
import { attention, createDropoutPool, crossEntropy, dropoutMask, gelu, layerNorm, linear } from '../src/index.js';

let seed = 0;
const random = (...shape) => tf.randomNormal(shape, 0, 1, 'float32', ++seed);
const mask = tf.mul(tf.cast(tf.greater(random(2, 3, 4), 0), 'float32'), 2);

const CASES = {
  linear: [linear, [2, 3, 4], [5, 4], [5]],
  'linear with no bias': [linear, [3, 4], [5, 4]],
  gelu: [gelu, [2, 3, 4]],
  layerNorm: [(x, weight, bias) => layerNorm(x, weight, bias, 1e-5), [2, 3, 6], [6], [6]],
  attention: [attention, [2, 3, 5], [2, 4, 5], [2, 4, 5]],
  'attention with a mask and a bias that the heads share': [
    (q, k, v, bias) => attention(q, k, v, { bias, mask }),
    [2, 3, 5],
    [2, 4, 5],
    [2, 4, 5],
    [3, 4],
  ],
  crossEntropy: [(x) => crossEntropy(x, tf.tensor1d([2, 0, 2], 'int32'), tf.tensor1d([0.5, 0, 2])), [3, 4]],
};

describe.each(Object.entries(CASES))('%s', (_, [op, ...shapes]) => {
  const inputs = shapes.map((shape) => random(...shape));
  const weights = random(...op(...inputs).shape);
  const loss = (...xs) => tf.sum(tf.mul(op(...xs), weights));

  it('matches the finite-difference gradient', () => {
    for (const [i, gradient] of tf.grads(loss)(inputs).entries()) {
      const computePerturbedLoss = (element, change) => {
        const perturbed = inputs[i].dataSync().map((value, j) => (j === element ? value + change : value));
        return loss(...inputs.with(i, tf.tensor(perturbed, inputs[i].shape))).dataSync()[0];
      };
      for (const [element, slope] of gradient.dataSync().entries()) {
        expect(slope).toBeCloseTo(
          (computePerturbedLoss(element, 0.01) - computePerturbedLoss(element, -0.01)) / 0.02,
          2,
        );
      }
    }
  });

  it('leaks no tensors', () => {
    const before = tf.memory().numTensors;
    tf.tidy(() => void tf.grads(loss)(inputs));
    expect(tf.memory().numTensors).toBe(before);
  });
});

it('computes the exact GELU', () => {
  const values = gelu(tf.tensor2d([[-1, 0, 2]])).dataSync();
  for (const [i, value] of [-0.158655, 0, 1.9545].entries()) expect(values[i]).toBeCloseTo(value, 5);
});

it('gives a finite cross-entropy for huge logits', () => {
  expect(crossEntropy(tf.tensor2d([[1000, -1000]]), tf.tensor1d([1], 'int32'), tf.tensor1d([1])).arraySync()).toBe(
    2000,
  );
});

it('slices dropout masks that preserve the mean', () => {
  const uniform = tf.randomUniform([20_000], 0, 1, 'float32', 1).dataSync().values();
  const pool = createDropoutPool(20_000, 0.2, () => uniform.next().value);
  const slicedMask = dropoutMask(tf.tensor1d(pool), tf.tensor1d([7], 'int32'), [100, 100]);
  expect(slicedMask.dataSync()).toEqual(pool.slice(7, 10_007));
  expect(new Set(slicedMask.dataSync())).toEqual(new Set([0, 1.25]));
  expect(tf.mean(slicedMask).arraySync()).toBeCloseTo(1, 1);
});
