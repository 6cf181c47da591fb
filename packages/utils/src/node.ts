// Utilities that need Node's built-in modules.
export * from './atomic-write.js';
export * from './cache/directory.js';
export * from './cache/document-cache.js';
export * from './cache/eviction.js';
export { downloadFile, redactUrl, sendRequest } from './download.js';
export * from './lock.js';
export { mapPages, reportProgress } from './parallel.js';
export { LimitError, type ResourceLimits } from './worker/limits.js';
export * from './worker/pool.js';
export * from './worker/run-worker.js';
export { WorkerExitError } from './worker/worker-process.js';
