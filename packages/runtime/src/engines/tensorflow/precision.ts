// Mixed precision. Weights and reductions stay in float32. Matrix products and the ops that follow them use bfloat16.
import { countElements, getRuleName, type Node } from '../../trace/graph.js';
import type { Port } from './builder.js';

const BFLOAT16_OPS = new Set(['BatchMatMul', 'Linear', 'SliceFrom']);
/** These accumulate many values or need float32's precision. Convolutions also stay in float32. */
const FLOAT32_OPS = new Set(['Cumsum', 'Exp', 'Log', 'Max', 'Mean', 'Rsqrt', 'Sqrt', 'Sum', 'UnsortedSegmentSum']);

export const isFloat = ({ type }: Port): boolean => type === 'float32' || type === 'bfloat16';

/**
 * Returns the type that `node` computes in. Most ops follow their largest inputs, so that a bias or a scale does not
 * upcast a large tensor, while the residual stream, which starts in float32, stays in float32.
 */
export function getComputeType(node: Node, inputs: Port[]): 'float32' | 'bfloat16' {
  if (BFLOAT16_OPS.has(getRuleName(node))) return 'bfloat16';
  if (FLOAT32_OPS.has(getRuleName(node)) || node.op.includes('Conv2')) return 'float32';
  const sizes = node.inputs.map(({ shape }, i) => (isFloat(inputs[i]) ? countElements(shape) : 0));
  const largest = inputs.filter((_, i) => sizes[i] === Math.max(...sizes));
  return largest.every(({ type }) => type === 'bfloat16') ? 'bfloat16' : 'float32';
}
