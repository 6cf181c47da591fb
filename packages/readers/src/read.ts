import type { Document } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { readInput } from './files.js';
import { checkBytes, MAX_FILE_BYTES, MAX_TEXT_BYTES } from './limits.js';
import type { ReadOptions } from './options.js';
import { describeUnsupportedFormat, detectBinaryFormat } from './signature.js';

/** Reads a PDF, a scan, an OCR engine's output or a Document's JSON. The format is detected by content. */
export async function readDocument(path: string, options: ReadOptions = {}): Promise<Document> {
  return read(await readInput(path), path, { ...options, cache: options.cache ?? true }, path);
}

/** Reads a file that is already in memory. `name` identifies it in errors and in the result. */
export function readBytes(bytes: Uint8Array, name: string, options: ReadOptions = {}): Promise<Document> {
  return read(bytes, name, options);
}

async function read(bytes: Uint8Array, source: string, options: ReadOptions, path?: string): Promise<Document> {
  checkBytes(source, bytes.length, MAX_FILE_BYTES);
  const format = detectBinaryFormat(bytes);
  if (format === 'PDF') return (await import('./pdf/read.js')).readPdf(bytes, source, options);
  if (format) return { source, pages: await (await import('./image/read.js')).readImage(bytes, source, options, path) };

  const unsupportedFormat = describeUnsupportedFormat(bytes);
  if (unsupportedFormat) throw new InputError(`${source}: it is ${unsupportedFormat}`);
  checkBytes(source, bytes.length, MAX_TEXT_BYTES);
  return (await import('./formats/text.js')).readText(bytes, source, options.upright ?? true);
}
