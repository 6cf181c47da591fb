import { gelu } from '@relayout/ops';
import { expect, it } from 'vitest';
import { isWorthCompiling } from '../src/engines/tensorflow/xla-policy.js';
import { trace } from '../src/trace/trace.js';

it('compiles a kernel for each length on a CPU, and never on a GPU', () => {
  const inputs = { x: { dtype: 'float32', shape: ['rows', 8] } };
  const { node } = trace({ inputs, run: ({ x }) => ({ outputs: { y: gelu(x) } }) }, {}).outputs.y;
  expect([isWorthCompiling(node, 'cpu'), isWorthCompiling(node, 'gpu')]).toEqual([true, false]);
});
