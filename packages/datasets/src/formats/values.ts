// Documents in any readable format, beside a table of their field values.
import { existsSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';
import type { Document, Field } from '@relayout/document';
import { listFiles, readDocument } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { pMapIterable, pMapSkip } from 'p-map';
import { getStem, removeExtension } from '../io/files.js';
import type { Split } from '../splits.js';
import { FileIndex } from '../value-table/file-index.js';
import type { ValueRow } from '../value-table/row.js';
import { hasJournal, isBesideDocument, isValueTable, readValueTables } from '../value-table/table.js';
import type { DatasetFormat, ReadContext } from './format.js';

/** Enough concurrent reads to keep OCR busy on every core. */
const READ_CONCURRENCY = 16;

interface FileValues {
  split: Split;
  rows: ValueRow[];
}

/**
 * Completes the `detected` tables: a table given as `root` gains its items table, and a directory with a `NAME.json`
 * for each document gains those that were not recognized on their own.
 */
function listTables(detected: readonly string[], root: string, allFiles: readonly string[]): string[] {
  if (detected.includes(root)) {
    const items = [`${removeExtension(root)}.items`, join(dirname(root), 'items')]
      .flatMap((stem) => [stem + extname(root), `${stem}.csv`])
      .find(existsSync);
    return items && resolve(items) !== resolve(root) ? [root, items] : [root];
  }
  const isSidecar = (file: string): boolean => /\.json$/i.test(file) && isBesideDocument(file);
  const directories = new Set(detected.filter(isSidecar).map(dirname));
  const tables = new Set([
    ...detected,
    ...allFiles.filter((file) => directories.has(dirname(file)) && isSidecar(file)),
  ]);
  // The output of `extract` counts as ground truth only when it is given as `root`.
  return [...tables].filter((file) => !hasJournal(file));
}

/** Reads all tables, and returns their rows by document path. */
async function readRowsByFile(
  detected: readonly string[],
  { root, getSplit }: ReadContext,
): Promise<Map<string, FileValues>> {
  const directory = detected.includes(root) ? dirname(root) : root;
  const allFiles = await listFiles(directory);
  const tables = listTables(detected, root, allFiles);
  const tablePaths = new Set(tables.map((table) => resolve(table)));
  const index = new FileIndex(
    directory,
    allFiles.filter((file) => !tablePaths.has(resolve(file))),
  );
  const valuesByFile = new Map<string, FileValues>();
  for (const table of tables) {
    for (const { rows, split } of await readValueTables(table, (name) => index.findByBasename(name).length > 0)) {
      for (const [rowIndex, file] of index.resolveRows(table, rows).entries()) {
        const values = valuesByFile.getOrInsert(file, { split: 'train', rows: [] });
        // One items table may serve all splits, so `train` never overrides another split.
        if (values.split === 'train') values.split = split ?? getSplit(table, getStem(table) !== getStem(file));
        values.rows.push(rows[rowIndex]);
      }
    }
  }
  return valuesByFile;
}

/** A field may be repeated on each of its document's rows, but only with the same value. */
function mergeRows(rows: readonly ValueRow[]): { fields: Field[]; items: Field[][] } {
  const fieldsByKey = new Map<string, Field>();
  for (const { fields, source } of rows) {
    for (const field of fields) {
      const { key, text } = fieldsByKey.getOrInsert(field.key, field);
      if (text === field.text) continue;
      throw new InputError(
        `${source}: ${key} is ${JSON.stringify(field.text)}, but was ${JSON.stringify(text)} for the same file; ` +
          `if it belongs to the line items, name the column item.${key}, or the table items`,
      );
    }
  }
  return { fields: [...fieldsByKey.values()], items: rows.flatMap(({ items }) => items) };
}

/** Groups a file's rows into documents: one, unless the rows give different `pages`. */
function groupRows(rows: readonly ValueRow[]): ValueRow[][] {
  if (new Set(rows.flatMap(({ pages }) => pages ?? [])).size <= 1) return [[...rows]];
  const rowWithoutPages = rows.find(({ pages }) => !pages);
  if (rowWithoutPages)
    throw new InputError(`${rowWithoutPages.source}: the file holds several documents, and pages is empty`);
  return [...Map.groupBy(rows, ({ pages }) => pages).values()];
}

function selectPages({ pages }: Document, rows: readonly ValueRow[]): Document['pages'] {
  const row = rows.find((row) => row.pages);
  const selected = row?.pages?.split(/\s+/).map((number) => pages[Number(number) - 1]) ?? pages;
  if (selected.every(Boolean)) return selected;
  throw new InputError(
    `${row?.source}: pages is "${row?.pages}", expected numbers from 1 to ${pages.length} separated by spaces`,
  );
}

export const values: DatasetFormat = {
  name: 'values',
  recognizes: isValueTable,
  pathPattern: /(^|[\\/])(values|labels|items)\.(csv|tsv|xlsx|jsonl?)$/i,
  needsAllFiles: true,
  allowsOtherDocuments: true,
  async *read(files, context) {
    // All rows are validated before the first document is read, which may take OCR.
    const entries = [...(await readRowsByFile(files, context))]
      .sort(([a], [b]) => (a < b ? -1 : 1))
      .map(([source, { split, rows }]) => ({
        source,
        split,
        parts: groupRows(rows).map((rows) => ({ rows, ...mergeRows(rows) })),
      }));
    const readEntry = async (entry: (typeof entries)[number]) => {
      try {
        return { ...entry, document: await readDocument(entry.source, context.readOptions) };
      } catch (error) {
        if (!context.onError || !(error instanceof InputError)) throw error;
        context.onError(error);
        return pMapSkip;
      }
    };
    for await (const { source, split, parts, document } of pMapIterable(entries, readEntry, {
      concurrency: READ_CONCURRENCY,
    })) {
      for (const { rows, fields, items } of parts)
        yield [split, { source, pages: selectPages(document, rows), fields, items }];
    }
  },
};
