// Reads the attention weights and hidden states of a model's encoder.

import { getPackedWindowSpecs, type WindowData } from '@relayout/processor';
import type { Context } from '@relayout/relayout-model';
import { choosePlacement, type HostTensor, openSession, type Placement, type Tensors } from '@relayout/runtime';
import { createInferenceContext, encodeTokens, windowInputs } from '@relayout/tasks';
import * as tf from '@tensorflow/tfjs-core';
import type { Model } from '../model/load.js';

type Network = Pick<Model, 'config' | 'weights'>;

/** Runs `compute` on each window (default precision: fp32). */
async function runProbe(
  { config, weights }: Network,
  windows: readonly WindowData[],
  options: Partial<Placement>,
  compute: (context: Context, inputs: Tensors) => tf.Tensor,
): Promise<HostTensor[]> {
  const placement = choosePlacement('inference', { ...options, precision: options.precision ?? 'fp32' });
  const run = (inputs: Tensors, state: Tensors) => ({
    outputs: { result: compute(createInferenceContext(state), inputs) },
  });
  const session = await openSession({ probe: { inputs: getPackedWindowSpecs(config, 1), run } }, weights, placement);
  try {
    const results: HostTensor[] = [];
    for (const window of windows)
      results.push((await session.run('probe', await windowInputs(config, [window], [[0]]))).result);
    return results;
  } finally {
    await session.close();
  }
}

/**
 * Returns a layer's attention weights for one window, `[heads, positions, positions]`, with every bias that the model adds.
 * Layers count from 0. The positions are the tokens and then, if the backbone has any, the image's.
 */
export async function computeAttentionWeights(
  model: Network,
  window: WindowData,
  layer: number,
  options: Partial<Placement> = {},
): Promise<HostTensor> {
  const [weights] = await runProbe(model, [window], options, (context, inputs) => {
    const layers: Parameters<Required<Context>['onAttention']>[] = [];
    encodeTokens({ ...context, onAttention: (...operands) => layers.push(operands) }, model.config, inputs, 1);
    const [q, k, bias] = layers[layer];
    const logits = tf.matMul(tf.mul(q, 1 / Math.sqrt(q.shape[2])), k, false, true);
    return tf.softmax(bias ? tf.add(logits, bias) : logits);
  });
  return weights;
}

/** Returns the last hidden states of each window, `[tokens, hiddenSize]`. */
export function computeHiddenStates(
  model: Network,
  windows: readonly WindowData[],
  options: Partial<Placement> = {},
): Promise<HostTensor[]> {
  return runProbe(model, windows, options, (context, inputs) => encodeTokens(context, model.config, inputs, 1));
}
