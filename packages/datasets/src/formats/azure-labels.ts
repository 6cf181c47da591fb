import { type Document, type Field, getPolygonBox, mergeBoxes, type Page, scaleBox } from '@relayout/document';
import { readDocument } from '@relayout/readers';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { findFile } from '../io/files.js';
import { readJson } from '../io/records.js';
import type { DatasetFormat, ReadContext } from './format.js';

const LABELS_FILE = /\.labels\.json$/i;
const SELECTION_MARK = /^:?(un)?selected:?$/;
const UNIT_PAGE = { width: 1, height: 1 };

const labelSchema = z.object({
  /** `FIELD`, `TABLE/ROW_INDEX/COLUMN` in a dynamic table, or `TABLE/ROW_NAME/COLUMN` in a fixed one. */
  label: z.string(),
  /** An entry for each word. Pages count from 1, and polygons are fractions of the page size. */
  value: z.array(
    z.object({
      page: z.int().positive(),
      text: z.string().nullish(),
      boundingBoxes: z.array(z.array(z.number()).min(4)).default([]),
    }),
  ),
});
const labelsSchema = z.object({ labels: z.array(labelSchema) });
type LabelWords = z.output<typeof labelSchema>['value'];

/** Names are escaped as in a JSON Pointer. */
const splitLabel = (label: string): string[] =>
  label.split('/').map((part) => part.replaceAll('~1', '/').replaceAll('~0', '~'));

const isDynamicTableCell = (parts: readonly string[]): boolean => parts.length === 3 && /^\d+$/.test(parts[1]);

function createField(key: string, words: LabelWords, pages: readonly Page[], source: string): Field {
  const text = words.map((word) => word.text).join(' ');
  const page = words[0].page - 1;
  if (!pages[page])
    throw new InputError(`${source}: "${key}" is on page ${page + 1}, but the document has ${pages.length}`);
  const boxes = words
    .filter((word) => word.page === page + 1)
    .flatMap((word) => word.boundingBoxes.map((polygon) => getPolygonBox(polygon)));
  return {
    key,
    value: text,
    text,
    page,
    ...(boxes.length > 0 && { box: scaleBox(mergeBoxes(boxes), UNIT_PAGE, pages[page]) }),
  };
}

async function readLabeledDocument(
  file: string,
  labels: z.output<typeof labelSchema>[],
  qualifyColumns: boolean,
  { repairs, readOptions }: ReadContext,
): Promise<Document> {
  const source = file.replace(LABELS_FILE, '');
  const wordsFile = findFile([`${source}.ocr.json`, source]);
  if (!wordsFile) throw new InputError(`${file}: found neither ${source} nor its .ocr.json file`);
  // The labels' coordinates refer to the page as it was scanned.
  const { pages } = await readDocument(wordsFile, { ...readOptions, upright: false });
  const fields: Field[] = [];
  const rows = new Map<string, Field[]>();
  for (const { label, value } of labels) {
    const words = value.filter(({ text }) => text?.trim() && !SELECTION_MARK.test(text));
    const parts = splitLabel(label);
    const [table, rowIndex, column] = parts;
    if (words.length === 0) repairs.count('labels without text');
    else if (!isDynamicTableCell(parts)) fields.push(createField(parts.join('.'), words, pages, file));
    else
      rows
        .getOrInsert(`${table}/${rowIndex}`, [])
        .push(createField(qualifyColumns ? `${table}.${column}` : column, words, pages, file));
  }
  const items = [...rows].sort(([a], [b]) => a.localeCompare(b, 'en', { numeric: true })).map(([, row]) => row);
  return { source, pages, fields, items };
}

/** A project of Azure Document Intelligence Studio or Form Recognizer: `NAME.pdf.labels.json` beside `NAME.pdf.ocr.json`. */
export const azureLabels: DatasetFormat = {
  name: 'azure-labels',
  recognizes: ({ path, record }) => LABELS_FILE.test(path) && Array.isArray(record.labels),
  pathPattern: LABELS_FILE,
  needsAllFiles: true,
  async *read(files, context) {
    const labelsByFile = new Map<string, z.output<typeof labelSchema>[]>();
    for (const file of files) labelsByFile.set(file, validateSchema(labelsSchema, await readJson(file), file).labels);
    const cells = [...labelsByFile.values()]
      .flat()
      .map(({ label }) => splitLabel(label))
      .filter(isDynamicTableCell);
    const hasSeveralTables = new Set(cells.map(([table]) => table)).size > 1;
    for (const [file, labels] of labelsByFile) {
      yield [context.getSplit(file, false), await readLabeledDocument(file, labels, hasSeveralTables, context)];
    }
  },
};
