// Reads field values from JSON.
import { isObject } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { getStem } from '../io/files.js';
import { readRecords } from '../io/records.js';
import { createFields, FILE_COLUMN, type ValueRow } from './row.js';

function createValueRow(file: string, record: Record<string, unknown>, source: string): ValueRow {
  const lists = Object.entries(record).filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const [, items = []] = lists[0] ?? [];
  const invalidList = lists.find(([, list], i) => i > 0 || !list.every(isObject));
  if (invalidList)
    throw new InputError(
      `${source}: ${invalidList[0]}: a field has one value, and only the line items are a list, of objects`,
    );
  return {
    file,
    source,
    fields: createFields(Object.fromEntries(Object.entries(record).filter(([, value]) => !Array.isArray(value)))),
    items: items.map((item) => createFields(item as Record<string, unknown>)).filter((row) => row.length > 0),
  };
}

/**
 * Reads records that have a `file`, an object of records keyed by file, or one record in a file named after its
 * document.
 */
export async function readJsonValues(path: string): Promise<ValueRow[]> {
  const rows: ValueRow[] = [];
  for await (const { value, source, isListItem } of readRecords(path)) {
    if (!isObject(value)) throw new InputError(`${source}: expected an object of values`);
    const key = Object.keys(value).find((name) => FILE_COLUMN.test(name) && typeof value[name] !== 'object');
    if (key) {
      const { [key]: file, ...record } = value;
      rows.push(createValueRow(String(file), record, source));
    } else if (isListItem) {
      throw new InputError(`${source}: the record has no "file" key to identify its document`);
    } else if (Object.keys(value).length > 0 && Object.values(value).every(isObject)) {
      for (const [file, record] of Object.entries(value))
        rows.push(createValueRow(file, record as typeof value, `${source}: ${file}`));
    } else rows.push(createValueRow(getStem(path), value, source));
  }
  return rows;
}
