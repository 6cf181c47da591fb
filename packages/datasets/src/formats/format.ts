import type { Document } from '@relayout/document';
import type { ReadOptions } from '@relayout/readers';
import type { InputError } from '@relayout/utils';
import { createFileRanker } from '../io/files.js';
import { Repairs } from '../repairs.js';
import { createSplitResolver, type Split, type SplitResolver } from '../splits.js';

/** The part of a file that format detection examines. */
export interface FileSample {
  path: string;
  /** The first few kilobytes as text. For a workbook, the first rows of each sheet, tab-separated. */
  head: string;
  /** The first JSON or parquet record, or an empty object. */
  record: Record<string, unknown>;
}

export interface ReadContext {
  /** The path that the user gave. */
  root: string;
  repairs: Repairs;
  readOptions: ReadOptions;
  getSplit: SplitResolver;
  /** Maps each file of `directory` to its index in name order. Cached, since a stream reads one file for each call. */
  getFileRanks(directory: string): Promise<Map<string, number>>;
  /** If set, it receives the error for an unreadable document, and reading continues. */
  onError?: (error: InputError) => void;
}

export function createReadContext(root: string, readOptions: ReadOptions): ReadContext {
  return {
    root,
    repairs: new Repairs(),
    readOptions,
    getSplit: createSplitResolver(root),
    getFileRanks: createFileRanker(),
  };
}

/** A dataset's file layout and annotation format. */
export interface DatasetFormat {
  name: string;
  recognizes(sample: FileSample): boolean;
  /** Once one file is recognized, all paths (with `/`) that match are read, so that a corrupt file is reported. */
  pathPattern: RegExp;
  /** Whether `read` needs all files in one call, because some refer to others. */
  needsAllFiles?: boolean;
  /** Whether the format has no fixed directory layout, so that unlabeled documents may be beside its files. */
  allowsOtherDocuments?: boolean;
  read(files: readonly string[], context: ReadContext): AsyncIterable<[Split, Document]>;
}
