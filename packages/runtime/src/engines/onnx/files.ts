// Programs as self-contained ONNX files, for `relayout export` and the graph cache.
import { join } from 'node:path';
import { writeAtomically } from '@relayout/utils/node';
import { mapValues } from 'es-toolkit/object';
import { getTensorSpec, type HostTensors, type Placement, type Program, type Session } from '../../session.js';
import { trace } from '../../trace/trace.js';
import type { OnnxSignature } from './model.js';
import { openFiles } from './session.js';
import { withWorkerPool } from './worker-pool.js';

/** Writes `NAME.onnx` and `NAME.data` for each program. No program may update the weights. */
export async function saveGraphs(
  directory: string,
  programs: Record<string, Program>,
  weights: HostTensors,
  precision: Placement['precision'],
): Promise<Record<string, OnnxSignature>> {
  const { toOnnx } = await import('./model.js');
  const signatures: Record<string, OnnxSignature> = {};
  for (const [name, program] of Object.entries(programs)) {
    const graph = trace(program, mapValues(weights, getTensorSpec));
    if (Object.keys(graph.updates).length > 0)
      throw new Error(`Program "${name}" updates state, so it cannot be saved.`);
    const { bytes, data, signature } = toOnnx(graph, weights, { device: 'cpu', precision }, `${name}.data`);
    await writeAtomically(join(directory, `${name}.data`), data);
    await writeAtomically(join(directory, `${name}.onnx`), bytes);
    signatures[name] = signature;
  }
  return signatures;
}

/**
 * Opens programs that `saveGraphs` wrote, on the CPU, without tracing. Weights are memory-mapped and paged in on use.
 */
export async function openGraphs(directory: string, names: string[]): Promise<Session> {
  return withWorkerPool(await openFiles(directory, names), directory, names);
}
