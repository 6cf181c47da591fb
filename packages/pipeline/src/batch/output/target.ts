import { InputError } from '@relayout/utils';
import type { Framing, OutputFormat } from '../formats/format.js';

/** What determines a job's results. An output is continued only with the same settings. */
export interface JobSettings {
  format: string;
  /** The model's fingerprint. */
  model?: string;
  options: Record<string, unknown>;
}

export interface OutputTarget extends Pick<OutputFormat, 'render'> {
  path: string;
  /** The file that records are appended to: `path` with links resolved, or the `rows` file if there is `render`. */
  recordsPath: string;
  framing: Required<Framing>;
  /** The `JobSettings`, as JSON. */
  settings: string;
}

const CONFLICTS = {
  exists: 'it already exists',
  settings: 'it was written with another model or other options',
  edited: 'it has been edited since the job wrote it',
};

/** The output has content that continuing the job could destroy. */
export class OutputConflictError extends InputError {
  constructor(path: string, conflict: keyof typeof CONFLICTS) {
    super(`${path}: ${CONFLICTS[conflict]}; choose another file, or replace it with \`overwrite\``);
  }
}
