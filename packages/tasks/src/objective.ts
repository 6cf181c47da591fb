// The interface between a task's loss and the training loop.
import type { ModelWindow, WindowData } from '@relayout/processor';
import type { Context } from '@relayout/relayout-model';
import type { HostTensors, TensorSpecs, Tensors } from '@relayout/runtime';
import type * as tf from '@tensorflow/tfjs-core';

/** One training sequence. Each task adds its targets as further properties. */
export interface Example {
  window: ModelWindow;
}

/** The part of a batch that is processed in one forward and backward pass. */
export interface MicroBatch<E extends Example = Example> {
  examples: readonly E[];
  /** The examples' windows, followed by padding windows. */
  windows: readonly WindowData[];
  /** The whole batch. Losses are normalized over it, so that accumulated gradients equal the batch's gradient. */
  batch: readonly E[];
}

/** One or more loss terms over the encoder's hidden states. */
export interface Objective<E extends Example = Example> {
  /** Each term's weight in the total loss (default: 1). A term with `null` is only logged. */
  lossWeights?: Record<string, number | null>;
  /** Returns the signature of the target tensors. Their names must be unique among a model's objectives. */
  getInputSpecs(sequenceCount: number): TensorSpecs;
  buildInputs(microBatch: MicroBatch<E>): HostTensors;
  /** Returns the loss terms by their names in the log. `hiddenStates` is `[tokens, hiddenSize]` over all windows. */
  computeLosses(
    context: Context,
    hiddenStates: tf.Tensor2D,
    inputs: Tensors,
    sequenceCount: number,
  ): Record<string, tf.Scalar>;
}

/** Rounds `size` up to a positive multiple of `step`. Engines compile and cache kernels for each distinct size. */
export const roundUp = (size: number, step: number): number => step * Math.max(1, Math.ceil(size / step));

/** Returns `values` padded with zeros to `size`. */
export function padArray<T extends Int32Array | Float32Array>(
  ArrayType: new (size: number) => T,
  size: number,
  values: ArrayLike<number>,
): T {
  const array = new ArrayType(size);
  array.set(values);
  return array;
}
