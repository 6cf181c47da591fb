import { homedir } from 'node:os';
import { join, resolve } from 'node:path';

/** Returns `$XDG_CACHE_HOME`, or `~/.cache`. */
export function getUserCacheDirectory(): string {
  return process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
}

/** Returns ReLayout's cache directory, which may not exist yet. */
export function cacheFolder(): string {
  return resolve(process.env.RELAYOUT_CACHE || join(getUserCacheDirectory(), 'relayout'));
}
