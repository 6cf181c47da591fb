import { existsSync, statSync } from 'node:fs';
import { InputError } from '@relayout/utils';
import { acquireLock } from '@relayout/utils/node';
import type { Framing, OutputFormat } from '../formats/format.js';
import { type Input, resolveLinks } from '../inputs.js';
import { FileOutput } from './file-output.js';
import type { Output } from './output.js';
import { getJournalPath } from './paths.js';
import type { JobSettings } from './target.js';

/** Makes the caller the only writer of the output at `path`. */
export function lockOutput(path: string): Disposable {
  const stats = existsSync(path) ? statSync(path) : undefined;
  if (stats && !stats.isFile())
    throw new InputError(`${path}: is ${stats.isDirectory() ? 'a directory' : 'a device or a pipe'}, expected a file`);
  return acquireLock(getJournalPath(resolveLinks(path), 'lock'), `${path}: another job is writing to this file`);
}

/** Opens the output at each of `paths`, which the caller has locked. If one is refused, none is modified. */
export async function openFileOutputs(
  paths: readonly string[],
  framings: readonly Framing[],
  { render, hasByteOrderMark }: OutputFormat,
  job: { settings: JobSettings; inputs: readonly Input[]; overwrite?: boolean },
): Promise<Output[]> {
  const outputs: FileOutput[] = [];
  for (const [index, path] of paths.entries()) {
    const { header = '', separator = '', footer = '' } = framings[index];
    const target = {
      path,
      recordsPath: render ? getJournalPath(path, 'rows') : resolveLinks(path),
      framing: { header: hasByteOrderMark ? `\uFEFF${header}` : header, separator, footer },
      settings: JSON.stringify(job.settings),
      render,
    };
    outputs.push(await FileOutput.open(target, job.inputs, job.overwrite));
  }
  for (const output of outputs) await output.start();
  return outputs;
}
