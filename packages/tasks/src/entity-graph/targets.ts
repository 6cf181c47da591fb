// Training targets of the word and group networks. Each window is treated as a page of its own.
import type { ModelWindow, PreparedPage } from '@relayout/processor';
import type { ModelConfig } from '../config.js';
import { getLabelId } from '../entities.js';
import { getRow } from '../math.js';
import { createGroupNodes, GROUP_GRAPH, WORD_GRAPH } from './definitions.js';
import { getGoldGroups } from './gold-groups.js';
import { buildGraph, buildTopology, type Graph } from './graph.js';

/** A graph with a class per node and a binary target per edge. */
export interface LabeledGraph {
  graph: Graph;
  labelIds: number[];
  edgeTargets: Float32Array;
}

export interface GraphTargets {
  /** An edge's target is 1 if both words are in the same group. */
  wordGraph: LabeledGraph & {
    /** The position of each word's predecessor among its neighbors, or −1 if it is not among them. */
    predecessors: number[];
    /** The weight of each word's label: lower in a long entity, which counts once in the entity F1. */
    sampleWeights: number[];
  };
  /** An edge's target is 1 if the neighbor is the node's parent. */
  groupGraph: LabeledGraph & { members: number[][] };
}

function buildEdgeTargets(
  { neighbors }: Graph,
  neighborCount: number,
  isPositive: (node: number, neighbor: number) => boolean,
): Float32Array {
  return Float32Array.from(neighbors, (neighbor, edge) => {
    const node = Math.floor(edge / neighborCount);
    return Number(neighbor !== node && isPositive(node, neighbor));
  });
}

export function buildGraphTargets(page: PreparedPage, config: ModelConfig): (window: ModelWindow) => GraphTargets {
  const pageGroups = getGoldGroups(page);
  const links = new Set(page.links.map(({ from, to }) => `${from} ${to}`));
  return (window) => {
    const firstWord = window.words[window.starts[0]];
    const geometry = (page.geometry ?? []).slice(firstWord, firstWord + window.starts.length);
    const groups = pageGroups
      .map((group) => ({
        ...group,
        words: group.words.map((word) => word - firstWord).filter((word) => word in geometry),
      }))
      .filter(({ words }) => words.length > 0);
    const members = groups.map(({ words }) => words);
    const labelIds = groups.map(({ label }) => getLabelId(config, label));
    const wordGraph = buildGraph(buildTopology(WORD_GRAPH, geometry));
    const groupGraph = buildGraph(buildTopology(GROUP_GRAPH, createGroupNodes(members, geometry)));

    const groupByWord: number[] = [];
    const predecessors: number[] = [];
    for (const [group, words] of members.entries()) {
      for (const [position, word] of words.entries()) {
        const neighbors = getRow(wordGraph.neighbors, word, WORD_GRAPH.neighborCount);
        groupByWord[word] = group;
        predecessors[word] = neighbors.indexOf(words[position - 1] ?? word);
      }
    }
    return {
      wordGraph: {
        graph: wordGraph,
        labelIds: groupByWord.map((group) => labelIds[group]),
        edgeTargets: buildEdgeTargets(wordGraph, WORD_GRAPH.neighborCount, (a, b) => groupByWord[a] === groupByWord[b]),
        predecessors,
        sampleWeights: groupByWord.map((group) => Math.sqrt(3 / members[group].length)),
      },
      groupGraph: {
        graph: groupGraph,
        labelIds,
        edgeTargets: buildEdgeTargets(groupGraph, GROUP_GRAPH.neighborCount, (child, parent) =>
          links.has(`${groups[parent].id} ${groups[child].id}`),
        ),
        members,
      },
    };
  };
}
