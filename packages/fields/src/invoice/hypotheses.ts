// Turns entity candidates into a distribution over the values of a field.

import type { ParsedField } from '../selection/field-reader.js';
import type { EntityCandidate } from '../selection/select-value.js';

/** A possible value of a field. The hypothesis that the field is absent has weight 1. */
export interface Hypothesis {
  parsed: ParsedField;
  /** The highest-scoring occurrence. */
  entity: EntityCandidate;
  weight: number;
}

/** A hypothesis with its posterior probability. Without `hypothesis`, the probability is that of the field being absent. */
export interface Decision {
  hypothesis?: Hypothesis;
  probability: number;
  absenceProbability: number;
}

/** Scales log-odds. The encoder is overconfident on real documents, as it is trained on generated ones. */
const INVERSE_TEMPERATURE = 0.8;
/** Joint decoding enumerates combinations of this many values for each field. */
const MAX_HYPOTHESES = 6;

export const toWeight = (probability: number): number =>
  (probability / Math.max(1e-4, 1 - probability)) ** INVERSE_TEMPERATURE;

/** The prior of a header field's position. The model sees one page at a time, and cannot know which is the first. */
export const getPageFactor = ({ page }: EntityCandidate): number => (page === 0 ? 1 : 0.3);

/** Sums the weights of occurrences with the same `getKey`, and returns the highest-weighted values first. */
export function poolHypotheses(
  occurrences: readonly Hypothesis[],
  getKey: (parsed: ParsedField) => unknown,
): Hypothesis[] {
  const ranked = occurrences.toSorted((a, b) => b.weight - a.weight);
  return [...Map.groupBy(ranked, ({ parsed }) => getKey(parsed)).values()]
    .map((group) => ({ ...group[0], weight: group.reduce((sum, { weight }) => sum + weight, 0) }))
    .sort((a, b) => b.weight - a.weight)
    .slice(0, MAX_HYPOTHESES);
}

/**
 * Chooses one hypothesis or none for each of several fields, by enumerating all combinations. `getFactor` multiplies the
 * weight of a combination, and expresses the constraints between the fields. Probabilities are marginal posteriors.
 */
export function decideJointly(
  fields: readonly (readonly Hypothesis[])[],
  getFactor: (combination: readonly (Hypothesis | undefined)[]) => number = () => 1,
): Decision[] {
  const combinations = fields.reduce<(Hypothesis | undefined)[][]>(
    (prefixes, hypotheses) =>
      prefixes.flatMap((prefix) => [undefined, ...hypotheses].map((hypothesis) => [...prefix, hypothesis])),
    [[]],
  );
  const weights = combinations.map((combination) =>
    combination.reduce((product, hypothesis) => product * (hypothesis?.weight ?? 1), getFactor(combination)),
  );
  const normalizer = weights.reduce((sum, weight) => sum + weight);
  const best = combinations[weights.indexOf(Math.max(...weights))];
  const getMarginal = (field: number, hypothesis?: Hypothesis): number =>
    weights.reduce((sum, weight, index) => sum + (combinations[index][field] === hypothesis ? weight : 0), 0) /
    normalizer;
  return best.map((hypothesis, field) => ({
    hypothesis,
    probability: getMarginal(field, hypothesis),
    absenceProbability: getMarginal(field),
  }));
}
