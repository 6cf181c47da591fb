// The safetensors format: a 64-bit header length, a JSON header, then each tensor's raw little-endian bytes.
import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { InputError, parseJson, validateSchema } from '@relayout/utils';
import { writeAtomically } from '@relayout/utils/node';
import { z } from 'zod';
import { getTensorBytes, type HostTensor, type HostTensors } from '../session.js';
import { countElements } from '../trace/graph.js';
import { ELEMENT_TYPES, type ElementType } from './element-types.js';

/** The limit in the safetensors specification. */
const MAX_HEADER_BYTES = 100e6;

const count = z.int().nonnegative();
const headerSchema = z.object({ __metadata__: z.record(z.string(), z.string()).nullish() }).catchall(
  z.object({
    dtype: z.enum(Object.keys(ELEMENT_TYPES) as ElementType[]),
    shape: z.array(count),
    data_offsets: z.tuple([count, count]),
  }),
);

export interface WeightFile {
  tensors: HostTensors;
  metadata: Record<string, string>;
}

/** Reads every tensor: floats of any width as float32, and integers as int32. */
export function readSafetensors(path: string): WeightFile {
  const file = openSync(path, 'r');
  try {
    const { size } = fstatSync(file);
    const read = (start: number, length: number): ArrayBuffer => {
      const bytes = new Uint8Array(length);
      for (let offset = 0; offset < length;) {
        const bytesRead = readSync(file, bytes, offset, Math.min(length - offset, 2 ** 30), start + offset);
        if (bytesRead === 0) throw new InputError(`${path}: the file shrank while it was read`);
        offset += bytesRead;
      }
      return bytes.buffer;
    };

    const headerLength = size < 8 ? size : Number(new DataView(read(0, 8)).getBigUint64(0, true));
    if (headerLength > MAX_HEADER_BYTES) {
      const isLfsPointer = new TextDecoder().decode(read(0, 8)) === 'version ';
      throw new InputError(
        `${path}: not a safetensors file${isLfsPointer ? ', but a Git LFS pointer; run `git lfs pull`' : ''}`,
      );
    }
    const start = 8 + headerLength;
    const createTruncationError = (needed: number): InputError =>
      new InputError(`${path}: the file is truncated: it has ${size} bytes and needs at least ${needed}`);
    if (start > size) throw createTruncationError(start);
    const header = parseJson(new TextDecoder().decode(read(8, headerLength)), path);
    const { __metadata__: metadata, ...entries } = validateSchema(headerSchema, header, path);

    const sortedEntries = Object.entries(entries).sort(
      ([, a], [, b]) => a.data_offsets[0] - b.data_offsets[0] || a.data_offsets[1] - b.data_offsets[1],
    );
    let end = 0;
    for (const [name, { dtype, shape, data_offsets: offsets }] of sortedEntries) {
      if (offsets[0] < end) throw new InputError(`${path}: tensor "${name}": data_offsets overlap the previous tensor`);
      const byteCount = countElements(shape) * ELEMENT_TYPES[dtype].bytes;
      if (offsets[1] - offsets[0] !== byteCount) {
        throw new InputError(
          `${path}: tensor "${name}": data_offsets [${offsets.join(', ')}] span ${offsets[1] - offsets[0]} bytes, expected ${byteCount} for ${dtype} [${shape.join(', ')}]`,
        );
      }
      end = offsets[1];
    }
    if (start + end > size) throw createTruncationError(start + end);

    const tensors = sortedEntries.map(
      ([
        name,
        {
          dtype,
          shape,
          data_offsets: [from, to],
        },
      ]) => [name, { shape, data: ELEMENT_TYPES[dtype].decode(read(start + from, to - from)) }],
    );
    return { tensors: Object.fromEntries(tensors), metadata: metadata ?? {} };
  } finally {
    closeSync(file);
  }
}

/**
 * Writes a safetensors file atomically. `tensors` is in the order of `shapes` and is consumed one tensor at a time.
 * Tensors named in `int8Names` are int8, and the others float32.
 */
export function writeSafetensors(
  path: string,
  shapes: Record<string, number[]>,
  tensors: Iterable<{ data: HostTensor['data'] | Int8Array }>,
  metadata: Record<string, string> = {},
  int8Names: ReadonlySet<string> = new Set(),
): Promise<void> {
  let end = 0;
  const entries = Object.entries(shapes).map(([name, shape]) => {
    const [begin, dtype] = [end, int8Names.has(name) ? 'I8' : 'F32'] as const;
    end += ELEMENT_TYPES[dtype].bytes * countElements(shape);
    return [name, { dtype, shape, data_offsets: [begin, end] }];
  });
  const json = Buffer.from(JSON.stringify({ __metadata__: metadata, ...Object.fromEntries(entries) }));
  const header = Buffer.concat([json, Buffer.alloc((8 - (json.length % 8)) % 8, ' ')]);
  async function* generateChunks(): AsyncGenerator<Uint8Array> {
    yield getTensorBytes(BigUint64Array.of(BigInt(header.length)));
    yield header;
    for (const { data } of tensors) yield getTensorBytes(data);
  }
  return writeAtomically(path, generateChunks());
}
