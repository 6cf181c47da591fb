// Selects the fused operations that XLA compiles. Matrix products are excluded, since oneDNN's are far faster.
import type { Placement } from '../../session.js';
import { countElements, getRuleName, isDynamic, type Node, type Value } from '../../trace/graph.js';

/** Each takes fixed-size tensors, or matrices that can be padded with zero rows without changing the other rows. */
const COMPILED_OPS = new Set(['Accumulate', 'AdamW', 'Gelu', 'GeluGrad', 'LayerNorm', 'LayerNormGrad']);

/** For a smaller tensor, such as a bias, compilation takes more time than it saves. */
const MIN_COMPILED_ELEMENTS = 10_000;

/** XLA recompiles for every shape, so row counts are padded to a multiple of this. Pre-padded inputs save a copy. */
export const ROW_STEP = 64;

export const hasDynamicRows = ({ shape }: Value): boolean => shape.length === 2 && isDynamic(shape[0]);

/**
 * Whether XLA compiles `node` as a separate kernel. Never on a GPU, where compiling each kernel for each sequence length
 * takes most of a short run.
 */
export function isWorthCompiling(node: Node, device: Placement['device']): boolean {
  const isLarge = (value: Value): boolean =>
    hasDynamicRows(value) || countElements(value.shape) >= MIN_COMPILED_ELEMENTS;
  return device === 'cpu' && COMPILED_OPS.has(getRuleName(node)) && node.inputs.some(isLarge);
}
