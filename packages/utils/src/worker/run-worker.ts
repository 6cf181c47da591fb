// The worker process's side of a WorkerPool.
import { rmSync } from 'node:fs';
import { flushCompileCache } from 'node:module';
import { InputError } from '../errors.js';
import { progressChannel } from '../parallel.js';
import type { Reply, SetupRequest, TaskRequest } from './messages.js';
import { Watchdog } from './watchdog.js';

/** The types of a worker's messages. All must be serializable by `structuredClone`. */
export interface WorkerProtocol {
  setup: unknown;
  /** What the worker reports once it is ready. */
  info: unknown;
  task: unknown;
  result: unknown;
}

export interface TaskHandler<Protocol extends WorkerProtocol> {
  info: Protocol['info'];
  runTask(task: Protocol['task']): Promise<Protocol['result']>;
}

async function sendReply(id: number, computeResult: () => Promise<unknown>): Promise<void> {
  // The callback absorbs EPIPE after the parent has ended.
  const send = (reply: Reply): unknown => process.send?.(reply, undefined, undefined, () => {});
  try {
    const result = await computeResult();
    // Node saves the compile cache on exit, but a worker is always killed.
    if (id === 1) flushCompileCache();
    send({ id, result });
  } catch (error) {
    const { message, stack } = error instanceof Error ? error : new Error(String(error));
    send({ id, error: { message, stack, isInputError: error instanceof InputError } });
  }
}

/**
 * The entry point of a worker script. `createHandler` loads whatever the tasks need. It may create
 * `temporaryDirectory`, which is deleted however the process or its parent ends.
 */
export function runWorker<Protocol extends WorkerProtocol>(
  createHandler: (setup: Protocol['setup'], temporaryDirectory: string) => Promise<TaskHandler<Protocol>>,
): void {
  const [parentPid, temporaryDirectory] = process.argv.slice(2);
  const watchdog = new Watchdog(Number(parentPid), temporaryDirectory);
  progressChannel.subscribe(() => watchdog.resetStallTimeout());
  // A terminal or a service manager signals the whole process group, but the parent decides when its workers stop.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => {});
  process.on('disconnect', () => {
    rmSync(temporaryDirectory, { recursive: true, force: true, maxRetries: 3 });
    process.kill(process.pid, 'SIGKILL');
  });

  process.once('message', ({ setup, limits }: SetupRequest) =>
    sendReply(0, async () => {
      const handler = await createHandler(setup, temporaryDirectory);
      watchdog.setLimits(limits);
      process.on('message', ({ id, task }: TaskRequest) =>
        sendReply(id, () => watchdog.watch(() => handler.runTask(task))),
      );
      return handler.info;
    }),
  );
}
