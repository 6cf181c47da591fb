// Builds @tensorflow/tfjs-node-gpu's native addon, unchanged, against a current TensorFlow. As published it is tied to
// TensorFlow 2.9 and CUDA 11.
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readFile, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { InputError } from '@relayout/utils';
import type { Placement } from '../../session.js';
import { BINDING_FILE, getBuildDirectory, TENSORFLOW_VERSION, TFJS_NODE } from './binding.js';
import { findWheel, unpackWheel, type Wheel } from './wheels.js';

const TFJS_NODE_VERSION = '4.22.0';
const TFJS_NODE_SHA512 = 'p//NN6DGiN4hInUmIkRffaFVMcdTREUMjPyjW04J7OXvB2zBlQimj61eFKSgRrH3f5TnOfKzb0n56he/B6a4bw==';

/** TensorFlow's official Linux wheels, by architecture and device. */
export const BUILDS: Record<string, { project: string; sha256: string }> = {
  'x64 cpu': { project: 'tensorflow-cpu', sha256: 'fb8d8933e904476a96d3b9c0e9fd74d74a1e141d85315625d49e1e0cd945d03e' },
  'x64 gpu': { project: 'tensorflow', sha256: 'b4798cd26a93f4a13a9b2b5c6559b42fde3ec7b60c60a13d6e523e78d93756fd' },
  'arm64 cpu': { project: 'tensorflow', sha256: '18f3f758b86cf4afb8eb361b62f6635de62b1af6308f988cbb0d1757c42b70e8' },
};

/** The libraries in that wheel's `and-cuda` extra, with the major version of each. */
const CUDA_LIBRARIES = {
  cublas: 12,
  'cuda-cupti': 12,
  'cuda-nvcc': 12,
  'cuda-nvrtc': 12,
  'cuda-runtime': 12,
  cudnn: 9,
  cufft: 11,
  curand: 10,
  cusolver: 11,
  cusparse: 12,
  nccl: 2,
  nvjitlink: 12,
  nvshmem: 3,
};

const LIBRARIES_AND_C_HEADERS =
  /^tensorflow\/(libtensorflow_(cc|framework)\.so\.2$|include\/(tensorflow\/(c|core\/platform)|xla\/tsl\/(c|platform)|tsl\/platform)\/)/;

async function runCommand(command: string, args: string[], cwd: string): Promise<void> {
  try {
    await promisify(execFile)(command, args, { cwd });
  } catch (error) {
    const { code, stderr = '', message } = error as Error & { code?: string; stderr?: string };
    if (code === 'ENOENT') throw new InputError(`${command} is needed to set up TensorFlow, and is not installed`);
    const lines = stderr.trim().split('\n');
    throw new InputError(`${command} failed: ${lines.find((line) => /error/i.test(line)) ?? (lines[0] || message)}`);
  }
}

async function fetchBindingSource(directory: string): Promise<void> {
  await runCommand('npm', ['pack', `${TFJS_NODE}@${TFJS_NODE_VERSION}`], directory);
  const archive = `tensorflow-tfjs-node-gpu-${TFJS_NODE_VERSION}.tgz`;
  const digest = createHash('sha512')
    .update(await readFile(join(directory, archive)))
    .digest('base64');
  if (digest !== TFJS_NODE_SHA512) throw new InputError(`${archive}: the download has the wrong SHA-512`);
  await runCommand('tar', ['xzf', archive, '--strip-components=1', 'package/binding'], directory);
}

/**
 * Downloads TensorFlow, compiles the addon, and returns the installation directory. The build happens in a temporary
 * directory, which is renamed only after the addon loads.
 */
export async function setupTensorflow(
  device: Placement['device'],
  onProgress: (step: string) => void = () => {},
): Promise<string> {
  const build = process.platform === 'linux' && BUILDS[`${process.arch} ${device}`];
  if (!build) {
    throw new InputError(
      `TensorFlow cannot be set up for a ${device.toUpperCase()} on ${process.platform} ${process.arch}; ` +
        'the onnx engine needs no set-up, and on Windows the tensorflow engine runs under WSL 2',
    );
  }
  const target = getBuildDirectory(device);
  const verifyBinding = (directory: string): Promise<void> =>
    runCommand(process.execPath, ['-e', 'require(process.argv[1])', join(directory, BINDING_FILE)], '/');
  if (
    await verifyBinding(target).then(
      () => true,
      () => false,
    )
  )
    return target;

  const compiler = process.env.CXX || 'g++';
  await runCommand(compiler, ['--version'], '/');
  await mkdir(dirname(target), { recursive: true });
  const directory = await mkdtemp(`${target}.incomplete-`);
  const unpack = (wheel: Wheel, pathPattern: RegExp): Promise<void> => {
    onProgress(`Downloading ${wheel.filename}${wheel.size ? ` (${Math.round(wheel.size / 1e6)} MB)` : ''}`);
    return unpackWheel(wheel, directory, pathPattern);
  };
  try {
    await unpack(await findWheel(build.project, ({ sha256 }) => sha256 === build.sha256), LIBRARIES_AND_C_HEADERS);
    // TensorFlow looks for the CUDA libraries in `nvidia`, beside its own directory.
    for (const [library, major] of device === 'gpu' ? Object.entries(CUDA_LIBRARIES) : []) {
      const filenamePattern = new RegExp(`_cu12-${major}\\.[\\d.]+-.*manylinux.*x86_64`);
      const wheel = await findWheel(`nvidia-${library}-cu12`, ({ filename }) => filenamePattern.test(filename));
      await unpack(wheel, /^nvidia\/\w+\/(lib|bin|nvvm)\//);
    }

    onProgress(`Compiling ${TFJS_NODE} ${TFJS_NODE_VERSION} against TensorFlow ${TENSORFLOW_VERSION}`);
    await fetchBindingSource(directory);
    const nodeHeaders: string = createRequire(import.meta.url)('node-api-headers').include_dir;
    const flags = `-O2 -std=c++23 -shared -fPIC -DNAPI_VERSION=8 -DNODE_GYP_MODULE_NAME=tfjs_binding -Itensorflow/include
      binding/tfjs_backend.cc binding/tfjs_binding.cc -o ${BINDING_FILE}
      -Ltensorflow -l:libtensorflow_cc.so.2 -l:libtensorflow_framework.so.2 -Wl,-rpath,$ORIGIN/tensorflow`;
    await runCommand(compiler, [`-I${nodeHeaders}`, ...flags.split(/\s+/)], directory);
    await verifyBinding(directory);
    await rm(target, { recursive: true, force: true });
    await rename(directory, target);
    return target;
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
