// Training documents one at a time, for corpora that do not fit in memory.
import { resolve } from 'node:path';
import type { Document } from '@relayout/document';
import { type ReadOptions, readDocument } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { type DetectedFormat, detectFormat } from './formats/detect.js';
import { createReadContext, type ReadContext } from './formats/format.js';
import { DOCUMENT_EXTENSIONS, listDatasetFiles, removeExtension } from './io/files.js';
import type { Split } from './splits.js';

export interface StreamOptions extends ReadOptions {
  /** Returns the files in the order in which to read them. */
  order?: (files: string[]) => string[];
  /** If set, it receives the error for an unreadable file, and the stream continues. */
  onError?: (error: InputError) => void;
}

/** The unit of error recovery: if one source fails, the next is still read. */
type DocumentSource = AsyncIterable<[Split, Document]>;

const READABLE_FILE = new RegExp(`\\.(${DOCUMENT_EXTENSIONS.join('|')})$`, 'i');

/** A scan and its OCR file have the same key. */
const getDocumentKey = (file: string): string => removeExtension(resolve(file));

async function* readSingleFile(file: string, split: Split, { readOptions }: ReadContext): DocumentSource {
  yield [split, await readDocument(file, readOptions)];
}

/**
 * Yields the dataset's sources and then, if its format allows other documents, the `readable` files that it did not
 * use.
 */
function* listSources(
  { format, files }: DetectedFormat,
  readable: readonly string[],
  order: (files: string[]) => string[],
  context: ReadContext,
): Iterable<DocumentSource> {
  const unreadKeys = new Set(format.allowsOtherDocuments ? readable.map(getDocumentKey) : []);
  for (const file of files) unreadKeys.delete(getDocumentKey(file));
  async function* read(part: readonly string[]): DocumentSource {
    for await (const [split, document] of format.read(part, context)) {
      for (const file of [document.source, ...document.pages.map(({ image }) => image)])
        if (file) unreadKeys.delete(getDocumentKey(file));
      yield [split, document];
    }
  }

  if (format.needsAllFiles) yield read(files);
  else for (const file of order(files)) yield read([file]);
  for (const file of order(readable.filter((path) => unreadKeys.has(getDocumentKey(path)))))
    yield readSingleFile(file, context.getSplit(file, false), context);
}

/**
 * Streams the training documents at `path` for pre-training, without the validation and test splits. `path` is anything
 * that `loadDataset` accepts, or any PDFs, scans and OCR files.
 */
export async function* streamDocuments(path: string, options: StreamOptions = {}): AsyncIterable<Document> {
  const { order = (files) => files, onError, ...readOptions } = options;
  const allFiles = await listDatasetFiles(path);
  const { detected, readError } = await detectFormat(path, allFiles);
  const context = { ...createReadContext(path, readOptions), onError };
  const readable = allFiles.filter((file) => file === path || READABLE_FILE.test(file));
  function* listFileSources(): Iterable<DocumentSource> {
    for (const file of order(readable)) yield readSingleFile(file, 'train', context);
  }

  let count = 0;
  for (const part of detected ? listSources(detected, readable, order, context) : listFileSources()) {
    try {
      for await (const [split, document] of part) {
        if (split !== 'train') continue;
        count++;
        yield context.repairs.repairDocument(document);
      }
    } catch (error) {
      if (!onError || !(error instanceof InputError)) throw error;
      onError(error);
    }
  }
  if (count === 0) throw readError ?? new InputError(`${path}: holds no training documents`);
}
