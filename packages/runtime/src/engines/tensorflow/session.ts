import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mapValues } from 'es-toolkit/object';
import { getDtype, type HostTensor, type HostTensors, type Placement, type Session } from '../../session.js';
import { countElements, type Graph } from '../../trace/graph.js';
import { type Binding, isCurrentVersion, loadBinding, type TensorInfo } from './binding.js';
import { TF_TYPES } from './builder.js';
import { type ModelOptions, toSavedModel } from './model.js';
import { isWorthCompiling } from './xla-policy.js';

/** State is written in batches of about this many elements, since TensorFlow copies every fed tensor. */
const WRITE_BATCH_ELEMENTS = 50e6;

function loadSavedModel(binding: Binding, bytes: Uint8Array): number {
  const directory = mkdtempSync(join(tmpdir(), 'relayout-'));
  try {
    writeFileSync(join(directory, 'saved_model.pb'), bytes);
    return binding.loadSavedModel(directory, 'serve');
  } finally {
    rmSync(directory, { recursive: true });
  }
}

/** Runs the graphs through the native binding of @tensorflow/tfjs-node-gpu. */
export function openTensorflow(graphs: Record<string, Graph>, state: HostTensors, placement: Placement): Session {
  const binding = loadBinding(placement.device);
  const options: ModelOptions = {
    bf16: placement.precision === 'bf16',
    compiles: (node) => isCurrentVersion(binding) && isWorthCompiling(node, placement.device),
  };
  const { bytes, programs, variables } = toSavedModel(
    graphs,
    mapValues(state, ({ shape }) => shape),
    options,
  );
  const model = loadSavedModel(binding, bytes);

  function* execute(feeds: [port: string, value: HostTensor][], fetches: string[]): Generator<HostTensor> {
    const inputIds = feeds.map(([, host]) => binding.createTensor(host.shape, TF_TYPES[getDtype(host)], host.data));
    let results: TensorInfo[] = [];
    try {
      results = binding.runSavedModel(model, inputIds, feeds.map(([port]) => port).join(), fetches.join());
      for (const { id, shape } of results) yield { shape, data: binding.tensorDataSync(id) };
    } finally {
      for (const id of [...inputIds, ...results.map((result) => result.id)]) binding.deleteTensor(id);
    }
  }

  function write(tensors: HostTensors): void {
    for (const pending = Object.keys(tensors); pending.length > 0;) {
      const group: string[] = [];
      for (
        let size = 0;
        size < WRITE_BATCH_ELEMENTS && pending.length > 0;
        size += countElements(tensors[group[0]].shape)
      ) {
        group.unshift(pending.pop() as string);
      }
      const feeds = group.map((name): [string, HostTensor] => [variables[name].value, tensors[name]]);
      Array.from(
        execute(
          feeds,
          group.map((name) => variables[name].write),
        ),
      );
    }
  }
  write(state);

  return {
    async run(program, inputs) {
      const signature = programs[program];
      const feeds = Object.entries(signature.inputs).map(([name, port]): [string, HostTensor] => [port, inputs[name]]);
      const results = [...execute(feeds, [...Object.values(signature.outputs), signature.done])];
      return Object.fromEntries(Object.keys(signature.outputs).map((name, i) => [name, results[i]]));
    },
    read: async (names) =>
      execute(
        [],
        names.map((name) => variables[name].read),
      ),
    write,
    async close() {
      binding.deleteSavedModel(model);
    },
  };
}
