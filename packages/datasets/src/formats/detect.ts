import { dirname, extname, join, resolve, sep } from 'node:path';
import { InputError } from '@relayout/utils';
import { JSON_FILE, PARQUET_FILE, readHead, readRecords } from '../io/records.js';
import { readWorkbookHead, WORKBOOK_FILE } from '../value-table/xlsx.js';
import type { DatasetFormat, FileSample } from './format.js';
import { FORMATS, SUPERSEDED_FORMATS } from './registry.js';
import { values } from './values.js';

const TEXT_FILE = /\.(txt|csv|tsv|xml)$/i;
/** These are cheap to sample, and a label file may be among any number of others. */
const ALWAYS_SAMPLED_FILE = /\.(txt|csv)$/i;
/** For each extension. A directory's remaining files are assumed to have the same format. */
const MAX_SAMPLES_PER_DIRECTORY = 16;

export interface DetectedFormat {
  format: DatasetFormat;
  /** The files to read. */
  files: string[];
}

async function readFirstRecord(path: string): Promise<FileSample['record']> {
  for await (const { value } of readRecords(path)) return Object(value);
  return {};
}

/** Detects the format of `files` from their contents. `readError` is the first error from a file that could not be parsed. */
export async function detectFormat(
  root: string,
  files: readonly string[],
): Promise<{ detected?: DetectedFormat; readError?: InputError }> {
  const pathsByFormat = new Map<DatasetFormat, string[]>();
  const sampleCounts = new Map<string, number>();
  let readError: InputError | undefined;
  for (const path of files) {
    const hasRecords = JSON_FILE.test(path) || PARQUET_FILE.test(path);
    const isWorkbook = WORKBOOK_FILE.test(path);
    if (!hasRecords && !isWorkbook && !TEXT_FILE.test(path)) continue;
    const group = join(dirname(path), extname(path));
    const sampleCount = (sampleCounts.get(group) ?? 0) + 1;
    sampleCounts.set(group, sampleCount);
    const mustSample = pathsByFormat.has(values) || values.pathPattern.test(path) || ALWAYS_SAMPLED_FILE.test(path);
    if (sampleCount > MAX_SAMPLES_PER_DIRECTORY && !mustSample) continue;

    const sample = { path, head: isWorkbook ? '' : await readHead(path), record: {} };
    try {
      if (isWorkbook) sample.head = await readWorkbookHead(path);
      if (hasRecords) sample.record = await readFirstRecord(path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      readError ??= error;
    }
    const format = FORMATS.find(({ recognizes }) => recognizes(sample));
    if (format) pathsByFormat.getOrInsert(format, []).push(path);
  }

  for (const [format, superseded] of SUPERSEDED_FORMATS) {
    if (pathsByFormat.has(format)) for (const other of superseded) pathsByFormat.delete(other);
  }
  // Other datasets may include tables of their own.
  if (pathsByFormat.size > 1) pathsByFormat.delete(values);
  if (pathsByFormat.size > 1) {
    const examples = [...pathsByFormat].slice(0, 3).map(([{ name }, [path]]) => `${name} (${path})`);
    throw new InputError(`${root}: holds more than one data set, such as ${examples.join(' and ')}; give one of them`);
  }
  for (const [format, paths] of pathsByFormat) {
    const recognized = new Set(paths);
    const belongs = (path: string): boolean =>
      recognized.has(path) || format.pathPattern.test(resolve(path).replaceAll(sep, '/'));
    return { detected: { format, files: files.filter(belongs) }, readError };
  }
  return { readError };
}
