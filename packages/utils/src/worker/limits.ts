import { availableParallelism } from 'node:os';
import { InputError } from '../errors.js';
import { checkRange } from '../range.js';

/** Resource limits for one task of a worker process. */
export interface ResourceLimits {
  /** Wall-clock seconds for one file. Default: 60 seconds of processing for each page. */
  timeout?: number;
  /** Megabytes of resident memory, in addition to the loaded model. Default: 1536, plus 256 for each core. */
  maxMemory?: number;
}

export interface WorkerLimits extends ResourceLimits {
  /** Without `timeout`: seconds of processing without a call of `reportProgress`. Default: 60. */
  stallTimeout?: number;
}

export type LimitKind = 'timeout' | 'stall' | 'memory';

/** The longest delay that `setTimeout` supports. */
const MAX_TIMEOUT_SECONDS = 2_000_000;

/** Returns `maxMemory` or its default, which grows with the cores because each core processes a page. */
export function getMaxMemory({ maxMemory }: ResourceLimits): number {
  return maxMemory ?? 1536 + 256 * availableParallelism();
}

export const getStallTimeout = ({ stallTimeout = 60 }: WorkerLimits): number => stallTimeout;

export function checkLimits({ timeout, maxMemory }: ResourceLimits): void {
  if (timeout !== undefined) checkRange('timeout', timeout, 0.001, MAX_TIMEOUT_SECONDS);
  if (maxMemory !== undefined) checkRange('maxMemory', maxMemory, 1, 2 ** 24);
}

/** A task exceeded a resource limit. The caller adds the name of the file to the message. */
export class LimitError extends InputError {
  constructor(
    readonly kind: LimitKind,
    limits: WorkerLimits,
  ) {
    super(
      {
        timeout: `exceeded the time limit of ${limits.timeout} s (\`timeout\`)`,
        stall: `exceeded the time limit of ${getStallTimeout(limits)} s for one page (\`timeout\`)`,
        memory: `exceeded the memory limit of ${getMaxMemory(limits)} MB (\`maxMemory\`)`,
      }[kind],
    );
  }
}
