import type { HostTensor } from '../session.js';

/** The element types of weight files, by safetensors dtype: bytes per element, and conversion to 32 bits. */
export const ELEMENT_TYPES = {
  F64: { bytes: 8, decode: (buffer) => new Float32Array(new Float64Array(buffer)) },
  F32: { bytes: 4, decode: (buffer) => new Float32Array(buffer) },
  F16: { bytes: 2, decode: (buffer) => new Float32Array(new Float16Array(buffer)) },
  BF16: {
    bytes: 2,
    decode: (buffer) => new Float32Array(new Uint32Array(new Uint16Array(buffer)).map((bits) => bits << 16).buffer),
  },
  I64: { bytes: 8, decode: (buffer) => Int32Array.from(new BigInt64Array(buffer), Number) },
  I32: { bytes: 4, decode: (buffer) => new Int32Array(buffer) },
  I8: { bytes: 1, decode: (buffer) => new Int32Array(new Int8Array(buffer)) },
  BOOL: { bytes: 1, decode: (buffer) => new Int32Array(new Uint8Array(buffer)) },
} satisfies Record<string, { bytes: number; decode: (buffer: ArrayBuffer) => HostTensor['data'] }>;

export type ElementType = keyof typeof ELEMENT_TYPES;
