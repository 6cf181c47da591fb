// Registers TensorFlow.js's standard gradients.
import '@relayout/ops';
import * as tf from '@tensorflow/tfjs-core';
import { mapValues } from 'es-toolkit/object';
import { getTensorSpec, type HostTensors, type Program, type TensorSpec, type TensorSpecs } from '../session.js';
import { withTraceableGradients } from './gradients.js';
import type { Graph, Value } from './graph.js';
import { registerKernels } from './kernels.js';
import { Recorder } from './recorder.js';

const BACKEND_NAME = 'relayout-recorder';
const recorder = new Recorder();
registerKernels(BACKEND_NAME);

/** Creates a symbolic tensor, which has a shape and no values, during tracing. */
export type PlaceholderFactory = (name: string, spec: TensorSpec) => tf.Tensor;

function createPlaceholder(op: 'Input' | 'State', name: string, { dtype, shape }: TensorSpec): tf.Tensor {
  const sizes = shape.map((size) => (typeof size === 'string' ? recorder.getSymbolicSize(size) : size));
  return recorder.toTensor(recorder.record(op, [], [{ shape: sizes, dtype }], { name })[0]);
}

/** Runs `action` on the recording backend, which infers and checks shapes and computes no values. */
export function dryRun<T>(action: (createInput: PlaceholderFactory) => T): T {
  const engine = tf.engine();
  // `tf.setBackend` is asynchronous, and restoring the previous backend with it would initialize the default one.
  const fields = engine as unknown as { backendName?: string; backendInstance?: tf.KernelBackend };
  const { backendName, backendInstance } = fields;
  Object.assign(fields, { backendName: BACKEND_NAME, backendInstance: recorder });
  engine.startScope();
  try {
    return withTraceableGradients(() => action((name, spec) => createPlaceholder('Input', name, spec)));
  } finally {
    engine.endScope();
    recorder.reset();
    Object.assign(fields, { backendName, backendInstance });
  }
}

/** Records `program` as a graph that accepts any size along the named dimensions of its inputs. */
export function trace(program: Program, state: TensorSpecs): Graph {
  return dryRun((createInput) => {
    const { outputs = {}, updates = {} } = program.run(
      mapValues(program.inputs, (spec, name) => createInput(name, spec)),
      mapValues(state, (spec, name) => createPlaceholder('State', name, spec)),
    );
    const getValue = (tensor: tf.Tensor): Value => recorder.getValue(tensor);
    return { inputs: program.inputs, outputs: mapValues(outputs, getValue), updates: mapValues(updates, getValue) };
  });
}

export function traceAll(programs: Record<string, Program>, state: HostTensors): Record<string, Graph> {
  const stateSpecs = mapValues(state, getTensorSpec);
  return mapValues(programs, (program) => trace(program, stateSpecs));
}
