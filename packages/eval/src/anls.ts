// Average normalized Levenshtein similarity (ANLS), the metric of DocVQA.

/** The Levenshtein distance. */
function computeEditDistance(a: readonly string[], b: readonly string[]): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const [i, character] of a.entries()) {
    const next = [i + 1];
    for (const [j, other] of b.entries())
      next.push(Math.min(row[j] + Number(character !== other), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[b.length];
}

const normalizeToCodePoints = (text: string): string[] => [...text.trim().toLowerCase().replace(/\s+/g, ' ')];

/** Scores `answer` against the closest of `references`. The score is 0 at a normalized distance of 0.5 or more. */
export function anls(answer: string, references: readonly string[]): number {
  const predicted = normalizeToCodePoints(answer);
  return references.reduce((best, reference) => {
    const expected = normalizeToCodePoints(reference);
    const distance = computeEditDistance(predicted, expected) / Math.max(1, predicted.length, expected.length);
    return distance < 0.5 ? Math.max(best, 1 - distance) : best;
  }, 0);
}
