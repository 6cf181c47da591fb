// Dropout that depends only on the seed and the step. Masks are sliced from a pool, at offsets that are a graph input.
import { type Context, createDropoutPool, dropoutMask } from '@relayout/ops';
import type { EncoderConfig } from '@relayout/relayout-model';
import { type HostTensor, type HostTensors, hostTensor, type TensorSpec, type Tensors } from '@relayout/runtime';
import { Random } from '@relayout/utils';
import * as tf from '@tensorflow/tfjs-core';
import { MICRO_BATCH_TOKENS } from '../data/batches.js';

/** More than the number of masks in any forward pass. */
const NUM_OFFSETS = 1024;
/** Offsets are aligned to cache lines, so that TensorFlow slices without copying. */
const OFFSET_ALIGNMENT = 32;
const NUM_OFFSET_VALUES = 2 ** 16;

const getPoolName = (rate: number): string => `dropout/${rate}`;

export const DROPOUT_OFFSETS_SPEC: TensorSpec = { dtype: 'int32', shape: [NUM_OFFSETS] };

/** Creates a pool for each dropout rate, long enough for the largest mask at the largest offset. */
export function createDropoutPools(config: EncoderConfig, maxTokens: number, seed: number): HostTensors {
  const maxMaskSize = Math.max(config.numHeads * maxTokens ** 2, 2 * MICRO_BATCH_TOKENS * config.hiddenSize);
  const size = maxMaskSize + NUM_OFFSET_VALUES * OFFSET_ALIGNMENT;
  const random = new Random(seed, size);
  const rates = [...new Set([config.dropout, config.attentionDropout])].filter((rate) => rate > 0);
  return Object.fromEntries(
    rates.map((rate) => [getPoolName(rate), hostTensor(createDropoutPool(size, rate, () => random.next()))]),
  );
}

export function sampleDropoutOffsets(random: Random): HostTensor {
  return hostTensor(new Int32Array(NUM_OFFSETS).map(() => OFFSET_ALIGNMENT * random.int(NUM_OFFSET_VALUES)));
}

/** Returns a function that slices each mask from the pools in `state`, at the next of `offsets`. */
export function createMaskProvider(state: Tensors, offsets: tf.Tensor): Context['dropoutMask'] {
  let maskCount = 0;
  return (shape, rate) =>
    rate > 0
      ? dropoutMask(state[getPoolName(rate)], tf.slice(offsets, maskCount++ % NUM_OFFSETS, 1), shape)
      : undefined;
}
