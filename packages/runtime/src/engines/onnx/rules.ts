// Lowering rules from traced operations to ONNX.
import type { HostTensor } from '../../session.js';
import type { Node } from '../../trace/graph.js';
import type { OnnxBuilder } from './builder.js';

export type OnnxRule = (builder: OnnxBuilder, inputs: string[], node: Node) => string | string[];

const SAME_NAME_OPS = 'Add Equal Erf Exp Gelu Greater Less Log Neg Pow Relu Sigmoid Softmax Sqrt Sub Tanh'.split(' ');
const OP_NAMES = {
  ...Object.fromEntries(SAME_NAME_OPS.map((name) => [name, name])),
  GreaterEqual: 'GreaterOrEqual',
  LessEqual: 'LessOrEqual',
  Maximum: 'Max',
  Minimum: 'Min',
  Multiply: 'Mul',
  RealDiv: 'Div',
};

const createReductionRule =
  (op: string): OnnxRule =>
  (builder, [x], { attributes: { axes = [], keepDims } }) =>
    builder.addNode(op, [x, builder.addInt64s(axes)], { keepdims: Number(keepDims) });

const slice: OnnxRule = (builder, [x, begin, size]) =>
  builder.addNode('Slice', [x, begin, builder.addNode('Add', [begin, size])]);

const permute = (builder: OnnxBuilder, x: string, ...perm: number[]): string =>
  builder.addNode('Transpose', [x], { perm });

/** Adds an NCHW convolution with 'same' padding for a filter of `filterShape`. */
function addConvolution(
  builder: OnnxBuilder,
  op: string,
  x: string,
  kernel: string,
  filterShape: number[],
  group: number,
): string {
  const [rows, columns] = filterShape;
  const pads = [(rows - 1) >> 1, (columns - 1) >> 1, rows >> 1, columns >> 1];
  return builder.addNode(op, [x, kernel], { pads, group });
}

/** `Conv` gives a convolution, and `ConvTranspose` with the same filter its gradient with respect to the input. */
const createConvolutionRule =
  (op: string, depthwise: boolean): OnnxRule =>
  (builder, [x, filter], { inputs: [, { shape }] }) => {
    const kernel = depthwise ? permute(builder, filter, 2, 3, 0, 1) : permute(builder, filter, 3, 2, 0, 1);
    return permute(
      builder,
      addConvolution(builder, op, permute(builder, x, 0, 3, 1, 2), kernel, shape, depthwise ? shape[2] : 1),
      0,
      2,
      3,
      1,
    );
  };

/** Whether the inputs have a head dimension, and the bias, if any, has a full query × key shape. */
export function supportsFusedAttention({ inputs: [q, k, , bias] }: Node): boolean {
  return q.shape.length === 3 && (!bias || (bias.shape.at(-2) === q.shape[1] && bias.shape.at(-1) === k.shape[1]));
}

/** ONNX's Attention operator, which needs a batch dimension. */
export const emitFusedAttention: OnnxRule = (builder, inputs, node) => {
  const batched = inputs.map((x, i) =>
    builder.addNode('Unsqueeze', [x, builder.addInt64s([0, 1].slice(0, 4 - node.inputs[i].shape.length))]),
  );
  return builder.addNode('Squeeze', [builder.addNode('Attention', batched), builder.addInt64s([0])]);
};

export const ONNX_RULES: Record<string, OnnxRule> = {
  ...Object.fromEntries(
    Object.entries(OP_NAMES).map(([name, op]): [string, OnnxRule] => [name, (builder, x) => builder.addNode(op, x)]),
  ),
  Max: createReductionRule('ReduceMax'),
  Mean: createReductionRule('ReduceMean'),
  Sum: createReductionRule('ReduceSum'),

  Const: (builder, _, { attributes }) => {
    const { data, shape } = attributes.tensor as HostTensor;
    return builder.addConstant(data, shape);
  },
  Dimension: (builder, x, { attributes: { axis = 0 } }) =>
    builder.cast(builder.addNode('Shape', x, { start: axis, end: axis + 1 }), 'int32'),
  Cast: (builder, [x], { outputs }) => builder.cast(x, outputs[0].dtype),
  Rsqrt: (builder, x) => builder.addNode('Reciprocal', [builder.addNode('Sqrt', x)]),
  Square: (builder, [x]) => builder.addNode('Mul', [x, x]),
  Step: (builder, [x]) =>
    builder.cast(builder.addNode('Greater', [x, builder.addConstant(Float32Array.of(0), [])]), 'float32'),
  OneHot: (builder, [x, depth]) =>
    builder.addNode('OneHot', [
      builder.cast(x, 'int64'),
      builder.cast(depth, 'int64'),
      builder.addConstant(Float32Array.of(0, 1)),
    ]),

  BatchMatMul: (builder, inputs, { attributes: { transposeA, transposeB } }) =>
    builder.addNode('com.microsoft:FusedMatMul', inputs, { transA: Number(transposeA), transB: Number(transposeB) }),
  Linear: (builder, inputs) => builder.addNode('Gemm', inputs, { transB: 1 }),
  LayerNorm: (builder, inputs, { attributes: { epsilon = 0 } }) =>
    builder.addNode('LayerNormalization', inputs, { epsilon: { float: epsilon } }),

  Reshape: (builder, [x, shape]) => builder.addNode('Reshape', [x, builder.cast(shape, 'int64')]),
  Transpose: (builder, x, { attributes: { axes = [] } }) => builder.addNode('Transpose', x, { perm: axes }),
  Concat: (builder, inputs, { attributes: { axis = 0 } }) => builder.addNode('Concat', inputs, { axis }),
  SplitV: (builder, [x, sizes], { attributes: { axis = 0 }, outputs }) =>
    builder.addMultiOutputNode('Split', [x, builder.cast(sizes, 'int64')], { axis }, outputs.length),
  Slice: slice,
  SliceFrom: slice,
  PadV2: (builder, [x, before, after]) =>
    builder.addNode('Pad', [x, builder.cast(builder.addNode('Concat', [before, after], { axis: 0 }), 'int64')]),
  Tile: (builder, [x, repeats]) => builder.addNode('Tile', [x, builder.cast(repeats, 'int64')]),

  Conv2D: createConvolutionRule('Conv', false),
  Conv2DBackpropInput: createConvolutionRule('ConvTranspose', false),
  DepthwiseConv2dNative: createConvolutionRule('Conv', true),
  DepthwiseConv2dNativeBackpropInput: createConvolutionRule('ConvTranspose', true),
  // A filter's gradient is the input convolved with `dy`, summed over the batch in place of the channels.
  Conv2DBackpropFilter: (builder, inputs, { outputs: [{ shape }] }) => {
    const [x, dy] = inputs.map((input) => permute(builder, input, 3, 0, 1, 2));
    return permute(builder, addConvolution(builder, 'Conv', x, dy, shape, 1), 2, 3, 0, 1);
  },
  DepthwiseConv2dNativeBackpropFilter: (builder, inputs, { outputs: [{ shape }] }) => {
    const [x, dy] = inputs.map((input) => permute(builder, input, 3, 0, 1, 2));
    const grouped = builder.addNode('Reshape', [x, builder.addInt64s([1, -1, 0, 0])]);
    return permute(builder, addConvolution(builder, 'Conv', grouped, dy, shape, shape[2]), 2, 3, 1, 0);
  },

  Cumsum: (builder, [x], { attributes: { axis = 0 } }) =>
    builder.addNode('CumSum', [x, builder.addConstant(Int32Array.of(axis), [])]),
  GatherV2: (builder, inputs, { attributes: { axis = 0 } }) => builder.addNode('Gather', inputs, { axis }),
  // ScatterND would take whole rows, but onnxruntime runs it on several threads, which race on repeated indices.
  UnsortedSegmentSum: (builder, [x, segments, shape], { outputs }) => {
    const column = builder.addNode('Reshape', [
      segments,
      builder.addInt64s(outputs[0].shape.map((_, axis) => (axis === 0 ? -1 : 1))),
    ]);
    const indices = builder.addNode('Expand', [column, builder.addNode('Shape', [x])]);
    const zeros = builder.addNode('ConstantOfShape', [builder.cast(shape, 'int64')]);
    return builder.addNode('ScatterElements', [zeros, indices, x], { axis: 0, reduction: 'add' });
  },
};

/** Replacements for operators that WebGPU lacks, which onnxruntime would run on the CPU with copies both ways. */
export const WEBGPU_RULES: Record<string, OnnxRule> = {
  BatchMatMul: (builder, inputs, { inputs: values, attributes: { transposeA, transposeB } }) => {
    if (values.every(({ shape }) => shape.length === 2))
      return builder.addNode('Gemm', inputs, { transA: Number(transposeA), transB: Number(transposeB) });
    const factors = [transposeA, transposeB].map((transposed, i) => {
      const axes = [...values[i].shape.keys()];
      return transposed ? permute(builder, inputs[i], ...axes.slice(0, -2), ...axes.slice(-2).reverse()) : inputs[i];
    });
    return builder.addNode('MatMul', factors);
  },
};
