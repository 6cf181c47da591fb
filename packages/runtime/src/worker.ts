// Entry point of the workers in engines/onnx/worker-pool.ts.
import { Piscina } from 'piscina';
import { openFiles } from './engines/onnx/session.js';
import type { WorkerSettings, WorkerTask } from './engines/onnx/worker-pool.js';
import type { HostTensors, Session } from './session.js';

const { directory, names, threadCount }: WorkerSettings = Piscina.workerData;
let session: Promise<Session> | undefined;

export default async function run({ program, inputs }: WorkerTask): Promise<HostTensors> {
  session ??= openFiles(directory, names, threadCount);
  return (await session).run(program, inputs);
}
