// Runs a graph network on overlapping subgraphs, so that its memory does not grow with the size of the page.
import { sortTopToBottom } from '@relayout/processor';
import type { HostTensors } from '@relayout/runtime';
import { reportProgress } from '@relayout/utils/node';
import { getRow } from '../math.js';
import { buildGraph, buildGraphInputs, type GraphTopology } from './graph.js';

/** A node's outputs depend on the nodes within this many hops: two rounds of message passing, and the edge readout. */
const RECEPTIVE_FIELD_HOPS = 3;

/** The number of edges whose outputs one run computes. Activations take about 4 kB per edge. */
const MAX_CHUNK_EDGES = 32_768;

/** Returns `nodes`, followed by the other nodes in their receptive field. */
function addReceptiveField({ definition, neighbors }: GraphTopology<unknown>, nodes: Iterable<number>): number[] {
  const subgraph = new Set(nodes);
  for (let hop = 0; hop < RECEPTIVE_FIELD_HOPS; hop++)
    for (const node of [...subgraph])
      for (const neighbor of getRow(neighbors, node, definition.neighborCount)) subgraph.add(neighbor);
  return [...subgraph];
}

/**
 * Returns the per-node outputs of a graph network. They equal those of one run on the whole graph.
 *
 * @param runNetwork Runs the network on a subgraph, given its node indices and its graph inputs.
 */
export async function runInChunks<Node>(
  topology: GraphTopology<Node>,
  runNetwork: (nodes: number[], graphInputs: HostTensors) => Promise<HostTensors>,
  maxChunkEdges = MAX_CHUNK_EDGES,
): Promise<Record<string, Float32Array>> {
  const { definition, boxes } = topology;
  const chunkSize = Math.ceil(maxChunkEdges / definition.neighborCount);
  // Neighbors are vertically close, so horizontal bands have small receptive fields.
  const order = sortTopToBottom(boxes);
  const results: Record<string, Float32Array> = {};
  for (let start = 0; start < order.length; start += chunkSize) {
    const chunk = order.slice(start, start + chunkSize).sort();
    const nodes = addReceptiveField(topology, chunk);
    const outputs = await runNetwork(nodes, buildGraphInputs(definition, [buildGraph(topology, nodes)], nodes.length));
    reportProgress();
    for (const [name, { shape, data }] of Object.entries(outputs)) {
      const rowSize = shape[1];
      results[name] ??= new Float32Array(order.length * rowSize);
      for (const [row, node] of chunk.entries()) results[name].set(getRow(data, row, rowSize), node * rowSize);
    }
  }
  return results;
}
