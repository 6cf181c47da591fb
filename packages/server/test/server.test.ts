import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { Extractor, extractFiles } from '@relayout/pipeline';
import { generateForms } from '@relayout/synthetic';
import { Validator } from '@seriousme/openapi-schema-validator';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { saveRandomModel } from '../../../tests/random-model.js';
import { createTemporaryPaths } from '../../../tests/support.js';
import { makePdf } from '../../readers/test/helpers.js';
import { type Server, serve } from '../src/index.js';

const SCAN = join(import.meta.dirname, '../../readers/test/fixtures/invoice.png');
const path = createTemporaryPaths();
const form = { source: 'upload', pages: generateForms(1, 1)[0].pages };
const FORM = JSON.stringify(form);
let server: Server;

const startServer = (options) => serve({ model: path('model'), port: 0, log: () => {}, ...options });
const post = (route, body = FORM, target = server) => fetch(target.url + route, { method: 'POST', body });
const getHealth = async (target = server) => (await fetch(`${target.url}/health`)).json();
const waitUntil = (check) => vi.waitFor(check, { timeout: 60_000 });
// Whether the model's graphs are cached depends on how long ago it was saved.
const listFiles = (directory) =>
  readdirSync(path(directory), { recursive: true }).filter((name) => !name.includes('graphs'));
const readError = async (response) => [response.status, (await response.json()).error];

/** `fetch` cannot set these headers. */
const getStatusWithHeaders = (headers, method = 'POST', route = '/extract') =>
  new Promise((resolve, reject) => {
    request(server.url + route, { method, headers }, (response) => resolve(response.resume().statusCode))
      .on('error', reject)
      .end(method === 'POST' ? FORM : undefined);
  });

beforeAll(async () => {
  await saveRandomModel(path('model'));
  for (const [variable, directory] of Object.entries({ TMPDIR: 'temp', RELAYOUT_CACHE: 'cache' })) {
    mkdirSync(path(directory));
    vi.stubEnv(variable, path(directory));
  }
  server = await startServer({ queue: 4, maxSize: 1, allowHost: ['Forms.example'] });
});
afterAll(() => server.close());

describe('extracting', () => {
  it('gives what the library gives, on loopback, for a bare body and for a form', async () => {
    expect(server.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const extractor = await Extractor.open(path('model'));
    const expected = await extractor.extract(form).finally(() => extractor.close());
    expect(expected.entities.length).toBeGreaterThan(0);
    const multipart = new FormData();
    multipart.set('file', new Blob([FORM]), 'upload');
    for (const body of [FORM, Buffer.from(FORM), multipart])
      expect(await (await post('/extract', body)).json()).toEqual(expected);
  });

  it('reads and draws a PDF and a scan, and keeps nothing of them', async () => {
    const pdf = makePdf([{ content: 'BT /F 12 Tf 20 100 Td (Invoice) Tj ET' }]);
    for (const body of [pdf, readFileSync(SCAN)]) {
      const { source, pages } = await (await post('/extract?name=in', body)).json();
      expect([source, pages[0].image]).toEqual(['in', undefined]);
      expect(pages[0].words.map(({ text }) => text).join()).toMatch(/invoice/i);
      const html = await (await post('/extract?format=html', body)).text();
      expect(html).toContain('data:image/jpeg');
      expect(html).not.toContain(path());
    }
    expect([listFiles('cache'), listFiles('temp')]).toEqual([[], [expect.stringMatching(/^relayout-worker-[\w-]+$/)]]);
  });

  it('returns the CSV that a batch job writes', async () => {
    writeFileSync(path('form.json'), FORM);
    await extractFiles([path('form.json')], { model: path('model'), out: path('form.csv') });
    const response = await post(`/extract?format=csv&name=${encodeURIComponent(path('form.json'))}`);
    expect(Buffer.from(await response.arrayBuffer()).toString()).toBe(readFileSync(path('form.csv'), 'utf8'));
  });

  it("never reads an uploaded Document's image", async () => {
    const body = JSON.stringify({ pages: [{ ...form.pages[0], image: SCAN }] });
    expect(await (await post('/extract?format=html', body)).text()).not.toContain('data:image');
    expect(await (await post('/extract', body)).text()).not.toContain('invoice.png');
  });

  it.each(
    [
      ['/extract', '', 400, /no body/],
      ['/extract?name=a.pdf', '', 400, /^a\.pdf: the file is empty/],
      ['/extract?name=a.json', '{"pages": [{"words": [{"text": "a", "box": [1]}]}]}', 400, /^a\.json: pages\[0\]/],
      ['/extract', '%PDF-1.7 and no more', 400, /^upload: the PDF is truncated/],
      ['/extract', new FormData(), 400, /one file/],
      ['/extract?format=xml', FORM, 400, /format/],
      ['/extract?task=ask', FORM, 400, /task/],
      ['/ask?question=Who', FORM, 400, /is for \/extract/],
      ['/extract', Buffer.alloc(20 * 2 ** 20), 413, /limit of 1 MB/],
      ['/other', FORM, 404, /openapi/],
    ].map(([route, body, status, message]) => ({ route, body, status, message })),
  )('answers $status $message at $route', async ({ route, body, status, message }) => {
    expect(await readError(await post(route, body))).toEqual([status, expect.stringMatching(message)]);
  });
});

it('answers a question as the library does', async () => {
  await saveRandomModel(path('qa'), {
    labels: [],
    tasks: [{ name: 'question-answering' }],
    licences: [{ source: 'data', licence: 'MIT' }],
  });
  const [other, extractor] = await Promise.all([startServer({ model: path('qa') }), Extractor.open(path('qa'))]);
  try {
    expect(other.licences).toBe('data: MIT');
    const expected = await extractor.ask(form, 'Née?');
    expect(expected.answers.length).toBeGreaterThan(0);
    const multipart = new FormData();
    multipart.set('file', new Blob([FORM]));
    multipart.set('question', 'Née?');
    expect(await (await post('/ask?question=N%C3%A9e%3F', FORM, other)).json()).toEqual(expected);
    expect(await (await post('/ask', multipart, other)).json()).toEqual(expected);
    expect(await readError(await post('/ask', FORM, other))).toEqual([
      400,
      expect.stringContaining('question is needed'),
    ]);
    expect(await readError(await post('/extract', FORM, other))).toEqual([400, "this server's model is for /ask"]);
  } finally {
    await Promise.all([other.close(), extractor.close()]);
  }
});

it('describes itself in valid OpenAPI', async () => {
  const description = await (await fetch(`${server.url}/openapi.json`)).json();
  expect(await new Validator().validate(description)).toEqual({ valid: true });
  expect(Object.keys(await getHealth())).toEqual(description.components.schemas.Health.required);
});

it('serves its own page and programs, but no other page', async () => {
  for (const headers of [{}, { origin: server.url }, { host: 'forms.example' }, { host: '[::1]:80' }])
    expect(await getStatusWithHeaders(headers)).toBe(200);
  for (const headers of [
    { origin: 'http://other.example' },
    { origin: 'null' },
    { origin: 'http://127.0.0.1:1' },
    { 'sec-fetch-site': 'same-site', 'sec-fetch-mode': 'navigate' },
    { host: 'other.example', origin: 'http://other.example', 'sec-fetch-site': 'same-origin' },
  ])
    expect(await getStatusWithHeaders(headers)).toBe(403);
  expect(await getStatusWithHeaders({ 'sec-fetch-site': 'cross-site', 'sec-fetch-mode': 'navigate' }, 'GET', '/')).toBe(
    200,
  );
});

it('reports why it cannot start', async () => {
  await expect(startServer({ model: path('absent') })).rejects.toThrow('no such model');
  await expect(startServer({ port: Number(new URL(server.url).port) })).rejects.toThrow('is in use');
  await expect(startServer({ host: '' })).rejects.toThrow('`host` is empty');
});

// A paused worker simulates one that is busy for as long as the test needs.
describe.skipIf(process.platform === 'win32')('under load', () => {
  const signalWorker = (signal, target = server) => process.kill(target.pids[0], signal);

  it('serves 50 concurrent clients and the health check', async () => {
    signalWorker('SIGSTOP');
    const statuses = [];
    const body = FORM.padEnd(500_000);
    const clients = Array.from({ length: 50 }, async () => {
      const response = await post('/extract', body);
      await response.json();
      statuses.push(`${response.status} ${response.headers.get('retry-after')}`);
    });
    await waitUntil(async () => expect([statuses.length, (await getHealth()).waiting]).toEqual([45, 4]));
    expect(await getHealth()).toEqual({ status: 'ok', task: 'extract', workers: 1, running: 1, waiting: 4 });
    signalWorker('SIGCONT');
    await Promise.all(clients);
    expect(statuses).toEqual([...Array(45).fill('429 1'), ...Array(5).fill('200 null')]);
  });

  it('frees the slots of pipelined requests whose connection is lost', async () => {
    signalWorker('SIGSTOP');
    const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
    socket.write('POST /extract HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2\r\n\r\n{}'.repeat(5));
    await waitUntil(async () => expect((await getHealth()).waiting).toBe(4));
    socket.destroy();
    await waitUntil(async () => expect(await getHealth()).toMatchObject({ running: 0, waiting: 0 }));
    const responses = await Promise.all(Array.from({ length: 5 }, () => post('/extract')));
    expect(responses.map(({ status }) => status)).toEqual(Array(5).fill(200));
  });

  it('gives no slot to stalled uploads, and evicts the oldest when their total size is too large', async () => {
    const sockets = [];
    onTestFinished(() => sockets.map((socket) => socket.destroy()));
    const startUpload = (byteCount) => {
      const socket = connect(Number(new URL(server.url).port), '127.0.0.1');
      sockets.push(socket);
      const head = 'POST /extract HTTP/1.1\r\nHost: localhost\r\nContent-Type: a/b\r\nContent-Length: 1000001\r\n\r\n';
      return new Promise((resolve) => socket.write(head + 'x'.repeat(byteCount), resolve));
    };
    for (let i = 0; i < 17; i++) await startUpload(1);
    expect((await post('/extract')).status).toBe(200);

    const evicted = once(sockets[0], 'data');
    for (let i = 0; i < 6; i++) await startUpload(1_000_000);
    expect(String(await evicted)).toContain(' 429 ');
    expect((await post('/extract')).status).toBe(200);
  });

  it('cancels the running request of a client that disconnects', async () => {
    signalWorker('SIGSTOP');
    const controller = new AbortController();
    fetch(`${server.url}/extract`, { method: 'POST', body: FORM, signal: controller.signal }).catch(() => {});
    await waitUntil(async () => expect((await getHealth()).running).toBe(1));
    controller.abort();
    expect((await post('/extract')).status).toBe(200);
  });

  it('drops a disconnected client, responds when a worker crashes, and continues with the queue', async () => {
    signalWorker('SIGSTOP');
    const first = post('/extract');
    await waitUntil(async () => expect((await getHealth()).running).toBe(1));
    const controller = new AbortController();
    fetch(`${server.url}/extract`, { method: 'POST', body: FORM, signal: controller.signal }).catch(() => {});
    const second = post('/extract');
    await waitUntil(async () => expect((await getHealth()).waiting).toBe(2));
    controller.abort();
    await waitUntil(async () => expect((await getHealth()).waiting).toBe(1));
    signalWorker('SIGKILL');
    expect(await readError(await first)).toEqual([500, 'the document could not be processed']);
    expect((await second).status).toBe(200);
    expect(listFiles('temp')).toEqual([]);
  });

  it('replaces a stuck worker, and answers 503 while the model is gone', async () => {
    const other = await startServer({ timeout: 0.3 });
    try {
      signalWorker('SIGSTOP', other);
      renameSync(path('model'), path('moved'));
      expect((await post('/extract', FORM, other)).status).toBe(504);
      expect(await readError(await post('/extract', FORM, other))).toEqual([503, expect.not.stringContaining(path())]);
      expect((await getHealth(other)).status).toBe('unavailable');
      renameSync(path('moved'), path('model'));
      await waitUntil(async () => expect(await getHealth(other)).toMatchObject({ status: 'ok', workers: 1 }));
    } finally {
      await other.close();
    }
  });

  it('finishes what is running when it is closed, refuses the rest, and leaves nothing', async () => {
    signalWorker('SIGSTOP');
    const running = post('/extract');
    await waitUntil(async () => expect((await getHealth()).running).toBe(1));
    const waiting = post('/extract');
    await waitUntil(async () => expect((await getHealth()).waiting).toBe(1));
    const closed = server.close();
    expect((await waiting).status).toBe(503);
    signalWorker('SIGCONT');
    expect((await (await running).json()).source).toBe('upload');
    await closed;
    expect(listFiles('temp')).toEqual([]);
  });
});
