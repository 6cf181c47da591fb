// Runs the word and group networks on one page.
import { OTHER } from '@relayout/document';
import type { WordGeometry } from '@relayout/processor';
import { NODE_HIDDEN_SIZE } from '@relayout/relayout-model';
import { type HostTensor, hostTensor, type Session } from '@relayout/runtime';
import type { ModelConfig } from '../config.js';
import { gatherRows, getRow, logSoftmax, sigmoid } from '../math.js';
import type { PagePrediction, WordGroup } from '../task.js';
import { runInChunks } from './chunks.js';
import { type Chain, decodeChains } from './decoding.js';
import { createGroupNodes, GROUP_GRAPH, WORD_GRAPH } from './definitions.js';
import { buildTopology } from './graph.js';
import { buildMembershipInputs } from './heads.js';

/** Less probable labels are omitted from a group's `labelProbabilities`. */
const MIN_LABEL_LOG_PROBABILITY = Math.log(1e-4);
const LINK_THRESHOLD = 0.5;

function labelChain({ words, probability }: Chain, logits: Float32Array, classNames: string[]): WordGroup {
  const logProbabilities = logSoftmax(logits);
  const best = Math.max(...logProbabilities);
  return {
    label: classNames[logProbabilities.indexOf(best)],
    words,
    score: Math.exp(best) * probability,
    factors: {
      wordsProbability: probability,
      labelProbabilities: classNames.flatMap((name, id): [string, number][] =>
        logProbabilities[id] > MIN_LABEL_LOG_PROBABILITY ? [[name, Math.exp(logProbabilities[id])]] : [],
      ),
    },
  };
}

function decodeLinks(parentLogits: Float32Array, neighbors: Int32Array): PagePrediction['links'] {
  const links: PagePrediction['links'] = [];
  for (const [edge, parent] of neighbors.entries()) {
    const child = Math.floor(edge / GROUP_GRAPH.neighborCount);
    const score = sigmoid(parentLogits[edge]);
    if (parent !== child && score >= LINK_THRESHOLD) links.push({ from: parent, to: child, score });
  }
  return links;
}

/**
 * Returns a page's word groups and their links. The links are meaningful only if the model was trained on links.
 *
 * @param givenGroups A partition of the words, to use instead of the predicted chains.
 */
export async function predictEntityGraph(
  session: Session,
  config: ModelConfig,
  wordStates: HostTensor,
  geometry: readonly WordGeometry[],
  givenGroups?: number[][],
): Promise<PagePrediction> {
  const classNames = [OTHER, ...config.labels];
  const gather = (data: HostTensor['data'], rows: number[], rowSize: number): HostTensor =>
    hostTensor(gatherRows(data, rows, rowSize), rowSize);

  const wordTopology = buildTopology(WORD_GRAPH, geometry);
  const wordOutputs = await runInChunks(wordTopology, (words, graphInputs) =>
    session.run('words', { states: gather(wordStates.data, words, wordStates.shape[1]), ...graphInputs }),
  );
  const chains =
    givenGroups?.map((words) => ({ words, probability: 1 })) ??
    decodeChains(wordOutputs.predecessors, wordTopology.neighbors, WORD_GRAPH.neighborCount);

  const members = chains.map(({ words }) => words);
  const groupTopology = buildTopology(GROUP_GRAPH, createGroupNodes(members, geometry));
  const { labels, parents } = await runInChunks(groupTopology, (groups, graphInputs) => {
    const words = groups.flatMap((group) => members[group]).sort((a, b) => a - b);
    const rowByWord = new Map(words.map((word, row) => [word, row]));
    const memberRows = groups.map((group) => members[group].map((word) => rowByWord.get(word) as number));
    return session.run('groups', {
      summaries: gather(wordOutputs.summaries, words, NODE_HIDDEN_SIZE),
      labels: gather(wordOutputs.labels, words, classNames.length),
      ...graphInputs,
      ...buildMembershipInputs(memberRows, words.length),
    });
  });

  return {
    groups: chains.map((chain, group) => labelChain(chain, getRow(labels, group, classNames.length), classNames)),
    links: decodeLinks(parents, groupTopology.neighbors),
  };
}
