import { type ChildProcess, fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { resolve } from 'node:path';
import { InputError } from '../errors.js';
import type { LimitKind } from './limits.js';
import { LIMIT_REPORT_FD, type Reply, type SetupRequest, type TaskRequest } from './messages.js';

/** The worker process ended before it replied. */
export class WorkerExitError extends Error {
  override name = 'WorkerExitError';
}

/**
 * The parent's handle of a worker. Workers are processes because a thread's WebAssembly and native memory cannot be
 * limited, and because TensorFlow's binding cannot load in a second thread.
 */
export class WorkerProcess {
  /** Resolves once the process has ended and its temporary files are deleted. */
  readonly exited: Promise<void>;
  isAlive = true;
  /** The limit for which the process was killed, if any. */
  exceededLimit?: LimitKind;
  /** The number of tasks sent so far. */
  taskCount = 0;
  private readonly child: ChildProcess;
  private readonly pending = new Map<number, PromiseWithResolvers<unknown>>();

  constructor(script: string) {
    const temporaryDirectory = resolve(tmpdir(), `relayout-worker-${randomUUID()}`);
    this.child = fork(script, [String(process.pid), temporaryDirectory], {
      execArgv: [],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'inherit', 'ipc', 'pipe'],
    });
    this.child.stdio?.[LIMIT_REPORT_FD]?.on('data', (kind: Buffer) => this.kill(String(kind) as LimitKind));
    this.child.on('message', (reply: Reply) => this.receive(reply));
    this.child.on('exit', () => this.kill());
    this.exited = new Promise<string>((resolveCause) => {
      this.child.on('close', (code, signal) => resolveCause(signal ?? `exit code ${code}`));
      this.child.on('error', ({ message }) => resolveCause(message));
    }).then(async (cause) => {
      this.kill();
      await rm(temporaryDirectory, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
      for (const { reject } of this.pending.values())
        reject(new WorkerExitError(`the worker process ended unexpectedly (${cause})`));
    });
  }

  get pid(): number | undefined {
    return this.child.pid;
  }

  sendSetup(request: SetupRequest): Promise<unknown> {
    return this.send(0, request);
  }

  sendTask(task: unknown): Promise<unknown> {
    const id = ++this.taskCount;
    return this.send(id, { id, task });
  }

  kill(exceededLimit?: LimitKind): void {
    this.isAlive = false;
    this.exceededLimit ??= exceededLimit;
    this.child.kill('SIGKILL');
  }

  private async send(id: number, request: SetupRequest | TaskRequest): Promise<unknown> {
    // A write fails only if the process has ended, which rejects the pending requests.
    this.child.send(request, () => {});
    const reply = Promise.withResolvers();
    this.pending.set(id, reply);
    return reply.promise;
  }

  private receive(reply: Reply): void {
    const request = this.pending.get(reply.id);
    this.pending.delete(reply.id);
    if ('result' in reply) request?.resolve(reply.result);
    else {
      const { message, stack, isInputError } = reply.error;
      request?.reject(Object.assign(isInputError ? new InputError(message) : new Error(message), { stack }));
    }
  }
}
