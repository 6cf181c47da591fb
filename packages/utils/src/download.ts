// HTTP downloads with proxies, retries and resumption. Errors never contain credentials, and callers add the context.
import { createHash, randomUUID } from 'node:crypto';
import { createReadStream, existsSync, ftruncateSync, statSync } from 'node:fs';
import { copyFile, mkdir, open, readdir, rename, rm } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { basename, dirname, join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';

const MAX_REDIRECTS = 10;
const MAX_RETRIES = 4;
const FIRST_RETRY_DELAY_MS = 250;
const MAX_RETRY_DELAY_MS = 60_000;
const IDLE_TIMEOUT_MS = 30_000;
/** A failed DNS lookup or a refused connection is not retried, so that an offline machine fails at once. */
const TRANSIENT_ERROR_CODES = new Set(['ECONNRESET', 'EPIPE', 'ETIMEDOUT']);
const PROXY_VARIABLES = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY'];

export interface RequestOptions {
  method?: 'GET' | 'HEAD';
  headers?: Record<string, string>;
  /** The `Authorization` header, sent only to the origin of the requested URL. Default: that URL's credentials. */
  authorization?: string;
}

export interface HttpResponse {
  status: number;
  /** The URL after redirects, without credentials. */
  url: URL;
  /** The caller must consume or destroy it. */
  body: IncomingMessage;
  /** Returns a header from the first response in the redirect chain that has it. */
  getHeader(name: string): string | undefined;
}

/** Returns `url` without its credentials and query, for messages. It need not be a valid URL. */
export function redactUrl(url: URL | string): string {
  return `${url}`.replace(/^([a-z]+:\/\/)?.*@/is, '$1').replace(/[?#].*/s, '');
}

const isTransient = (error: unknown): boolean => TRANSIENT_ERROR_CODES.has((error as NodeJS.ErrnoException).code ?? '');

/** Exponential backoff, unless the server's `Retry-After` gives seconds or a date. */
function getRetryDelay(retryCount: number, retryAfter = ''): number {
  const requested = /^\d+$/.test(retryAfter) ? 1000 * Number(retryAfter) : Date.parse(retryAfter) - Date.now();
  return Math.min(MAX_RETRY_DELAY_MS, requested >= 0 ? requested : FIRST_RETRY_DELAY_MS * 2 ** retryCount);
}

async function sendOnce(url: URL, method: string, headers: Record<string, string>): Promise<IncomingMessage> {
  const { Agent, request } = await (url.protocol === 'https:' ? import('node:https') : import('node:http'));
  try {
    // A private agent follows the proxy variables without changing the process's global agent.
    const usesProxy = PROXY_VARIABLES.some((name) => process.env[name]);
    const agent = usesProxy ? new Agent({ proxyEnv: process.env }) : undefined;
    return await new Promise((resolve, reject) => {
      let response: IncomingMessage | undefined;
      const outgoing = request(url, { method, headers, agent, timeout: IDLE_TIMEOUT_MS }, (incoming) => {
        response = incoming;
        resolve(incoming);
      });
      const abort = (): unknown =>
        (response ?? outgoing).destroy(
          Object.assign(new Error(`no data for ${IDLE_TIMEOUT_MS / 1000} s`), { code: 'ETIMEDOUT' }),
        );
      outgoing.on('error', reject).on('timeout', abort).end();
    });
  } catch (error) {
    // Node's proxy errors quote the proxy's URL, with its password.
    const { message, code } = error as NodeJS.ErrnoException;
    throw Object.assign(new Error(message.replace(/\S*@\S*/g, redactUrl).trim() || code), { code });
  }
}

async function followRedirects(
  start: URL,
  { method = 'GET', headers, authorization }: RequestOptions,
): Promise<HttpResponse> {
  if (start.username || start.password) {
    authorization ??= `Basic ${Buffer.from(decodePercents(`${start.username}:${start.password}`)).toString('base64')}`;
  }
  const chain: IncomingMessage[] = [];
  const getHeader = (name: string): string | undefined =>
    chain.find((response) => name in response.headers)?.headers[name]?.toString();
  for (let url = new URL(start); chain.length <= MAX_REDIRECTS;) {
    Object.assign(url, { username: '', password: '' });
    const body = await sendOnce(url, method, {
      'user-agent': 'relayout',
      ...headers,
      ...(authorization && url.origin === start.origin && { authorization }),
    });
    chain.push(body);
    const {
      statusCode: status = 0,
      headers: { location },
    } = body;
    if (status < 300 || status >= 400 || !location) return { status, url, body, getHeader };
    body.destroy();
    url = new URL(location, url);
  }
  throw new Error(`more than ${MAX_REDIRECTS} redirects`);
}

/**
 * Sends a request through the proxy in `HTTPS_PROXY` or `HTTP_PROXY`, if any, and follows redirects. It retries after
 * HTTP 429 and 5xx, timeouts and dropped connections. The last response is returned whatever its status.
 */
export async function sendRequest(url: URL, options: RequestOptions = {}): Promise<HttpResponse> {
  for (let retryCount = 0; ; retryCount++) {
    let retryAfter: string | undefined;
    try {
      const response = await followRedirects(url, options);
      if ((response.status !== 429 && response.status < 500) || retryCount === MAX_RETRIES) return response;
      retryAfter = response.getHeader('retry-after');
      response.body.destroy();
    } catch (error) {
      if (!isTransient(error) || retryCount === MAX_RETRIES) throw error;
    }
    await sleep(getRetryDelay(retryCount, retryAfter));
  }
}

const getFileSize = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Appends the rest of `url` to `partialPath`, with a `Range` request after each dropped connection. */
async function appendRemainder(url: URL, partialPath: string, authorization?: string): Promise<void> {
  await using file = await open(partialPath, 'a');
  let largestSize = 0;
  for (let retryCount = 0; ; retryCount++) {
    const { size: offset } = await file.stat();
    if (offset > largestSize) [largestSize, retryCount] = [offset, 0];
    const { status, body } = await sendRequest(url, {
      authorization,
      headers: offset > 0 ? { range: `bytes=${offset}-` } : {},
    });
    try {
      // 416: the partial file is already complete.
      if (status === 416 && offset > 0) break;
      const isResumed = status === 206 && body.headers['content-range']?.startsWith(`bytes ${offset}-`);
      if (status !== 200 && !isResumed) throw new Error(`HTTP ${status}`);
      // Synchronous, so that reading starts before a dropped connection destroys `body` and its buffered bytes.
      if (!isResumed) ftruncateSync(file.fd);
      for await (const chunk of body) await file.appendFile(chunk);
      break;
    } catch (error) {
      if (!isTransient(error) || retryCount === MAX_RETRIES) throw error;
    } finally {
      body.destroy();
    }
    await sleep(getRetryDelay(retryCount));
  }
  await file.sync();
}

async function computeSha256(path: string): Promise<string> {
  const hash = createHash('sha256');
  for await (const chunk of createReadStream(path)) hash.update(chunk);
  return hash.digest('hex');
}

/** The partial files of earlier or concurrent downloads to `path`, largest first. */
async function listPartialFiles(path: string): Promise<string[]> {
  return (await readdir(dirname(path)))
    .filter((name) => name.replace(/\.[\da-f-]{36}\.incomplete$/, '/') === `${basename(path)}/`)
    .map((name) => join(dirname(path), name))
    .sort((a, b) => getFileSize(b) - getFileSize(a));
}

/**
 * Downloads `url`, whose content must not change, to `path`. The file appears only once it is complete and matches
 * `sha256`. With `sha256`, an interrupted download leaves a partial file from which the next call resumes.
 */
export async function downloadFile(
  url: URL,
  path: string,
  { authorization, sha256 }: Pick<RequestOptions, 'authorization'> & { sha256?: string } = {},
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const partialPath = `${path}.${randomUUID()}.incomplete`;
  const earlierPaths = sha256 ? await listPartialFiles(path) : [];
  const removePartialFiles = (): Promise<unknown> =>
    Promise.all([partialPath, ...earlierPaths].map((partial) => rm(partial, { force: true })));
  try {
    // A copy, since another process may still be appending to the original.
    if (earlierPaths.length > 0) await copyFile(earlierPaths[0], partialPath);
    await appendRemainder(url, partialPath, authorization);
    const actual = sha256 && (await computeSha256(partialPath));
    if (actual !== sha256) {
      await removePartialFiles();
      throw new Error(`SHA-256 is ${actual}, expected ${sha256}`);
    }
    await rename(partialPath, path);
  } catch (error) {
    if (!sha256 || getFileSize(partialPath) <= getFileSize(earlierPaths[0] ?? path))
      await rm(partialPath, { force: true });
    // A concurrent download that finishes first removes this one's partial file.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT' || !existsSync(path)) throw error;
  }
  await removePartialFiles();
}
