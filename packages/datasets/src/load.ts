import { type Document, OTHER } from '@relayout/document';
import type { ReadOptions } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { detectFormat } from './formats/detect.js';
import { createReadContext } from './formats/format.js';
import { FORMATS } from './formats/registry.js';
import { listDatasetFiles } from './io/files.js';
import { detectLicense } from './licenses.js';
import type { Split } from './splits.js';

export interface Dataset {
  /** The path that it was loaded from. */
  path: string;
  format: string;
  /** The license of the public dataset that the pages come from, if it is recognized. */
  licence?: string;
  /** The entities' labels, sorted, without OTHER. */
  labels: string[];
  splits: { [split in Split]?: Document[] };
  /** Counts of repaired or skipped data, by kind. */
  repairs: Record<string, number>;
}

/**
 * Loads a dataset from its directory as published, a parent directory, or one split's directory or file. The format is
 * detected by content. `options` apply to documents that need reading or OCR.
 */
export async function loadDataset(path: string, options: ReadOptions = {}): Promise<Dataset> {
  const allFiles = await listDatasetFiles(path);
  const { detected, readError } = await detectFormat(path, allFiles);
  if (!detected) {
    const workbook = allFiles.find((file) => /\.(xlsb?|ods|numbers)$/i.test(file));
    if (workbook) throw new InputError(`${workbook}: unsupported workbook format; save it as .xlsx`);
    const names = FORMATS.map(({ name }) => name).join(', ');
    throw (
      readError ??
      new InputError(
        `${path}: found no data set in a known format (${names}); a table of values needs a column called "file"`,
      )
    );
  }
  const { format, files } = detected;
  // An unreadable file may hold values, which must not be dropped silently.
  if (readError && format.allowsOtherDocuments) throw readError;
  const splits: Dataset['splits'] = {};
  const context = createReadContext(path, options);
  const { repairs } = context;
  for await (const [split, document] of format.read(files, context)) {
    splits[split] ??= [];
    splits[split].push(repairs.repairDocument(document));
  }
  const documents = Object.values(splits).flat();
  if (documents.length === 0) throw new InputError(`${path}: the ${format.name} data set holds no documents`);
  const labels = new Set(documents.flatMap(({ entities = [] }) => entities.map(({ label }) => label)));
  labels.delete(OTHER);
  const licence = detectLicense(documents, format.name);
  return {
    path,
    format: format.name,
    ...(licence && { licence }),
    labels: [...labels].sort(),
    splits,
    repairs: repairs.counts,
  };
}
