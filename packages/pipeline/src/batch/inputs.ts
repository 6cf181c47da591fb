// A job's input files: listing them, and identifying them by path and by content.
import { createHash } from 'node:crypto';
import { createReadStream, existsSync, realpathSync, type Stats, statSync } from 'node:fs';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError } from '@relayout/utils';
import { HASH_LENGTH } from './output/journal.js';
import { getJournalPath, getOwningOutput } from './output/paths.js';
import { readRange } from './output/records.js';

/** Above the readers' size limit, so that a larger file is refused without being read to its end. */
const MAX_READ_BYTES = 2 ** 28 + 1;
/** The start of a journal of version 1 or later. */
const JOURNAL_START = /^\{"(stamp|journalVersion)":/;

function tryStat(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

/** Returns the real path, or the absolute path if the file does not exist. */
export function resolveLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return resolve(path);
  }
}

/** Resolves links in the directory only: two links to one file are two inputs. */
export const getCanonicalPath = (path: string): string => join(resolveLinks(dirname(path)), basename(path));

/** Converts an absolute path to a portable one, relative to the directory of `out`. */
export const getRelativePath = (out: string, absolutePath: string): string =>
  relative(resolveLinks(dirname(out)), absolutePath).replaceAll(sep, '/');

export const getAbsolutePath = (out: string, relativePath: string): string =>
  resolve(resolveLinks(dirname(out)), relativePath);

async function hashChunks(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of chunks) hash.update(chunk);
  return hash.digest('hex').slice(0, HASH_LENGTH);
}

/** Returns `computeHash` of a file's content, or undefined if it cannot be read. */
export function hashFile(path: string): Promise<string | undefined> {
  return hashChunks(createReadStream(path, { end: MAX_READ_BYTES })).catch(() => undefined);
}

export class Input {
  readonly absolutePath: string;
  private hash?: Promise<string | undefined>;
  private bytes?: Promise<Buffer>;

  /** `source` is the path as the caller gave it. */
  constructor(readonly source: string) {
    this.absolutePath = getCanonicalPath(source);
  }

  /** Returns the content of a pipe or an inherited descriptor, which a worker process could not open. */
  readIfStream(): Promise<Buffer> | undefined {
    const stats = tryStat(this.source);
    const isDescriptor = /^\/(dev\/(stdin$|fd\/)|proc\/self\/fd\/)/.test(this.source);
    if (stats && !stats.isDirectory() && (isDescriptor || !stats.isFile()))
      this.bytes ??= buffer(createReadStream(this.source, { end: MAX_READ_BYTES }));
    return this.bytes;
  }

  /** Returns the content hash at the time of the first call, or undefined if the file cannot be read. */
  getHash(): Promise<string | undefined> {
    this.hash ??= this.readIfStream()?.then((bytes) => hashChunks([bytes])) ?? hashFile(this.source);
    return this.hash.catch(() => undefined);
  }
}

/** The readers are imported only for a directory, because they slow the start of a job on one file. */
async function expandPath(path: string): Promise<string[]> {
  return tryStat(path)?.isDirectory() ? (await import('@relayout/readers')).listFiles(path) : [path];
}

function isJournal(path: string): boolean {
  try {
    return path.endsWith('.journal') && JOURNAL_START.test(readRange(path, 0, 32).toString());
  } catch {
    return false;
  }
}

/** Whether two paths lead to one file, through any kind of link. */
export function isSameFile(a: string, b: string): boolean {
  const [statsA, statsB] = [tryStat(a), tryStat(b)];
  if (!statsA || !statsB) return getCanonicalPath(a) === getCanonicalPath(b);
  return statsA.dev === statsB.dev && statsA.ino === statsB.ino && statsA.birthtimeMs === statsB.birthtimeMs;
}

/**
 * Lists the files at and below `paths`, each once. A directory's files exclude the outputs of this and other jobs.
 *
 * @throws InputError if one of `outputs` is an input.
 */
export async function listInputs(
  paths: readonly string[],
  outputs: readonly string[],
  html?: string,
): Promise<Input[]> {
  const listed = (await Promise.all(paths.map(expandPath))).flat().map((source) => new Input(source));
  const explicitPaths = new Set(paths);
  for (const out of outputs) {
    // A file in an input directory is an earlier output only if it has a journal.
    const isDocument =
      tryStat(out)?.size && !existsSync(getJournalPath(out)) && !existsSync(getJournalPath(out, 'next'));
    const candidates = isDocument ? listed.map(({ source }) => source) : paths;
    if (candidates.some((path) => isSameFile(path, out) || isSameFile(path, getJournalPath(out))))
      throw new InputError(`${out}: it already exists as an input, and the output cannot also be an input`);
  }

  const excluded = new Set([
    ...[...outputs, ...(html ? [html] : [])].map(getCanonicalPath),
    ...listed.flatMap(({ absolutePath }) => (isJournal(absolutePath) ? getOwningOutput(absolutePath) : [])),
  ]);
  const inputs = new Map<string, Input>();
  for (const input of listed)
    if (explicitPaths.has(input.source) || !excluded.has(getOwningOutput(input.absolutePath)))
      inputs.getOrInsert(input.absolutePath, input);
  if (inputs.size === 0) throw new InputError(`${paths.join(', ')}: contains no input files`);
  return [...inputs.values()];
}
