import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { afterEach, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { serveRange, startServer } from '../../utils/test/loopback.js';
import { findWheel, unpackWheel } from '../src/engines/tensorflow/wheels.js';

// Any zip file serves as a wheel.
const WHEEL = readFileSync(new URL('golden/zip.pt', import.meta.url));
const sha256 = hash('sha256', WHEEL);
const getPath = createTemporaryPaths();
afterEach(() => vi.unstubAllEnvs());

const LISTINGS = {
  'text/html': `<a href="a-1.9.whl#sha256=0">a-1.9.whl</a><a href="a-1.10.whl#sha256=${sha256}">a-1.10.whl</a>
    <a href="a-2.whl#sha256=0" data-yanked>a-2.whl</a>`,
  'application/vnd.pypi.simple.v1+json': JSON.stringify({
    files: [{ filename: 'a-1.10.whl', url: 'a-1.10.whl', hashes: { sha256 } }],
  }),
};

it.each(Object.keys(LISTINGS))('installs from a %s index with a password, a redirect and failures', async (type) => {
  const index = await startServer((request, response, count) => {
    if (count === 1) return response.writeHead(503, { 'retry-after': 0 }).end();
    if (request.headers.authorization !== `Basic ${btoa('user:secret')}`) return response.writeHead(401).end();
    if (request.url === '/simple/a/') return response.writeHead(301, { location: '/moved/a/' }).end();
    if (request.url === '/moved/a/') return response.writeHead(200, { 'content-type': type }).end(LISTINGS[type]);
    if (request.url === '/moved/a/a-1.10.whl') return serveRange(request, response, WHEEL, 2000);
    response.writeHead(404).end();
  });
  vi.stubEnv('PIP_INDEX_URL', `${index.url.replace('//', '//user:secret@')}/simple`);
  await unpackWheel(await findWheel('a', () => true), getPath(type), /data\.pkl$/);
  expect(readdirSync(getPath(type), { recursive: true })).toEqual(['zip', expect.stringMatching(/data\.pkl$/)]);
});

it.each(['secret', 'secret/with#marks'])('keeps the password %s out of errors', async (password) => {
  const index = await startServer((_, response) => response.writeHead(401).end());
  vi.stubEnv('PIP_INDEX_URL', `${index.url.replace('//', `//user:${password}@`)}/simple`);
  const { message } = await findWheel('a', () => true).catch((error) => error);
  expect(message).toContain(`${index.url}/simple`);
  expect(message).not.toContain('secret');
});
