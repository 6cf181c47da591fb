import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '@relayout/utils';
import { cacheFolder, writeAtomically } from '@relayout/utils/node';

/** Returns a directory that contains the traineddata files of all language `codes`. */
export async function prepareLanguageDirectory(codes: string[]): Promise<string> {
  const files = codes.map(resolveLanguageFile);
  if (files.length === 1) return dirname(files[0]);
  const directory = join(cacheFolder(), 'tessdata');
  for (const [i, file] of files.entries())
    await writeAtomically(join(directory, `${codes[i]}.traineddata.gz`), await readFile(file));
  return directory;
}

/** Resolves the language's npm package from this package, then from the working directory. */
function resolveLanguageFile(code: string): string {
  const packageName = `@tesseract.js-data/${code}`;
  for (const base of [import.meta.url, resolve('package.json')]) {
    try {
      return createRequire(base).resolve(`${packageName}/4.0.0_best_int/${code}.traineddata.gz`);
    } catch {
      // Not installed under this base.
    }
  }
  throw new InputError(`the OCR language "${code}" is not installed; run: npm install ${packageName}`);
}
