import { createRequire } from 'node:module';
import swagger from '@fastify/swagger';
import Fastify from 'fastify';
import {
  createJsonSchemaTransform,
  createJsonSchemaTransformObject,
  serializerCompiler,
  validatorCompiler,
} from 'fastify-type-provider-zod';
import { ENDPOINTS, type Endpoint } from './protocol.js';
import { ROUTE_SCHEMAS, schemaRegistry } from './schemas.js';

/** Request bodies have no route schema, because only a worker parses them. */
function describeRequestBody(endpoint: Endpoint): object {
  const file = { type: 'string', format: 'binary' };
  const properties = { file, ...(endpoint === 'ask' && { question: { type: 'string' } }) };
  return {
    required: true,
    description: "A PDF, a scan, an OCR engine's output or a Document. The format is detected from the content.",
    content: {
      'application/octet-stream': { schema: file },
      'multipart/form-data': { schema: { type: 'object', properties, required: ['file'] } },
      'application/json': { schema: { $ref: '#/components/schemas/Document' } },
    },
  };
}

async function generateDescription(): Promise<object> {
  const app = Fastify().setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  await app.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'ReLayout', version: createRequire(import.meta.url)('../package.json').version },
    },
    transform: createJsonSchemaTransform({ schemaRegistry }),
    transformObject: createJsonSchemaTransformObject({ schemaRegistry }),
  });
  for (const endpoint of ENDPOINTS) app.post(`/${endpoint}`, { schema: ROUTE_SCHEMAS[endpoint] }, () => {});
  app.get('/health', { schema: ROUTE_SCHEMAS.health }, () => {});
  await app.ready();
  const description = app.swagger();
  for (const endpoint of ENDPOINTS)
    Object.assign(description.paths?.[`/${endpoint}`]?.post ?? {}, { requestBody: describeRequestBody(endpoint) });
  return description;
}

const description = await generateDescription();

/** Returns the OpenAPI 3.1 description of the server. */
export function openApi(): object {
  return structuredClone(description);
}
