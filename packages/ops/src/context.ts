import type * as tf from '@tensorflow/tfjs-core';
import type { Initializer } from './initializer.js';

/**
 * Supplies a model function with its parameters and dropout masks. Parameters are declared where they are used, so one
 * dry run lists their names and shapes, and the same code serves inference and training.
 */
export interface Context {
  parameter(name: string, shape: number[], initializer: Initializer): tf.Tensor;
  /** Returns a multiplicative dropout mask, or undefined if dropout is disabled, as in inference. */
  dropoutMask(shape: number[], rate: number): tf.Tensor | undefined;
  /** Called with the queries, keys and total bias of each attention layer, in order. */
  onAttention?(q: tf.Tensor3D, k: tf.Tensor3D, bias?: tf.Tensor): void;
}
