import { fused } from '@relayout/ops';
import { getPackedWindowSpecs } from '@relayout/processor';
import type { Program, Tensors } from '@relayout/runtime';
import { createInferenceContext, encodeTokens, type ModelConfig, type Objective } from '@relayout/tasks';
import * as tf from '@tensorflow/tfjs-core';
import { getMaxExamples } from '../data/batches.js';
import { getGradientName } from '../optimizer/adamw.js';
import { createMaskProvider, DROPOUT_OFFSETS_SPEC } from './dropout.js';

/**
 * Builds the forward and backward pass of one micro-batch. If the input `accumulate` is 1, its gradients are added to the
 * stored ones; if 0, they replace them. The outputs are `loss`, each loss term, and the stored gradients' `squaredNorm`.
 */
export function buildGradientProgram(
  config: ModelConfig,
  objectives: readonly Objective[],
  parameterNames: readonly string[],
  maxPackedSequences: number,
): Program {
  const lossWeights: Record<string, number | null> = Object.assign(
    {},
    ...objectives.map((objective) => objective.lossWeights),
  );
  return {
    inputs: {
      ...getPackedWindowSpecs(config, maxPackedSequences),
      ...Object.assign({}, ...objectives.map((objective) => objective.getInputSpecs(maxPackedSequences))),
      dropoutOffsets: DROPOUT_OFFSETS_SPEC,
      accumulate: { dtype: 'float32', shape: [] },
    },
    run(inputs, state) {
      const context = {
        ...createInferenceContext(state),
        dropoutMask: createMaskProvider(state, inputs.dropoutOffsets),
      };
      const terms: Tensors = {};
      const { value: loss, grads } = tf.valueAndGrads(() => {
        const hiddenStates = encodeTokens(
          context,
          config,
          inputs,
          maxPackedSequences,
          getMaxExamples(maxPackedSequences),
        );
        for (const objective of objectives) {
          Object.assign(terms, objective.computeLosses(context, hiddenStates, inputs, maxPackedSequences));
        }
        for (const term of Object.values(terms)) tf.keep(term);
        return Object.entries(terms)
          .filter(([name]) => lossWeights[name] !== null)
          .map(([name, term]) => tf.mul(term, lossWeights[name] ?? 1))
          .reduce((sum, term) => tf.add(sum, term));
      })(parameterNames.map((name) => state[name]));

      const updates: Tensors = {};
      const squaredNorms = parameterNames.map((name, i) => {
        const stored = state[getGradientName(name)];
        const [accumulated, squaredNorm] = fused('Accumulate', [stored, grads[i], inputs.accumulate], () => {
          const sum = tf.add(tf.mul(stored, inputs.accumulate), grads[i]);
          return [sum, tf.sum(tf.square(sum))];
        });
        updates[getGradientName(name)] = accumulated;
        return squaredNorm;
      });
      return {
        outputs: { loss, ...terms, squaredNorm: squaredNorms.reduce((sum, term) => tf.add(sum, term)) },
        updates,
      };
    },
  };
}
