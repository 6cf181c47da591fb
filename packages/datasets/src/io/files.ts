// File lookup for datasets.
import { existsSync, statSync } from 'node:fs';
import { join, parse } from 'node:path';
import { listFiles } from '@relayout/readers';
import { InputError } from '@relayout/utils';

export const IMAGE_EXTENSIONS = ['png', 'jpg', 'jpeg', 'tif', 'tiff', 'webp', 'heic', 'heif', 'avif', 'gif'];
/** The extensions that `readDocument` accepts, except `txt` and `csv`, which are often not documents. */
export const DOCUMENT_EXTENSIONS = [
  ...IMAGE_EXTENSIONS,
  'pdf',
  'json',
  'xml',
  'alto',
  'hocr',
  'html',
  'htm',
  'xhtml',
  'tsv',
];

/** The files of the data set at `root`, which must exist. */
export async function listDatasetFiles(root: string): Promise<string[]> {
  if (!existsSync(root)) throw new InputError(`${root}: no such file or directory`);
  return listFiles(root);
}

/**
 * Returns a cached function that maps each file of a directory to its index in name order. A missing directory is
 * empty.
 */
export function createFileRanker(): (directory: string) => Promise<Map<string, number>> {
  const cache = new Map<string, Map<string, number>>();
  return async (directory) => {
    const ranks =
      cache.get(directory) ??
      new Map((existsSync(directory) ? await listFiles(directory) : []).map((file, i) => [file, i]));
    cache.set(directory, ranks);
    return ranks;
  };
}

/** A file's name without its extension. */
export function getStem(path: string): string {
  return parse(path).name;
}

export function removeExtension(path: string): string {
  return path.slice(0, path.length - parse(path).ext.length);
}

/** The first of `paths` that is a file. */
export function findFile(paths: readonly string[]): string | undefined {
  return paths.find((path) => {
    try {
      return statSync(path, { throwIfNoEntry: false })?.isFile();
    } catch {
      return false; // Annotations may name anything as their image, even what cannot be a path.
    }
  });
}

/** Finds the image named `stem`, with any of `baseExtensions`, in the first of `directories` that has it. */
export function findImage(
  directories: readonly string[],
  stem: string,
  baseExtensions = IMAGE_EXTENSIONS,
): string | undefined {
  const extensions = baseExtensions.flatMap((extension) => [extension, extension.toUpperCase()]);
  return findFile(
    directories.flatMap((directory) => extensions.map((extension) => join(directory, `${stem}.${extension}`))),
  );
}
