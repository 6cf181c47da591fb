// The schemas of the API. They validate requests, and @fastify/swagger builds the OpenAPI description from them.
import { documentJsonSchema } from '@relayout/document';
import { z } from 'zod';
import { ENDPOINTS, MAX_QUESTION_LENGTH } from './protocol.js';

const name = z.string().max(255).optional().describe("The file's name in the result and in errors.");
const question = z.string().max(MAX_QUESTION_LENGTH).optional().describe('Required, unless the form has one.');
const FORMAT_DESCRIPTION = '`html` is a report. `bundle` has the report and the other formats, for the upload page.';

const document = z.unknown().meta({ ...documentJsonSchema() });
const answers = z.object({
  question: z.string(),
  answers: z.array(
    z.object({ text: z.string(), page: z.int(), words: z.array(z.int()), box: z.array(z.number()), score: z.number() }),
  ),
});
const health = z.object({
  status: z.enum(['ok', 'unavailable']),
  task: z.enum(ENDPOINTS),
  workers: z.int(),
  running: z.int(),
  waiting: z.int(),
});
const error = z.object({ error: z.string() });

/** The named schemas, which become `components.schemas`. */
export const schemaRegistry = z.registry<{ id?: string }>();
for (const [id, schema] of Object.entries({ Document: document, Answers: answers, Health: health, Error: error }))
  schemaRegistry.add(schema, { id });

const ERROR_DESCRIPTIONS = {
  400: 'The file cannot be read or exceeds the memory limit, a parameter is invalid, or the model is for the other endpoint',
  403: 'The request is cross-origin, or its host name is not allowed',
  408: 'The upload took too long',
  413: 'The body exceeds the size limit',
  429: 'The queue is full; try again after `Retry-After` seconds',
  500: 'The worker failed, and is being replaced',
  503: 'The server is stopping, or cannot load its model',
  504: 'The document exceeded the time limit',
};

function describeResponse(description: string, schema: z.ZodType, ...textTypes: string[]): object {
  const textContent = textTypes.map((type) => [type, { schema: z.string() }]);
  return { description, content: { 'application/json': { schema }, ...Object.fromEntries(textContent) } };
}

const errorResponses = Object.fromEntries(
  Object.entries(ERROR_DESCRIPTIONS).map(([status, description]) => [status, describeResponse(description, error)]),
);

export const ROUTE_SCHEMAS = {
  extract: {
    operationId: 'extract',
    summary: 'Extract the entities, links, fields and line items of a document',
    querystring: z.strictObject({
      name,
      format: z.enum(['json', 'html', 'csv', 'bundle']).default('json').describe(FORMAT_DESCRIPTION),
    }),
    response: { 200: describeResponse('The result', document, 'text/html', 'text/csv'), ...errorResponses },
  },
  ask: {
    operationId: 'ask',
    summary: 'Answer a question about a document',
    querystring: z.strictObject({
      question,
      name,
      format: z.enum(['json', 'html', 'bundle']).default('json').describe(FORMAT_DESCRIPTION),
    }),
    response: { 200: describeResponse('The result', answers, 'text/html'), ...errorResponses },
  },
  health: {
    operationId: 'health',
    summary: "Get the server's availability and load",
    response: {
      200: describeResponse('Available, even if the queue is full', health),
      503: describeResponse('No worker can be started', health),
    },
  },
};
