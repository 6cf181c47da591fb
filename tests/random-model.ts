import { completeWeights, createBaseConfig, saveModel } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { generateForms } from '@relayout/synthetic';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';

/** Saves a tiny model with random weights, which finds entities all over a generated form. */
export async function saveRandomModel(directory, changes = {}, change = (_weights) => {}) {
  const words = generateForms(3, 1).flatMap(({ pages }) => pages[0].words.map(({ text }) => text));
  const tokenizerJson = learnTokenizerJson(words, 400);
  const encoder = encoderConfig('tiny', new Tokenizer(tokenizerJson).vocabularySize);
  const config = {
    ...createBaseConfig('relayout', encoder, []),
    tasks: [{ name: 'entity-tagging' }],
    labels: ['answer', 'question'],
    ...changes,
  };
  const weights = completeWeights(config, {}, 1);
  change(weights);
  await saveModel(directory, { config, tokenizerJson, weights });
}
