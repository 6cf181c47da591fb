import { mkdirSync, rmSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import type { DatabaseSync } from 'node:sqlite';
import { InputError } from './errors.js';

const SQLITE_BUSY = 5;
/** Lets one of two simultaneous callers win. Without a busy timeout, both can fail. */
const BUSY_TIMEOUT_MS = 100;

/** Keeps held locks reachable: garbage collection of a connection would release its lock. */
const heldLocks = new Set<DatabaseSync>();

/** An exclusive lock. Use it with `using`, or call `release`, which is idempotent. */
export interface Lock extends Disposable {
  release(): void;
}

function getFileId(path: string): string | undefined {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stats && `${stats.dev} ${stats.ino}`;
}

/** Node has no `flock`, but an exclusive SQLite transaction holds an operating system lock on every platform. */
function lockFile(path: string): DatabaseSync {
  const { DatabaseSync } = process.getBuiltinModule('node:sqlite');
  while (true) {
    const fileId = getFileId(path);
    const database = new DatabaseSync(path, { timeout: BUSY_TIMEOUT_MS });
    try {
      database.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    } catch (error) {
      database.close();
      if (getFileId(path) === fileId) throw error;
      continue;
    }
    // The previous holder deletes the file on release, and a lock on a deleted file excludes nobody.
    if (fileId && getFileId(path) === fileId) return database;
    database.close();
  }
}

/**
 * Acquires an exclusive lock on the empty file `lockPath`, creating the file and its directory if necessary. The
 * operating system releases the lock when the process ends, so a file left by a crash or a copy blocks nobody.
 * The holder must not open the file: on POSIX systems, closing any descriptor of it releases the lock.
 *
 * @throws InputError with `conflictMessage` if the lock is held, in this process or another.
 */
export function acquireLock(lockPath: string, conflictMessage: string): Lock {
  let database: DatabaseSync;
  try {
    mkdirSync(dirname(lockPath), { recursive: true });
    database = lockFile(lockPath);
  } catch (error) {
    const { errcode, message } = error as Error & { errcode?: number };
    throw new InputError(errcode === SQLITE_BUSY ? conflictMessage : `${lockPath}: cannot create lock (${message})`);
  }
  heldLocks.add(database);
  const release = (): void => {
    if (!heldLocks.delete(database)) return;
    // Windows cannot delete an open file.
    if (process.platform === 'win32') database.close();
    try {
      rmSync(lockPath, { force: true });
    } catch {
      // A leftover lock file is harmless.
    }
    if (database.isOpen) database.close();
  };
  return { release, [Symbol.dispose]: release };
}
