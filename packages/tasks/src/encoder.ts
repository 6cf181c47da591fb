// The encoder that all tasks share: the backbone with its attention biases.
import { BACKBONES } from '@relayout/backbones';
import { gelu, linear } from '@relayout/ops';
import {
  BUCKET_INPUT_NAMES,
  buildEncoderInputs,
  getBackboneConfig,
  getHiddenStateSize,
  getImageSpec,
  getOwnedWords,
  getPackedWindowSpecs,
  getRoapConfig,
  getWindowSpec,
  type PreparedPage,
  unpackInputs,
  type WindowData,
} from '@relayout/processor';
import { loadPixels } from '@relayout/readers';
import { type AttentionBias, addBiases, type Context, geometryBias } from '@relayout/relayout-model';
import { roapBias, roapParameters } from '@relayout/roap-attention';
import {
  type HostTensor,
  type HostTensors,
  hostTensor,
  type Session,
  type TensorSpec,
  type Tensors,
} from '@relayout/runtime';
import { reportProgress } from '@relayout/utils/node';
import * as tf from '@tensorflow/tfjs-core';
import { mapValues } from 'es-toolkit';
import type { ModelConfig } from './config.js';
import { getRow } from './math.js';
import type { Head } from './task.js';

/** The name prefix of ROAP's parameters. */
export const ROAP_PREFIX = 'roap.';

function createRoapBias(context: Context, config: ModelConfig, window: Tensors): AttentionBias | undefined {
  const roap = getRoapConfig(config);
  if (!roap) return undefined;
  const parameters = mapValues(roapParameters(roap), ({ shape, range }, name) =>
    context.parameter(ROAP_PREFIX + name, shape, { range }),
  );
  return roapBias(roap, parameters, window, { extra: getImageSpec(config)?.positions, operations: { gelu, linear } });
}

function createGeometryBias(context: Context, config: ModelConfig, window: Tensors): AttentionBias | undefined {
  if (!config.geometry) return undefined;
  const buckets = Object.fromEntries(BUCKET_INPUT_NAMES.map((name) => [name, window[name] as tf.Tensor2D]));
  return geometryBias(context, config.encoder, buckets, getImageSpec(config)?.positions);
}

/**
 * Returns the hidden state of each token of `sequenceCount` packed windows, `[tokens, hiddenSize]`.
 *
 * @param paddingStart The index of the first sequence that is always padding. Those get no attention bias, because
 *   TT-Prior costs as much for one token as for hundreds.
 */
export function encodeTokens(
  context: Context,
  config: ModelConfig,
  inputs: Tensors,
  sequenceCount: number,
  paddingStart = sequenceCount,
): tf.Tensor2D {
  const windows = unpackInputs(getWindowSpec(config), inputs, sequenceCount).map((window, index) => ({
    ...window,
    bias:
      index < paddingStart
        ? addBiases(createRoapBias(context, config, window), createGeometryBias(context, config, window))
        : undefined,
  }));
  return BACKBONES[config.backbone].encode(context, getBackboneConfig(config), windows as never[]);
}

/** The `encode` graph takes one window at a time, so that no result depends on the other windows of a batch. */
export function buildEncoder(config: ModelConfig): Head {
  return {
    inputs: getPackedWindowSpecs(config, 1),
    run: (context, inputs) => ({ words: tf.gather(encodeTokens(context, config, inputs, 1), inputs.rows) }),
  };
}

/** Returns the signature of a head input that has one hidden state per row. */
export function getHiddenStatesSpec(config: ModelConfig, rowDimension = 'words'): TensorSpec {
  return { dtype: 'float32', shape: [rowDimension, getHiddenStateSize(config)] };
}

/** `buildEncoderInputs` of @relayout/processor, with page images decoded by @relayout/readers. */
export function windowInputs(
  config: ModelConfig,
  windows: readonly WindowData[],
  outputTokens: readonly number[][],
  referenceLength?: number,
): Promise<HostTensors> {
  return buildEncoderInputs(config, windows, outputTokens, { referenceLength, loadPixels });
}

/** Runs the encoder on one window, and returns the hidden states of `tokens`. */
export async function encodeWindow(
  session: Session,
  config: ModelConfig,
  window: WindowData,
  tokens: number[],
): Promise<HostTensor> {
  const { words } = await session.run('encode', await windowInputs(config, [window], [tokens]));
  reportProgress();
  return words;
}

/** Returns one hidden state per word of `page`, from the window in which the word has the most context. */
export async function encodePage(session: Session, config: ModelConfig, page: PreparedPage): Promise<HostTensor> {
  const hiddenSize = getHiddenStateSize(config);
  const states = new Float32Array(page.words.length * hiddenSize);
  for (const window of page.windows) {
    const ownedWords = getOwnedWords(window);
    const tokens = ownedWords.map(({ token }) => token);
    const { data } = await encodeWindow(session, config, window, tokens);
    for (const [row, { word }] of ownedWords.entries()) states.set(getRow(data, row, hiddenSize), word * hiddenSize);
  }
  return hostTensor(states, hiddenSize);
}
