// Computes the key of a model's cached graphs from everything that they depend on, without reading its weights.
import { createHash, randomUUID } from 'node:crypto';
import { readFileSync, realpathSync, statSync } from 'node:fs';
import { findPackageJSON } from 'node:module';
import { dirname, join } from 'node:path';

/** The coarsest timestamp resolution of a common file system. A newer file could change without a new timestamp. */
const TIMESTAMP_RESOLUTION_MS = 2000;
/** The version of every build from a source checkout. */
const UNRELEASED_VERSION = '0.0.0';

/** Returns a string that changes with any write to the file, even one that restores its modification time. */
function getFileSignature(path: string, latestChangeTime: number): string {
  const { ino, size, mtimeMs, ctimeMs } = statSync(path);
  if (ctimeMs > latestChangeTime) throw new Error(`${path} changed too recently to be cached`);
  return [path, ino, size, mtimeMs, ctimeMs].join();
}

/**
 * Adds the version of a package and of its ReLayout dependencies to `versions`. An unreleased build is identified by
 * its entry point, which every build rewrites, and which must be older than this process to be the code that runs.
 */
function collectVersions(manifestPath: string, versions = new Map<string, string>()): Map<string, string> {
  const { name, version, exports, dependencies = {} } = JSON.parse(readFileSync(manifestPath, 'utf8'));
  if (versions.has(name)) return versions;
  const entryPoint = version === UNRELEASED_VERSION && exports?.['.']?.default;
  versions.set(
    name,
    entryPoint ? getFileSignature(join(dirname(manifestPath), entryPoint), performance.timeOrigin) : version,
  );
  for (const dependency of Object.keys(dependencies).filter((key) => key.startsWith('@relayout/')))
    collectVersions(realpathSync(findPackageJSON(dependency, manifestPath) as string), versions);
  return versions;
}

const PROCESS_ID = randomUUID();

function getCodeVersion(): unknown {
  // TypeScript sources, which tests run, have no version. Their cache entries are valid for this process only.
  if (import.meta.url.endsWith('.ts')) return PROCESS_ID;
  const versions = collectVersions(findPackageJSON(import.meta.url) as string);
  if (versions.keys().next().value !== '@relayout/pipeline') throw new Error('bundled code has no package versions');
  return [...versions];
}

/** Returns undefined if no key is safe: the weights have just changed, or the running code cannot be identified. */
export function computeCacheKey(weightFile: string, settings: object): string | undefined {
  try {
    const weights = getFileSignature(weightFile, Date.now() - TIMESTAMP_RESOLUTION_MS);
    return createHash('sha256')
      .update(JSON.stringify([weights, getCodeVersion(), settings]))
      .digest('hex')
      .slice(0, 32);
  } catch {
    return undefined;
  }
}
