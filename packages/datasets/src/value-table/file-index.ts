// Resolves the file names in a table of values to the documents that they identify.
import { dirname, posix, resolve } from 'node:path';
import { InputError } from '@relayout/utils';
import { removeExtension } from '../io/files.js';
import type { ValueRow } from './row.js';

/** A path that was written relative to somewhere else, such as another machine. */
const FOREIGN_PATH = /^([a-z]:)?\/|^\.\.\//;

const toKey = (name: string): string => posix.normalize(name.normalize().trim().replaceAll('\\', '/')).toLowerCase();

export class FileIndex {
  /** Maps every trailing part of each file's absolute path, with and without its extension, to the files that have it. */
  private readonly filesBySuffix = new Map<string, string[]>();

  /** `files` are in or below `root`. */
  constructor(
    private readonly root: string,
    files: readonly string[],
  ) {
    for (const file of files) {
      const path = toKey(resolve(file));
      for (const segments of [...new Set([path, removeExtension(path)])].map((key) => key.split('/'))) {
        for (const start of segments.keys())
          this.filesBySuffix.getOrInsert(segments.slice(start).join('/'), []).push(file);
      }
    }
  }

  /** The files whose name is the last component of `name`. */
  findByBasename(name: string): string[] {
    return this.filesBySuffix.get(posix.basename(toKey(name))) ?? [];
  }

  /** The files at the relative path `key` from the table's directory, or else from the root. */
  private findAt(key: string, table: string): string[] | undefined {
    return [dirname(table), this.root].map((base) => this.filesBySuffix.get(toKey(resolve(base, key)))).find(Boolean);
  }

  /** Finds a foreign path's longest trailing part that exists here. `prefix` is the part that was removed. */
  private findRelocated(key: string, table: string): { files: string[]; prefix?: string } {
    const segments = key.split('/');
    for (const start of segments.keys()) {
      const files = this.findAt(segments.slice(start).join('/'), table);
      if (files) return { files, prefix: segments.slice(0, start).join('/') };
    }
    return { files: [] };
  }

  /** Returns the file of each of a table's rows. Throws for a row that matches no file, or several. */
  resolveRows(table: string, rows: readonly ValueRow[]): string[] {
    const tableDirectory = posix.join(toKey(resolve(dirname(table))), '/');
    const isBelowTable = (file: string): boolean => toKey(resolve(file)).startsWith(tableDirectory);
    // A table that has its documents beside it never takes one of the same name from another directory.
    const hasOwnDocuments = rows.some(({ file }) => this.findByBasename(file).some(isBelowTable));
    let tablePrefix: string | undefined;

    const findCandidates = (key: string): string[] => {
      if (!FOREIGN_PATH.test(key)) {
        return (
          this.findAt(key, table) ??
          (this.filesBySuffix.get(key) ?? []).filter((file) => !hasOwnDocuments || isBelowTable(file))
        );
      }
      // The documents were moved together, so every row must lose the same prefix.
      const { files, prefix } = this.findRelocated(key, table);
      tablePrefix ??= prefix;
      return prefix === tablePrefix ? files : [];
    };

    return rows.map(({ file: name, source }) => {
      const candidates = findCandidates(toKey(name));
      const exactMatches = candidates.filter((file) => file.endsWith(name));
      const [file, otherFile] = exactMatches.length > 0 ? exactMatches : candidates;
      const quotedName = JSON.stringify(name);
      if (otherFile)
        throw new InputError(`${source}: ${quotedName} could be ${file} or ${otherFile}; give its whole path`);
      if (file) return file;
      const [similarFile] = this.findByBasename(name);
      const hint = similarFile ? `; ${similarFile} is in a different directory` : '';
      throw new InputError(
        `${source}: there is no file ${quotedName} in or below ${hasOwnDocuments ? dirname(table) : this.root}${hint}`,
      );
    });
  }
}
