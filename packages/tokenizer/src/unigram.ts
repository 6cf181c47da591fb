/** SentencePiece scores an unknown character this far below its lowest-scoring piece. */
const UNKNOWN_PENALTY = 10;

/**
 * A Unigram model with the interface that the library's encoder calls: pre-tokenized words in, pieces out. The library's own
 * builds a trie, which for XLM-R's 250,000 pieces takes over a second and 150 MB; words are short enough to look up
 * each of their substrings instead. Pieces in `specialTokenIds` are never chosen.
 */
export function createUnigramModel(
  vocabulary: readonly (readonly [piece: string, score: number])[],
  unknownId: number,
  specialTokenIds: ReadonlyMap<string, number>,
) {
  const ids = new Map<string, number>();
  let maxPieceLength = 0;
  let minScore = 0;
  for (let id = 0; id < vocabulary.length; id++) {
    const [piece, score] = vocabulary[id];
    if (!specialTokenIds.has(piece)) ids.set(piece, id);
    maxPieceLength = Math.max(maxPieceLength, piece.length);
    minScore = Math.min(minScore, score);
  }

  /** Viterbi search for the most probable pieces. Adjacent unknown characters are fused into one piece. */
  const split = (word: string): string[] => {
    const bestScores = new Float64Array(word.length + 1).fill(-Infinity, 1);
    const starts = new Int32Array(word.length + 1);
    let start = 0;
    for (const character of word) {
      for (let end = start + character.length; end <= Math.min(word.length, start + maxPieceLength); end++) {
        const id = ids.get(word.slice(start, end));
        if (id === undefined && end > start + character.length) continue;
        const score = bestScores[start] + (id === undefined ? minScore - UNKNOWN_PENALTY : vocabulary[id][1]);
        if (score > bestScores[end]) [bestScores[end], starts[end]] = [score, start];
      }
      start += character.length;
    }
    const pieces: string[] = [];
    for (let end = word.length; end > 0; end = starts[end]) pieces.push(word.slice(starts[end], end));
    return pieces.reverse().filter((piece, i) => i === 0 || ids.has(piece) || ids.has(pieces[i - 1]));
  };
  const encode = (words: readonly string[]): string[] => words.flatMap(split);
  return Object.assign(encode, { tokens_to_ids: ids, unk_token_id: unknownId, vocab: vocabulary });
}
