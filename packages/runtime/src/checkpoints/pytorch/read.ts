import { open } from 'node:fs/promises';
import { InputError } from '@relayout/utils';
import type { HostTensor, HostTensors } from '../../session.js';
import { countElements } from '../../trace/graph.js';
import { ELEMENT_TYPES } from '../element-types.js';
import { type Container, type OpenFile, readContainer } from './containers.js';
import { UnresolvedGlobal } from './pickle.js';
import { TensorView } from './tensors.js';

/**
 * Tied weights share storage, so elements may outnumber bytes. This limit bounds the memory that a corrupt file can
 * use.
 */
const MAX_ELEMENTS_PER_BYTE = 4;

/** The number of storage elements from a view's first element to its last. */
function getStorageSpan({ shape, strides }: TensorView): number {
  return countElements(shape) && shape.reduce((last, size, axis) => last + (size - 1) * strides[axis], 1);
}

/** The view's elements in row-major order. */
function toContiguous(data: HostTensor['data'], { shape, strides }: TensorView): HostTensor['data'] {
  const rowMajor = shape.map((_, axis) => countElements(shape.slice(axis + 1)));
  if (shape.every((size, axis) => size === 1 || strides[axis] === rowMajor[axis])) return data;
  const getStorageIndex = (i: number): number =>
    shape.reduce((index, size, axis) => index + (Math.floor(i / rowMajor[axis]) % size) * strides[axis], 0);
  const result =
    data instanceof Int32Array ? new Int32Array(countElements(shape)) : new Float32Array(countElements(shape));
  for (let i = 0; i < result.length; i++) result[i] = data[getStorageIndex(i)];
  return result;
}

/** A training checkpoint holds the weights under `state_dict`. Its other entries are ignored. */
function getStateDictViews(saved: unknown): [string, TensorView][] {
  const dict = saved instanceof Map ? (saved.get('state_dict') ?? saved) : saved;
  const unresolved = [dict, ...(dict instanceof Map ? dict.values() : [])].find(
    (value) => value instanceof UnresolvedGlobal,
  );
  if (unresolved)
    throw new Error(`it asks for ${JSON.stringify(unresolved.name.slice(0, 80))}, and no pickled code is run`);
  const views = [...(dict instanceof Map ? dict : [])].filter(
    ([name, value]) => typeof name === 'string' && value instanceof TensorView,
  );
  if (views.length === 0) throw new Error('it holds no state dict');
  return views;
}

async function readTensors(file: OpenFile, { value, storageRanges }: Container): Promise<HostTensors> {
  const views = getStateDictViews(value);
  const elementCount = views.reduce(
    (sum, [, view]) => sum + Math.max(getStorageSpan(view), countElements(view.shape)),
    0,
  );
  if (!(elementCount <= MAX_ELEMENTS_PER_BYTE * file.size)) throw new Error('its tensors are far larger than the file');
  const tensors: [string, HostTensor][] = [];
  for (const [name, view] of views) {
    const { bytes, decode } = ELEMENT_TYPES[view.storage.type];
    const range = storageRanges.get(view.storage.key);
    if (!range || (view.offset + getStorageSpan(view)) * bytes > range.length) {
      throw new Error(`tensor ${name} lies outside its storage`);
    }
    const data = decode(await file.read(range.start + view.offset * bytes, getStorageSpan(view) * bytes));
    tensors.push([name, { shape: view.shape, data: toContiguous(data, view) }]);
  }
  return Object.fromEntries(tensors);
}

/** Reads a state dict that `torch.save` wrote, floats as float32 and integers as int32, and runs none of its code. */
export async function readPytorch(path: string): Promise<HostTensors> {
  const handle = await open(path);
  try {
    const { size } = await handle.stat();
    const read: OpenFile['read'] = async (start, length) => {
      if (start + length > size) throw new Error(`it is truncated: it has ${size} bytes and needs ${start + length}`);
      const { buffer, bytesRead } = await handle.read(new Uint8Array(length), 0, length, start);
      if (bytesRead < length) throw new Error('it shrank while it was read');
      return buffer.buffer;
    };
    const file = { size, read };
    return await readTensors(file, await readContainer(file));
  } catch (error) {
    throw new InputError(`${path}: not a usable PyTorch weight file: ${(error as Error).message.split('\n')[0]}`);
  } finally {
    await handle.close();
  }
}
