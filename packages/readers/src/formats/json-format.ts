import { z } from 'zod';
import type { RawOcrPage } from '../raw-ocr-page.js';

type JsonObject = Record<string, unknown>;

/** An engine's JSON. A file may list several parts: responses, pages or tasks. Keys arrive in camelCase. */
export interface JsonFormat {
  name: string;
  matches(part: JsonObject): boolean;
  read(parts: readonly unknown[], source: string): RawOcrPage[];
}

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The first item of `list` if it is an object, otherwise an empty object. */
export function getFirstObject(list: unknown): JsonObject {
  return Array.isArray(list) && isObject(list[0]) ? list[0] : {};
}

/** Applies `read` to each part. Error messages include the part's number. */
export function readEachPart(read: (part: unknown, source: string) => RawOcrPage[]): JsonFormat['read'] {
  return (parts, source) =>
    parts.flatMap((part, i) => read(part, parts.length > 1 ? `${source}: part ${i + 1}` : source));
}

const MAX_DEPTH = 32;

/** Converts keys to camelCase and drops nulls. SDKs use their language's case, and write null for absent values. */
export function normalizeKeys(root: unknown): unknown {
  const names = new Map<string, string>();
  const toCamelCase = (key: string): string => {
    const name =
      names.get(key) ??
      key.replace(/^[A-Z]|_[a-z]/g, (start) => (start[1] ? start[1].toUpperCase() : start.toLowerCase()));
    names.set(key, name);
    return name;
  };
  const visit = (value: unknown, depth: number): unknown => {
    if (depth > MAX_DEPTH) return undefined;
    if (Array.isArray(value)) return value.map((item) => visit(item, depth + 1));
    if (!isObject(value)) return value;
    const object: JsonObject = {};
    for (const key in value) if (value[key] !== null) object[toCamelCase(key)] = visit(value[key], depth + 1);
    return object;
  };
  return visit(root, 0);
}

/** An array that defaults to empty. */
export const list = <Item extends z.ZodType>(item: Item) => z.array(item).default([]);
export const optionalNumber = z.number().optional();
export const sizeShape = { width: optionalNumber, height: optionalNumber };

/** Google omits a coordinate that is zero. */
const point = z.object({ x: z.number().default(0), y: z.number().default(0) });

/** A polygon in any of its JSON forms, as `x, y, x, y, …`. */
export const polygon = z.union(
  [
    z.array(z.number()),
    z.array(z.tuple([z.number(), z.number()])).transform((points) => points.flat()),
    z.array(point).transform((points) => points.flatMap(({ x, y }) => [x, y])),
  ],
  'expected a list of coordinates',
);

/** A service's error messages, on one line of at most 200 characters. */
export function formatDetails(...details: (string | undefined)[]): string {
  return details.filter(Boolean).join(': ').replace(/\s+/g, ' ').slice(0, 200);
}

/** The error message for a job that the service reports as failed. */
export function formatFailure(source: string, service: string, ...details: (string | undefined)[]): string {
  return `${source}: holds no OCR: the ${service} job did not succeed (${formatDetails(...details)})`;
}
