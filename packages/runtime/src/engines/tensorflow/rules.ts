// Lowering rules from traced operations to TensorFlow. All float inputs of a node have one type: see precision.ts.
import type { HostTensor } from '../../session.js';
import type { Node } from '../../trace/graph.js';
import { createTypeAttribute, type GraphBuilder, type Port } from './builder.js';

export type TfRule = (builder: GraphBuilder, inputs: Port[], node: Node) => Port | Port[];

const INT32 = createTypeAttribute('int32');
const UNIT_STRIDES = [1, 1, 1, 1];
const SAME_NAME_OPS =
  'Erf Exp Log Maximum Minimum Neg Pow RealDiv Relu Reshape Rsqrt Sigmoid Softmax Sqrt Square Sub Tanh Tile';
const OP_NAMES = {
  ...Object.fromEntries(SAME_NAME_OPS.split(' ').map((name) => [name, name])),
  Add: 'AddV2',
  Multiply: 'Mul',
};

const compare: TfRule = (builder, inputs, { op }) => builder.addNode(op, inputs, {}, 'bool');
const slice: TfRule = (builder, inputs) => builder.addNode('Slice', inputs, { Index: INT32 });

const reduce: TfRule = (builder, [x], { op, attributes: { axes = [], keepDims = false } }) =>
  builder.addNode(op, [x, builder.addIntegers(axes)], { keep_dims: keepDims });

export function addDimension(builder: GraphBuilder, x: Port, axis: number): Port {
  return builder.addNode(
    'Slice',
    [builder.addNode('Shape', [x], {}, 'int32'), builder.addIntegers([axis]), builder.addIntegers([1])],
    { Index: INT32 },
  );
}

export function addConcat(builder: GraphBuilder, inputs: Port[], axis: number): Port {
  return builder.addNode('ConcatV2', [...inputs, builder.addIntegers(axis)], { N: inputs.length });
}

export function addPad(builder: GraphBuilder, x: Port, before: Port, after: Port): Port {
  return builder.addNode('Pad', [x, builder.addNode('Pack', [before, after], { N: 2, axis: 1 })]);
}

const addScalar = (builder: GraphBuilder, value: number): Port =>
  builder.addConstant({ shape: [], data: Float32Array.of(value) });

/** A gradient op also takes the shape of its result, as operand `shapeOperandIndex`. */
const createConvolutionRule =
  (shapeOperandIndex?: number): TfRule =>
  (builder, inputs, { op, outputs }) => {
    const operands =
      shapeOperandIndex === undefined
        ? inputs
        : inputs.toSpliced(shapeOperandIndex, 0, builder.addIntegers(outputs[0].shape));
    // Filters come before `dy` in TensorFlow, and after it in TensorFlow.js.
    if (shapeOperandIndex === 0) operands.push(...operands.splice(1, 1));
    const [{ type }] = inputs;
    return builder.addNode(
      op,
      operands,
      { T: createTypeAttribute(type), strides: UNIT_STRIDES, padding: 'SAME' },
      type,
    );
  };

export const TF_RULES: Record<string, TfRule> = {
  ...Object.fromEntries(
    Object.entries(OP_NAMES).map(([name, op]): [string, TfRule] => [name, (builder, x) => builder.addNode(op, x)]),
  ),
  Equal: compare,
  Greater: compare,
  GreaterEqual: compare,
  Less: compare,
  LessEqual: compare,
  Max: reduce,
  Mean: reduce,
  Sum: reduce,

  Const: (builder, _, { attributes }) => builder.addConstant(attributes.tensor as HostTensor),
  Dimension: (builder, [x], { attributes: { axis = 0 } }) => addDimension(builder, x, axis),
  Cast: (builder, [x], { outputs }) => builder.cast(x, outputs[0].dtype),
  Step: (builder, x) => builder.addNode('Sign', [builder.addNode('Relu', x)]),
  OneHot: (builder, inputs) =>
    builder.addNode(
      'OneHot',
      [...inputs, addScalar(builder, 1), addScalar(builder, 0)],
      { T: createTypeAttribute('float32'), TI: INT32 },
      'float32',
    ),

  BatchMatMul: (builder, inputs, { attributes: { transposeA = false, transposeB = false }, outputs }) =>
    outputs[0].shape.length === 2
      ? builder.addNode('MatMul', inputs, { transpose_a: transposeA, transpose_b: transposeB })
      : builder.addNode('BatchMatMulV2', inputs, { adj_x: transposeA, adj_y: transposeB }),
  Linear: (builder, [x, weight, bias]) => {
    const product = builder.addNode('MatMul', [x, weight], { transpose_b: true });
    return bias ? builder.addNode('BiasAdd', [product, bias]) : product;
  },
  // oneDNN multiplies by a row of ones several times as fast as Eigen sums columns.
  LinearBiasGrad: (builder, [dy]) => {
    const one = builder.cast(addScalar(builder, 1), dy.type);
    const ones = builder.addNode(
      'Fill',
      [addConcat(builder, [builder.addIntegers([1]), addDimension(builder, dy, 0)], 0), one],
      { T: createTypeAttribute(dy.type) },
      dy.type,
    );
    return builder.addNode('Reshape', [builder.addNode('MatMul', [ones, dy]), builder.addIntegers([-1])]);
  },

  Transpose: (builder, [x], { attributes: { axes = [] } }) =>
    builder.addNode('Transpose', [x, builder.addIntegers(axes)]),
  Concat: (builder, inputs, { attributes: { axis = 0 } }) => addConcat(builder, inputs, axis),
  SplitV: (builder, [x, sizes], { attributes: { axis = 0 }, outputs }) => {
    const { name, type } = builder.addNode('SplitV', [x, sizes, builder.addIntegers(axis)], {
      num_split: outputs.length,
      Tlen: INT32,
    });
    return outputs.map(({ index }) => ({ name: name.replace(/0$/, String(index)), type }));
  },
  Slice: slice,
  SliceFrom: slice,
  PadV2: (builder, [x, before, after]) => addPad(builder, x, before, after),

  Conv2D: createConvolutionRule(),
  Conv2DBackpropInput: createConvolutionRule(0),
  Conv2DBackpropFilter: createConvolutionRule(1),
  DepthwiseConv2dNative: createConvolutionRule(),
  DepthwiseConv2dNativeBackpropInput: createConvolutionRule(0),
  DepthwiseConv2dNativeBackpropFilter: createConvolutionRule(1),

  Cumsum: (builder, [x], { attributes: { axis = 0 } }) => builder.addNode('Cumsum', [x, builder.addIntegers(axis)]),
  GatherV2: (builder, [x, indices], { attributes: { axis = 0 } }) => {
    const attributes = { Tparams: createTypeAttribute(x.type), Tindices: INT32, Taxis: INT32 };
    return builder.getOutputPort(
      'GatherV2',
      builder.addRawNode('GatherV2', [x.name, indices.name, builder.addIntegers(axis).name], attributes),
      x.type,
    );
  },
  UnsortedSegmentSum: (builder, [x, segments, shape], node) => {
    const count = builder.addNode('Reshape', [
      slice(builder, [shape, builder.addIntegers([0]), builder.addIntegers([1])], node) as Port,
      builder.addIntegers([]),
    ]);
    return builder.addNode('UnsortedSegmentSum', [x, segments, count], { Tindices: INT32 });
  },
};
