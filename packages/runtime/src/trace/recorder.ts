import type { FusedAttributes, FusingBackend } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import { getDtype, type HostTensor } from '../session.js';
import { type Attributes, FIRST_DYNAMIC_SIZE, isDynamic, type Node, type Value } from './graph.js';

export type Output = Pick<Value, 'shape' | 'dtype'>;

/**
 * A TensorFlow.js backend that computes no values: each kernel appends a node to a graph.
 *
 * TensorFlow.js shapes are plain numbers, so a dynamic dimension is traced with a large, unique symbolic size. Where
 * such a number appears in an op's arguments, the graph reads the actual size from a tensor with that dimension.
 */
export class Recorder extends tf.KernelBackend implements FusingBackend {
  private values = new WeakMap<object, Value>();
  /** Common subexpression elimination: identical nodes are recorded once, also between an op and its gradient. */
  private nodes = new Map<string, Node>();
  private symbolicSizes = new Map<string, number>();
  private dimensionSources = new Map<number, { value: Value; axis: number }>();
  private count = 0;

  /** Clears the recorded graph. Values recorded earlier become invalid. */
  reset(): void {
    for (const map of [this.nodes, this.symbolicSizes, this.dimensionSources]) map.clear();
  }

  record(op: string, inputs: Value[], outputs: Output[], attributes: Attributes = {}): Value[] {
    const { tensor, results, ...plain } = attributes;
    const operands = [...inputs, ...(results ?? [])].map(({ node, index }) => [node.id, index]);
    const key = JSON.stringify([
      op,
      operands,
      outputs.map(({ shape, dtype }) => [shape, dtype]),
      plain,
      tensor?.data.join(),
    ]);
    let node = this.nodes.get(key);
    if (!node) {
      node = { id: this.count++, op, inputs, attributes, outputs: [] };
      for (const [index, { shape, dtype }] of outputs.entries()) {
        const value = { node, index, shape, dtype };
        node.outputs.push(value);
        shape.forEach((size, axis) => {
          if (isDynamic(size) && !this.dimensionSources.has(size)) this.dimensionSources.set(size, { value, axis });
        });
      }
      this.nodes.set(key, node);
    }
    return node.outputs;
  }

  /**
   * Returns the symbolic size of a named dimension. Sizes are pseudorandom, so that their sums and products are
   * distinct.
   */
  getSymbolicSize(name: string): number {
    if (!this.symbolicSizes.has(name)) {
      const offset = Math.floor(Math.abs(Math.sin(this.symbolicSizes.size + 1)) * 2 ** 40) % FIRST_DYNAMIC_SIZE;
      this.symbolicSizes.set(name, FIRST_DYNAMIC_SIZE + offset);
    }
    return this.symbolicSizes.get(name) as number;
  }

  recordConstant(tensor: HostTensor): Value {
    return this.record('Const', [], [{ shape: tensor.shape, dtype: getDtype(tensor) }], { tensor })[0];
  }

  /** Records an int32 vector of `sizes`, in which symbolic sizes resolve to the actual sizes at run time. */
  recordSizes(sizes: readonly number[]): Value {
    const shape = [sizes.length];
    if (!sizes.some(isDynamic)) return this.recordConstant({ shape, data: Int32Array.from(sizes) });
    const parts = sizes.map((size) => this.recordSize(size));
    return parts.length === 1 ? parts[0] : this.record('Concat', parts, [{ shape, dtype: 'int32' }], { axis: 0 })[0];
  }

  private recordSize(size: number): Value {
    if (!isDynamic(size)) return this.recordSizes([size]);
    const output: Output[] = [{ shape: [1], dtype: 'int32' }];
    const source = this.dimensionSources.get(size);
    if (source) return this.record('Dimension', [source.value], output, { axis: source.axis })[0];
    const factor = [...this.dimensionSources.keys()].find((known) => size % known === 0);
    if (!factor) throw new Error('A traced size must be fixed, a dimension of a tensor, or a product of those.');
    return this.record('Multiply', [this.recordSize(factor), this.recordSize(size / factor)], output)[0];
  }

  getValue({ dataId }: tf.TensorInfo): Value {
    const value = this.values.get(dataId);
    if (!value) throw new Error('A traced function used a tensor that was made outside it.');
    return value;
  }

  toTensorInfo(value: Value): tf.TensorInfo {
    const dataId = {};
    this.values.set(dataId, value);
    return { dataId, shape: value.shape, dtype: value.dtype };
  }

  toTensor(value: Value): tf.Tensor {
    return tf.engine().makeTensorFromTensorInfo(this.toTensorInfo(value));
  }

  fuse<T extends tf.Tensor[]>(name: string, inputs: tf.Tensor[], body: () => T, attributes: FusedAttributes): T {
    const results = body().map((tensor) => this.getValue(tensor));
    const operands = inputs.map((tensor) => this.getValue(tensor));
    return this.record('Fused', operands, results, { ...attributes, name, results }).map((value) =>
      this.toTensor(value),
    ) as T;
  }

  override write(data: tf.backend_util.BackendValues, shape: number[], dtype: tf.DataType): object {
    if (dtype !== 'float32' && dtype !== 'int32') throw new Error(`A traced constant cannot be of type ${dtype}.`);
    return this.toTensorInfo(this.recordConstant({ shape, data: data as HostTensor['data'] })).dataId;
  }

  override readSync(): never {
    throw new Error("A traced function cannot read a tensor's values.");
  }

  override incRef(): void {}

  override disposeData(): boolean {
    return true;
  }

  override numDataIds(): number {
    return 0;
  }

  override floatPrecision(): 32 {
    return 32;
  }

  override dispose(): void {}
}
