// A thread in each worker process. It keeps running while the main thread is blocked in WebAssembly or native code.
import { Worker } from 'node:worker_threads';
import { getMaxMemory, getStallTimeout, type LimitKind, type WorkerLimits } from './limits.js';
import { LIMIT_REPORT_FD } from './messages.js';

const POLL_INTERVAL_MS = 50;
const HEARTBEAT_INTERVAL_MS = 1000;
/** A task that blocks the main thread also blocks the concurrent tasks, so the pool isolates it early. */
const SHARED_BLOCKING_TIMEOUT_MS = 10_000;

/** Counters in shared memory, each a one-element array that the main thread writes. */
type Counters = Record<'taskCount' | 'progress' | 'heartbeat' | 'maxRssMegabytes' | 'stallTimeoutMs', Int32Array>;

interface WatchdogData {
  counters: Counters;
  parentPid: number;
  temporaryDirectory: string;
  reportFd: number;
  pollIntervalMs: number;
  blockingTimeoutMs: number;
}

/** The thread's code. It is passed as source text, so it may refer to nothing else in this module. */
function runWatchdogThread(): void {
  const { rmSync, writeSync } = process.getBuiltinModule('node:fs');
  const data: WatchdogData = process.getBuiltinModule('node:worker_threads').workerData;
  const { counters } = data;
  let previous = { wallMs: performance.now(), cpuMs: 0, progress: 0, heartbeat: 0 };
  let stalledMs = 0;
  let blockedMs = 0;
  setInterval(() => {
    // On POSIX systems an orphan gets a new parent. On Windows, libuv's job object kills it.
    if (process.ppid !== data.parentPid) {
      try {
        rmSync(data.temporaryDirectory, { recursive: true, force: true, maxRetries: 3 });
      } finally {
        process.kill(process.pid, 'SIGKILL');
      }
    }
    const { user, system } = process.cpuUsage();
    const [taskCount, progress, heartbeat] = [counters.taskCount[0], counters.progress[0], counters.heartbeat[0]];
    const current = { wallMs: performance.now(), cpuMs: (user + system) / 1000, progress, heartbeat };
    // Time without a CPU does not count, so a busy or suspended machine fails no file. The minimum ends a deadlock.
    const elapsedMs = Math.max(
      Math.min(current.wallMs - previous.wallMs, current.cpuMs - previous.cpuMs),
      data.pollIntervalMs / 10,
    );
    stalledMs = progress === previous.progress ? stalledMs + elapsedMs : 0;
    blockedMs = heartbeat === previous.heartbeat && taskCount > 1 ? blockedMs + elapsedMs : 0;
    previous = current;
    if (taskCount === 0) return;

    let exceeded: LimitKind | undefined;
    if (process.memoryUsage.rss() / 2 ** 20 > counters.maxRssMegabytes[0]) exceeded = 'memory';
    else if (stalledMs > (counters.stallTimeoutMs[0] || Infinity) || blockedMs > data.blockingTimeoutMs)
      exceeded = 'stall';
    if (!exceeded) return;
    try {
      writeSync(data.reportFd, exceeded);
    } finally {
      process.kill(process.pid, 'SIGKILL');
    }
  }, data.pollIntervalMs);
}

/** Kills this process when its parent ends, or when a task exceeds the memory limit or the stall timeout. */
export class Watchdog {
  private readonly counters = Object.fromEntries(
    ['taskCount', 'progress', 'heartbeat', 'maxRssMegabytes', 'stallTimeoutMs'].map((name) => [
      name,
      new Int32Array(new SharedArrayBuffer(4)),
    ]),
  ) as unknown as Counters;

  constructor(parentPid: number, temporaryDirectory: string) {
    const workerData: WatchdogData = {
      counters: this.counters,
      parentPid,
      temporaryDirectory,
      reportFd: LIMIT_REPORT_FD,
      pollIntervalMs: POLL_INTERVAL_MS,
      blockingTimeoutMs: SHARED_BLOCKING_TIMEOUT_MS,
    };
    new Worker(`(${runWatchdogThread})()`, { eval: true, workerData }).unref();
    setInterval(() => Atomics.add(this.counters.heartbeat, 0, 1), HEARTBEAT_INTERVAL_MS).unref();
  }

  /** Call this once the model is loaded: the memory limit is relative to the current resident size. */
  setLimits(limits: WorkerLimits): void {
    Atomics.store(this.counters.maxRssMegabytes, 0, process.memoryUsage.rss() / 2 ** 20 + getMaxMemory(limits));
    Atomics.store(this.counters.stallTimeoutMs, 0, limits.timeout === undefined ? 1000 * getStallTimeout(limits) : 0);
  }

  resetStallTimeout(): void {
    Atomics.add(this.counters.progress, 0, 1);
  }

  /** Runs `task` with the limits enforced. */
  async watch<T>(task: () => Promise<T>): Promise<T> {
    this.resetStallTimeout();
    Atomics.add(this.counters.taskCount, 0, 1);
    try {
      return await task();
    } finally {
      this.resetStallTimeout();
      Atomics.sub(this.counters.taskCount, 0, 1);
    }
  }
}
