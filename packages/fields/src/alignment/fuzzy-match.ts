// Approximate string matching over words: Sellers' algorithm, extended with a cost for skipping a whole word.

/** In edits. Other cells can lie between the lines of a wrapped cell in the reading order. */
const WORD_SKIP_COST = 1.25;

interface Backpointer {
  word: number;
  before?: Backpointer;
}

/**
 * Returns the word sequences whose concatenation is within `limit` edits of `query`. Of overlapping ones, the best is
 * kept.
 */
export function findFuzzyMatches(
  words: readonly string[],
  query: string,
  limit: number,
): { words: number[]; errors: number }[] {
  const size = query.length + 1;
  // For each prefix of `query`: the cost of its best match so far, and that match's backpointer.
  const costs = Float32Array.from({ length: size }, (_, j) => j);
  let backpointers = new Array<Backpointer | undefined>(size);
  const [inWord, origins] = [new Float32Array(size), new Int32Array(size)];
  const runs: { words: number[]; errors: number }[] = [];

  for (const [w, word] of words.entries()) {
    if (word === '') continue;
    inWord.set(costs);
    for (let j = 0; j < size; j++) origins[j] = j;
    for (let c = 0; c < word.length; c++) {
      let [diagonal, diagonalOrigin] = [inWord[0]++, 0];
      for (let j = 1; j < size; j++) {
        const [above, aboveOrigin] = [inWord[j], origins[j]];
        inWord[j] = diagonal + Number(word.charCodeAt(c) !== query.charCodeAt(j - 1));
        origins[j] = diagonalOrigin;
        if (above + 1 < inWord[j]) [inWord[j], origins[j]] = [above + 1, aboveOrigin];
        if (inWord[j - 1] + 1 < inWord[j]) [inWord[j], origins[j]] = [inWord[j - 1] + 1, origins[j - 1]];
        [diagonal, diagonalOrigin] = [above, aboveOrigin];
      }
    }
    const before = backpointers;
    backpointers = Array.from(costs, (cost, j) => {
      costs[j] = Math.min(j, cost + Math.min(WORD_SKIP_COST, 0.75 * word.length), inWord[j]);
      if (costs[j] === j || costs[j] > limit) return undefined;
      return costs[j] === inWord[j] ? { word: w, before: before[origins[j]] } : before[j];
    });

    const errors = costs[size - 1];
    if (backpointers[size - 1]?.word !== w) continue;
    const run: number[] = [];
    for (let backpointer = backpointers[size - 1]; backpointer; backpointer = backpointer.before)
      run.unshift(backpointer.word);
    const last = runs.at(-1);
    if (!last || last.words[last.words.length - 1] < run[0]) runs.push({ words: run, errors });
    else if (errors < last.errors) runs[runs.length - 1] = { words: run, errors };
  }
  return runs;
}
