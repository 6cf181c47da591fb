// A k-nearest-neighbor graph over boxes. The degree is fixed, so the cost is linear in the number of nodes.
import type { Box } from '@relayout/document';
import {
  type AdjacentBoxes,
  BOX_PAIR_FEATURE_COUNT,
  FeatureWriter,
  findAdjacentBoxes,
  findNeighborCandidates,
  getCenter,
} from '@relayout/processor';
import type { HostTensors, TensorSpecs } from '@relayout/runtime';

/** The features that every edge has, besides those of its two boxes. */
const COMMON_EDGE_FEATURE_COUNT = 12;

/** Defines the neighbors and the features of one kind of node. */
export interface GraphDefinition<Node> {
  /** The prefix of the graph's input names, and the name of its symbolic dimension. */
  name: string;
  /** The number of neighbors of each node, including itself. */
  neighborCount: number;
  nodeFeatureCount: number;
  /** The number of values that `writeEdgeFeatures` writes. */
  edgeFeatureCount: number;
  /** A node's neighbors are the adjacent nodes on the page and in the list, and then the nearest by this distance. */
  getDistance(a: Node, b: Node): number;
  writeNodeFeatures(writer: FeatureWriter, node: Node, adjacent: AdjacentBoxes, boxes: Box[]): void;
  writeEdgeFeatures(writer: FeatureWriter, a: Node, b: Node): void;
}

/** A graph's structure, without its features. */
export interface GraphTopology<Node> {
  definition: GraphDefinition<Node>;
  nodes: readonly Node[];
  boxes: Box[];
  adjacent: AdjacentBoxes[];
  /** `[nodes, neighborCount]`. A node's first neighbor is itself, and so are its unused entries. */
  neighbors: Int32Array;
}

/** The arrays of a graph network's inputs. */
export interface Graph {
  /** `[nodes, nodeFeatureCount]`. */
  nodes: Float32Array;
  /** `[nodes, neighborCount]`. */
  neighbors: Int32Array;
  /** `[nodes, neighborCount, features]`, zero for unused entries. */
  edges: Float32Array;
}

const getEdgeSize = ({ edgeFeatureCount }: GraphDefinition<never>): number =>
  COMMON_EDGE_FEATURE_COUNT + BOX_PAIR_FEATURE_COUNT + edgeFeatureCount;

/** Returns the `count` nearest of `candidates`, nearest first. */
function selectNearest(candidates: Iterable<number>, count: number, getDistance: (index: number) => number): number[] {
  const indices: number[] = [];
  const distances: number[] = [];
  for (const candidate of candidates) {
    const distance = getDistance(candidate);
    if (indices.length === count && distance >= distances[count - 1]) continue;
    let position = Math.min(indices.length, count - 1);
    for (; position > 0 && distances[position - 1] > distance; position--) {
      indices[position] = indices[position - 1];
      distances[position] = distances[position - 1];
    }
    indices[position] = candidate;
    distances[position] = distance;
  }
  return indices;
}

/** Counts the boxes of `others` that lie between `a` and `b`. */
function countBoxesBetween(a: Box, b: Box, others: readonly Box[]): number {
  const [x0, x1] = [Math.min(a[2], b[2]), Math.max(a[0], b[0])];
  const [y0, y1] = [Math.min(a[3], b[3]), Math.max(a[1], b[1])];
  // On each axis, the gap between the two boxes, or else their overlap.
  const [left, right] = [Math.min(x0, x1), Math.max(x0, x1)];
  const [top, bottom] = [Math.min(y0, y1), Math.max(y0, y1)];
  const isHorizontal = x1 - x0 > 0 && y1 - y0 < 0;
  let count = 0;
  for (const other of others) {
    if (other === a || other === b || other[2] <= left || other[0] >= right || other[3] <= top || other[1] >= bottom)
      continue;
    const center = getCenter(other, isHorizontal ? 0 : 1);
    if (isHorizontal ? center > left && center < right : center > top && center < bottom) count++;
  }
  return count;
}

export function buildTopology<Node extends { box: Box }>(
  definition: GraphDefinition<Node>,
  nodes: readonly Node[],
): GraphTopology<Node> {
  const { neighborCount } = definition;
  const boxes = nodes.map(({ box }) => box);
  const candidates = findNeighborCandidates(boxes);
  const adjacent = findAdjacentBoxes(boxes);
  const neighbors = new Int32Array(nodes.length * neighborCount);
  for (const [i, node] of nodes.entries()) {
    const required = [i, i - 1, i + 1, ...adjacent[i]].filter((j) => j in nodes);
    const nearest = selectNearest(candidates[i], neighborCount, (j) => definition.getDistance(node, nodes[j]));
    const selected = [...new Set([...required, ...nearest])].slice(0, neighborCount);
    neighbors.fill(i, i * neighborCount, (i + 1) * neighborCount).set(selected, i * neighborCount);
  }
  return { definition, nodes, boxes, adjacent, neighbors };
}

/**
 * Computes the features of the nodes at `indices` (default: all), renumbered in that order. An edge to a node outside
 * `indices` keeps its features but points to its source.
 */
export function buildGraph<Node>(
  { definition, nodes, boxes, adjacent, neighbors }: GraphTopology<Node>,
  indices: readonly number[] = [...nodes.keys()],
): Graph {
  const { neighborCount } = definition;
  const edgeSize = getEdgeSize(definition);
  const rowByNode = new Map(indices.map((node, row) => [node, row]));
  const localNeighbors = new Int32Array(indices.length * neighborCount);
  const nodeWriter = new FeatureWriter(new Float32Array(indices.length * definition.nodeFeatureCount));
  const edgeWriter = new FeatureWriter(new Float32Array(localNeighbors.length * edgeSize));

  for (const [row, i] of indices.entries()) {
    definition.writeNodeFeatures(nodeWriter, nodes[i], adjacent[i], boxes);
    const ownNeighbors = [...new Set(neighbors.subarray(i * neighborCount, (i + 1) * neighborCount))];
    const neighborBoxes = ownNeighbors.map((j) => boxes[j]);
    localNeighbors.fill(row, row * neighborCount, (row + 1) * neighborCount);
    edgeWriter.offset = row * neighborCount * edgeSize;
    for (const [position, j] of ownNeighbors.entries()) {
      localNeighbors[row * neighborCount + position] = rowByNode.get(j) ?? row;
      // The first feature marks the entry as used.
      edgeWriter.write(1);
      edgeWriter.write(j === i);
      for (let side = 0; side < 4; side++) {
        edgeWriter.write(adjacent[i][side] === j);
        edgeWriter.write(adjacent[j][side] === i);
      }
      const betweenCount = countBoxesBetween(boxes[i], boxes[j], neighborBoxes);
      edgeWriter.write(betweenCount === 0);
      edgeWriter.write(Math.log(1 + betweenCount));
      edgeWriter.writeBoxPair(boxes[i], boxes[j]);
      definition.writeEdgeFeatures(edgeWriter, nodes[i], nodes[j]);
    }
  }
  return { nodes: nodeWriter.data, neighbors: localNeighbors, edges: edgeWriter.data };
}

/** Returns the names of a graph's inputs, which exported ONNX graphs have too. */
export function getGraphInputNames({ name }: GraphDefinition<never>): Record<keyof Graph, string> {
  return { nodes: `${name}Nodes`, neighbors: `${name}Neighbours`, edges: `${name}Edges` };
}

export function getGraphSpecs(definition: GraphDefinition<never>): TensorSpecs {
  const { name, neighborCount, nodeFeatureCount } = definition;
  const names = getGraphInputNames(definition);
  return {
    [names.nodes]: { dtype: 'float32', shape: [name, nodeFeatureCount] },
    [names.neighbors]: { dtype: 'int32', shape: [name, neighborCount] },
    [names.edges]: { dtype: 'float32', shape: [name, neighborCount, getEdgeSize(definition)] },
  };
}

/** Concatenates `graphs` into one disconnected graph, padded with empty nodes to `nodeCount`. */
export function buildGraphInputs(
  definition: GraphDefinition<never>,
  graphs: readonly Graph[],
  nodeCount: number,
): HostTensors {
  const { neighborCount, nodeFeatureCount } = definition;
  const edgeSize = getEdgeSize(definition);
  const nodes = new Float32Array(nodeCount * nodeFeatureCount);
  const neighbors = new Int32Array(nodeCount * neighborCount);
  const edges = new Float32Array(neighbors.length * edgeSize);
  let offset = 0;
  for (const graph of graphs) {
    nodes.set(graph.nodes, offset * nodeFeatureCount);
    neighbors.set(
      graph.neighbors.map((node) => offset + node),
      offset * neighborCount,
    );
    edges.set(graph.edges, offset * neighborCount * edgeSize);
    offset += graph.neighbors.length / neighborCount;
  }
  const names = getGraphInputNames(definition);
  return {
    [names.nodes]: { shape: [nodeCount, nodeFeatureCount], data: nodes },
    [names.neighbors]: { shape: [nodeCount, neighborCount], data: neighbors },
    [names.edges]: { shape: [nodeCount, neighborCount, edgeSize], data: edges },
  };
}
