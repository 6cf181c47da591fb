// The word and group networks, as functions of named inputs. Exported ONNX graphs have the same input names.
import {
  type Context,
  type GraphTensors,
  type Membership,
  NODE_HIDDEN_SIZE,
  readGroups,
  readWords,
  type WordPredictions,
} from '@relayout/relayout-model';
import { type HostTensors, hostTensor, type TensorSpecs, type Tensors } from '@relayout/runtime';
import type * as tf from '@tensorflow/tfjs-core';
import type { ModelConfig } from '../config.js';
import { getHiddenStatesSpec } from '../encoder.js';
import type { Head } from '../task.js';
import { GROUP_GRAPH, WORD_GRAPH } from './definitions.js';
import { type GraphDefinition, getGraphInputNames, getGraphSpecs } from './graph.js';

export const WORD_SPECS: TensorSpecs = getGraphSpecs(WORD_GRAPH);

export const GROUP_SPECS: TensorSpecs = {
  ...getGraphSpecs(GROUP_GRAPH),
  // Each word's group index, and its weight in that group's mean.
  groupOf: { dtype: 'int32', shape: ['words'] },
  share: { dtype: 'float32', shape: ['words'] },
  // Each group's first and last word.
  first: { dtype: 'int32', shape: ['groups'] },
  last: { dtype: 'int32', shape: ['groups'] },
};

/** Builds the inputs that assign words to `groups`, padded with zeros to `wordCount` and `groupCount`. */
export function buildMembershipInputs(
  groups: readonly number[][],
  wordCount: number,
  groupCount = groups.length,
): HostTensors {
  const groupIndices = new Int32Array(wordCount);
  const poolingWeights = new Float32Array(wordCount);
  const firstWords = new Int32Array(groupCount);
  const lastWords = new Int32Array(groupCount);
  for (const [group, words] of groups.entries()) {
    for (const word of words) {
      groupIndices[word] = group;
      poolingWeights[word] = 1 / words.length;
    }
    firstWords[group] = words[0];
    lastWords[group] = words[words.length - 1];
  }
  return {
    groupOf: hostTensor(groupIndices),
    share: hostTensor(poolingWeights),
    first: hostTensor(firstWords),
    last: hostTensor(lastWords),
  };
}

function getGraphTensors(definition: GraphDefinition<never>, inputs: Tensors): GraphTensors {
  const { nodes, neighbors, edges } = getGraphInputNames(definition);
  return { nodes: inputs[nodes], neighbors: inputs[neighbors], edges: inputs[edges] } as GraphTensors;
}

/** @param inputs The tensors of WORD_SPECS. */
export function runWordNetwork(
  context: Context,
  config: ModelConfig,
  hiddenStates: tf.Tensor,
  inputs: Tensors,
): ReturnType<typeof readWords> {
  const graph = getGraphTensors(WORD_GRAPH, inputs);
  return readWords(context, config.encoder, hiddenStates as tf.Tensor2D, graph, config.labels.length + 1);
}

/** @param inputs The tensors of GROUP_SPECS. */
export function runGroupNetwork(
  context: Context,
  config: ModelConfig,
  words: WordPredictions,
  inputs: Tensors,
): ReturnType<typeof readGroups> {
  const { groupOf, share, first, last } = inputs;
  const membership = { groupOf, share, first, last } as Membership;
  return readGroups(context, config.encoder, words, membership, getGraphTensors(GROUP_GRAPH, inputs));
}

export function buildGraphHeads(config: ModelConfig): Record<string, Head> {
  return {
    words: {
      inputs: { states: getHiddenStatesSpec(config), ...WORD_SPECS },
      run: (context, inputs) => ({ ...runWordNetwork(context, config, inputs.states, inputs) }),
    },
    groups: {
      inputs: {
        summaries: { dtype: 'float32', shape: ['words', NODE_HIDDEN_SIZE] },
        labels: { dtype: 'float32', shape: ['words', config.labels.length + 1] },
        ...GROUP_SPECS,
      },
      run: (context, inputs) => runGroupNetwork(context, config, inputs as unknown as WordPredictions, inputs),
    },
  };
}
