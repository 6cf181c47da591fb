import { bioTags, fromTags } from '@relayout/eval';
import { getRow, logSoftmax } from '../math.js';
import type { WordGroup } from '../task.js';

const argMax = (scores: Float64Array): number => scores.indexOf(Math.max(...scores));

/**
 * Viterbi decoding: returns the most probable tag ids in which every `I-` continues an entity of the same label.
 * Tag 0 is `O`, and tag 2k is the `I-` of the `B-` tag 2k − 1.
 */
function findBestPath(logProbabilities: Float32Array[]): number[] {
  const backPointers = logProbabilities.map((row) => new Int32Array(row.length));
  let scores = Float64Array.from(logProbabilities[0], (_, tag) => (tag === 0 ? 0 : -Infinity));
  for (const [word, row] of logProbabilities.entries()) {
    const previous = scores;
    const bestPrevious = argMax(previous);
    scores = previous.map((_, tag) => {
      const isInside = tag > 0 && tag % 2 === 0;
      backPointers[word][tag] = isInside ? (previous[tag - 1] >= previous[tag] ? tag - 1 : tag) : bestPrevious;
      return previous[backPointers[word][tag]] + row[tag];
    });
  }
  const path = new Array<number>(logProbabilities.length);
  for (let word = path.length - 1, tag = argMax(scores); word >= 0; tag = backPointers[word--][tag]) path[word] = tag;
  return path;
}

/** Decodes a page's `logits`, `[words, tags]`, to entities. Each score is the minimum probability of its tags. */
export function decodeTags(logits: Float32Array, labels: readonly string[]): WordGroup[] {
  const tags = bioTags(labels);
  const logProbabilities = Array.from({ length: logits.length / tags.length }, (_, word) =>
    logSoftmax(getRow(logits, word, tags.length)),
  );
  const path = findBestPath(logProbabilities);
  return fromTags(path.map((tag) => tags[tag])).map((chunk) => ({
    ...chunk,
    score: Math.exp(chunk.words.reduce((min, word) => Math.min(min, logProbabilities[word][path[word]]), 0)),
  }));
}
