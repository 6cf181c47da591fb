import { InputError } from '@relayout/utils';
import type { HostTensors, Placement, Program, Session } from '../session.js';
import { traceAll } from '../trace/trace.js';
import { openEager } from './eager/session.js';
import { cpuSupportsBfloat16, gpuSupportsBfloat16 } from './hardware.js';
import { openOnnx } from './onnx/session.js';
import { isCurrentVersion, isSetUp, loadBinding } from './tensorflow/binding.js';

type OpenEngine = (programs: Record<string, Program>, state: HostTensors, placement: Placement) => Promise<Session>;

/** Graph builders are imported on first use, so that a start from cached graphs does not load protobuf. */
const ENGINES: Record<Placement['engine'], OpenEngine> = {
  eager: async (programs, state) => openEager(programs, state),
  onnx: (programs, state, placement) => openOnnx(traceAll(programs, state), state, placement),
  async tensorflow(programs, state, placement) {
    const { openTensorflow } = await import('./tensorflow/session.js');
    return openTensorflow(traceAll(programs, state), state, placement);
  },
};

function canLoadTensorflow(): boolean {
  try {
    return Boolean(loadBinding('cpu'));
  } catch {
    return false;
  }
}

/**
 * Completes `requested` with the fastest engine and precision for `workload`, and throws for a combination that cannot
 * run. Training uses `tensorflow` once it is set up. Inference on a CPU uses `onnx` in int8.
 */
export function choosePlacement(workload: 'training' | 'inference', requested: Partial<Placement> = {}): Placement {
  const { device = 'cpu' } = requested;
  const prefersTensorflow = (): boolean =>
    device === 'gpu'
      ? isSetUp('gpu')
      : requested.precision === 'bf16' || (workload === 'training' && canLoadTensorflow());
  const engine = requested.engine ?? (prefersTensorflow() ? 'tensorflow' : 'onnx');

  const binding = engine === 'tensorflow' ? loadBinding(device) : undefined;
  const supportsInt8 = engine === 'onnx' && workload === 'inference' && device === 'cpu';
  const hasFastBf16 =
    binding && isCurrentVersion(binding) && (device === 'gpu' ? gpuSupportsBfloat16() : cpuSupportsBfloat16());
  const precision = requested.precision ?? (supportsInt8 ? 'int8' : hasFastBf16 ? 'bf16' : 'fp32');
  if (precision === 'int8' && !supportsInt8) {
    throw new InputError(
      `precision int8 is for inference on engine onnx and device cpu, got ${workload} on ${engine} and ${device}`,
    );
  }
  if (precision === 'bf16' && !binding)
    throw new InputError(`precision bf16 needs the tensorflow engine, got ${engine}`);
  return { engine, device, precision };
}

/** Traces `programs` and compiles them for `placement`. The session takes ownership of `state` and may write to it. */
export async function openSession(
  programs: Record<string, Program>,
  state: HostTensors,
  placement: Placement,
): Promise<Session> {
  return ENGINES[placement.engine](programs, state, placement);
}
