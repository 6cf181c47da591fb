// packages/training/test/pretraining-parity.test.ts compares the losses and gradients with PyTorch.
import '@tensorflow/tfjs-backend-cpu';
import { Random } from '@relayout/utils';
import * as tf from '@tensorflow/tfjs-core';
import { expect, it } from 'vitest';
import {
  getTextSegments,
  maskWords,
  PretrainingHeads,
  packSegmentTargets,
  sampleLocalOrderTargets,
  segmentClustering,
} from '../src/index.js';

const createWeight = (seed, ...shape) => tf.variable(tf.randomNormal(shape, 0, 0.1, 'float32', seed));

/** Three lines of four words with random IDs, so only the boxes tell a token's position in its line. */
function createSequence(random) {
  const indices = [...Array(12).keys()];
  return {
    ids: indices.map(() => 4 + random.int(6)),
    wordIndices: indices,
    segmentIndices: indices.map((i) => i >> 2),
    boxes: indices.flatMap((i) => [250 * (i % 4), 30 * (i >> 2), 250 * (i % 4) + 200, 30 * (i >> 2) + 20]),
  };
}

it('masks whole words and whole segments, and no special token', () => {
  const createDraws = (...values) => ({ probability: 0.5, random: () => values.shift() });
  const sequence = { ids: [1, 7, 8, 9, 2], wordIndices: [-1, 0, 0, 1, -1] };
  expect(maskWords(sequence, { maskTokenId: 3, ...createDraws(0.1, 0.9) })).toEqual({
    ids: Int32Array.of(1, 3, 3, 9, 2),
    targets: { tokenIndices: [1, 2], labels: [7, 8] },
  });
  expect(sampleLocalOrderTargets([-1, 0, 1, 1, 0, 1, -1], createDraws(0.9, 0.1))).toEqual({
    tokenIndices: [2, 3, 5],
    labels: [0, 1, 2],
  });
});

it('pairs segments that are closer than maxDistance and in the same sequence', () => {
  const segments = getTextSegments([0, 0, 1, 2], [0, 0, 10, 10, 90, 0, 100, 10, 0, 50, 100, 60, 0, 500, 100, 510]);
  expect(segments.map(({ center }) => center)).toEqual([
    [50, 5],
    [50, 55],
    [50, 505],
  ]);
  const { neighborMask } = packSegmentTargets([segments, segments.slice(0, 1)], { maxDistance: 120 });
  expect([...neighborMask.keys()].filter((index) => neighborMask[index])).toEqual([1, 4]);
});

it('stops the gradient at the target segment of a pair', () => {
  const context = { parameter: (name, shape) => createWeight(name.length, ...shape), dropoutMask: () => undefined };
  // The only pair is (0, 1).
  const segments = {
    segmentIndices: tf.tensor1d([0, 1], 'int32'),
    poolingWeights: tf.ones([2]),
    neighborMask: tf.tensor2d([0, 1, 0, 0], [2, 2]),
  };
  const config = { hiddenSize: 16, layerNormEpsilon: 1e-5 };
  const computeLoss = (hiddenStates) => tf.sum(segmentClustering(context, config, hiddenStates, segments, -1).losses);
  const gradient = tf.grad(computeLoss)(createWeight(1, 2, 16));
  expect(gradient.arraySync().map((row) => row.some((x) => x !== 0))).toEqual([true, false]);
});

it('trains an external encoder to predict local order from boxes, without leaking tensors', () => {
  const random = new Random(1);
  const weights = [createWeight(1, 10, 16), createWeight(2, 12, 16), createWeight(3, 4, 16)];
  const [tokenEmbeddings, positionEmbeddings, boxProjection] = weights;
  const options = { tokenEmbeddings, maskTokenId: 3, maskedSegments: 1, random: () => random.next() };
  const heads = new PretrainingHeads(options);
  const computeLosses = () => {
    const sequence = createSequence(random);
    const masked = heads.maskSequence(sequence);
    const layout = tf.matMul(tf.sub(tf.div(tf.reshape(sequence.boxes, [-1, 4]), 250), 2), boxProjection);
    const terms = [tf.gather(tokenEmbeddings, masked.ids), heads.maskPositions(positionEmbeddings, masked), layout];
    return heads.computeLosses(tf.addN(terms), masked);
  };
  const optimizer = tf.train.adam(0.02);
  const step = () =>
    optimizer.minimize(() => computeLosses().loss, false, [...weights, ...Object.values(heads.variables)]);
  step();
  const { numTensors } = tf.memory();
  for (let i = 0; i < 150; i++) step();
  expect(tf.memory().numTensors).toBe(numTensors);
  // A constant prediction scores 0.25.
  expect(computeLosses().lopAccuracy.arraySync()).toBeGreaterThan(0.9);
});

it('has a loss of zero when nothing is masked or clustered', () => {
  const heads = new PretrainingHeads({
    tokenEmbeddings: tf.ones([10, 8]),
    maskTokenId: 3,
    maskedWords: 0,
    orderWeight: 0,
  });
  const masked = heads.maskSequence(createSequence(new Random(1)));
  expect(heads.computeLosses(tf.ones([12, 8]), masked, { clustering: false }).loss.arraySync()).toBeCloseTo(0, 6);
});
