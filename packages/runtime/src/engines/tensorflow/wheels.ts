// Downloads Python wheels, which are zip files, from a package index (PEP 503 and PEP 691). It needs no Python.
import { createWriteStream } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unescape as decodePercents } from 'node:querystring';
import { text as readText } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { InputError, parseJson, validateSchema } from '@relayout/utils';
import { downloadFile, redactUrl, sendRequest } from '@relayout/utils/node';
import { z } from 'zod';

export interface Wheel {
  filename: string;
  /** Includes the index's credentials if the wheel is on the same origin. Print it only through `redactUrl`. */
  url: URL;
  sha256: string;
  size?: number;
}

const listingSchema = z.object({
  files: z.array(
    z.object({
      filename: z.string(),
      url: z.string(),
      hashes: z.object({ sha256: z.string().default('') }),
      size: z.number().optional(),
      yanked: z.unknown().optional(),
    }),
  ),
});
type ListedFile = z.output<typeof listingSchema>['files'][number];

/** In an HTML listing, each file is a link with its hash in the fragment. */
async function parseHtmlListing(html: string): Promise<ListedFile[]> {
  const { DomUtils, parseDocument } = await import('htmlparser2');
  return DomUtils.getElementsByTagName('a', parseDocument(html)).map(({ attribs }) => {
    const [url, sha256 = ''] = (attribs.href ?? '').split('#sha256=');
    const filename = decodePercents(url.replace(/[?#].*/, '').replace(/.*\//, ''));
    return { filename, url, hashes: { sha256 }, yanked: 'data-yanked' in attribs };
  });
}

async function fetchListing(url: URL): Promise<{ files: ListedFile[]; baseUrl: URL }> {
  const source = redactUrl(url);
  try {
    const response = await sendRequest(url, {
      headers: { accept: 'application/vnd.pypi.simple.v1+json, text/html;q=0.5' },
    });
    const body = await readText(response.body);
    if (response.status !== 200) throw new Error(`HTTP ${response.status}`);
    const files = response.body.headers['content-type']?.includes('html')
      ? await parseHtmlListing(body)
      : validateSchema(listingSchema, parseJson(body, source), source).files;
    return { files, baseUrl: response.url };
  } catch (error) {
    throw error instanceof InputError
      ? error
      : new InputError(`${source}: request failed (${(error as Error).message})`);
  }
}

/** Returns the newest wheel of `project` that `accept` accepts, from PyPI or the index in `PIP_INDEX_URL`. */
export async function findWheel(project: string, accept: (wheel: Wheel) => boolean): Promise<Wheel> {
  const indexUrl = (process.env.PIP_INDEX_URL || 'https://pypi.org/simple').replace(/\/+$/, '');
  const projectUrl = URL.parse(`${indexUrl}/${project}/`);
  if (!projectUrl) throw new InputError(`PIP_INDEX_URL is not a valid URL: ${redactUrl(indexUrl)}`);
  const { files, baseUrl } = await fetchListing(projectUrl);
  const wheel = files
    .filter((file) => !file.yanked && file.filename.endsWith('.whl'))
    .map(
      ({ filename, url, hashes, size }): Wheel => ({
        filename,
        url: new URL(url, baseUrl),
        sha256: hashes.sha256,
        size,
      }),
    )
    .sort((a, b) => a.filename.localeCompare(b.filename, 'en', { numeric: true }))
    .findLast(accept);
  if (!wheel) throw new InputError(`${redactUrl(projectUrl)}: lists no wheel for this platform`);
  const { origin, username, password } = projectUrl;
  if (wheel.url.origin === origin && !wheel.url.username) Object.assign(wheel.url, { username, password });
  return wheel;
}

/** Downloads `wheel`, verifies its SHA-256, and extracts the entries that match `pathPattern` into `directory`. */
export async function unpackWheel(wheel: Wheel, directory: string, pathPattern: RegExp): Promise<void> {
  if (!wheel.sha256) throw new InputError(`${wheel.filename}: the index lists no SHA-256 to verify the download with`);
  const archive = join(directory, 'download.whl');
  await downloadFile(wheel.url, archive, { sha256: wheel.sha256 }).catch((error: Error) => {
    throw new InputError(`${wheel.filename}: could not download from ${wheel.url.origin} (${error.message})`);
  });

  // yauzl rejects entry paths that would leave the directory.
  const { default: yauzl } = await import('yauzl');
  const zip = await yauzl.openPromise(archive);
  for await (const entry of zip.eachEntry()) {
    if (!pathPattern.test(entry.fileName) || entry.fileName.endsWith('/')) continue;
    const path = join(directory, entry.fileName);
    await mkdir(dirname(path), { recursive: true });
    const mode = entry.fileName.includes('/bin/') ? 0o755 : 0o644;
    await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(path, { mode }));
  }
  await rm(archive);
}
