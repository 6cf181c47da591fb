// Selects a field's value from the encoder's candidates and the linear model's scores.
import { type Entity, makeEntity, mergeBoxes, type Page } from '@relayout/document';
import type { FieldSpec } from '../schema.js';
import type { FieldReader, ParsedField } from './field-reader.js';
import { type OptionProvider, scoreCandidates } from './linear-model.js';

/** A group of words with one possible label. The same group may occur once for each label. */
export interface EntityCandidate extends Entity {
  /** The probability of the label, given the group. */
  probability: number;
  /** The joint probability of the group and the label. */
  score: number;
  isMostProbable: boolean;
}

/** The inputs of value selection for one document. */
export interface SelectionContext {
  pages: readonly Page[];
  candidates: readonly EntityCandidate[];
  readField: FieldReader;
  getOptions: OptionProvider;
}

/** A distinct value, with its highest-scoring occurrence and its scores under both models. */
interface ValueCandidate {
  parsed: ParsedField;
  entity: Entity;
  odds: number;
  linearProbability?: number;
}

interface CandidateScores {
  /** One unnormalized weight for each value; `total` is the normalizer. */
  weights: number[];
  total: number;
  /** The probability that the field has a value that is not among the candidates. */
  otherProbability: number;
  absenceProbability: number;
}

/** The odds that a field is present but has no candidate, as when OCR missed it. */
const MISSED_FIELD_ODDS = 0.1;
/** Multiplies the odds of a candidate that cannot be parsed as the field's type. */
const UNPARSEABLE_ODDS_FACTOR = 0.02;
/** Added to each model's probabilities before they are combined. The encoder is the more overconfident. */
const PROBABILITY_FLOOR = { encoder: 0.05, linear: 0.001 };

const toOdds = (probability: number): number => probability / Math.max(1e-6, 1 - probability);
const sum = (values: readonly number[]): number => values.reduce((all, value) => all + value, 0);
const getMaximum = (values: readonly number[]): number => values.reduce((most, value) => Math.max(most, value), 0);

/** Concatenates the parts of one value, from top to bottom. */
function joinParts(parts: readonly EntityCandidate[]): EntityCandidate[] {
  const ordered = parts.toSorted((a, b) => a.page - b.page || a.box[1] - b.box[1]);
  const text = ordered.map((part) => part.text).join(' ');
  const score = parts.reduce((product, part) => product * part.score, 1);
  return ordered.slice(0, 1).map((first) => {
    const box = mergeBoxes(ordered.filter(({ page }) => page === first.page).map((part) => part.box));
    return { ...first, text, score, box };
  });
}

/** Returns the linear model's matches by descending probability, and its probability that the field is absent. */
function scoreWithLinearModel(
  { type, featureWeights }: FieldSpec,
  { pages, getOptions }: SelectionContext,
): { matches: [entity: Entity, probability: number][]; absenceProbability: number } {
  const options = getOptions(type);
  const probabilities = scoreCandidates(options, (feature) => featureWeights?.[feature]);
  const matches = options.flatMap(({ match }, o): [Entity, number][] =>
    match
      ? [[{ ...makeEntity(pages[match.page], { ...match, id: 0, label: '' }), text: match.text }, probabilities[o]]]
      : [],
  );
  return { matches: matches.sort(([, a], [, b]) => b - a), absenceProbability: probabilities[options.length - 1] };
}

/** Groups candidates by parsed value. A value that is printed several times has the sum of their odds. */
function groupByValue(
  spec: FieldSpec,
  readField: FieldReader,
  candidates: readonly EntityCandidate[],
  linear: readonly [entity: Entity, probability: number][] = [],
): ValueCandidate[] {
  const byValue = new Map<string | number, ValueCandidate>();
  const getValueCandidate = (entity: Entity): ValueCandidate => {
    const parsed = readField(spec, entity.text);
    const value = byValue.get(parsed.value ?? parsed.text) ?? { parsed, entity, odds: 0 };
    byValue.set(parsed.value ?? parsed.text, value);
    return value;
  };
  for (const candidate of spec.kind === 'parts'
    ? joinParts(candidates)
    : candidates.toSorted((a, b) => b.score - a.score)) {
    const value = getValueCandidate(candidate);
    value.odds +=
      toOdds(candidate.score) * (value.parsed.value === null && !value.parsed.readings ? UNPARSEABLE_ODDS_FACTOR : 1);
  }
  for (const [entity, probability] of linear) {
    const value = getValueCandidate(entity);
    value.linearProbability = (value.linearProbability ?? 0) + probability;
  }
  return [...byValue.values()];
}

/** Normalizes the odds of competing values. `absenceOdds` is the prior odds that a document lacks the field. */
function computeEncoderScores(
  values: readonly ValueCandidate[],
  candidates: readonly EntityCandidate[],
  absenceOdds: number,
): CandidateScores {
  const all = 1 + sum(values.map((value) => value.odds));
  const presenceOdds = sum(candidates.map(({ probability }) => toOdds(probability)));
  return {
    weights: values.map((value) => value.odds / all),
    total: 1,
    otherProbability: 1 / all,
    absenceProbability: absenceOdds / (absenceOdds + presenceOdds),
  };
}

/**
 * Combines both models by their geometric mean. A value that the linear model did not score takes its no-value
 * probability.
 */
function combineScores(
  encoder: CandidateScores,
  values: readonly ValueCandidate[],
  linearNoneProbability: number,
): CandidateScores {
  const combine = (encoderProbability: number, linearProbability = linearNoneProbability): number =>
    Math.sqrt((encoderProbability + PROBABILITY_FLOOR.encoder) * (linearProbability + PROBABILITY_FLOOR.linear));
  const weights = values.map(({ linearProbability: linear }, c) => combine(encoder.weights[c], linear));
  const [total, none] = [combine(encoder.otherProbability) + sum(weights), combine(encoder.absenceProbability)];
  return {
    weights,
    total,
    otherProbability: combine(encoder.otherProbability) / total,
    absenceProbability: none / (none + getMaximum(weights)),
  };
}

/** Returns the most probable value. If `selected` is undefined, the probability is that of the field being absent. */
export function selectValue(
  spec: FieldSpec,
  context: SelectionContext,
): { selected?: ValueCandidate; probability: number } {
  const labelCandidates = context.candidates.filter(
    ({ label, isMostProbable }) => label === spec.label && (isMostProbable || spec.kind === 'single'),
  );
  const linear = spec.featureWeights && scoreWithLinearModel(spec, context);
  const values = groupByValue(spec, context.readField, labelCandidates, linear?.matches);
  // A field that most training documents have needs less evidence.
  const absenceOdds = Math.min(1, toOdds(1 - spec.presence));
  const encoder = computeEncoderScores(values, labelCandidates, absenceOdds);
  const {
    weights,
    total,
    absenceProbability: none,
  } = linear ? combineScores(encoder, values, linear.absenceProbability) : encoder;
  const best = weights.indexOf(getMaximum(weights));
  if (best < 0 || none > 0.5) return { probability: (none * absenceOdds) / (absenceOdds + MISSED_FIELD_ODDS) };
  return { selected: values[best], probability: weights[best] / total };
}
