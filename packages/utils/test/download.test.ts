import { hash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { globalAgent } from 'node:http';
import { afterEach, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { downloadFile, redactUrl } from '../src/node.js';
import { serveRange, startServer } from './loopback.js';

const CONTENT = 'abcdefghijklmnopqrst';
const sha256 = hash('sha256', CONTENT);
const getPath = createTemporaryPaths();
afterEach(() => vi.unstubAllEnvs());

function setProxy(url) {
  for (const name of ['http_proxy', 'HTTP_PROXY', 'https_proxy', 'HTTPS_PROXY']) vi.stubEnv(name, url);
  for (const name of ['no_proxy', 'NO_PROXY']) vi.stubEnv(name, '');
}

async function download(url, directory, options = { sha256 }) {
  await downloadFile(new URL(url), getPath(directory, 'file'), options);
  expect(readdirSync(getPath(directory))).toEqual(['file']);
  return readFileSync(getPath(directory, 'file'), 'utf8');
}

it('retries after 429 and 5xx, a bounded number of times, and not after 404', async () => {
  const statuses = [429, 503];
  const origin = await startServer((request, response) =>
    response.writeHead(Number(request.url.slice(1)) || statuses.shift() || 200, { 'retry-after': 0 }).end(CONTENT),
  );
  expect(await download(origin.url, 'retry')).toBe(CONTENT);
  await expect(download(`${origin.url}/500`, 'failure')).rejects.toThrow('HTTP 500');
  await expect(download(`${origin.url}/404`, 'failure')).rejects.toThrow('HTTP 404');
  expect(origin.requests.length).toBe(3 + 5 + 1);
  expect(readdirSync(getPath('failure'))).toEqual([]);
});

it('resumes with Range after each dropped connection', async () => {
  const origin = await startServer((request, response) => serveRange(request, response, CONTENT, 8));
  expect(await download(origin.url, 'resume')).toBe(CONTENT);
  expect(origin.requests.map(({ headers }) => headers.range)).toEqual([undefined, 'bytes=8-', 'bytes=16-']);
});

it('starts again if the server ignores Range', async () => {
  const origin = await startServer((_, response, count) =>
    serveRange({ headers: {} }, response, CONTENT, count === 1 ? 8 : 99),
  );
  expect(await download(origin.url, 'restart', {})).toBe(CONTENT);
});

it('resumes the partial file of an earlier call', async () => {
  const origin = await startServer((request, response, count) =>
    count === 2 ? response.writeHead(403).end() : serveRange(request, response, CONTENT, 12),
  );
  await expect(download(origin.url, 'earlier')).rejects.toThrow('HTTP 403');
  expect(await download(origin.url, 'earlier')).toBe(CONTENT);
  expect(origin.requests.map(({ headers }) => headers.range)).toEqual([undefined, 'bytes=12-', 'bytes=12-']);
});

it('lets concurrent downloads of one file all succeed', async () => {
  const origin = await startServer((request, response) => serveRange(request, response, CONTENT, 12));
  const start = () => downloadFile(new URL(origin.url), getPath('concurrent', 'file'), { sha256 });
  const first = start();
  await vi.waitUntil(() => origin.requests.length > 0);
  await Promise.all([first, start(), start()]);
  expect(readFileSync(getPath('concurrent', 'file'), 'utf8')).toBe(CONTENT);
});

it('keeps nothing of a download with the wrong hash', async () => {
  const origin = await startServer((_, response) => response.end('corrupt'));
  await expect(download(origin.url, 'corrupt')).rejects.toThrow(`expected ${sha256}`);
  expect(readdirSync(getPath('corrupt'))).toEqual([]);
});

it("sends a URL's credentials to its own origin only", async () => {
  const storage = await startServer((_, response) => response.end(CONTENT));
  const origin = await startServer((_, response) => response.writeHead(302, { location: storage.url }).end());
  expect(await download(origin.url.replace('//', '//user:p%40ss@'), 'credentials')).toBe(CONTENT);
  expect([origin, storage].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    `Basic ${btoa('user:p@ss')}`,
    undefined,
  ]);
});

it('uses the proxy variables without changing the global agent', async () => {
  const origin = await startServer((_, response) => response.end(CONTENT));
  const proxy = await startServer((_, response) => response.end(CONTENT));
  setProxy(proxy.url);
  await download(`${origin.url}/a`, 'proxy');
  vi.stubEnv('no_proxy', '127.0.0.1');
  await download(`${origin.url}/b`, 'proxy');
  expect([proxy, origin].map(({ requests }) => requests.map(({ url }) => url))).toEqual([[`${origin.url}/a`], ['/b']]);
  expect((await import('node:http')).globalAgent).toBe(globalAgent);
});

it("tunnels HTTPS through the proxy, and keeps the proxy's password out of errors", async () => {
  const origin = await startServer((_, response) => response.end());
  const proxy = await startServer((_, response) => response.end());
  const tunnels = [];
  proxy.server.on('connect', (request, socket) => {
    tunnels.push([request.url, request.headers['proxy-authorization']]);
    socket.end('HTTP/1.1 407 Proxy Authentication Required\r\n\r\n');
  });
  setProxy(proxy.url.replace('//', '//user:secret@'));
  const error = await download(origin.url.replace('http', 'https'), 'tunnel').catch((error) => error);
  expect(tunnels).toEqual([[new URL(origin.url).host, `Basic ${btoa('user:secret')}`]]);
  expect(error.message).toContain('407');
  expect(error.message).not.toContain('secret');
});

it.each(['https://user:secret@host/path?token=secret', 'https://user:se/c@r#et@host/path'])('redacts %s', (url) => {
  expect(redactUrl(url)).toBe('https://host/path');
});
