import type { ReadOptions } from '@relayout/readers';
import type { Placement } from '@relayout/runtime';
import { InputError } from '@relayout/utils';
import type { ResourceLimits } from '@relayout/utils/node';
import type { Extractor } from '../extractor.js';
import type { OutputFormat } from './formats/format.js';

export type JobEvent =
  | { type: 'start'; total: number; skipped: number; model?: Extractor['config']; licenses?: string }
  | { type: 'done'; file: string }
  | { type: 'failed'; file: string; message: string };

export interface JobOptions extends ReadOptions, Partial<Placement>, ResourceLimits {
  /** Default: the bundled `forms`. With false, each result is the document's words in reading order. */
  model?: string | false;
  /** A name from `listOutputFormats`, or an implementation. Default: by the extension of `out`, or else `jsonl`. */
  format?: string | OutputFormat;
  /** Passed to the format's `createSerializer`. */
  formatOptions?: Record<string, unknown>;
  /** The file to write, or to continue if the same job wrote it. Without it, results go to `stream`. */
  out?: string;
  /** Whether to replace `out` instead of continuing it. */
  overwrite?: boolean;
  /** An HTML report to write. It includes the documents that are already in `out`. */
  html?: string;
  /** Default: standard output. */
  stream?: NodeJS.WritableStream;
  /** URLs of modules for the worker process to import first, such as one that registers a task or an OCR engine. */
  preload?: readonly string[];
  onEvent?: (event: JobEvent) => void;
}

export interface JobResult {
  done: number;
  /** The number of files whose results were already in `out`. */
  skipped: number;
  failed: number;
}

/** The options of the job itself. All others are for the model and the readers. */
const JOB_KEYS = 'model format formatOptions out overwrite html stream preload onEvent timeout maxMemory'.split(' ');
/** The options that may change between two runs of one job. A password must also stay out of the journal. */
const UNRECORDED_KEYS = ['engine', 'device', 'precision', 'cache', 'password'];

/** Returns `options` without the keys in `omittedKeys`, sorted by key. */
function omitKeys(options: object, omittedKeys: readonly string[]): Record<string, unknown> {
  const entries = Object.entries(options).filter(([key, value]) => value !== undefined && !omittedKeys.includes(key));
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Returns the options for the model and the readers, which are sent to the worker process. */
export function getWorkerOptions(options: JobOptions): ReadOptions & Partial<Placement> {
  const workerOptions = omitKeys(options, JOB_KEYS);
  for (const [key, value] of Object.entries(workerOptions)) {
    try {
      structuredClone(value);
    } catch {
      throw new InputError(`\`${key}\` must be plain data, for a worker process; register code with \`preload\``);
    }
  }
  return workerOptions;
}

/** Returns the options that determine the results, for the journal. */
export function getRecordedOptions(options: JobOptions): Record<string, unknown> {
  return omitKeys({ ...getWorkerOptions(options), ...options.formatOptions }, UNRECORDED_KEYS);
}
