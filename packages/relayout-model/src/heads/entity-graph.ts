// Predicts entities as chains of words, and links between them, independently of the encoder's token order.
import { applyDense, applyDropout, type Context, segmentSum } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import type { EncoderConfig } from '../config.js';
import { applyGraphNetwork, computeEdgeLogits, type GraphTensors, NODE_HIDDEN_SIZE } from './graph-network.js';

export interface WordPredictions {
  /** `[words, NODE_HIDDEN_SIZE]`: the final node states. */
  summaries: tf.Tensor2D;
  /** `[words, numClasses]`: label logits. */
  labels: tf.Tensor2D;
}

/** The assignment of words to groups. The keys are input names of the exported `groups` graph. */
export interface Membership {
  /** `[words]`, int32: each word's group. */
  groupOf: tf.Tensor1D;
  /** `[words]`: 1 / (size of the word's group), for mean pooling. */
  share: tf.Tensor1D;
  /** `[groups]`, int32: each group's first word. */
  first: tf.Tensor1D;
  /** `[groups]`, int32: each group's last word. */
  last: tf.Tensor1D;
}

/**
 * The word-level head. It returns label logits, and two `[words, neighbors]` matrices of logits: that the neighbor
 * precedes the word in its entity (an entity's first word precedes itself), and that both are in the same entity.
 */
export function readWords(
  context: Context,
  config: EncoderConfig,
  hiddenStates: tf.Tensor2D,
  graph: GraphTensors,
  numClasses: number,
): WordPredictions & { predecessors: tf.Tensor2D; together: tf.Tensor2D } {
  const input = applyDropout(context, hiddenStates, config.dropout);
  const nodeStates = applyDense(context, 'graph.words.states', input, NODE_HIDDEN_SIZE);
  const { nodes, edges } = applyGraphNetwork(context, 'graph.words', nodeStates, graph, config.dropout);
  return {
    summaries: nodes,
    labels: applyDense(context, 'head.words', nodes, numClasses),
    predecessors: computeEdgeLogits(context, 'graph.predecessors', edges, graph),
    together: computeEdgeLogits(context, 'graph.together', edges, graph),
  };
}

/** The group-level head. It returns label logits, and `[groups, neighbors]` logits that the neighbor is a parent. */
export function readGroups(
  context: Context,
  config: EncoderConfig,
  words: WordPredictions,
  { groupOf, share, first, last }: Membership,
  graph: GraphTensors,
): { labels: tf.Tensor2D; parents: tf.Tensor2D } {
  const poolMean = (x: tf.Tensor2D): tf.Tensor2D => segmentSum(tf.mul(x, tf.expandDims(share, 1)), groupOf, first.size);
  const pooled = tf.concat(
    [poolMean(words.summaries), tf.gather(words.summaries, first), tf.gather(words.summaries, last)],
    1,
  );
  const nodeStates = applyDense(context, 'graph.groups.states', pooled, NODE_HIDDEN_SIZE, 0.04);
  const { nodes, edges } = applyGraphNetwork(context, 'graph.groups', nodeStates, graph, config.dropout);
  return {
    labels: tf.add(poolMean(words.labels), applyDense(context, 'head.groups', nodes, words.labels.shape[1])),
    parents: computeEdgeLogits(context, 'graph.parents', edges, graph),
  };
}
