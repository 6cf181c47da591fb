// How each TensorFlow.js kernel is recorded: its operands, and the shape and type of its result.
import { SLICE_FROM } from '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import { type Attributes, countElements, type Dtype, isDynamic, type Value } from './graph.js';
import type { Recorder } from './recorder.js';

interface Call {
  recorder: Recorder;
  /** The kernel's tensors, in the order that TensorFlow.js lists them. */
  inputs: Value[];
  /** Records a node of the kernel's own name, with one result, by default of its first operand's type. */
  emit(inputs: Value[], shape: number[], attributes?: Attributes, dtype?: Dtype): Value;
}
type Kernel = (call: Call, attributes: never) => Value | Value[];

const { assertAndGetBroadcastShape: broadcast, computeOutShape, expandShapeToKeepDim } = tf.backend_util;
const normalizeAxis = (x: Value, axis: number): number => tf.util.parseAxisParam(axis, x.shape)[0];

const unary = ({ inputs: [x], emit }: Call): Value => emit([x], x.shape);
const binary = ({ inputs: [a, b], emit }: Call): Value => emit([a, b], broadcast(a.shape, b.shape));
const comparison = ({ inputs: [a, b], emit }: Call): Value => emit([a, b], broadcast(a.shape, b.shape), {}, 'bool');

function reduction({ inputs: [x], emit }: Call, attributes: Partial<tf.SumAttrs & tf.MaxAttrs>): Value {
  const axes = tf.util.parseAxisParam((attributes.axis ?? attributes.reductionIndices) as number[], x.shape);
  if (axes.length === 0) return x;
  const { keepDims = false } = attributes;
  const shape = x.shape.filter((_, axis) => !axes.includes(axis));
  return emit([x], keepDims ? expandShapeToKeepDim(shape, axes) : shape, { axes, keepDims });
}

function reshape(recorder: Recorder, x: Value, shape: number[]): Value {
  if (x.node.op === 'Reshape') return reshape(recorder, x.node.inputs[0], shape);
  if (tf.util.arraysEqual(x.shape, shape)) return x;
  const sizes = shape.filter(isDynamic).length === 1 ? shape.map((size) => (isDynamic(size) ? -1 : size)) : shape;
  return recorder.record('Reshape', [x, recorder.recordSizes(sizes)], [{ shape, dtype: x.dtype }])[0];
}

/** A convolution or one of its gradients. Only stride 1 with 'same' padding is supported. */
function createConvolutionKernel(
  getOutputShape: (first: number[], second: number[], attributes: never) => number[],
): Kernel {
  return ({ inputs: [a, b], emit }, attributes: Partial<tf.Conv2DAttrs>) => {
    const steps = [attributes.strides, attributes.dilations ?? 1].flat();
    tf.util.assert(
      attributes.pad === 'same' && steps.every((step) => step === 1),
      () => "A traced convolution must have stride 1 and 'same' padding.",
    );
    return emit([a, b], getOutputShape(a.shape, b.shape, attributes as never));
  };
}

const mapKernelNames = (names: string, kernel: Kernel): Record<string, Kernel> =>
  Object.fromEntries(names.split(' ').map((name) => [name, kernel]));

const KERNELS: Record<string, Kernel> = {
  ...mapKernelNames('Erf Exp Log Neg Relu Rsqrt Sigmoid Softmax Sqrt Square Step Tanh', unary),
  ...mapKernelNames('Add Maximum Minimum Multiply Pow RealDiv Sub', binary),
  ...mapKernelNames('Equal Greater GreaterEqual Less LessEqual', comparison),
  ...mapKernelNames('Max Mean Sum', reduction),

  Identity: ({ inputs: [x] }) => x,
  Cast: ({ inputs: [x], emit }, { dtype }: tf.CastAttrs) =>
    dtype === x.dtype ? x : emit([x], x.shape, {}, dtype as Dtype),
  OneHot: ({ recorder, inputs: [x], emit }, { depth }: tf.OneHotAttrs) => {
    const size = isDynamic(depth)
      ? recorder.record(
          'Reshape',
          [recorder.recordSizes([depth]), recorder.recordSizes([])],
          [{ shape: [], dtype: 'int32' }],
        )[0]
      : recorder.recordConstant({ shape: [], data: Int32Array.of(depth) });
    return emit([x, size], [...x.shape, depth], {}, 'float32');
  },

  BatchMatMul: ({ inputs: [a, b], emit }, { transposeA, transposeB }: tf.BatchMatMulAttrs) => {
    const [rows, innerA] = transposeA ? a.shape.slice(-2).reverse() : a.shape.slice(-2);
    const [innerB, columns] = transposeB ? b.shape.slice(-2).reverse() : b.shape.slice(-2);
    tf.util.assert(innerA === innerB, () => `Cannot multiply matrices of [${a.shape}] and [${b.shape}].`);
    const shape = [...broadcast(a.shape.slice(0, -2), b.shape.slice(0, -2)), rows, columns];
    return emit([a, b], shape, { transposeA, transposeB });
  },

  Reshape: ({ recorder, inputs: [x] }, { shape }: tf.ReshapeAttrs) =>
    reshape(recorder, x, tf.util.inferFromImplicitShape(shape, countElements(x.shape))),
  ExpandDims: ({ recorder, inputs: [x] }, { dim }: tf.ExpandDimsAttrs) =>
    reshape(recorder, x, x.shape.toSpliced(dim < 0 ? x.shape.length + 1 + dim : dim, 0, 1)),
  Transpose: ({ inputs: [x], emit }, { perm }: tf.TransposeAttrs) => {
    const shape = perm.map((axis) => x.shape[axis]);
    return perm.every((axis, i) => axis === i) ? x : emit([x], shape, { axes: perm });
  },
  Concat: ({ inputs, emit }, attributes: tf.ConcatAttrs) => {
    const axis = normalizeAxis(inputs[0], attributes.axis);
    const shapes = inputs.map((x) => x.shape);
    tf.backend_util.assertParamsConsistent(shapes, axis);
    return emit(inputs, computeOutShape(shapes, axis), { axis });
  },
  SplitV: ({ recorder, inputs: [x] }, attributes: tf.SplitVAttrs) => {
    const axis = normalizeAxis(x, attributes.axis);
    const sizes = tf.backend_util.prepareSplitSize(x as never, attributes.numOrSizeSplits, axis);
    if (sizes.length === 1) return [x];
    const parts = sizes.map((size) => ({ shape: x.shape.with(axis, size), dtype: x.dtype }));
    return recorder.record('SplitV', [x, recorder.recordSizes(sizes)], parts, { axis });
  },
  Slice: ({ recorder, inputs: [x], emit }, attributes: tf.SliceAttrs) => {
    const [begin, size] = tf.slice_util.parseSliceParams(x as never, attributes.begin, attributes.size);
    return emit([x, recorder.recordSizes(begin), recorder.recordSizes(size)], size);
  },
  [SLICE_FROM]: ({ recorder, inputs: [x, begin] }, { size }: { size: number }) =>
    recorder.record(SLICE_FROM, [x, begin, recorder.recordSizes([size])], [{ shape: [size], dtype: x.dtype }])[0],
  PadV2: ({ recorder, inputs: [x], emit }, { paddings, constantValue }: tf.PadV2Attrs) => {
    tf.util.assert(constantValue === 0, () => 'A traced pad supports only constantValue 0.');
    if (paddings.flat().every((size) => size === 0)) return x;
    const shape = x.shape.map((size, axis) => paddings[axis][0] + size + paddings[axis][1]);
    const [before, after] = [0, 1].map((side) => recorder.recordSizes(paddings.map((padding) => padding[side])));
    return emit([x, before, after], shape);
  },
  Tile: ({ recorder, inputs: [x], emit }, { reps }: tf.TileAttrs) => {
    const shape = x.shape.map((size, axis) => size * reps[axis]);
    return emit([x, recorder.recordSizes(reps)], shape);
  },

  Conv2D: createConvolutionKernel((x, filter) => x.with(3, filter[3])),
  DepthwiseConv2dNative: createConvolutionKernel((x, filter) => {
    tf.util.assert(filter[3] === 1, () => 'A traced depthwise convolution supports only a channel multiplier of 1.');
    return x;
  }),
  ...mapKernelNames(
    'Conv2DBackpropInput DepthwiseConv2dNativeBackpropInput',
    createConvolutionKernel((dy, filter) => dy.with(3, filter[2])),
  ),
  ...mapKernelNames(
    'Conv2DBackpropFilter DepthwiseConv2dNativeBackpropFilter',
    createConvolutionKernel((_x, _dy, { filterShape }: tf.Conv2DBackpropFilterAttrs) => filterShape),
  ),

  Cumsum: ({ inputs: [x], emit }, { axis, exclusive, reverse }: tf.CumsumAttrs) => {
    tf.util.assert(!exclusive && !reverse, () => 'A traced cumsum supports neither exclusive nor reverse.');
    return emit([x], x.shape, { axis: normalizeAxis(x, axis) });
  },
  GatherV2: ({ inputs: [x, indices], emit }, attributes: tf.GatherV2Attrs) => {
    tf.util.assert(!attributes.batchDims, () => 'A traced gather cannot have batch dimensions.');
    const axis = normalizeAxis(x, attributes.axis ?? 0);
    return emit([x, indices], x.shape.toSpliced(axis, 1, ...indices.shape), { axis });
  },
  UnsortedSegmentSum: ({ recorder, inputs: [x, segments], emit }, { numSegments }: tf.UnsortedSegmentSumAttrs) => {
    const shape = x.shape.with(0, numSegments);
    return emit([x, segments, recorder.recordSizes(shape)], shape);
  },
};

/** Registers every kernel for the backend called `backendName`. */
export function registerKernels(backendName: string): void {
  for (const [kernelName, kernel] of Object.entries(KERNELS)) {
    tf.registerKernel({
      kernelName,
      backendName,
      kernelFunc: ({ inputs, attrs, backend }) => {
        const recorder = backend as Recorder;
        const call: Call = {
          recorder,
          inputs: Object.values(inputs).map((tensor) => recorder.getValue(tensor as tf.TensorInfo)),
          emit: (operands, shape, attributes, dtype = operands[0].dtype) =>
            recorder.record(kernelName, operands, [{ shape, dtype }], attributes)[0],
        };
        const result = kernel(call, attrs as never);
        return Array.isArray(result)
          ? result.map((value) => recorder.toTensorInfo(value))
          : recorder.toTensorInfo(result);
      },
    });
  }
}
