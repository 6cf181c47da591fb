import { binaryCrossEntropy, crossEntropy } from '@relayout/ops';
import { getPackedTokenIndices } from '@relayout/processor';
import { type HostTensors, hostTensor, type TensorSpecs } from '@relayout/runtime';
import * as tf from '@tensorflow/tfjs-core';
import { sumBy } from 'es-toolkit';
import type { ModelConfig } from '../config.js';
import { type Example, type MicroBatch, type Objective, padArray, roundUp } from '../objective.js';
import { usesGraphLinkHead } from '../relation-extraction/heads.js';
import { GROUP_GRAPH, WORD_GRAPH } from './definitions.js';
import { buildGraphInputs, type GraphDefinition } from './graph.js';
import { buildMembershipInputs, GROUP_SPECS, runGroupNetwork, runWordNetwork, WORD_SPECS } from './heads.js';
import type { GraphTargets } from './targets.js';

type GraphExample = Example & GraphTargets;

// Node counts are padded to multiples of these.
const WORD_COUNT_STEP = 32;
const GROUP_COUNT_STEP = 16;

const getTargetSpecs = ({ name, neighborCount }: GraphDefinition<never>): TensorSpecs => ({
  [`${name}LabelIds`]: { dtype: 'int32', shape: [name] },
  [`${name}EdgeTargets`]: { dtype: 'float32', shape: [name, neighborCount] },
  [`${name}Weights`]: { dtype: 'float32', shape: [name] },
});

/** Builds one graph's inputs and targets. Every node of the batch has the same weight. */
function buildLabeledGraphInputs(
  definition: GraphDefinition<never>,
  key: keyof GraphTargets,
  { examples, batch }: MicroBatch<GraphExample>,
  nodeCountStep: number,
): { inputs: HostTensors; nodeCount: number } {
  const { name, neighborCount } = definition;
  const graphs = examples.map((example) => example[key].graph);
  const labelIds = examples.flatMap((example) => example[key].labelIds);
  const edgeTargets = examples.flatMap((example) => [...example[key].edgeTargets]);
  const nodeCount = roundUp(labelIds.length, nodeCountStep);
  const weight = 1 / sumBy(batch, (example) => example[key].labelIds.length);
  const inputs = {
    ...buildGraphInputs(definition, graphs, nodeCount),
    [`${name}LabelIds`]: hostTensor(padArray(Int32Array, nodeCount, labelIds)),
    [`${name}EdgeTargets`]: hostTensor(padArray(Float32Array, nodeCount * neighborCount, edgeTargets), neighborCount),
    [`${name}Weights`]: hostTensor(new Float32Array(nodeCount).fill(weight, 0, labelIds.length)),
  };
  return { inputs, nodeCount };
}

function buildInputs(microBatch: MicroBatch<GraphExample>): HostTensors {
  const { examples, windows } = microBatch;
  const words = buildLabeledGraphInputs(WORD_GRAPH, 'wordGraph', microBatch, WORD_COUNT_STEP);
  const groups = buildLabeledGraphInputs(GROUP_GRAPH, 'groupGraph', microBatch, GROUP_COUNT_STEP);

  let wordOffset = 0;
  const members = examples.flatMap(({ wordGraph, groupGraph }) => {
    const shifted = groupGraph.members.map((group) => group.map((word) => wordOffset + word));
    wordOffset += wordGraph.labelIds.length;
    return shifted;
  });
  const firstTokens = examples.map(({ window }) => [...window.starts]);
  const predecessors = examples.flatMap(({ wordGraph }) => wordGraph.predecessors);
  const sampleWeights = examples.flatMap(({ wordGraph }) => wordGraph.sampleWeights);
  const wordWeights = words.inputs.wordsWeights.data;
  return {
    ...words.inputs,
    ...groups.inputs,
    ...buildMembershipInputs(members, words.nodeCount, groups.nodeCount),
    rows: hostTensor(padArray(Int32Array, words.nodeCount, getPackedTokenIndices(windows, firstTokens).flat())),
    predecessors: hostTensor(padArray(Int32Array, words.nodeCount, predecessors).map((index) => Math.max(0, index))),
    predecessorWeights: hostTensor(wordWeights.map((weight, word) => (predecessors[word] >= 0 ? weight : 0))),
    labelWeights: hostTensor(wordWeights.map((weight, word) => weight * (sampleWeights[word] ?? 0))),
  };
}

/** Removes each node's first edge, which points to the node itself. */
const dropSelfEdges = (edges: tf.Tensor): tf.Tensor => tf.slice(edges, [0, 1], [-1, -1]);

/** The losses of both networks. The link loss is here because the group network computes the link logits. */
export function createGraphObjective(config: ModelConfig): Objective<GraphExample> {
  return {
    lossWeights: { predecessors: 2, sameEntity: 0.2, labels: 0.5, links: usesGraphLinkHead(config) ? 0.5 : 0 },
    getInputSpecs: () => ({
      ...WORD_SPECS,
      ...GROUP_SPECS,
      ...getTargetSpecs(WORD_GRAPH),
      ...getTargetSpecs(GROUP_GRAPH),
      rows: { dtype: 'int32', shape: ['words'] },
      predecessors: { dtype: 'int32', shape: ['words'] },
      predecessorWeights: { dtype: 'float32', shape: ['words'] },
      labelWeights: { dtype: 'float32', shape: ['words'] },
    }),
    buildInputs,
    computeLosses(context, hiddenStates, inputs) {
      const words = runWordNetwork(context, config, tf.gather(hiddenStates, inputs.rows), inputs);
      const groups = runGroupNetwork(context, config, words, inputs);
      return {
        wordLabels: crossEntropy(words.labels, inputs.wordsLabelIds, inputs.labelWeights),
        predecessors: crossEntropy(words.predecessors, inputs.predecessors, inputs.predecessorWeights),
        sameEntity: binaryCrossEntropy(
          dropSelfEdges(words.together),
          dropSelfEdges(inputs.wordsEdgeTargets),
          tf.expandDims(inputs.wordsWeights, 1),
        ),
        labels: crossEntropy(groups.labels, inputs.groupsLabelIds, inputs.groupsWeights),
        links: binaryCrossEntropy(groups.parents, inputs.groupsEdgeTargets, tf.expandDims(inputs.groupsWeights, 1)),
      };
    },
  };
}
