import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { reportProgress } from '@relayout/utils/node';
import type { GrayImage } from '../preprocessing/gray-image.js';

/** The models are small, so more threads than this do not reduce latency. */
const MAX_THREAD_COUNT = 8;

/** Per-channel input normalization, for pixel values scaled to [0, 1]. */
export interface Normalization {
  mean: readonly [number, number, number];
  std: readonly [number, number, number];
}

export interface Network {
  /** Runs the model on a batch of one image, and returns its only output. */
  run(image: GrayImage): Promise<{ data: Float32Array; shape: readonly number[] }>;
}

/** Loads an ONNX model whose input has the shape `[batch, 3, height, width]`. */
export async function loadNetwork(path: string, { mean, std }: Normalization): Promise<Network> {
  // onnxruntime reads this variable when it loads.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const { InferenceSession, Tensor }: typeof import('onnxruntime-node') = createRequire(import.meta.url)(
    'onnxruntime-node',
  );
  const session = await InferenceSession.create(path, {
    logSeverityLevel: 4,
    // Input shapes differ between runs, so a memory pattern would not be reused.
    enableMemPattern: false,
    intraOpNumThreads: Math.min(MAX_THREAD_COUNT, availableParallelism()),
    // Idle threads must not spin during pre-processing, or while another model runs.
    extra: { session: { force_spinning_stop: '1', intra_op: { spin_duration_us: '1000' } } },
  });
  const lookupTables = mean.map((_, c) =>
    Float32Array.from({ length: 256 }, (_, value) => (value / 255 - mean[c]) / std[c]),
  );
  return {
    async run({ data, width, height }) {
      const input = new Float32Array(3 * data.length);
      for (const [channel, table] of lookupTables.entries()) {
        for (let i = 0, offset = channel * data.length; i < data.length; i++) input[offset + i] = table[data[i]];
      }
      const outputs = await session.run({
        [session.inputNames[0]]: new Tensor('float32', input, [1, 3, height, width]),
      });
      // Concurrent pages take turns on this thread, so none of them may finish for a long time.
      reportProgress();
      const output = outputs[session.outputNames[0]];
      return { data: output.data as Float32Array, shape: output.dims };
    },
  };
}
