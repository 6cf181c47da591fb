import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { InputError } from '@relayout/utils';
import { cacheFolder } from '@relayout/utils/node';
import type { Placement } from '../../session.js';

type Device = Placement['device'];

export const TFJS_NODE = '@tensorflow/tfjs-node-gpu';
export const TENSORFLOW_VERSION = '2.22.1';
export const BINDING_FILE = 'tfjs_binding.node';

export interface TensorInfo {
  id: number;
  shape: number[];
}

/** The part of @tensorflow/tfjs-node-gpu's native addon that runs graphs. Its JavaScript layer is not needed. */
export interface Binding {
  TF_Version: string;
  isUsingGpuDevice(): boolean;
  createTensor(shape: number[], dtype: number, data: Float32Array | Int32Array): number;
  tensorDataSync(id: number): Float32Array | Int32Array;
  deleteTensor(id: number): void;
  loadSavedModel(directory: string, tags: string): number;
  runSavedModel(model: number, inputs: number[], inputNames: string, outputNames: string): TensorInfo[];
  deleteSavedModel(model: number): void;
}

const require = createRequire(import.meta.url);
let loaded: { binding: Binding; device: Device } | undefined;

/** The directory in which `setupTensorflow` installs its build for `device`. */
export function getBuildDirectory(device: Device): string {
  return join(cacheFolder(), `tensorflow-${TENSORFLOW_VERSION}-${device}`);
}

/** The path of the addon that @tensorflow/tfjs-node-gpu's own installer downloads, if that package is installed. */
function findStockBinding(): string[] {
  try {
    return [join(dirname(require.resolve(`${TFJS_NODE}/package.json`)), 'lib', 'napi-v8', BINDING_FILE)];
  } catch {
    return [];
  }
}

function findBinding(device: Device): string | undefined {
  const builds: Device[] = device === 'gpu' ? ['gpu'] : ['cpu', 'gpu'];
  return [...builds.map((build) => join(getBuildDirectory(build), BINDING_FILE)), ...findStockBinding()].find(
    existsSync,
  );
}

export function isSetUp(device: Device): boolean {
  return findBinding(device) !== undefined;
}

/** False for the TensorFlow 2.9 of a stock install, which lacks the fast bfloat16 kernels and those of XLA. */
export function isCurrentVersion(binding: Binding): boolean {
  return binding.TF_Version === TENSORFLOW_VERSION;
}

/** Loads TensorFlow. The first call fixes the device for the whole process. */
export function loadBinding(device: Device): Binding {
  const setupCommand = `relayout setup tensorflow${device === 'gpu' ? ' --device gpu' : ''}`;
  if (!loaded) {
    const path = findBinding(device);
    if (!path)
      throw new InputError(
        `the tensorflow engine is not set up for a ${device.toUpperCase()}; run \`${setupCommand}\``,
      );
    process.env.TF_CPP_MIN_LOG_LEVEL ??= '3';
    process.env.TF_ENABLE_ONEDNN_OPTS ??= '1';
    // XLA's older code generator compiles in two thirds of the time, and its loops are no slower.
    process.env.XLA_FLAGS ??= '--xla_backend_extra_options=xla_cpu_disable_new_fusion_emitters=true';
    // By default TensorFlow reserves all GPU memory, leaving none for other ranks or the other engine.
    process.env.TF_FORCE_GPU_ALLOW_GROWTH ??= 'true';
    if (device === 'cpu') process.env.CUDA_VISIBLE_DEVICES = '-1';
    try {
      loaded = { binding: require(path), device };
    } catch (error) {
      throw new InputError(
        `${path} does not load (${(error as Error).message.split('\n')[0]}); run \`${setupCommand}\``,
      );
    }
  }
  if (loaded.device !== device)
    throw new InputError(`this process already runs TensorFlow for a ${loaded.device.toUpperCase()}`);
  if (device === 'gpu' && !loaded.binding.isUsingGpuDevice()) {
    throw new InputError('the tensorflow engine found no usable CUDA GPU; check the driver with `nvidia-smi`');
  }
  return loaded.binding;
}
