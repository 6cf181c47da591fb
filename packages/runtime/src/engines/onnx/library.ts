// Loads onnxruntime and creates inference sessions.
import { createRequire } from 'node:module';
import { InputError } from '@relayout/utils';
import type { InferenceSession, Tensor } from 'onnxruntime-node';
import { getDtype, type HostTensor, type Placement } from '../../session.js';

let library: typeof import('onnxruntime-node') | undefined;

function loadOnnxruntime(): typeof import('onnxruntime-node') {
  if (library) return library;
  // onnxruntime reads this variable when it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const ort: typeof import('onnxruntime-node') = createRequire(import.meta.url)('onnxruntime-node');
  // Failures arrive as exceptions, so its own log would only repeat them.
  ort.env.logLevel = 'fatal';
  library = ort;
  return ort;
}

export const toOrtTensor = (host: HostTensor): Tensor =>
  new (loadOnnxruntime().Tensor)(getDtype(host), host.data, host.shape);
export const toHostTensor = ({ dims, data }: Tensor): HostTensor => ({
  shape: [...dims],
  data: data as HostTensor['data'],
});

interface CompileOptions {
  device: Placement['device'];
  /** Intra-op threads. Default: one for each core. */
  threadCount?: number;
  /** Names of the outputs that stay in GPU memory. */
  gpuOutputs?: string[];
}

const COMMON_OPTIONS: InferenceSession.SessionOptions = {
  logSeverityLevel: 4,
  // Input shapes change on every run, so a memory pattern would never be reused.
  enableMemPattern: false,
};

function getCpuOptions({ threadCount = 0 }: CompileOptions): InferenceSession.SessionOptions {
  return {
    ...COMMON_OPTIONS,
    intraOpNumThreads: threadCount,
    extra: {
      // BiasGelu takes nearly twice as long as the two operations that it replaces.
      optimization: { disable_specified_optimizers: 'BiasGeluFusion' },
      session: {
        // Each program has its own threads, which must not spin while another program runs.
        force_spinning_stop: '1',
        // Spinning while the next program loads would add a sixth to start-up time. Gaps within a run are shorter.
        intra_op: { spin_duration_us: '1000' },
      },
    },
  };
}

function getGpuOptions({ gpuOutputs = [] }: CompileOptions): InferenceSession.SessionOptions {
  // Skip software Vulkan drivers, which are far slower than the CPU execution provider.
  process.env.VK_LOADER_DRIVERS_DISABLE ??= '*lvp*,*swiftshader*';
  return {
    ...COMMON_OPTIONS,
    executionProviders: ['webgpu'],
    ...(gpuOutputs.length > 0 && {
      preferredOutputLocation: Object.fromEntries(gpuOutputs.map((name) => [name, 'gpu-buffer'])),
    }),
  };
}

/** `model` is a serialized model or the path of one. */
export async function createInferenceSession(
  model: Uint8Array | string,
  options: CompileOptions,
): Promise<InferenceSession> {
  const { InferenceSession } = loadOnnxruntime();
  if (options.device === 'cpu') return InferenceSession.create(model as string, getCpuOptions(options));
  try {
    return await InferenceSession.create(model as string, getGpuOptions(options));
  } catch (error) {
    if (!/WebGPU (adapter|device)/.test((error as Error).message)) throw error;
    throw new InputError(
      "the onnx engine found no usable GPU; on Linux it needs libvulkan and the GPU's Vulkan driver",
    );
  }
}
