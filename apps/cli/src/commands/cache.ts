import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { formatTable } from '@relayout/utils';
import { cacheFolder, getCacheSize, getDocumentCacheDirectory } from '@relayout/utils/node';
import type { Command } from 'commander';
import { print } from '../output.js';

/** Installed engines and language data are in the cache directory too, and are never cleared. */
function listCaches(): [directory: string, megabytes: string][] {
  const directories = [getDocumentCacheDirectory(), join(cacheFolder(), 'graphs')];
  return directories.map((directory) => [directory, `${(getCacheSize(directory) / 1e6).toFixed(1)} MB`]);
}

export function addCache(program: Command): void {
  const cache = program
    .command('cache')
    .description('show or clear cached OCR results, page images and compiled graphs');
  cache
    .command('info', { isDefault: true })
    .description('print the directory and size of each cache')
    .action(() => print(formatTable(listCaches())));
  cache
    .command('clear')
    .description('delete cached OCR results, page images and compiled graphs')
    .action(async () => {
      for (const [directory, size] of listCaches()) {
        await rm(directory, { recursive: true, force: true });
        print(`Deleted ${directory} (${size})`);
      }
    });
}
