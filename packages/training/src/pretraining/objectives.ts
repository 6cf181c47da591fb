// Adapts the pre-training heads to the trainer. Equation 8: L = L_MLM + α · L_1-LOP + γ · L_2-TSC.

import {
  computeLocalOrderLoss,
  computeMlmLoss,
  computeSegmentClusteringLoss,
  type PretrainingSettings,
  packSegmentTargets,
  packTokenTargets,
  type SegmentTargetTensors,
  type TokenTargetTensors,
} from '@relayout/pretraining-heads';
import { getPackedTokenIndices } from '@relayout/processor';
import { hostTensor, mapValues, ROW_STEP, type Tensors } from '@relayout/runtime';
import { type ModelConfig, type Objective, roundUp } from '@relayout/tasks';
import * as tf from '@tensorflow/tfjs-core';
import { sumBy } from 'es-toolkit';
import type { MaskedExample } from './masking.js';

type PretrainingObjective = Objective<MaskedExample>;
type TargetKey = 'mlmTargets' | 'orderTargets';

/** The graph inputs for a micro-batch's masked tokens. Every masked token of the batch has the same weight. */
function createTokenTargetInputs(key: TargetKey): Pick<PretrainingObjective, 'getInputSpecs' | 'buildInputs'> {
  return {
    getInputSpecs: () => ({
      [`${key}Indices`]: { dtype: 'int32', shape: [key] },
      [`${key}Labels`]: { dtype: 'int32', shape: [key] },
      [`${key}Weights`]: { dtype: 'float32', shape: [key] },
    }),
    buildInputs({ examples, windows, batch }) {
      const targets = examples.map((example) => example[key]);
      const rows = getPackedTokenIndices(
        windows,
        targets.map(({ tokenIndices }) => tokenIndices),
      ).flat();
      const { tokenIndices, labels, weights } = packTokenTargets(
        { tokenIndices: rows, labels: targets.flatMap((target) => target.labels) },
        {
          paddedLength: roundUp(rows.length, ROW_STEP),
          weight: 1 / sumBy(batch, (example) => example[key].labels.length),
        },
      );
      return {
        [`${key}Indices`]: hostTensor(tokenIndices),
        [`${key}Labels`]: hostTensor(labels),
        [`${key}Weights`]: hostTensor(weights),
      };
    },
  };
}

function getTokenTargets(inputs: Tensors, key: TargetKey): TokenTargetTensors {
  return { tokenIndices: inputs[`${key}Indices`], labels: inputs[`${key}Labels`], weights: inputs[`${key}Weights`] };
}

function createMlmObjective({ encoder }: ModelConfig): PretrainingObjective {
  return {
    ...createTokenTargetInputs('mlmTargets'),
    computeLosses: (context, hiddenStates, inputs) => ({
      mlm: computeMlmLoss(context, encoder, hiddenStates, getTokenTargets(inputs, 'mlmTargets')),
    }),
  };
}

function createLocalOrderObjective({ encoder }: ModelConfig, settings: PretrainingSettings): PretrainingObjective {
  return {
    lossWeights: { lop: settings.orderWeight, lopAccuracy: null },
    ...createTokenTargetInputs('orderTargets'),
    computeLosses(context, hiddenStates, inputs) {
      const { loss, accuracy } = computeLocalOrderLoss(
        context,
        encoder,
        hiddenStates,
        getTokenTargets(inputs, 'orderTargets'),
      );
      return { lop: loss, lopAccuracy: accuracy };
    },
  };
}

/** The loss is a mean over each window's pairs, then over the batch's windows, so micro-batches are independent. */
function createClusteringObjective({ encoder }: ModelConfig, settings: PretrainingSettings): PretrainingObjective {
  return {
    lossWeights: { tsc: settings.clusterWeight, tscPairs: null },
    getInputSpecs: () => ({
      tokenIndices: { dtype: 'int32', shape: ['segmentTokens'] },
      segmentIndices: { dtype: 'int32', shape: ['segmentTokens'] },
      poolingWeights: { dtype: 'float32', shape: ['segmentTokens'] },
      neighborMask: { dtype: 'float32', shape: ['segments', 'segments'] },
      sequenceIndices: { dtype: 'int32', shape: ['segments'] },
      windowWeight: { dtype: 'float32', shape: [] },
    }),
    buildInputs({ examples, windows, batch }) {
      const firstRows = getPackedTokenIndices(
        windows,
        examples.map(() => [0]),
      ).flat();
      const sequences = examples.map(({ segments }, i) =>
        segments.map(({ tokenIndices, center }) => ({
          tokenIndices: tokenIndices.map((token) => firstRows[i] + token),
          center,
        })),
      );
      const targets = packSegmentTargets(sequences, {
        maxDistance: settings.clusterDistance,
        padToMultipleOf: ROW_STEP,
      });
      return {
        ...mapValues(targets, (values) => hostTensor(values)),
        neighborMask: hostTensor(targets.neighborMask, targets.sequenceIndices.length),
        windowWeight: { shape: [], data: Float32Array.of(1 / batch.length) },
      };
    },
    computeLosses(context, hiddenStates, inputs, numSequences) {
      const targets = inputs as Record<keyof SegmentTargetTensors, tf.Tensor>;
      const options = { minSimilarity: settings.clusterSimilarity, numSequences };
      const { loss, pairCount } = computeSegmentClusteringLoss(context, encoder, hiddenStates, targets, options);
      return { tsc: tf.mul(loss, inputs.windowWeight), tscPairs: pairCount };
    },
  };
}

/** Always all three objectives, even at weight 0, so that every pre-trained model has the same parameters. */
export function createPretrainingObjectives(config: ModelConfig, settings: PretrainingSettings): Objective[] {
  return [
    createMlmObjective(config),
    createLocalOrderObjective(config, settings),
    createClusteringObjective(config, settings),
  ];
}
