import type { Document } from '@relayout/document';
import { completeWeights, loadModel, type Model } from '@relayout/pipeline';
import { ENCODER_SIZES, type EncoderSize, encoderConfig } from '@relayout/relayout-model';
import { createBaseConfig, type ModelConfig } from '@relayout/tasks';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { InputError } from '@relayout/utils';
import { matchLabelCase } from './model-options.js';

const SCRATCH_PREFIX = 'scratch:';
const SCRATCH_VOCABULARY_SIZE = 8000;
const TEXT_LAYERS = /^(layers\.|embeddings\.(token|position|type|norm)\b)/;

/** Loads the initial model. `scratch:SIZE` has no weights, and a vocabulary learned from `documents`. */
export async function loadInitialModel(name: string, documents: readonly Document[]): Promise<Model> {
  if (!name.startsWith(SCRATCH_PREFIX)) return loadModel(name);
  const size = name.slice(SCRATCH_PREFIX.length);
  if (!Object.hasOwn(ENCODER_SIZES, size))
    throw new InputError(`${name}: the size must be one of ${Object.keys(ENCODER_SIZES).join(', ')}`);
  const words = documents.flatMap(({ pages }) => pages.flatMap((page) => page.words.map((word) => word.text)));
  const tokenizerJson = learnTokenizerJson(words, SCRATCH_VOCABULARY_SIZE);
  const tokenizer = new Tokenizer(tokenizerJson);
  const config = createBaseConfig('relayout', encoderConfig(size as EncoderSize, tokenizer.vocabularySize), []);
  return { name, config, tokenizer, tokenizerJson, weights: {} };
}

/**
 * Returns a model with `config`, initialized from `base`. The classifiers are reused only if the labels are the same,
 * and from another backbone only the text layers are.
 */
export function initializeFromPretrained(base: Model, config: ModelConfig, seed: number): Model {
  const hasSameLabels =
    JSON.stringify(matchLabelCase(base.config.labels, config.labels)) === JSON.stringify(config.labels);
  const isReusable = (name: string): boolean =>
    base.config.backbone === config.backbone ? hasSameLabels || !name.startsWith('head.') : TEXT_LAYERS.test(name);
  const reused = Object.entries(base.weights).filter(([name]) => isReusable(name));
  return {
    ...base,
    version1Config: undefined,
    config,
    weights: completeWeights(config, Object.fromEntries(reused), seed),
  };
}

/** Returns messages about the weights of the initial model that `config` does not reuse. */
export function describeInitialization(
  { name, config: { backbone }, weights, unused = [] }: Model,
  config: ModelConfig,
): string[] {
  const notes = [];
  if (backbone !== config.backbone && Object.keys(weights).length > 0) {
    notes.push(`Only the text layers come from ${name}; the rest of ${config.backbone} starts untrained`);
  }
  if (unused.length > 0) notes.push(`Tensors of ${name} that are not used: ${unused.join(', ')}`);
  return notes;
}
