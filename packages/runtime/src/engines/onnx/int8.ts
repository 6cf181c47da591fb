import type { HostTensor } from '../../session.js';
import type { OnnxBuilder } from './builder.js';

/** The uint8 zero point of activations. GELU is never below −0.17, so its outputs need few negative levels. */
const ZERO_POINTS = { signed: 128, afterGelu: 16 };
const GELU_MINIMUM = -0.17;
/** Prevents a zero scale for an all-zero row. */
const MIN_SCALE = 1e-20;
/** The tile height for the transpose, which keeps both reads and writes in the CPU cache. */
const TILE_ROWS = 16;

/**
 * Computes a symmetric int8 scale for each row of a matrix. With `inPairs`, the sum of any two adjacent weights also
 * fits in int8: x64 CPUs without VNNI add adjacent products in 16 bits, which would otherwise overflow.
 */
export function computeInt8Scales({ shape: [rows, width], data }: HostTensor, { inPairs = false } = {}): Float32Array {
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let maxMagnitude = MIN_SCALE;
    let previous = 0;
    for (let i = row * width; i < (row + 1) * width; i++) {
      const size = Math.max(Math.abs(data[i]), Math.abs(data[i] + previous));
      if (size > maxMagnitude) maxMagnitude = size;
      if (inPairs) previous = data[i];
    }
    scales[row] = maxMagnitude / 127;
  }
  return scales;
}

/** Quantizes `[outputs, inputs]` weights to a transposed int8 matrix, with a scale for each output channel. */
function quantizeWeights(weight: HostTensor): { quantized: Int8Array; scales: Float32Array } {
  const [[outputs, inputs], data, scales] = [weight.shape, weight.data, computeInt8Scales(weight, { inPairs: true })];
  const quantized = new Int8Array(data.length);
  for (let first = 0; first < outputs; first += TILE_ROWS) {
    const last = Math.min(outputs, first + TILE_ROWS);
    for (let i = 0; i < inputs; i++) {
      for (let row = first; row < last; row++) {
        quantized[i * outputs + row] = Math.floor(data[row * inputs + i] / scales[row] + 0.5);
      }
    }
  }
  return { quantized, scales };
}

/**
 * Emits `x · weightᵀ` in int8, with a scale for each row of `x`. With the per-tensor scale of onnxruntime's
 * DynamicQuantizeMatMul, a few tokens with outlier activations would cost all the others their precision.
 */
export function emitInt8MatMul(builder: OnnxBuilder, x: string, weight: HostTensor, afterGelu: boolean): string {
  const zeroPoint = afterGelu ? ZERO_POINTS.afterGelu : ZERO_POINTS.signed;
  const zero = builder.addConstant(Uint8Array.of(zeroPoint), []);
  const scalar = (value: number): string => builder.addConstant(Float32Array.of(value), []);
  const addScale = (reduceOp: string, levels: number): string =>
    builder.addNode('Mul', [
      builder.addNode(reduceOp, [x, builder.addInt64s([1])], { keepdims: 0 }),
      scalar(1 / levels),
    ]);
  const lowerBounds = afterGelu
    ? [scalar(GELU_MINIMUM / -zeroPoint)]
    : [addScale('ReduceMin', -zeroPoint), scalar(MIN_SCALE)];
  const rowScales = builder.addNode('Max', [addScale('ReduceMax', 255 - zeroPoint), ...lowerBounds]);
  const zeros = builder.addNode('Expand', [zero, builder.addNode('Shape', [rowScales])]);
  const levels = builder.addNode('QuantizeLinear', [x, rowScales, zeros], { axis: 0 });

  const { quantized, scales } = quantizeWeights(weight);
  const operands = [
    levels,
    builder.addConstant(quantized, weight.shape.toReversed()),
    scalar(1),
    builder.addConstant(scales),
    zero,
  ];
  const product = builder.addNode('com.microsoft:MatMulIntegerToFloat', operands);
  return builder.addNode('Mul', [product, builder.addNode('Unsqueeze', [rowScales, builder.addInt64s([1])])]);
}
