import { join } from 'node:path';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { HostTensors, Placement, Session } from '../../session.js';
import type { Graph } from '../../trace/graph.js';
import { createInferenceSession, toHostTensor, toOrtTensor } from './library.js';
import { getResultOutputName, getStateInputName, getStateOutputName } from './names.js';
import { createGpuState, createHostState, type StateStore } from './state.js';

/** Returns the `names` that have the prefix that `getName` adds, each with its unprefixed name. */
function selectNames(getName: (name: string) => string, names: readonly string[]): [graphName: string, name: string][] {
  const prefix = getName('');
  return names.filter((name) => name.startsWith(prefix)).map((name) => [name, name.slice(prefix.length)]);
}

function createSession(sessions: Record<string, InferenceSession>, state: StateStore): Session {
  return {
    async run(program, inputs) {
      const session = sessions[program];
      const feeds: Record<string, Tensor> = {};
      for (const [input, name] of selectNames(getStateInputName, session.inputNames)) feeds[input] = state.get(name);
      for (const input of session.inputNames) feeds[input] ??= toOrtTensor(inputs[input]);
      const [updates, outputs] = [getStateOutputName, getResultOutputName].map((getName) =>
        selectNames(getName, session.outputNames),
      );
      const results = await session.run(feeds, {
        ...Object.fromEntries(updates.map(([output, name]) => [output, state.getOutputBuffer(name)])),
        ...Object.fromEntries(outputs.map(([output]) => [output, null])),
      });
      for (const [output, name] of updates) state.set(name, results[output]);
      return Object.fromEntries(outputs.map(([output, name]) => [name, toHostTensor(results[output])]));
    },
    read: state.read,
    write: state.write,
    async close() {
      await state.close();
      for (const session of Object.values(sessions)) await session.release();
    },
  };
}

/** Opens the self-contained `NAME.onnx` for each of `names`. */
export async function openFiles(directory: string, names: string[], threadCount?: number): Promise<Session> {
  const sessions: Record<string, InferenceSession> = {};
  for (const name of names)
    sessions[name] = await createInferenceSession(join(directory, `${name}.onnx`), { device: 'cpu', threadCount });
  return createSession(sessions, createHostState({}));
}

export async function openOnnx(
  graphs: Record<string, Graph>,
  state: HostTensors,
  { device, precision }: Placement,
): Promise<Session> {
  const { toOnnx } = await import('./model.js');
  const updated = new Set(Object.values(graphs).flatMap((graph) => Object.keys(graph.updates)));
  const frozen = Object.fromEntries(Object.entries(state).filter(([name]) => !updated.has(name)));
  const sessions: Record<string, InferenceSession> = {};
  for (const [name, graph] of Object.entries(graphs)) {
    const { bytes } = toOnnx(graph, frozen, { device, precision });
    sessions[name] = await createInferenceSession(bytes, {
      device,
      gpuOutputs: Object.keys(graph.updates).map(getStateOutputName),
    });
  }
  if (device === 'cpu') return createSession(sessions, createHostState(state));
  const used = Object.values(sessions).flatMap(({ inputNames }) => selectNames(getStateInputName, inputNames));
  return createSession(sessions, await createGpuState(state, new Set(used.map(([, name]) => name))));
}
