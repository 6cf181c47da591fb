import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { MAX_COORDINATE, normalizeBox } from './box.js';
import { type Document, estimatePageSize, makeEntity } from './document.js';

/** Maximum number of words on a page. A dense newspaper spread has about 10,000. */
export const MAX_PAGE_WORDS = 100_000;

const MAX_TABLE_COLUMNS = 1000;

const COORDINATE_LIMIT_MESSAGE = 'beyond the limit of 10¹² units';
const coordinate = z
  .number()
  .min(-MAX_COORDINATE, COORDINATE_LIMIT_MESSAGE)
  .max(MAX_COORDINATE, COORDINATE_LIMIT_MESSAGE);
const side = z.number().positive().max(MAX_COORDINATE, COORDINATE_LIMIT_MESSAGE).optional();
const index = z.int().nonnegative();
const probability = z.number().min(0).max(1);

const boxSchema = z
  .tuple([coordinate, coordinate, coordinate, coordinate], 'expected a box, [x0, y0, x1, y1]')
  .transform(normalizeBox);

const widgetSchema = z.object({
  name: z.string(),
  type: z.enum(['text', 'checkbox', 'radio', 'choice', 'signature']),
  box: boxSchema,
  value: z.string().optional(),
  checked: z.boolean().optional(),
  label: z.string().optional(),
});

const pageSchema = z.object({
  width: side,
  height: side,
  words: z
    .array(z.object({ text: z.string(), box: boxSchema, confidence: probability.optional() }))
    .max(MAX_PAGE_WORDS, `a page may hold at most ${MAX_PAGE_WORDS} words`),
  lines: z.array(z.array(index).min(1)).optional(),
  rules: z.array(boxSchema).optional(),
  widgets: z.array(widgetSchema).optional(),
  image: z.string().optional(),
});

const entitySchema = z.object({
  id: index.optional(),
  label: z.string().min(1),
  page: index.default(0),
  words: z.array(index),
  score: probability.optional(),
});

const fieldSchema = z.object({
  key: z.string(),
  value: z.union([z.string(), z.number(), z.null()], 'expected text, a number or null'),
  text: z.string().optional(),
  readings: z.array(z.union([z.string(), z.number()])).optional(),
  page: index.optional(),
  box: boxSchema.optional(),
  score: probability.optional(),
});

const tableSchema = z.object({
  page: index.default(0),
  box: boxSchema,
  cells: z.array(
    z.object({
      row: index.max(MAX_PAGE_WORDS),
      column: index.max(MAX_TABLE_COLUMNS),
      rowSpan: z.int().positive().max(MAX_PAGE_WORDS).default(1),
      columnSpan: z.int().positive().max(MAX_TABLE_COLUMNS).default(1),
      isHeader: z.boolean().default(false),
      text: z.string(),
      words: z.array(index).default([]),
    }),
  ),
  isContinuation: z.boolean().optional(),
});

const fieldsSchema = z.array(fieldSchema);
const itemsSchema = z.array(fieldsSchema);
const checksSchema = z.array(
  z.object({ name: z.string(), passed: z.boolean(), fields: z.array(z.string()), message: z.string().optional() }),
);

const documentSchema = z.object({
  source: z.string().optional(),
  pages: z.array(pageSchema),
  entities: z.array(entitySchema).optional(),
  links: z.array(z.object({ from: index, to: index, score: probability.optional() })).optional(),
  fields: fieldsSchema.optional(),
  items: itemsSchema.optional(),
  tables: z.array(tableSchema).optional(),
  checks: checksSchema.optional(),
  documents: z
    .array(
      z.object({
        pages: z.array(index),
        fields: fieldsSchema,
        items: itemsSchema.optional(),
        checks: checksSchema.optional(),
      }),
    )
    .optional(),
  embeddedInvoice: z.object({ format: z.enum(['cii', 'ubl']), fields: fieldsSchema, items: itemsSchema }).optional(),
  questions: z.array(z.object({ text: z.string(), answers: z.array(z.string()).default([]) })).optional(),
});

/** The JSON Schema of a Document as input. */
export function documentJsonSchema(): object {
  return z.toJSONSchema(documentSchema, { io: 'input' });
}

/**
 * Checks parsed JSON and completes it: page sizes, entity ids, texts and boxes. Only `pages[].words` is required.
 * `source` names the file in errors, and in the result unless the JSON names its own.
 */
export function parseDocument(value: unknown, source: string): Document {
  const input = validateSchema(documentSchema, value, source);
  const fail = (location: string, cause: string): never => {
    throw new InputError(`${source}: ${location}: ${cause}`);
  };
  const checkWords = (location: string, words: number[], count: number, seen = new Set<number>()): void => {
    for (const word of words) {
      if (word >= count) fail(location, `word ${word} does not exist; the page has ${count} words`);
      if (seen.has(word)) fail(location, `word ${word} is listed twice`);
      seen.add(word);
    }
  };

  const pages = input.pages.map(({ width, height, ...page }, p) => {
    const inLines = new Set<number>();
    for (const [l, line] of (page.lines ?? []).entries()) {
      checkWords(`pages[${p}].lines[${l}]`, line, page.words.length, inLines);
    }
    const estimate = estimatePageSize(page.words);
    return { width: width ?? estimate.width, height: height ?? estimate.height, ...page };
  });

  const ids = new Set<number>();
  const entities = input.entities?.map((entity, e) => {
    const id = entity.id ?? e;
    if (ids.has(id)) fail(`entities[${e}]`, `id ${id} is used twice`);
    ids.add(id);
    const page = pages[entity.page] ?? fail(`entities[${e}]`, `page ${entity.page} does not exist`);
    checkWords(`entities[${e}]`, entity.words, page.words.length);
    return makeEntity(page, { ...entity, id });
  });

  for (const [l, { from, to }] of (input.links ?? []).entries()) {
    for (const id of [from, to]) if (!ids.has(id)) fail(`links[${l}]`, `no entity has id ${id}`);
  }
  for (const [t, table] of (input.tables ?? []).entries()) {
    const page = pages[table.page] ?? fail(`tables[${t}]`, `page ${table.page} does not exist`);
    for (const [c, cell] of table.cells.entries()) {
      checkWords(`tables[${t}].cells[${c}]`, cell.words, page.words.length);
    }
  }
  return {
    source: input.source ?? source,
    pages,
    ...(entities && { entities }),
    ...(input.links && { links: input.links }),
    ...(input.fields && { fields: input.fields }),
    ...(input.items && { items: input.items }),
    ...(input.tables && { tables: input.tables }),
    ...(input.checks && { checks: input.checks }),
    ...(input.documents && { documents: input.documents }),
    ...(input.embeddedInvoice && { embeddedInvoice: input.embeddedInvoice }),
    ...(input.questions && { questions: input.questions }),
  };
}
