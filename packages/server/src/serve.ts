import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { checkRange, InputError } from '@relayout/utils';
import { type ResourceLimits, WorkerPool } from '@relayout/utils/node';
import type { FastifyInstance } from 'fastify';
import { createApp } from './app.js';
import type { ModelOptions, ServerProtocol } from './protocol.js';

export interface ServeOptions extends ModelOptions, Pick<ResourceLimits, 'maxMemory'> {
  /** Default: 127.0.0.1. */
  host?: string;
  /** Default: 8080. With 0, any free port. */
  port?: number;
  /** Allowed host names, besides `host`, `localhost` and IP addresses. */
  allowHost?: string[];
  /** The number of worker processes, each with a copy of the model. Default: 1. */
  workers?: number;
  /** The number of requests that may wait for a worker. Default: 16. */
  queue?: number;
  /** The maximum body size, in megabytes. Default: 32. */
  maxSize?: number;
  /** The time limit for one request in a worker, in seconds. Default: 120. */
  timeout?: number;
  /** Receives server-side failures. Default: `console.error`. */
  log?: (message: string) => void;
}

export interface Server {
  url: string;
  /** The licenses of the model's weights and training data, in one line, if it records any. */
  licences?: string;
  /** The process ids of the workers that are ready. */
  readonly pids: number[];
  /** Finishes the running requests, rejects the others, and stops. */
  close(): Promise<void>;
}

/** This resolves to the same file from `src` and from `dist`. */
const WORKER_SCRIPT = fileURLToPath(new URL('../dist/worker.js', import.meta.url));
/** Time for the last responses to reach their clients, before connections are closed. */
const SHUTDOWN_GRACE_MS = 1000;

/** Loads a model and serves it over HTTP. */
export async function serve({
  host = '127.0.0.1',
  port = 8080,
  allowHost = [],
  workers = 1,
  queue = 16,
  maxSize = 32,
  timeout = 120,
  maxMemory,
  log = console.error,
  ...modelOptions
}: ServeOptions = {}): Promise<Server> {
  checkRange('port', port, 0, 65_535);
  checkRange('workers', workers, 1, 256);
  checkRange('queue', queue, 0, 100_000);
  checkRange('maxSize', maxSize, 0.001, 256);
  // Node would listen on every interface.
  if (host === '') throw new InputError('`host` is empty; use 0.0.0.0 to listen on every interface');

  const pool = new WorkerPool<ServerProtocol>(WORKER_SCRIPT, modelOptions, { workers, timeout, maxMemory, log });
  let app: FastifyInstance | undefined;
  const close = async (): Promise<void> => {
    const closed = app?.close();
    await pool.close({ drain: true });
    // An open connection must not keep the server running.
    const timer = setTimeout(() => app?.server.closeAllConnections(), SHUTDOWN_GRACE_MS);
    await Promise.resolve(closed).finally(() => clearTimeout(timer));
  };
  try {
    const { endpoint, licences } = await pool.open();
    app = createApp(pool, { endpoint, capacity: workers + queue, maxSize, allowedHosts: [host, ...allowHost], log });
    await app.listen({ host, port });
    return {
      url: `http://${host.includes(':') ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
      licences,
      get pids() {
        return pool.pids;
      },
      close,
    };
  } catch (error) {
    await close();
    const isPortInUse = (error as NodeJS.ErrnoException).code === 'EADDRINUSE';
    throw isPortInUse ? new InputError(`port ${port} is in use; choose another with \`port\``) : error;
  }
}
