// The cache of document content (OCR results and page images): private to the user, and bounded in size and age.
import { AsyncLocalStorage } from 'node:async_hooks';
import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { chmod, mkdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { writeAtomically } from '../atomic-write.js';
import { InputError } from '../errors.js';
import { cacheFolder } from './directory.js';
import { markUsed, trimCache } from './eviction.js';

const DEFAULT_MAX_MEGABYTES = 1000;
const MAX_AGE_MS = 30 * 24 * 3600 * 1000;
/** Trimming lists the whole cache, so it runs on the first write and then after each this fraction of the limit. */
const TRIM_INTERVAL_RATIO = 0.05;

const temporaryDirectory = new AsyncLocalStorage<string>();
const bytesSinceTrim = new Map<string, number>();

/** Returns the directory of the document cache, which may not exist yet. */
export function getDocumentCacheDirectory(): string {
  return temporaryDirectory.getStore() ?? join(cacheFolder(), 'ocr');
}

function getMaxBytes(): number {
  const setting = process.env.RELAYOUT_OCR_CACHE_MB;
  const megabytes = Number(setting || DEFAULT_MAX_MEGABYTES);
  if (!(megabytes >= 0)) throw new InputError(`RELAYOUT_OCR_CACHE_MB must be a non-negative number, got "${setting}"`);
  return 1e6 * megabytes;
}

/** Returns the path of the entry with the file name `name`, or undefined on a cache miss. */
export function findCacheEntry(name: string): string | undefined {
  const path = join(getDocumentCacheDirectory(), name);
  if (!existsSync(path)) return undefined;
  markUsed(path);
  return path;
}

/** Returns the content of the entry with the file name `name`, or undefined on a cache miss. */
export async function readCacheEntry(name: string): Promise<Buffer | undefined> {
  const path = findCacheEntry(name);
  return path ? readFile(path).catch(() => undefined) : undefined;
}

/** Stores an entry and returns its path, or undefined if the cache is read-only, full or smaller than the entry. */
export async function writeCacheEntry(name: string, data: string | Uint8Array): Promise<string | undefined> {
  const directory = getDocumentCacheDirectory();
  const isTemporary = temporaryDirectory.getStore() !== undefined;
  const maxBytes = isTemporary ? Infinity : getMaxBytes();
  const byteCount = Buffer.byteLength(data);
  if (byteCount > maxBytes) return undefined;
  try {
    await mkdir(directory, { recursive: true, mode: 0o700 });
    await chmod(directory, 0o700);
    if (!isTemporary) reserveSpace(directory, byteCount, maxBytes);
    await writeAtomically(join(directory, name), data, { mode: 0o600 });
    return join(directory, name);
  } catch {
    return undefined;
  }
}

function reserveSpace(directory: string, byteCount: number, maxBytes: number): void {
  const headroom = TRIM_INTERVAL_RATIO * maxBytes;
  const total = (bytesSinceTrim.get(directory) ?? Infinity) + byteCount;
  if (total > headroom) trimCache(directory, maxBytes - Math.max(headroom, byteCount), MAX_AGE_MS);
  bytesSinceTrim.set(directory, total > headroom ? byteCount : total);
}

/** Runs `action` with an empty document cache in a private directory below `parentDirectory`, and then deletes it. */
export async function withTemporaryCache<T>(action: () => Promise<T>, parentDirectory = tmpdir()): Promise<T> {
  const directory = resolve(parentDirectory, `relayout-${randomUUID()}`);
  try {
    return await temporaryDirectory.run(directory, action);
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
