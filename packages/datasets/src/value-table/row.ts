import type { Field } from '@relayout/document';

/** The values that one table row or JSON record gives for one file. */
export interface ValueRow {
  /** The file's name or path, as the table writes it. */
  file: string;
  /** The row's location, for errors. */
  source: string;
  /** For a file that holds several documents: this document's page numbers, from 1, separated by spaces. */
  pages?: string;
  fields: Field[];
  items: Field[][];
}

/** The usual names of the column that identifies the document. */
export const FILE_COLUMN = /^(?:file[ _-]?(?:name|path)?|document|source|path|image|pdf|scan)$/i;

/** Converts a record to fields. Nested objects give dotted keys, and an empty value gives no field. */
export function createFields(values: Readonly<Record<string, unknown>>, prefix = ''): Field[] {
  return Object.entries(values).flatMap(([name, value]): Field[] => {
    const key = prefix + name;
    if (typeof value === 'object') return value ? createFields({ ...value }, `${key}.`) : [];
    const text = String(value).trim();
    return text === '' ? [] : [{ key, text, value: typeof value === 'number' ? value : text }];
  });
}
