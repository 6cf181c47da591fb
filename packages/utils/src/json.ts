import type { z } from 'zod';
import { InputError } from './errors.js';

/** Parses JSON text. A syntax error becomes an InputError that names `source` and, where known, the line. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = (error as Error).message.replace(/\s+/g, ' ');
    const position = text.trim().includes('\n') && /at position (\d+)/.exec(reason);
    const line = position ? `line ${text.slice(0, Number(position[1])).split('\n').length}: ` : '';
    throw new InputError(`${source}: ${line}not valid JSON (${text.trim() === '' ? 'it is empty' : reason})`);
  }
}

/** Checks `value` against `schema`. The first mismatch becomes an InputError that names `source` and the JSON path. */
export function validateSchema<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  source: string,
): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const [{ path, message }] = result.error.issues;
  const location = path.map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`)).join('');
  throw new InputError(
    `${source}: ${location.replace(/^\./, '') || 'top level'}: ${message.replace('Invalid input: ', '')}`,
  );
}
