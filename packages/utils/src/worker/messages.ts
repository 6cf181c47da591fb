// The IPC protocol between a worker process and its parent.
import type { WorkerLimits } from './limits.js';

/** The file descriptor on which a worker's watchdog writes the `LimitKind` before it kills the process. */
export const LIMIT_REPORT_FD = 4;

/** The parent's first message is the setup. Its reply has id 0. */
export interface SetupRequest {
  setup: unknown;
  limits: WorkerLimits;
}

export interface TaskRequest {
  id: number;
  task: unknown;
}

export type Reply =
  { id: number; result: unknown } | { id: number; error: { message: string; stack?: string; isInputError: boolean } };
