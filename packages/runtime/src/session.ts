import type * as tf from '@tensorflow/tfjs-core';

/** A tensor in host memory. */
export interface HostTensor {
  shape: number[];
  data: Float32Array | Int32Array;
}
export type HostTensors = Record<string, HostTensor>;
export type Tensors = Record<string, tf.Tensor>;

/** A dimension given as a name is dynamic: its size may change between runs. Equal names have equal sizes. */
export interface TensorSpec {
  dtype: 'float32' | 'int32';
  shape: readonly (number | string)[];
}
export type TensorSpecs = Record<string, TensorSpec>;

/** A function of TensorFlow.js ops that does not read tensor values, so that it can be traced. */
export interface Program {
  inputs: TensorSpecs;
  /**
   * `updates` holds new values for entries of `state`. Engines write them in place, so every op that reads an entry's
   * old value must be a dependency of its new value.
   */
  run(inputs: Tensors, state: Tensors): { outputs?: Tensors; updates?: Tensors };
}

/** Compiled programs with shared float32 state, such as weights, which stays inside the engine between runs. */
export interface Session {
  run(program: string, inputs: HostTensors): Promise<HostTensors>;
  /** Reads the named state tensors one at a time. The next `run` may overwrite their arrays. */
  read(names: readonly string[]): Promise<Iterable<HostTensor>>;
  /** Overwrites state tensors. Each must be one that a program updates. */
  write(state: HostTensors): void;
  close(): Promise<void>;
}

export interface Placement {
  /** `eager` runs op by op on the current TensorFlow.js backend, as a reference. */
  engine: 'onnx' | 'tensorflow' | 'eager';
  device: 'cpu' | 'gpu';
  precision: 'fp32' | 'bf16' | 'int8';
}

export function getDtype({ data }: HostTensor): TensorSpec['dtype'] {
  return data instanceof Int32Array ? 'int32' : 'float32';
}

export function getTensorBytes(array: ArrayBufferView): Uint8Array {
  return new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
}

export function getTensorSpec(tensor: HostTensor): TensorSpec {
  return { dtype: getDtype(tensor), shape: tensor.shape };
}

/** Wraps `data` as a vector or, with `columnCount`, as a matrix. */
export function hostTensor(data: HostTensor['data'], columnCount?: number): HostTensor {
  return { shape: columnCount ? [data.length / columnCount, columnCount] : [data.length], data };
}
