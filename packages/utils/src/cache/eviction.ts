import { readdirSync, rmSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';

interface CacheEntry {
  path: string;
  lastUsedMs: number;
  byteCount: number;
}

/** Updates the modification time of a cache entry, which is its time of last use. */
export function markUsed(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // A read-only cache is never trimmed either.
  }
}

/** Lists the files and subdirectories of `directory`, with their recursive sizes. A missing directory has none. */
function listCacheEntries(directory: string): CacheEntry[] {
  // Another process may be deleting any of these paths.
  const listOrSkip = <T>(list: () => T[]): T[] => {
    try {
      return list();
    } catch {
      return [];
    }
  };
  return listOrSkip(() => readdirSync(directory)).flatMap((name) =>
    listOrSkip(() => {
      const path = join(directory, name);
      const stats = statSync(path);
      return [{ path, lastUsedMs: stats.mtimeMs, byteCount: stats.isDirectory() ? getCacheSize(path) : stats.size }];
    }),
  );
}

/** Returns the total size in bytes of the files below `directory`. */
export function getCacheSize(directory: string): number {
  return listCacheEntries(directory).reduce((sum, { byteCount }) => sum + byteCount, 0);
}

/** Deletes the least recently used entries of `directory` until the rest fit in `maxBytes`, and any unused for `maxAgeMs`. */
export function trimCache(directory: string, maxBytes: number, maxAgeMs = Infinity): void {
  const entries = listCacheEntries(directory).sort((a, b) => b.lastUsedMs - a.lastUsedMs);
  let totalBytes = 0;
  for (const { path, byteCount, lastUsedMs } of entries) {
    totalBytes += byteCount;
    if (totalBytes > maxBytes || Date.now() - lastUsedMs > maxAgeMs) rmSync(path, { recursive: true, force: true });
  }
}
