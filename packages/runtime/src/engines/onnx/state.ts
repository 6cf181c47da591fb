// onnxruntime has no variables: state is passed in on every run, and comes back as outputs.

import { mapValues } from 'es-toolkit/object';
import type { Tensor } from 'onnxruntime-node';
import type { HostTensor, HostTensors, Session } from '../../session.js';
import { createInferenceSession, toHostTensor, toOrtTensor } from './library.js';

/** Holds state between runs. */
export interface StateStore extends Omit<Session, 'run'> {
  get(name: string): Tensor;
  /** The preallocated tensor for an entry's update, or null to let onnxruntime allocate one. */
  getOutputBuffer(name: string): Tensor | null;
  set(name: string, update: Tensor): void;
}

/** Keeps state in host memory, and updates the given arrays in place. */
export function createHostState(state: HostTensors): StateStore {
  const tensors = mapValues(state, toOrtTensor);
  return {
    get: (name) => tensors[name],
    getOutputBuffer: (name) => tensors[name],
    set() {},
    read: async (names) => names.map((name) => state[name]),
    write(written) {
      for (const [name, { data }] of Object.entries(written)) if (data !== state[name].data) state[name].data.set(data);
    },
    async close() {},
  };
}

/**
 * Keeps the entries named in `used` in GPU memory. A GPU buffer cannot be both input and output, so an update replaces
 * it.
 */
export async function createGpuState(state: HostTensors, used: Iterable<string>): Promise<StateStore> {
  // The binding has no call for device transfers, so an identity model performs them.
  const { OnnxBuilder } = await import('./builder.js');
  const builder = new OnnxBuilder();
  builder.addOutput('to', builder.addInput('from', { dtype: 'float32' }), 'float32');
  const identity = builder.serialize();
  const upload = await createInferenceSession(identity, { device: 'gpu', gpuOutputs: ['to'] });
  const download = await createInferenceSession(identity, { device: 'gpu' });

  const tensors = mapValues(state, toOrtTensor);
  const isOnGpu = (name: string): boolean => tensors[name].location !== 'cpu';
  function set(name: string, tensor: Tensor): void {
    if (isOnGpu(name)) tensors[name].dispose();
    tensors[name] = tensor;
  }
  for (const name of used) set(name, (await upload.run({ from: tensors[name] })).to);
  return {
    get: (name) => tensors[name],
    getOutputBuffer: () => null,
    set,
    async read(names) {
      const copies: HostTensor[] = [];
      for (const name of names) copies.push(toHostTensor((await download.run({ from: tensors[name] })).to));
      return copies;
    },
    write(written) {
      for (const [name, host] of Object.entries(written)) set(name, toOrtTensor(host));
    },
    async close() {
      for (const name of Object.keys(tensors).filter(isOnGpu)) tensors[name].dispose();
      for (const session of [upload, download]) await session.release();
    },
  };
}
