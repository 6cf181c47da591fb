// Recognizes and reads a table of values in any of its file formats.
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { isObject } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import type { FileSample } from '../formats/format.js';
import { DOCUMENT_EXTENSIONS, findImage, getStem, IMAGE_EXTENSIONS } from '../io/files.js';
import { JSON_FILE } from '../io/records.js';
import { parseSplitName, type Split } from '../splits.js';
import { readCsvGrid } from './csv.js';
import { findFileColumn, type GridOptions, parseGrid } from './grid.js';
import { readJsonValues } from './json.js';
import { FILE_COLUMN, type ValueRow } from './row.js';
import { readWorkbook, WORKBOOK_FILE } from './xlsx.js';

const DOCUMENT_NAME = new RegExp(`[^\\s,;"]\\.(${DOCUMENT_EXTENSIONS.join('|')}|txt)\\s*("|[,;\\t\\r\\n]|$)`, 'i');
const FILE_HEADER = new RegExp(`(^|[,;\\t])[ "]*${FILE_COLUMN.source.slice(1, -1)}[ "]*($|[,;\\t])`, 'im');
/** ICDAR boxes and Tesseract's TSV. */
const OCR_OUTPUT = /^(\s*-?\d+\s*,){8}|^level\t/;
/** Matches a file's stem or a sheet's name. */
const ITEMS_TABLE_NAME = /(^|\.)items$/i;

/** A CSV file, a JSON file or one sheet of a workbook. */
export interface ValueTable {
  rows: ValueRow[];
  /** Set if a sheet is named after a split. */
  split?: Split;
}

/** Whether `path` is the output of an `extract` job. */
export const hasJournal = (path: string): boolean => existsSync(`${path}.journal`);

/** Whether a PDF or an image has the same directory and stem as `path`. */
export const isBesideDocument = (path: string): boolean =>
  findImage([dirname(path)], getStem(path), ['pdf', ...IMAGE_EXTENSIONS]) !== undefined;

const isScalar = (value: unknown): boolean => typeof value !== 'object' || value === null;

function isValueRecord({ path, record }: FileSample): boolean {
  const entries = Object.entries(record);
  if (entries.length === 0 || Array.isArray(record.pages) || 'annotations' in record || 'question' in record)
    return false;
  const namesFile = entries.some(([key, value]) => FILE_COLUMN.test(key) && isScalar(value));
  const isKeyedByFile = entries.every(([key, value]) => DOCUMENT_NAME.test(key) && !isScalar(value));
  // OCR output has lists of numbers and nested objects.
  const isFlat =
    entries.some(([, value]) => isScalar(value)) &&
    entries.every(([, value]) => isScalar(value) || (Array.isArray(value) && value.every(isObject)));
  return isKeyedByFile || (isFlat && (namesFile || isBesideDocument(path)));
}

/** A `.txt` file may be prose or a tool's list of files, so it needs tab-separated lines with a header. */
function isTabSeparatedTable(head: string): boolean {
  const lines = head.split(/[\r\n]+/).filter((line) => /\S\t|\t\S/.test(line));
  const firstDataLine = lines.findIndex((line) => DOCUMENT_NAME.test(line));
  return (
    firstDataLine > 0 ||
    lines.some((line) => line.split('\t').some((cell) => FILE_COLUMN.test(cell.replaceAll('"', ''))))
  );
}

export function isValueTable(sample: FileSample): boolean {
  const { path, head } = sample;
  if (JSON_FILE.test(path)) return isValueRecord(sample);
  if (OCR_OUTPUT.test(head)) return false;
  if (/\.txt$/i.test(path)) return isTabSeparatedTable(head);
  return (
    (/\.(csv|tsv)$/i.test(path) || WORKBOOK_FILE.test(path)) && (FILE_HEADER.test(head) || DOCUMENT_NAME.test(head))
  );
}

/** Reads the tables in a file. A sheet in which no column names the documents, such as one of notes, is skipped. */
export async function readValueTables(path: string, isFileName: GridOptions['isFileName']): Promise<ValueTable[]> {
  if (JSON_FILE.test(path)) return [{ rows: await readJsonValues(path) }];
  const sheets = WORKBOOK_FILE.test(path)
    ? await readWorkbook(path)
    : [{ name: '', rows: await readCsvGrid(path, isFileName) }];
  const tables = sheets.flatMap(({ name, rows }) => {
    const { index, score } = findFileColumn(rows, isFileName);
    if (score === 0) return [];
    const isItemsTable = [name, getStem(path)].some((tableName) => ITEMS_TABLE_NAME.test(tableName.trim()));
    return {
      rows: parseGrid(rows, index, { isFileName, isItemsTable, hasJournal: hasJournal(path) }),
      split: parseSplitName(name),
    };
  });
  if (tables.length === 0)
    throw new InputError(`${path}: no column names the documents; call one "file", and give the values beside it`);
  return tables;
}
