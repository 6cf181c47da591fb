import { open } from 'node:fs/promises';
import { InputError } from '@relayout/utils';
import { checkBytes, MAX_FILE_BYTES } from './limits.js';

const ERROR_MESSAGES: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'is a directory, not a file',
  EACCES: 'permission denied',
};

/** A file's first `length` bytes; by default all of it, unless it is over the limit. Pipes work too. */
export async function readInput(path: string, length = MAX_FILE_BYTES + 1): Promise<Buffer> {
  try {
    const file = await open(path);
    try {
      checkBytes(path, Math.min(length, (await file.stat()).size), MAX_FILE_BYTES);
      const chunks: Buffer[] = [];
      const stream = file.createReadStream({ end: length - 1, highWaterMark: 2 ** 18, autoClose: false });
      for await (const chunk of stream) chunks.push(chunk);
      return Buffer.concat(chunks);
    } finally {
      await file.close();
    }
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new InputError(`${path}: ${ERROR_MESSAGES[code] ?? message}`);
  }
}
