// A log-linear model that ranks a document's dates, amounts or codes for a field, from sparse features such as the
// adjacent words and the value's rank. It generalizes from a few dozen documents, where the encoder overfits.
import type { Field, Page } from '@relayout/document';
import { createContextReader, getMedianWordHeight } from '../alignment/context.js';
import { type PrintedValue, TextLocator, type TextMatch } from '../alignment/locate.js';
import { type FieldSpec, type FieldType, isTextual, type Reading } from '../schema.js';
import { sameValue } from '../values.js';
import { trimAffixes } from './affixes.js';

/** The only feature of the no-value option. Feature names are saved in models, so they must not change. */
const NO_VALUE_FEATURE = 'none';
const [EPOCH_COUNT, LEARNING_RATE, L2_PENALTY] = [80, 0.5, 0.5];

export interface ValueOption {
  /** Undefined for the no-value option. */
  match?: TextMatch;
  values: Reading['value'][];
  features: string[];
}

const FRACTION = /[.,]\d\d\D*$/;

/** Returns an option for each date, amount or code in the document, followed by the no-value option. */
function buildOptions(pages: readonly Page[], type: FieldType, printed: readonly PrintedValue[]): ValueOption[] {
  const [getContextTerms, lineHeights] = [createContextReader(pages), pages.map(getMedianWordHeight)];
  const rankedValues = printed
    .filter(({ match }) => type !== 'amount' || FRACTION.test(match.text))
    .map(({ values }) => values[0]);
  const counts = new Map<Reading['value'], number>();
  for (const value of rankedValues) counts.set(value, (counts.get(value) ?? 0) + 1);
  const ranks = new Map([...counts.keys()].sort((a, b) => (a < b ? 1 : -1)).map((value, rank) => [value, rank]));

  const options = printed.map(({ match, values }, i): ValueOption => {
    const { box } = pages[match.page].words[match.words[0]];
    const { width, height } = pages[match.page];
    const [contextTerms, rank] = [getContextTerms(match), isTextual(type) ? undefined : ranks.get(values[0])];
    const features = [
      ...contextTerms.map((term) => `by ${term}`),
      `next to ${contextTerms[0] ?? 'nothing'}`,
      `form ${match.text.replace(/\p{L}+/gu, 'a').replace(/\d+/g, (digits, at) => (at === 0 ? '0' : '0'.repeat(Math.min(4, digits.length))))}`,
      rank === undefined ? 'whole' : `rank ${Math.min(rank, 4)}`,
      ...(rank === ranks.size - 1 ? ['least'] : []),
      `times ${Math.min(counts.get(values[0]) ?? 0, 3)}`,
      `down ${Math.floor((5 * box[1]) / height)}`,
      `across ${Math.floor((4 * box[2]) / width)}`,
      ...(box[3] - box[1] > 1.2 * lineHeights[match.page] ? ['tall'] : []),
      ...(i === 0 ? ['first'] : []),
      ...(i === printed.length - 1 ? ['last'] : []),
      ...(pages.length > 1
        ? [match.page === 0 ? 'first page' : match.page === pages.length - 1 ? 'last page' : 'inner page']
        : []),
    ];
    return { match, values, features: [...new Set(features)] };
  });
  return [...options, { values: [], features: [NO_VALUE_FEATURE] }];
}

export type OptionProvider = (type: FieldType) => ValueOption[];

/** Returns a function that builds and caches the document's options for each field type. */
export function createOptionProvider(pages: readonly Page[], getOrder: (page: Page) => number[]): OptionProvider {
  const optionsByType: Partial<Record<FieldType, ValueOption[]>> = {};
  let locator: TextLocator | undefined;
  return (type) => {
    locator ??= new TextLocator(pages, getOrder);
    optionsByType[type] ??= buildOptions(pages, type, locator.findAll(type));
    return optionsByType[type];
  };
}

/** Returns the softmax over `options` of their summed feature weights. */
export function scoreCandidates(
  options: readonly ValueOption[],
  getWeight: (feature: string) => number | undefined,
): number[] {
  const logits = options.map(({ features }) =>
    features.reduce((logit, feature) => logit + (getWeight(feature) ?? 0), 0),
  );
  const maxLogit = logits.reduce((a, b) => Math.max(a, b));
  const total = logits.reduce((all, logit) => all + Math.exp(logit - maxLogit), 0);
  return logits.map((logit) => Math.exp(logit - maxLogit) / total);
}

/**
 * Maximizes the marginal likelihood of each document's value over its occurrences, by AdaGrad with an L2 penalty.
 * Returns undefined for a field, such as a name, whose values are mostly not among the options.
 */
export function learnFeatureWeights(
  spec: FieldSpec,
  documents: readonly { fields?: Field[]; getOptions: OptionProvider }[],
): FieldSpec['featureWeights'] {
  const documentCounts = new Map<string, number>();
  const examples = documents.map(({ fields, getOptions }) => {
    const options = getOptions(spec.type);
    for (const feature of new Set(options.flatMap(({ features }) => features)))
      documentCounts.set(feature, (documentCounts.get(feature) ?? 0) + 1);
    const field = fields?.find(({ key }) => key === spec.key);
    const isCorrect = options.map(({ match, values }) =>
      values.some(
        (value) =>
          field && match && sameValue(spec.type, field, { ...field, value, text: trimAffixes(match.text, spec) }),
      ),
    );
    isCorrect[options.length - 1] = !isCorrect.includes(true);
    return { options, right: isCorrect, isOffered: field && !isCorrect[options.length - 1] };
  });
  if (examples.filter(({ isOffered }) => isOffered).length < (spec.presence * documents.length) / 2) return undefined;
  // Features of one or two documents do not generalize, and could store personal names in the model.
  const weights = new Map(
    [...documentCounts].flatMap(([feature, count]) =>
      count > 2 ? [[feature, { weight: 0, gradient: 0, squaredGradientSum: 1e-8 }]] : [],
    ),
  );
  for (let pass = 0; pass < EPOCH_COUNT; pass++) {
    for (const { options, right: isCorrect } of examples) {
      const probabilities = scoreCandidates(options, (feature) => weights.get(feature)?.weight);
      const correctProbability = probabilities.reduce(
        (logit, probability, o) => logit + (isCorrect[o] ? probability : 0),
        1e-12,
      );
      for (const [o, { features }] of options.entries()) {
        const error = probabilities[o] * (isCorrect[o] ? 1 - 1 / correctProbability : 1);
        for (const parameter of Math.abs(error) > 1e-4 ? features.map((feature) => weights.get(feature)) : [])
          if (parameter) parameter.gradient += error;
      }
    }
    for (const parameter of weights.values()) {
      const gradient = parameter.gradient + L2_PENALTY * parameter.weight;
      parameter.squaredGradientSum += gradient ** 2;
      parameter.weight -= (LEARNING_RATE * gradient) / Math.sqrt(parameter.squaredGradientSum);
      parameter.gradient = 0;
    }
  }
  const kept = [...weights].filter(([, { weight }]) => Math.abs(weight) >= 0.05);
  return Object.fromEntries(kept.map(([feature, { weight }]) => [feature, Number(weight.toFixed(2))]));
}
