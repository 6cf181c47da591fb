import * as tf from '@tensorflow/tfjs-core';
import { mapValues } from 'es-toolkit/object';
import { getDtype, type HostTensor, type HostTensors, type Program, type Session } from '../../session.js';

const toTensor = (host: HostTensor): tf.Tensor => tf.tensor(host.data, host.shape, getDtype(host));
const toHost = (tensor: tf.Tensor): HostTensor => ({ shape: tensor.shape, data: tensor.dataSync() as Float32Array });

/** Runs the programs untraced, on whichever TensorFlow.js backend the caller has loaded. */
export function openEager(programs: Record<string, Program>, initial: HostTensors): Session {
  const state = { ...initial };
  return {
    async run(program, inputs) {
      let results: HostTensors = {};
      tf.tidy(() => {
        const { outputs = {}, updates = {} } = programs[program].run(
          mapValues(inputs, toTensor),
          mapValues(state, toTensor),
        );
        Object.assign(state, mapValues(updates, toHost));
        results = mapValues(outputs, toHost);
      });
      return results;
    },
    read: async (names) => names.map((name) => state[name]),
    write: (tensors) => void Object.assign(state, tensors),
    async close() {},
  };
}
