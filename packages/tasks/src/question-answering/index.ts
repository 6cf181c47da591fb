// Extractive question answering: the question precedes each window, and the head marks the answer's start and end.
import { answerHead } from '@relayout/relayout-model';
import type { Tokenizer } from '@relayout/tokenizer';
import { InputError } from '@relayout/utils';
import * as tf from '@tensorflow/tfjs-core';
import { meanBy } from 'es-toolkit';
import { fitPlattParameters } from '../calibration.js';
import { getHiddenStatesSpec } from '../encoder.js';
import type { Task } from '../task.js';
import { prepareQuestionDataset, splitByQuestion } from './dataset.js';
import { decodeAnswers, type PageSpans, predictSpans } from './decoding.js';
import {
  type AnswerMetrics,
  compareAnswers,
  computeAnswerMetrics,
  computeSimilarity,
  formatAnswerMetrics,
  matchAnswer,
} from './metrics.js';
import { type AnswerTargets, buildAnswerTargets, createAnswerObjective } from './objective.js';

/** Fitted on documents held out of the training splits of SROIE and RVL-CDIP. */
const DEFAULT_CALIBRATION = { slope: 0.3, intercept: -0.07 };

/** Returns the token ids of `question` followed by SEP. They may take up a quarter of a window. */
function encodeQuestion(question: string, tokenizer: Tokenizer, maxTokens: number): number[] {
  const ids = question.split(/\s+/).flatMap((word) => tokenizer.encodeWord(word));
  const maxLength = Math.floor(maxTokens / 4) - 1;
  if (ids.length === 0) throw new InputError('the question is empty or missing, and this model requires one');
  if (ids.length > maxLength)
    throw new InputError(`the question has ${ids.length} tokens, and this model takes ${maxLength} at most`);
  return [...ids, tokenizer.special.sep];
}

export const questionAnswering: Task<AnswerTargets, PageSpans, AnswerMetrics> = {
  name: 'question-answering',
  shortName: 'qa',
  requiresQuestion: true,
  headParameterPrefixes: ['answers.'],
  buildHeads: (config) => ({
    answers: {
      inputs: { words: getHiddenStatesSpec(config) },
      // [2, words]: the start logits, then the end logits.
      run: (context, { words }) => ({
        logits: tf.transpose(answerHead(context, config.encoder, words as tf.Tensor2D)),
      }),
    },
  }),

  getProcessOptions: ({ questions }, tokenizer, { input }) => ({
    prefixIds: encodeQuestion(questions?.[0]?.text ?? '', tokenizer, input.maxTokens),
    // The only gold entity is the answer.
    useGoldSegments: false,
  }),
  predictPage: predictSpans,
  decode: (context, document) => ({ answers: decodeAnswers(context, document) }),

  minDocumentsForValidation: 100,
  prepareDataset: prepareQuestionDataset,
  buildTargets: buildAnswerTargets,
  createObjectives: (config) => [createAnswerObjective(config)],
  monitor: { name: 'ANLS', compute: (records) => meanBy(records, computeSimilarity) },
  fitCalibration: (records) => ({ answers: fitPlattParameters(records.map(matchAnswer), DEFAULT_CALIBRATION) }),

  prepareEvaluation: splitByQuestion,
  computeMetrics: (records, _config, options) => computeAnswerMetrics(records, options),
  formatMetrics: formatAnswerMetrics,
  compareValues: compareAnswers,
};
