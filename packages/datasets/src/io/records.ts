// A data set's files as text, lines and records.
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { InputError, parseJson } from '@relayout/utils';

export const JSON_FILE = /\.(json|jsonl|ndjson)(\.gz)?$/i;
export const PARQUET_FILE = /\.parquet$/i;
const JSON_LINES_FILE = /\.(jsonl|ndjson)(\.gz)?$/i;
/** A byte-order mark, or two ASCII characters in UTF-16. */
const UTF_16_START = /^(\xff\xfe|\xfe\xff|.\0.\0|\0.\0.)/s;
/** The longest text that is parsed at once: a JSON file, or one line of a longer file. */
const MAX_TEXT_LENGTH = 2 ** 28;

/** A JSON file's value, an item of its top-level list, a line of JSONL, or a row of a parquet file. */
export interface DataRecord {
  value: unknown;
  /** The file and the location in it, for errors. */
  source: string;
  /** False where the record is the whole file. */
  isListItem: boolean;
}

function toReadError(path: string, error: unknown): InputError {
  if (error instanceof InputError) return error;
  const { code, message } = error as NodeJS.ErrnoException;
  return new InputError(`${path}: ${code === 'ENOENT' ? 'no such file or directory' : `cannot be read (${message})`}`);
}

/** Streams a file's bytes, decompressed if its name ends in `.gz`. */
async function* readChunks(path: string): AsyncGenerator<Buffer> {
  const file = createReadStream(path);
  try {
    // A pipeline's errors also reach the loop, through its last stream.
    yield* /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file;
  } catch (error) {
    throw toReadError(path, error);
  }
}

/** Streams a file's text, which must be UTF-8. */
async function* readTextChunks(path: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let line = 1;
  const decode = (bytes?: Buffer): string => {
    try {
      return decoder.decode(bytes, { stream: bytes !== undefined });
    } catch {
      // A chunk may start in the middle of a valid character.
      const [validPrefix] = `${bytes ?? ''}`.replace(/^\ufffd+/, '').split(/[\ufffd\0]/, 1);
      throw new InputError(`${path}: line ${line + validPrefix.split('\n').length - 1}: not UTF-8; save it as UTF-8`);
    }
  };
  for await (const bytes of readChunks(path)) {
    if (line === 1 && UTF_16_START.test(bytes.toString('latin1', 0, 4))) {
      throw new InputError(`${path}: the encoding is UTF-16; save it as UTF-8 (in Excel: "CSV UTF-8" or .xlsx)`);
    }
    const chunk = decode(bytes);
    line += chunk.split('\n').length - 1;
    yield chunk;
  }
  yield decode();
}

function checkLength(length: number, source: string): void {
  if (length > MAX_TEXT_LENGTH)
    throw new InputError(`${source}: longer than the limit of ${MAX_TEXT_LENGTH / 2 ** 20} MB`);
}

/**
 * Reads the start of a file for format detection. NULs are removed, so that a UTF-16 file is detected and then
 * reported.
 */
export async function readHead(path: string): Promise<string> {
  for await (const bytes of readChunks(path))
    return new TextDecoder().decode(bytes.subarray(0, 4096)).replace(/^\ufffd+|\0/g, '');
  return '';
}

export async function readText(path: string): Promise<string> {
  let text = '';
  for await (const chunk of readTextChunks(path)) {
    text += chunk;
    checkLength(text.length, path);
  }
  return text;
}

export async function readJson(path: string): Promise<unknown> {
  return parseJson(await readText(path), path);
}

/** Streams a file's non-blank lines, trimmed, each with its location for errors. */
export async function* readLines(path: string): AsyncGenerator<{ text: string; source: string }> {
  let line = '';
  let lineNumber = 1;
  let afterReturn = false;
  const getLocation = (): string => `${path}: line ${lineNumber}`;
  for await (const chunk of readTextChunks(path)) {
    // A CRLF may span two chunks.
    const parts = chunk.slice(afterReturn && chunk[0] === '\n' ? 1 : 0).split(/\r\n?|\n/);
    afterReturn = chunk.endsWith('\r');
    for (const [i, part] of parts.entries()) {
      if (i > 0) {
        if (line.trim() !== '') yield { text: line.trim(), source: getLocation() };
        [line, lineNumber] = ['', lineNumber + 1];
      }
      line += part;
    }
    checkLength(line.length, getLocation());
  }
  if (line.trim() !== '') yield { text: line.trim(), source: getLocation() };
}

export async function* readRecords(path: string): AsyncGenerator<DataRecord> {
  if (JSON_LINES_FILE.test(path)) {
    for await (const { text, source } of readLines(path))
      yield { value: parseJson(text, source), source, isListItem: true };
    return;
  }
  const value = await (PARQUET_FILE.test(path) ? readParquet(path) : readJson(path));
  if (!Array.isArray(value)) yield { value, source: path, isListItem: false };
  else
    for (const [i, item] of value.entries()) yield { value: item, source: `${path}: item ${i + 1}`, isListItem: true };
}

/** Reads only the annotation column, since the image column can be gigabytes. */
async function readParquet(path: string): Promise<unknown[]> {
  const { asyncBufferFromFile, parquetReadObjects } = await import('hyparquet');
  try {
    return await parquetReadObjects({ file: await asyncBufferFromFile(path), columns: ['ground_truth'] });
  } catch (error) {
    throw toReadError(path, error);
  }
}
