// Runs tasks in worker processes under time and memory limits, and replaces the workers that are killed or crash.
import { setTimeout as sleep } from 'node:timers/promises';
import { InputError } from '../errors.js';
import { checkLimits, LimitError, type WorkerLimits } from './limits.js';
import type { WorkerProtocol } from './run-worker.js';
import { WorkerExitError, WorkerProcess } from './worker-process.js';

export interface WorkerPoolOptions extends WorkerLimits {
  /** The number of processes. Default: 1. */
  workers?: number;
  /** The number of tasks that one process runs at a time. Default: 1. */
  concurrency?: number;
  /** Receives a line when a worker is replaced or cannot start. */
  log?: (message: string) => void;
}

/** The pool is closed, or has no worker and cannot start one. */
export class PoolUnavailableError extends Error {
  override name = 'PoolUnavailableError';
}

interface Request extends PromiseWithResolvers<unknown> {
  task: unknown;
  signal?: AbortSignal;
  /** Whether the task must have a worker to itself. */
  isExclusive: boolean;
  /** Whether another task has run beside it in the current attempt. */
  isShared: boolean;
}

const RESTART_DELAY_MS = 2000;
/** For a replacement worker's setup. The first workers have no timeout, because they may download the model. */
const RESTART_TIMEOUT_MS = 300_000;
/** A canceled task may finish within this time, which is cheaper than loading the model again. */
const CANCEL_GRACE_MS = 500;
/** Concurrency is halved when concurrent tasks exceed the memory limit, and grows by this much with each success. */
const CONCURRENCY_INCREMENT = 0.05;

/**
 * Concurrent tasks share one copy of the model, so a limit or a crash cannot be attributed to one of them. The pool
 * then runs each of them again alone, and only a task that fails alone is rejected.
 */
export class WorkerPool<Protocol extends WorkerProtocol> {
  private readonly processes = new Set<WorkerProcess>();
  /** The workers that are ready, with their running requests. */
  private readonly running = new Map<WorkerProcess, Set<Request>>();
  /** Workers that take no new task and are killed once idle. */
  private readonly draining = new WeakSet<WorkerProcess>();
  private readonly closing = new AbortController();
  private readonly limits: WorkerLimits;
  private queue: Request[] = [];
  private concurrency: number;
  private startError?: Error;

  /** `script` is the path of a module that calls `runWorker`. */
  constructor(
    private readonly script: string,
    private readonly setup: Protocol['setup'],
    private readonly options: WorkerPoolOptions = {},
  ) {
    this.limits = { timeout: options.timeout, maxMemory: options.maxMemory, stallTimeout: options.stallTimeout };
    checkLimits(this.limits);
    this.concurrency = options.concurrency ?? 1;
  }

  /** Starts the workers one after another, so that a model is downloaded once, and returns the first one's info. */
  async open(): Promise<Protocol['info']> {
    const info = await this.startWorker();
    for (let i = 1; i < (this.options.workers ?? 1); i++) await this.startWorker();
    return info;
  }

  get status(): { workers: number; running: number; waiting: number } {
    return { workers: this.running.size, running: this.listRunningRequests().length, waiting: this.queue.length };
  }

  get pids(): number[] {
    return [...this.running.keys()].flatMap(({ pid }) => pid ?? []);
  }

  get isAvailable(): boolean {
    return !this.closing.signal.aborted && (this.running.size > 0 || !this.startError);
  }

  /**
   * Runs a task. Aborting `signal` removes it from the queue, or kills its worker.
   *
   * @throws LimitError, WorkerExitError, PoolUnavailableError, or the task's own error.
   */
  run(task: Protocol['task'], signal?: AbortSignal): Promise<Protocol['result']> {
    const request: Request = { ...Promise.withResolvers(), task, signal, isExclusive: false, isShared: false };
    this.queue.push(request);
    signal?.addEventListener('abort', () => this.cancel(request), { once: true });
    this.dispatch();
    return request.promise;
  }

  /** Rejects the waiting tasks and ends the workers. With `drain`, the running tasks finish first. */
  async close({ drain = false } = {}): Promise<void> {
    this.closing.abort();
    this.dispatch();
    if (drain) await Promise.allSettled(this.listRunningRequests().map(({ promise }) => promise));
    for (const worker of this.processes) worker.kill();
    await Promise.all([...this.processes].map(({ exited }) => exited));
  }

  private listRunningRequests(): Request[] {
    return [...this.running.values()].flatMap((requests) => [...requests]);
  }

  private async startWorker(timeoutMs?: number): Promise<Protocol['info']> {
    const worker = new WorkerProcess(this.script);
    this.processes.add(worker);
    worker.exited.then(() => {
      this.processes.delete(worker);
      if (!this.running.delete(worker)) return;
      if (worker.exceededLimit === 'memory') this.concurrency = Math.max(1, this.concurrency / 2);
      this.replaceWorker();
    });
    const timer = timeoutMs && setTimeout(() => worker.kill(), timeoutMs);
    try {
      const info = await worker.sendSetup({ setup: this.setup, limits: this.limits });
      this.startError = undefined;
      this.running.set(worker, new Set());
      this.dispatch();
      return info;
    } catch (error) {
      worker.kill();
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  private async replaceWorker(): Promise<void> {
    const { signal } = this.closing;
    if (!signal.aborted) this.options.log?.('a worker ended; starting a replacement');
    while (!signal.aborted) {
      try {
        return void (await this.startWorker(RESTART_TIMEOUT_MS));
      } catch (error) {
        this.startError = new Error(`cannot start a worker: ${(error as Error).message}`);
        if (!signal.aborted) this.options.log?.(this.startError.message);
        this.dispatch();
        await sleep(RESTART_DELAY_MS, undefined, { signal }).catch(() => {});
      }
    }
  }

  private cancel(request: Request): void {
    this.dispatch();
    const killWorker = (): void => {
      for (const [worker, requests] of this.running) if (requests.has(request)) worker.kill();
    };
    if (this.listRunningRequests().includes(request)) setTimeout(killWorker, CANCEL_GRACE_MS).unref();
  }

  private findWorker({ isExclusive }: Request): WorkerProcess | undefined {
    for (const [worker, requests] of this.running) {
      const needsIsolation = isExclusive || [...requests].some((request) => request.isExclusive);
      const capacity = needsIsolation ? 1 : Math.floor(this.concurrency);
      if (worker.isAlive && !this.draining.has(worker) && requests.size < capacity) return worker;
    }
    return undefined;
  }

  private dispatch(): void {
    this.queue = this.queue.filter(({ signal, reject }) => {
      if (signal?.aborted) reject(signal.reason);
      else if (!this.isAvailable) reject(new PoolUnavailableError(this.startError?.message ?? 'the pool is closed'));
      else return true;
      return false;
    });
    while (this.queue.length > 0) {
      const worker = this.findWorker(this.queue[0]);
      if (!worker) return;
      this.execute(worker, this.queue.shift() as Request);
    }
  }

  private async execute(worker: WorkerProcess, request: Request): Promise<void> {
    const requests = (this.running.get(worker) as Set<Request>).add(request);
    for (const other of requests) other.isShared = requests.size > 1;
    const isFirstTask = worker.taskCount === 0;
    const { timeout } = this.limits;
    const timer = timeout && setTimeout(() => worker.kill('timeout'), 1000 * timeout);
    try {
      request.resolve(await worker.sendTask(request.task));
      this.concurrency = Math.min(this.concurrency + CONCURRENCY_INCREMENT, this.options.concurrency ?? 1);
    } catch (error) {
      const limit = worker.exceededLimit;
      if (request.signal?.aborted) request.reject(request.signal.reason);
      else if (!(error instanceof WorkerExitError)) request.reject(error);
      // WebAssembly memory never shrinks, so an earlier task may have used up the limit.
      else if (request.isShared || (limit === 'memory' && !isFirstTask)) this.retryAlone(request);
      else request.reject(limit ? new LimitError(limit, this.limits) : error);
      // After an unexpected exception, WebAssembly or native code may be in any state.
      if (!(error instanceof InputError)) this.draining.add(worker);
    }
    clearTimeout(timer);
    requests.delete(request);
    if (requests.size === 0 && this.draining.has(worker)) worker.kill();
    this.dispatch();
  }

  private retryAlone(request: Request): void {
    request.isExclusive = true;
    this.queue.splice(this.queue.findLastIndex(({ isExclusive }) => isExclusive) + 1, 0, request);
  }
}
