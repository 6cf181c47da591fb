// Per-row int8 quantization of saved weights. Each large matrix NAME is stored with its scales in `NAME.scales`.

import { computeInt8Scales, type HostTensor, type HostTensors } from '@relayout/runtime';
import { InputError } from '@relayout/utils';

const SCALES_SUFFIX = '.scales';
/** Quantizing a smaller tensor saves too little to justify the error. */
const MIN_QUANTIZED_SIZE = 16_384;

type StoredTensors = Record<string, { shape: number[]; data: HostTensor['data'] | Int8Array }>;

export function quantizeWeights(weights: HostTensors): StoredTensors {
  const stored: StoredTensors = { ...weights };
  for (const [name, { shape, data }] of Object.entries(weights)) {
    if (shape.length !== 2 || data.length < MIN_QUANTIZED_SIZE) continue;
    const scales = computeInt8Scales({ shape, data });
    const quantized = Int8Array.from(data, (value, i) => Math.round(value / scales[Math.floor(i / shape[1])]));
    stored[name] = { shape, data: quantized };
    stored[name + SCALES_SUFFIX] = { shape: [shape[0]], data: scales };
  }
  return stored;
}

/** The inverse of `quantizeWeights`. Tensors without scales are unchanged. */
export function dequantizeWeights(stored: HostTensors, source: string): HostTensors {
  const tensors = { ...stored };
  for (const [name, { shape, data }] of Object.entries(stored)) {
    const scales = stored[name + SCALES_SUFFIX]?.data;
    if (!scales) continue;
    const [rowCount, columnCount] = shape;
    if (shape.length !== 2 || scales.length !== rowCount)
      throw new InputError(`${source}: tensor ${name}${SCALES_SUFFIX} must have one value per row of ${name}`);
    const values = new Float32Array(data.length);
    for (let row = 0, i = 0; row < rowCount; row++)
      for (; i < (row + 1) * columnCount; i++) values[i] = data[i] * scales[row];
    tensors[name] = { shape, data: values };
    delete tensors[name + SCALES_SUFFIX];
  }
  return tensors;
}
