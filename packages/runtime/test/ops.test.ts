// Every traced operation, and its gradient, against TensorFlow.js's own CPU backend, at sizes that were never traced.
import '@tensorflow/tfjs-backend-cpu';
import { binaryCrossEntropy, dropoutMask, fused, gelu, layerNorm, linear, withoutGradient } from '@relayout/ops';
import { Random } from '@relayout/utils';
import * as tf from '@tensorflow/tfjs-core';
import { meanGradConfig } from '@tensorflow/tfjs-core/dist/gradients/Mean_grad.js';
import { sumGradConfig } from '@tensorflow/tfjs-core/dist/gradients/Sum_grad.js';
import { describe, expect, it } from 'vitest';
import { ENGINES_AND_GPU, getMaxDifference, on } from '../../../tests/support.js';
import { hostTensor, mapValues, openSession } from '../src/index.js';

/** Functions of `a`, which is [n, 4], `b`, which is [m, 4], and `ids`, which are n numbers below 3. */
const CASES = {
  elementwise: (a) => tf.add(tf.mul(tf.tanh(a), tf.sigmoid(tf.neg(a))), tf.sub(tf.erf(a), tf.relu(a))),
  roots: (a) => tf.div(tf.log(tf.add(tf.exp(a), 1)), tf.add(tf.sqrt(tf.add(tf.square(a), 1)), tf.rsqrt(tf.exp(a)))),
  extremes: (a) => tf.add(tf.minimum(tf.maximum(a, -0.5), 0.5), tf.max(a, 1, true)),
  reductions: (a, b) => tf.mul(tf.sum(a, 0), tf.mean(b, 1, true)),
  'softmax of a product': (a, b) => tf.softmax(tf.matMul(a, b, false, true)),
  'all pairs': (a, b) => {
    const pairs = tf.reshape(tf.sub(tf.expandDims(a, 1), b), [-1, 4]);
    return tf.transpose(tf.reshape(tf.square(pairs), [a.shape[0], b.shape[0], 2, 2]), [2, 0, 3, 1]);
  },
  'concat and split': (a, b) => {
    const [first, second] = tf.split(tf.square(tf.concat([a, b, a])), [a.shape[0], tf.concat([b, a]).shape[0]]);
    return tf.concat([second, first]);
  },
  'slice and pad': (a) =>
    tf.pad(tf.slice(a, [0, 1], [-1, 2]), [
      [0, 0],
      [2, 1],
    ]),
  gather: (a, _, ids) => tf.mul(tf.gather(a, ids), tf.sum(tf.oneHot(ids, 3, 1, 0, 'float32'), 1, true)),
  convolutions: (a, b) => {
    const product = tf.tanh(tf.matMul(a, b, false, true));
    const createOperand = (...shape) => {
      const size = shape.reduce((total, side) => total * side);
      const mixer = tf.tensor(
        new Float32Array(4 * size).map((_, i) => Math.sin(i)),
        [4, size],
      );
      return tf.reshape(tf.tanh(tf.sum(tf.matMul(tf.matMul(product, b), mixer), 0)), shape);
    };
    const mixed = tf.depthwiseConv2d(createOperand(2, 4, 6, 3), createOperand(5, 3, 3, 1), 1, 'same');
    return tf.conv2d(tf.tanh(mixed), createOperand(3, 3, 3, 2), 1, 'same');
  },
  'running sum without a gradient': (a, _, ids) =>
    tf.mul(
      a,
      withoutGradient(() => tf.add(a, tf.expandDims(tf.cast(tf.cumsum(ids), 'float32'), 1))),
    ),
  'binary cross-entropy': (a) => binaryCrossEntropy(tf.mul(a, 30), tf.tensor([0, 1, 1, 0]), tf.scalar(0.001)),
  fused: (a, b) => {
    const row = tf.sum(b, 0);
    return gelu(layerNorm(linear(a, tf.matMul(b, b, true), row), row, tf.neg(row), 1e-5));
  },
};

const inputs = {
  a: { dtype: 'float32', shape: ['n', 4] },
  b: { dtype: 'float32', shape: ['m', 4] },
  ids: { dtype: 'int32', shape: ['n'] },
};
const programs = mapValues(CASES, (f) => ({
  inputs,
  run: ({ a, b, ids }) => {
    const loss = () => tf.add(tf.sum(tf.tanh(f(a, b, ids))), tf.sum(b));
    const [da, db] = tf.grads(loss)([a, b]);
    return { outputs: { y: f(a, b, ids), da, db } };
  },
}));

const random = new Random(1);
const createMatrix = (rows, width = 4) =>
  hostTensor(
    new Float32Array(rows * width).map(() => random.normal()),
    width,
  );
const openTestSession = (engine, all, state = {}, precision = 'fp32') =>
  openSession(all, state, { ...on(engine), precision });

describe.each(ENGINES_AND_GPU)('the %s engine', (engine) => {
  it.each(Object.keys(CASES))('agrees with TensorFlow.js on %s', async (name) => {
    const [session, reference] = await Promise.all(
      [engine, 'eager'].map((e) => openTestSession(e, { [name]: programs[name] })),
    );
    for (const [n, m] of [
      [3, 1],
      [5, 5],
      [70, 9],
    ]) {
      const feeds = {
        a: createMatrix(n),
        b: createMatrix(m),
        ids: hostTensor(new Int32Array(n).map(() => random.int(3))),
      };
      const actual = await session.run(name, feeds);
      for (const [key, { shape, data }] of Object.entries(await reference.run(name, feeds))) {
        expect(actual[key].shape, key).toEqual(shape);
        expect(getMaxDifference(actual[key].data, data) / Math.max(1, ...data.map(Math.abs)), key).toBeLessThan(2e-4);
      }
    }
    await session.close();
  });

  it('keeps state between runs and between programs', async () => {
    const session = await openTestSession(
      engine,
      {
        add: {
          inputs: { a: inputs.a },
          run: ({ a }, { total }) => ({ updates: { total: tf.add(total, tf.sum(a, 0)) } }),
        },
        twice: { inputs: {}, run: (_, { total }) => ({ outputs: { y: tf.mul(total, 2) } }) },
      },
      { total: hostTensor(Float32Array.of(1, 2, 3, 4)) },
    );
    for (const rows of [1, 2]) await session.run('add', { a: hostTensor(new Float32Array(4 * rows).fill(1), 4) });
    expect([...[...(await session.read(['total']))][0].data]).toEqual([4, 5, 6, 7]);
    expect([...(await session.run('twice', {})).y.data]).toEqual([8, 10, 12, 14]);
    await session.close();
  });

  it('updates state in place from a fused operation', async () => {
    const size = 20_000;
    const accumulate = {
      inputs: { x: { dtype: 'float32', shape: [size] } },
      run: ({ x }, { total }) => ({ updates: { total: fused('Accumulate', [total, x], () => [tf.add(total, x)])[0] } }),
    };
    const session = await openTestSession(engine, { accumulate }, { total: hostTensor(new Float32Array(size)) });
    for (const value of [1, 2]) await session.run('accumulate', { x: hostTensor(new Float32Array(size).fill(value)) });
    const [total] = await session.read(['total']);
    expect(new Set(total.data)).toEqual(new Set([3]));
    await session.close();
  });

  it('cuts a dropout mask at the offset that it is given', async () => {
    const cut = {
      inputs: { a: inputs.a, offset: { dtype: 'int32', shape: [1] } },
      run: ({ a, offset }, { pool }) => ({ outputs: { y: dropoutMask(pool, offset, a.shape) } }),
    };
    const session = await openTestSession(engine, { cut }, { pool: hostTensor(new Float32Array(20).map((_, i) => i)) });
    const { y } = await session.run('cut', { a: createMatrix(2), offset: hostTensor(Int32Array.of(5)) });
    expect(y).toEqual(hostTensor(Float32Array.of(5, 6, 7, 8, 9, 10, 11, 12), 4));
    await session.close();
  });
});

it('multiplies in int8 to within a few percent, also beside an outlier', async () => {
  const state = { weight: createMatrix(128, 256), bias: hostTensor(createMatrix(32).data) };
  const layer = {
    inputs: { x: { dtype: 'float32', shape: ['n', 256] } },
    run: ({ x }, { weight, bias }) => ({ outputs: { y: linear(x, weight, bias) } }),
  };
  const x = createMatrix(10, 256);
  x.data[0] = 500;
  const [exact, quantized] = await Promise.all(
    ['fp32', 'int8'].map(async (precision) =>
      (await (await openTestSession('onnx', { layer }, state, precision)).run('layer', { x })).y.data.slice(128),
    ),
  );
  const error = getMaxDifference(exact, quantized) / Math.max(...exact);
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThan(0.03);
});

it.each([1, 2])('multiplies in int8 without overflow when one weight in %i is at its largest', async (gap) => {
  const ones = (rows, step = 1) =>
    hostTensor(
      new Float32Array(rows * 256).map((_, i) => Number(i % step === 0)),
      256,
    );
  const layer = {
    inputs: { x: { dtype: 'float32', shape: ['n', 256] } },
    run: ({ x }, { weight, bias }) => ({ outputs: { y: linear(x, weight, bias) } }),
  };
  const session = await openTestSession(
    'onnx',
    { layer },
    { weight: ones(128, gap), bias: hostTensor(new Float32Array(128)) },
    'int8',
  );
  for (const rows of [1, 10]) {
    const { y } = await session.run('layer', { x: ones(rows) });
    expect(getMaxDifference(y.data, new Float32Array(128 * rows).fill(256 / gap))).toBeLessThan(3);
  }
});

it("leaves the host application's gradients registered", async () => {
  await openTestSession('onnx', { reductions: programs.reductions });
  expect(tf.getGradient('Sum')).toBe(sumGradConfig);
  expect(tf.getGradient('Mean')).toBe(meanGradConfig);
});

it.each([
  ['reads values', (a) => tf.scalar(a.dataSync()[0]), /cannot read/],
  ['uses a size that no tensor has', (a) => tf.slice(a, 1, a.shape[0] - 1), /traced size/],
])('refuses a program that %s', async (_, f, message) => {
  await expect(openTestSession('onnx', { f: { inputs, run: ({ a }) => ({ outputs: { y: f(a) } }) } })).rejects.toThrow(
    message,
  );
  expect(tf.add(1, 2).arraySync(), 'the caller keeps its own backend').toBe(3);
});
