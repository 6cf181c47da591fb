import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '@relayout/utils';

/** Metadata that file managers, archivers, package managers and the Hugging Face libraries write beside the data. */
const IGNORED_NAMES = /^(\..*|Thumbs\.db|desktop\.ini|__MACOSX|node_modules|dataset_(infos?|dict)\.json)$/i;
const MAX_FILES = 1_000_000;

/**
 * Every file at or below `root`, in name order. A directory with several links to it is listed once. A path that does
 * not exist is listed too, so that the caller reports it on opening.
 */
export async function listFiles(root: string): Promise<string[]> {
  const files: string[] = [];
  const visitedDirectories = new Set<string>();
  const visit = async (path: string): Promise<void> => {
    if (!(await stat(path).catch(() => undefined))?.isDirectory()) return void files.push(path);
    const realPath = await realpath(path);
    if (visitedDirectories.has(realPath)) return;
    visitedDirectories.add(realPath);
    const entries = await readdir(path, { withFileTypes: true }).catch((error: Error) => {
      throw new InputError(`${path}: cannot be read (${error.message})`);
    });
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      if (IGNORED_NAMES.test(entry.name)) continue;
      if (entry.isFile()) files.push(join(path, entry.name));
      else if (entry.isDirectory() || entry.isSymbolicLink()) await visit(join(path, entry.name));
    }
    if (files.length > MAX_FILES) throw new InputError(`${root}: holds more than ${MAX_FILES} files`);
  };
  await visit(root);
  return files;
}
