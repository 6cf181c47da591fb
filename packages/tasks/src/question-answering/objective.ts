// Cross-entropy of the answer's start and end, over each window's words and its CLS token.
import { crossEntropy } from '@relayout/ops';
import {
  getPackedTokenIndices,
  type ModelWindow,
  type PreparedPage,
  packInputs,
  packSpecs,
  unpackInputs,
} from '@relayout/processor';
import { answerHead } from '@relayout/relayout-model';
import { hostTensor, type TensorSpecs } from '@relayout/runtime';
import * as tf from '@tensorflow/tfjs-core';
import type { ModelConfig } from '../config.js';
import type { Example, Objective } from '../objective.js';
import { getAnswerTokens } from './decoding.js';

export interface AnswerTargets {
  /** Indices into `getAnswerTokens(window)`. Both are 0 unless the window holds the whole answer. */
  answerSpan: [start: number, end: number];
}

const SPECS: TensorSpecs = {
  answerRows: { dtype: 'int32', shape: ['answerTokens'] },
  answerSpan: { dtype: 'int32', shape: [2] },
  answerWeights: { dtype: 'float32', shape: [2] },
};

/** The answer is the page's first entity, if it has one. */
export function buildAnswerTargets({ entities }: PreparedPage): (window: ModelWindow) => AnswerTargets {
  const answerWords = entities[0]?.words ?? [];
  return (window) => {
    const words = getAnswerTokens(window).map((token) => window.words[token]);
    const start = words.indexOf(Math.min(...answerWords));
    const end = words.indexOf(Math.max(...answerWords));
    return { answerSpan: start > 0 && end > 0 ? [start, end] : [0, 0] };
  };
}

export function createAnswerObjective(config: ModelConfig): Objective<Example & AnswerTargets> {
  return {
    getInputSpecs: (sequenceCount) => packSpecs(SPECS, sequenceCount),
    buildInputs({ examples, windows, batch }) {
      const tokens = windows.map((_, index) => (examples[index] ? getAnswerTokens(examples[index].window) : [0]));
      return packInputs(
        getPackedTokenIndices(windows, tokens).map((rows, index) => ({
          answerRows: hostTensor(Int32Array.from(rows)),
          answerSpan: hostTensor(Int32Array.from(examples[index]?.answerSpan ?? [0, 0])),
          answerWeights: hostTensor(new Float32Array(2).fill(examples[index] ? 0.5 / batch.length : 0)),
        })),
      );
    },
    computeLosses(context, hiddenStates, inputs, sequenceCount) {
      const logits = answerHead(context, config.encoder, hiddenStates);
      const losses = unpackInputs(SPECS, inputs, sequenceCount).map(({ answerRows, answerSpan, answerWeights }) =>
        crossEntropy(tf.transpose(tf.gather(logits, answerRows)), answerSpan, answerWeights),
      );
      return { answers: losses.reduce((sum, loss) => tf.add(sum, loss)) };
    },
  };
}
