// Decodes each word's predecessor distribution to chains of words.
import { getRow, logSoftmax } from '../math.js';

export interface Chain {
  /** Word indices, from first to last. */
  words: number[];
  /** The probability that exactly these words form one entity. */
  probability: number;
}

/** Selects edges greedily by probability, with at most one successor per word and no cycles. */
function selectEdges(
  probabilities: Float32Array,
  neighbors: Int32Array,
  neighborCount: number,
): { selectedEdges: Int32Array; successors: Int32Array } {
  const wordCount = neighbors.length / neighborCount;
  // A word can always select itself, so less probable edges are never needed.
  const candidates = Int32Array.from(probabilities.keys())
    .filter((edge) => probabilities[edge] >= probabilities[edge - (edge % neighborCount)])
    .sort((a, b) => probabilities[b] - probabilities[a] || a - b);

  const selectedEdges = new Int32Array(wordCount).fill(-1);
  const successors = new Int32Array(wordCount).fill(-1);
  // For a word at either end of a chain, the word at the opposite end.
  const oppositeEnd = Int32Array.from(selectedEdges.keys());
  for (const edge of candidates) {
    const word = Math.floor(edge / neighborCount);
    const predecessor = neighbors[edge];
    if (selectedEdges[word] >= 0) continue;
    if (predecessor !== word) {
      if (successors[predecessor] >= 0 || oppositeEnd[word] === predecessor) continue;
      const head = oppositeEnd[predecessor];
      const tail = oppositeEnd[word];
      successors[predecessor] = word;
      oppositeEnd[head] = tail;
      oppositeEnd[tail] = head;
    }
    selectedEdges[word] = edge;
  }
  return { selectedEdges, successors };
}

/**
 * Partitions the words into chains. `logits` and `neighbors` are `[words, neighborCount]`. A word's first neighbor is
 * itself, and a word that selects itself starts a chain.
 */
export function decodeChains(logits: Float32Array, neighbors: Int32Array, neighborCount: number): Chain[] {
  const wordCount = neighbors.length / neighborCount;
  const probabilities = new Float32Array(logits.length);
  for (let word = 0; word < wordCount; word++)
    probabilities.set(logSoftmax(getRow(logits, word, neighborCount)).map(Math.exp), word * neighborCount);
  const { selectedEdges, successors } = selectEdges(probabilities, neighbors, neighborCount);

  const chains: Chain[] = [];
  const chainByWord = new Array<Chain>(wordCount);
  for (const firstWord of selectedEdges.keys()) {
    if (neighbors[selectedEdges[firstWord]] !== firstWord) continue;
    const chain: Chain = { words: [], probability: 1 };
    for (let word = firstWord; word >= 0; word = successors[word]) {
      chain.words.push(word);
      chainByWord[word] = chain;
    }
    chains.push(chain);
  }
  // A chain is correct if each of its words has its predecessor inside it, and no other word has.
  for (let word = 0; word < wordCount; word++) {
    const chain = chainByWord[word];
    let insideProbability = 0;
    for (let edge = word * neighborCount; edge < (word + 1) * neighborCount; edge++) {
      const neighbor = neighbors[edge];
      if (chainByWord[neighbor] !== chain) chainByWord[neighbor].probability *= 1 - probabilities[edge];
      else if (neighbor !== word || word === chain.words[0]) insideProbability += probabilities[edge];
    }
    chain.probability *= Math.min(1, insideProbability);
  }
  return chains;
}
