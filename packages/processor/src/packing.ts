// Sequence packing: a forward pass concatenates a fixed number of windows, each with its own suffixed inputs.
import { mapValues } from 'es-toolkit';
import type { InputSpecs } from './tensors.js';

/** Merges one record per sequence into a single record, appending the sequence index to each key: `ids0`, `ids1`. */
export function packInputs<T>(sequences: readonly Record<string, T>[]): Record<string, T> {
  return Object.fromEntries(
    sequences.flatMap((inputs, index) => Object.entries(inputs).map(([name, value]) => [`${name}${index}`, value])),
  );
}

/** Repeats `specs` for `sequenceCount` sequences, each with its own symbolic dimensions. */
export function packSpecs(specs: InputSpecs, sequenceCount: number): InputSpecs {
  return packInputs(
    Array.from({ length: sequenceCount }, (_, index) =>
      mapValues(specs, ({ dtype, shape }) => ({
        dtype,
        shape: shape.map((size) => (typeof size === 'string' ? `${size}${index}` : size)),
      })),
    ),
  );
}

/** The inverse of `packInputs`, for the inputs that `specs` names. */
export function unpackInputs<T>(
  specs: InputSpecs,
  inputs: Record<string, T>,
  sequenceCount: number,
): Record<string, T>[] {
  return Array.from({ length: sequenceCount }, (_, index) =>
    mapValues(specs, (_spec, name) => inputs[`${name}${index}`]),
  );
}

/** Converts each window's `tokenIndices` to indices into the concatenated windows. */
export function getPackedTokenIndices(
  windows: readonly { ids: Int32Array }[],
  tokenIndices: readonly number[][],
): number[][] {
  let offset = 0;
  return windows.map(({ ids }, windowIndex) => {
    const indices = (tokenIndices[windowIndex] ?? []).map((token) => offset + token);
    offset += ids.length;
    return indices;
  });
}
