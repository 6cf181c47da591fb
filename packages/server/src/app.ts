// The routes. Request and response bodies pass through as bytes, so nothing here blocks the event loop.
import type { IncomingMessage } from 'node:http';
import { InputError } from '@relayout/utils';
import { LimitError, PoolUnavailableError, type WorkerPool } from '@relayout/utils/node';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { serializerCompiler, validatorCompiler, type ZodTypeProvider } from 'fastify-type-provider-zod';
import { checkOrigin } from './guard.js';
import { HttpError } from './http-error.js';
import { openApi } from './openapi.js';
import { CONTENT_SECURITY_POLICY, renderUploadPage } from './page/page.js';
import { ENDPOINTS, type Endpoint, type ServerProtocol } from './protocol.js';
import { ROUTE_SCHEMAS } from './schemas.js';
import { UploadBuffer } from './uploads.js';

export interface AppOptions {
  /** The endpoint that the model supports. */
  endpoint: Endpoint;
  /** The number of requests that may be running or waiting. */
  capacity: number;
  /** In megabytes. */
  maxSize: number;
  allowedHosts: readonly string[];
  log(message: string): void;
}

type Pool = WorkerPool<ServerProtocol>;

const JSON_TYPE = 'application/json; charset=utf-8';
const CONTENT_TYPES = {
  json: JSON_TYPE,
  bundle: JSON_TYPE,
  html: 'text/html; charset=utf-8',
  csv: 'text/csv; charset=utf-8',
};
const HEADERS = {
  'content-security-policy': CONTENT_SECURITY_POLICY,
  'x-content-type-options': 'nosniff',
  'cache-control': 'no-store',
};
const UPLOAD_TIMEOUT_MS = 60_000;

/** Returns a signal that aborts once the response has been sent or the client has disconnected. */
function createCloseSignal({ raw, request }: FastifyReply): AbortSignal {
  // The response of a pipelined request gets no event for a lost connection until it is first in line.
  const { socket } = request.raw;
  const controller = new AbortController();
  const abort = (): void => {
    for (const emitter of [raw, socket]) emitter.off('close', abort);
    controller.abort(new HttpError(400, 'the client has disconnected'));
  };
  if (socket.destroyed) abort();
  else for (const emitter of [raw, socket.setMaxListeners(0)]) emitter.on('close', abort);
  return controller.signal;
}

/** Returns the response for an expected error, or undefined for one that must be logged. */
function convertError(error: FastifyError): HttpError | undefined {
  if (error instanceof HttpError) return error;
  if (error instanceof LimitError)
    return new HttpError(error.kind === 'memory' ? 400 : 504, `the document ${error.message}`);
  if (error instanceof InputError) return new HttpError(400, error.message);
  if (error instanceof PoolUnavailableError) return new HttpError(503, 'the model is not available; try again later');
  return error.statusCode && error.statusCode < 500 ? new HttpError(error.statusCode, error.message) : undefined;
}

function addModelRoutes(app: FastifyInstance, pool: Pool, options: AppOptions): void {
  // A request holds a slot from the end of its upload to the end of its response, which bounds both in memory.
  let usedSlots = 0;
  const checkCapacity = (): void => {
    if (usedSlots >= options.capacity) throw new HttpError(429, 'the queue is full; try again shortly');
  };
  for (const endpoint of ENDPOINTS) {
    app.withTypeProvider<ZodTypeProvider>().post(`/${endpoint}`, {
      schema: { querystring: ROUTE_SCHEMAS[endpoint].querystring },
      async onRequest() {
        if (endpoint !== options.endpoint) throw new HttpError(400, `this server's model is for /${options.endpoint}`);
        checkCapacity();
      },
      async handler({ body, headers, query }, reply) {
        if (!Buffer.isBuffer(body) || body.length === 0)
          throw new HttpError(
            400,
            query.name ? `${query.name}: the file is empty` : 'the request has no body; send the file as its body',
          );
        checkCapacity();
        const signal = createCloseSignal(reply);
        signal.throwIfAborted();
        usedSlots++;
        signal.addEventListener('abort', () => usedSlots--);
        const result = await pool.run({ ...query, endpoint, body, contentType: headers['content-type'] }, signal);
        return reply.type(CONTENT_TYPES[query.format]).send(result);
      },
    });
  }
}

export function createApp(pool: Pool, options: AppOptions): FastifyInstance {
  const { endpoint, capacity, maxSize, allowedHosts, log } = options;
  const app = Fastify({ requestTimeout: UPLOAD_TIMEOUT_MS });
  app.setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  const uploads = new UploadBuffer(maxSize, capacity);
  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', (request: FastifyRequest, payload: IncomingMessage) =>
    uploads.read(payload, Number(request.headers['content-length'] ?? 0)),
  );
  app.addHook('onRequest', async (request, reply) => {
    reply.headers(HEADERS);
    checkOrigin(request.raw, allowedHosts);
  });

  app.setNotFoundHandler(() => {
    throw new HttpError(404, 'no such endpoint; /openapi.json lists them');
  });
  app.setErrorHandler((error: FastifyError, _, reply) => {
    const expected = convertError(error);
    if (!expected) log(error.stack ?? error.message);
    const { statusCode, message } = expected ?? new HttpError(500, 'the document could not be processed');
    if (statusCode === 429 || statusCode === 503) reply.header('retry-after', 1);
    // Closing the connection while the client is still sending would reset it before the response is read.
    reply.removeHeader('connection');
    return reply.code(statusCode).send({ error: message });
  });

  const description = JSON.stringify(openApi());
  app.get('/', (_, reply) => reply.type(CONTENT_TYPES.html).send(renderUploadPage(endpoint)));
  app.get('/openapi.json', (_, reply) => reply.type(JSON_TYPE).send(description));
  app.get('/health', { schema: ROUTE_SCHEMAS.health }, (_, reply) => {
    const { isAvailable, status } = pool;
    return reply
      .code(isAvailable ? 200 : 503)
      .send({ status: isAvailable ? 'ok' : 'unavailable', task: endpoint, ...status });
  });
  addModelRoutes(app, pool, options);
  return app;
}
