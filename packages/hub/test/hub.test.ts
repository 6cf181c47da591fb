import { hash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { RequestListener } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { serveRange, startServer } from '../../utils/test/loopback.js';
import { hubFile } from '../src/index.js';

const COMMIT = 'c0ffee'.padEnd(40, '0');
const TAG_COMMIT = 'beef'.padEnd(40, '0');
const WEIGHTS = 'the weights';
const getPath = createTemporaryPaths();
let home: string;
let hub: Awaited<ReturnType<typeof startServer>>;
let storage: Awaited<ReturnType<typeof startServer>>;
let serveWeights: RequestListener;
/** Statuses that the Hub answers with before it works normally. */
let failures: number[];

beforeEach(async () => {
  home = getPath(randomUUID());
  failures = [];
  serveWeights = (_, response) => response.end(WEIGHTS);
  storage = await startServer((request, response) =>
    request.method === 'HEAD' ? response.end() : serveWeights(request, response),
  );
  hub = await startServer(({ url }, response) => {
    if (failures.length > 0) return response.writeHead(failures.shift(), { 'retry-after': 0 }).end();
    const [, revision, file] = /^\/owner\/model\/resolve\/([^/]+)\/(.*)/.exec(url) ?? [];
    if (!revision) return response.writeHead(401, { 'x-error-code': 'RepoNotFound' }).end();
    const commit = { main: COMMIT, 'refs%2Fpr%2F1': TAG_COMMIT }[revision] ?? revision;
    if (![COMMIT, TAG_COMMIT].includes(commit))
      return response.writeHead(404, { 'x-error-code': 'RevisionNotFound' }).end();
    response.setHeader('x-repo-commit', commit);
    if (!file.endsWith('.bin')) return response.writeHead(404, { 'x-error-code': 'EntryNotFound' }).end();
    response.writeHead(302, { location: storage.url, 'x-linked-etag': `"${hash('sha256', WEIGHTS)}"` }).end();
  });
  const variables = {
    HF_HOME: home,
    HF_ENDPOINT: hub.url,
    HF_HUB_CACHE: '',
    HF_HUB_OFFLINE: '',
    HF_TOKEN: 'test',
    HF_HUB_DISABLE_IMPLICIT_TOKEN: '',
  };
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
});
afterEach(() => vi.unstubAllEnvs());

const getAuthorizations = ({ requests }) => [...new Set(requests.map(({ headers }) => headers.authorization))];
const readWeights = async () => readFileSync(await hubFile('owner/model', 'weights.bin'), 'utf8');

it('downloads into the standard layout, and sends the token only to the Hub', async () => {
  const path = await hubFile('owner/model', 'weights.bin');
  expect(path).toBe(join(home, 'hub/models--owner--model/snapshots', COMMIT, 'weights.bin'));
  expect(readFileSync(path, 'utf8')).toBe(WEIGHTS);
  expect([hub, storage].map(getAuthorizations)).toEqual([['Bearer test'], [undefined]]);
});

it('sends no token with HF_HUB_DISABLE_IMPLICIT_TOKEN', async () => {
  vi.stubEnv('HF_HUB_DISABLE_IMPLICIT_TOKEN', '1');
  await readWeights();
  expect(getAuthorizations(hub)).toEqual([undefined]);
});

it('expands ~ in HF_HOME', async () => {
  for (const name of ['HOME', 'USERPROFILE']) vi.stubEnv(name, home);
  vi.stubEnv('HF_HOME', '~/hf');
  expect(await hubFile('owner/model', 'weights.bin')).toContain(join(home, 'hf', 'hub'));
});

it('caches both a file and its absence', async () => {
  const requestBoth = async () => [
    await hubFile('owner/model', 'weights.bin'),
    await hubFile('owner/model', 'other.json'),
  ];
  const [path, missing] = await requestBoth();
  hub.requests.length = 0;
  expect([await requestBoth(), missing, hub.requests]).toEqual([[path, undefined], undefined, []]);
});

it('does not cache a 404 that lacks EntryNotFound', async () => {
  await readWeights();
  failures = [404];
  expect(await hubFile('owner/model', 'second.bin')).toBeUndefined();
  expect(await hubFile('owner/model', 'second.bin')).toBeDefined();
});

it('falls back on a cached model when the Hub is unreachable, unless a shard is missing', async () => {
  await readWeights();
  await hub.stop();
  expect(await hubFile('owner/model', 'README.md')).toBeUndefined();
  await expect(hubFile('owner/model', 'second.bin')).rejects.toThrow('could not download second.bin');
});

it('resolves a branch or a commit after @', async () => {
  const path = await hubFile('owner/model@refs/pr/1', 'weights.bin');
  expect(path).toContain(TAG_COMMIT);
  expect(await hubFile(`owner/model@${TAG_COMMIT}`, 'weights.bin')).toBe(path);
  expect(await hubFile('owner/model', 'weights.bin')).toContain(COMMIT);
  await expect(hubFile('owner/model@v9', 'weights.bin')).rejects.toThrow('no revision "v9"');
});

it('retries after 429 and 5xx, and resumes a dropped download', async () => {
  failures = [429, 502];
  serveWeights = (request, response) => serveRange(request, response, WEIGHTS, 6);
  expect(await readWeights()).toBe(WEIGHTS);
  expect(storage.requests.at(-1).headers.range).toBe('bytes=6-');
});

it('keeps nothing of a corrupt download', async () => {
  serveWeights = (_, response) => response.end('the wrights');
  await expect(readWeights()).rejects.toThrow(/owner\/model: could not download weights.bin .*SHA-256/);
  serveWeights = (_, response) => response.end(WEIGHTS);
  expect(await readWeights()).toBe(WEIGHTS);
});

it('explains a missing model, an invalid id and offline mode, and prints no password', async () => {
  vi.stubEnv('HF_ENDPOINT', hub.url.replace('//', '//user:secret@'));
  await expect(hubFile('owner/none', 'a')).rejects.toThrow(`owner/none: no such model at ${hub.url},`);
  for (const id of ['../up', 'owner/model@../up'])
    await expect(hubFile(id, 'a')).rejects.toThrow('not a Hugging Face model id');
  hub.requests.length = 0;
  vi.stubEnv('HF_HUB_OFFLINE', '1');
  await expect(readWeights()).rejects.toThrow('HF_HUB_OFFLINE');
  expect(hub.requests).toEqual([]);
});
