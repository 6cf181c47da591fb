// Finds the image files of Label Studio tasks near the export. A URL is never fetched.

import { readdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { InputError } from '@relayout/utils';
import { findFile, IMAGE_EXTENSIONS } from '../io/files.js';

const IMAGE_URL = new RegExp(`\\.(${IMAGE_EXTENSIONS.join('|')})($|\\?)`, 'i');
/** Label Studio adds this to the name of an uploaded file. */
const UPLOAD_PREFIX = /^[\da-f]{8}-/;

export interface TaskImage {
  name: string;
  /** Undefined if no such file is near the export. */
  path?: string;
}

export interface ImageFinder {
  /** Whether there is any image file beside the export or in `images/`. */
  hasImages: boolean;
  /** Returns a task's images, one for each page. */
  findImages(data: Record<string, unknown>, source: string): TaskImage[];
}

/** Django's `get_valid_filename`, which Label Studio applies to uploads: `Scan (1).png` becomes `Scan_1.png`. */
const toValidFilename = (name: string): string =>
  name
    .normalize()
    .trim()
    .replaceAll(' ', '_')
    .replace(/[^-_.\p{L}\p{N}]/gu, '');

async function listImages(directory: string): Promise<string[]> {
  const names = await readdir(directory).catch(() => []);
  return names.filter((name) => IMAGE_URL.test(name)).map((name) => join(directory, name));
}

export async function createImageFinder(exportFile: string): Promise<ImageFinder> {
  const directories = [dirname(exportFile), join(dirname(exportFile), 'images')];
  const imageFiles = (await Promise.all(directories.map(listImages))).flat();
  const filesByName = Map.groupBy(imageFiles, (file) => toValidFilename(basename(file)));

  function findImage(url: string, source: string): TaskImage {
    const urlPath = decodePercents(url.replace(/^.*\?d=|\?.*$/g, '')).replaceAll('\\', '/');
    const segments = urlPath.split('/');
    const name = segments[segments.length - 1];
    const uploadName = name.replace(UPLOAD_PREFIX, '');
    // The URL is relative to Label Studio's document root, which may be above the export.
    const trailingPaths = segments.map((_, start) => segments.slice(start).join('/'));
    const exactPath = findFile(
      [...trailingPaths, uploadName].flatMap((path) => directories.map((directory) => join(directory, path))),
    );
    // Only uploads are renamed.
    if (exactPath || !UPLOAD_PREFIX.test(name)) return { name, path: exactPath };
    const [path, otherPath] = filesByName.get(toValidFilename(uploadName)) ?? [];
    if (otherPath)
      throw new InputError(
        `${source}: image "${name}" could be ${path} or ${otherPath}; rename the correct one to "${name}"`,
      );
    return { name, path };
  }

  return {
    hasImages: imageFiles.length > 0,
    findImages(data, source) {
      const isImageUrl = (value: unknown): value is string => typeof value === 'string' && IMAGE_URL.test(value);
      const urls = Object.values(data)
        .map((value) => [value].flat().filter(isImageUrl))
        .find((list) => list.length > 0);
      return urls?.map((url) => findImage(url, source)) ?? [];
    },
  };
}
