import type { HostTensor, TensorSpecs } from '../session.js';

export type Dtype = 'float32' | 'int32' | 'bool';

/** One output of a node. Its `shape` has symbolic sizes for dynamic dimensions: see `isDynamic`. */
export interface Value {
  node: Node;
  index: number;
  shape: number[];
  dtype: Dtype;
}

export interface Attributes {
  /** Of an Input, State or Fused node. */
  name?: string;
  /** Of a Const. */
  tensor?: HostTensor;
  /** Of a Fused node: its outputs as its body computes them from its inputs. */
  results?: Value[];
  epsilon?: number;
  axis?: number;
  axes?: number[];
  keepDims?: boolean;
  transposeA?: boolean;
  transposeB?: boolean;
}

/** An operation, named after its TensorFlow.js kernel. Sizes and shapes that it needs are int32 vectors among its inputs. */
export interface Node {
  /** Increases in recording order, so sorting by `id` is a topological sort. */
  id: number;
  op: string;
  inputs: Value[];
  attributes: Attributes;
  outputs: Value[];
}

export interface Graph {
  inputs: TensorSpecs;
  outputs: Record<string, Value>;
  updates: Record<string, Value>;
}

/** Symbolic sizes start here, far above any static dimension that a model reshapes or slices by. */
export const FIRST_DYNAMIC_SIZE = 2 ** 20;

export function isDynamic(size: number): boolean {
  return size >= FIRST_DYNAMIC_SIZE;
}

export function countElements(shape: readonly number[]): number {
  return shape.reduce((product, size) => product * size, 1);
}

/** Returns the nodes that `roots` depend on, in topological order. */
function sortTopologically(roots: Value[], getDependencies: (node: Node) => Value[]): Node[] {
  const reached = new Set(roots.map((value) => value.node));
  for (const node of reached) for (const value of getDependencies(node)) reached.add(value.node);
  return [...reached].sort((a, b) => a.id - b.id);
}

/**
 * Returns the function that emits `node` from the engine's handles for its inputs. It returns undefined for a Fused
 * node whose body should be inlined.
 */
export type RuleLookup<T> = (node: Node) => ((inputs: T[], node: Node) => T | T[]) | undefined;

/** Emits every node that `roots` depend on, except the values in `known`, and returns the handles of `roots`. */
export function lower<T>(roots: Value[], findRule: RuleLookup<T>, known = new Map<Value, T>()): T[] {
  const isKnown = (node: Node): boolean => node.outputs.some((value) => known.has(value));
  const getDependencies = (node: Node): Value[] => {
    if (isKnown(node)) return [];
    if (findRule(node)) return node.inputs;
    if (node.attributes.results) return node.attributes.results;
    throw new Error(`This engine cannot run the operation ${node.op}.`);
  };
  for (const node of sortTopologically(roots, getDependencies)) {
    if (isKnown(node)) continue;
    const inputs = getDependencies(node).map((value) => known.get(value) as T);
    const outputs = [findRule(node)?.(inputs, node) ?? inputs].flat() as T[];
    for (const value of node.outputs) known.set(value, outputs[value.index]);
  }
  return roots.map((value) => known.get(value) as T);
}

/** The key of `node` in an engine's table of lowering rules. */
export function getRuleName(node: Node): string {
  return node.op === 'Fused' ? (node.attributes.name as string) : node.op;
}
