// Distributes concurrent runs over worker threads. A single run scales poorly, as half of its time is in small
// operations.
import { availableParallelism } from 'node:os';
import type { Piscina } from 'piscina';
import type { HostTensors, Session } from '../../session.js';

/** Resolves to the built worker both from source and from the bundle. */
const WORKER_URL = new URL(import.meta.url.endsWith('.ts') ? '../../../dist/worker.js' : 'worker.js', import.meta.url)
  .href;
/** Each worker holds a copy of the weight matrices. With more cores than this, each worker uses several threads. */
const MAX_WORKERS = 4;
/** Starting the workers costs about as much time as they save on this many runs. */
const MIN_CONCURRENT_RUNS = 24;

export interface WorkerSettings {
  directory: string;
  names: string[];
  threadCount: number;
}

export interface WorkerTask {
  program: string;
  inputs: HostTensors;
}

async function createWorkerPool(directory: string, names: string[]): Promise<Piscina<WorkerTask, HostTensors>> {
  const { Piscina } = await import('piscina');
  const count = Math.min(MAX_WORKERS, availableParallelism());
  const workerData: WorkerSettings = { directory, names, threadCount: Math.floor(availableParallelism() / count) };
  const pool = new Piscina({ filename: WORKER_URL, workerData, minThreads: count, maxThreads: count, execArgv: [] });
  // A worker error also rejects the affected runs, which handle it.
  return pool.on('error', () => {});
}

/**
 * Adds a worker pool to `local`, a session of the graphs in `directory`. A run with no concurrent one stays on `local`.
 */
export function withWorkerPool(local: Session, directory: string, names: string[]): Session {
  if (availableParallelism() === 1) return local;
  let pool: ReturnType<typeof createWorkerPool> | undefined;
  let pending = 0;
  let concurrentRuns = 0;
  let hasPoolFailed = false;

  async function dispatch(program: string, inputs: HostTensors): Promise<HostTensors> {
    if (pending === 1 || hasPoolFailed || ++concurrentRuns < MIN_CONCURRENT_RUNS) return local.run(program, inputs);
    pool ??= createWorkerPool(directory, names);
    try {
      return await (await pool).run({ program, inputs });
    } catch {
      // The files may have been evicted from the cache since `local` opened them. An invalid input fails again below.
      hasPoolFailed = true;
      return local.run(program, inputs);
    }
  }

  return {
    ...local,
    run(program, inputs) {
      pending++;
      return dispatch(program, inputs).finally(() => pending--);
    },
    async close() {
      await (await pool)?.close();
      await local.close();
    },
  };
}
