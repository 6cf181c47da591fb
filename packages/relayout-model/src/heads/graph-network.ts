// A message-passing network over a k-nearest-neighbor graph of words or word groups.
import { applyDense, applyDenseRelu, applyDropout, applyLayerNorm, type Context } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';

export const NODE_HIDDEN_SIZE = 128;
const EDGE_HIDDEN_SIZE = 64;
const NUM_LAYERS = 2;
const LAYER_NORM_EPSILON = 1e-5;

export interface GraphTensors {
  /** `[nodes, features]`. */
  nodes: tf.Tensor2D;
  /** `[nodes, neighbors]`, int32. A node's first neighbor is itself. */
  neighbors: tf.Tensor2D;
  /** `[nodes, neighbors, features]`. Feature 0 is the edge mask: 1 for an edge, 0 for padding. */
  edges: tf.Tensor3D;
}

/** `[nodes, neighbors, 1]`. */
const getEdgeMask = ({ edges }: GraphTensors): tf.Tensor3D => tf.slice(edges, [0, 0, 0], [-1, -1, 1]);

/** Computes each edge's message from its state and the states of its target node and source (neighbor) node. */
function computeMessages(
  context: Context,
  name: string,
  nodes: tf.Tensor2D,
  edges: tf.Tensor3D,
  graph: GraphTensors,
): tf.Tensor3D {
  const sourceIndices = tf.reshape(graph.neighbors, [-1]);
  const project = (suffix: string): tf.Tensor =>
    applyDense(context, `${name}.${suffix}`, nodes, EDGE_HIDDEN_SIZE, 0.05);
  const projectTarget = (role: string): tf.Tensor => tf.expandDims(project(`own${role}`), 1);
  const projectSource = (role: string): tf.Tensor =>
    tf.reshape(tf.gather(project(`their${role}`), sourceIndices), edges.shape);
  const nodeTerms = tf.add(
    tf.add(projectTarget('Term'), projectSource('Term')),
    tf.mul(projectTarget('Factor'), projectSource('Factor')),
  );
  return tf.relu(tf.add<tf.Tensor3D>(applyDense(context, `${name}.edge`, edges, EDGE_HIDDEN_SIZE, 0.1), nodeTerms));
}

/** Returns the final node and edge states, given the initial `nodeStates`, `[nodes, NODE_HIDDEN_SIZE]`. */
export function applyGraphNetwork(
  context: Context,
  name: string,
  nodeStates: tf.Tensor2D,
  graph: GraphTensors,
  dropoutRate: number,
): { nodes: tf.Tensor2D; edges: tf.Tensor3D } {
  const featureHidden = applyDenseRelu(context, `${name}.nodes.input`, graph.nodes, NODE_HIDDEN_SIZE);
  const features = applyDense(context, `${name}.nodes.output`, featureHidden, NODE_HIDDEN_SIZE, 0.05);
  let nodes = applyLayerNorm(context, `${name}.norm`, tf.add<tf.Tensor2D>(nodeStates, features), LAYER_NORM_EPSILON);
  let edges = applyDenseRelu(context, `${name}.edges`, graph.edges, EDGE_HIDDEN_SIZE);
  for (let layer = 0; layer < NUM_LAYERS; layer++) {
    const layerName = `${name}.${layer}`;
    const messages = computeMessages(context, layerName, applyDropout(context, nodes, dropoutRate), edges, graph);
    const aggregatedMessages = tf.sum<tf.Tensor2D>(tf.mul(messages, tf.mul(getEdgeMask(graph), 4 / edges.shape[1])), 1);
    const input = tf.concat([nodes, aggregatedMessages], 1);
    const hidden = applyDenseRelu(context, `${layerName}.input`, input, 2 * NODE_HIDDEN_SIZE);
    const output = applyDense(context, `${layerName}.output`, hidden, NODE_HIDDEN_SIZE);
    const sum = tf.add<tf.Tensor2D>(nodes, applyDropout(context, output, dropoutRate));
    nodes = applyLayerNorm(context, `${layerName}.norm`, sum, LAYER_NORM_EPSILON);
    edges = tf.add(edges, messages);
  }
  nodes = applyDropout(context, nodes, dropoutRate);
  return { nodes, edges: computeMessages(context, `${name}.last`, nodes, edges, graph) };
}

/** One logit for each edge, `[nodes, neighbors]`. Padding edges are masked by subtracting 100. */
export function computeEdgeLogits(
  context: Context,
  name: string,
  edges: tf.Tensor3D,
  graph: GraphTensors,
): tf.Tensor2D {
  const logits = tf.add(applyDense(context, name, edges, 1), tf.mul(tf.sub(getEdgeMask(graph), 1), 100));
  return tf.reshape(logits, graph.neighbors.shape);
}
