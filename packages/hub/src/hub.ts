import { existsSync, readdirSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InputError } from '@relayout/utils';
import { downloadFile, redactUrl, sendRequest, writeAtomically } from '@relayout/utils/node';
import { getAuthorization, getEndpoint, getHubCacheDirectory, isOffline, readOptionalFile } from './environment.js';

const MODEL_ID = /^((?:\w[\w.-]*\/)?\w[\w.-]*)(?:@(\w[\w.-]*(?:\/\w[\w.-]*)*))?$/;
const COMMIT_HASH = /^[0-9a-f]{40}$/;
const WEIGHT_EXTENSIONS = ['.safetensors', '.bin', '.pt', '.onnx'];

interface FileMetadata {
  exists: boolean;
  /** Whether the Hub itself reported the file missing. A bare 404 may come from a proxy or a mirror. */
  isEntryNotFound: boolean;
  commit?: string;
  /** Given for large files only. */
  sha256?: string;
}

function getFileUrl(repo: string, revision: string, file: string): URL {
  const path = [revision, ...file.split('/')].map(encodeURIComponent).join('/');
  return new URL(`${getEndpoint()}/${repo}/resolve/${path}`);
}

/** Mirrors describe a file only in response to HEAD, which Hugging Face's own clients send first. */
async function fetchMetadata(repo: string, revision: string, file: string): Promise<FileMetadata> {
  const url = getFileUrl(repo, revision, file);
  const { status, body, getHeader } = await sendRequest(url, { method: 'HEAD', authorization: getAuthorization() });
  body.resume();
  const errorCode = getHeader('x-error-code');
  const isEntryNotFound = errorCode === 'EntryNotFound';
  if (errorCode === 'RevisionNotFound') throw new InputError(`${repo}: no revision "${revision}" (HTTP ${status})`);
  if (status === 200 || (status === 404 && (isEntryNotFound || !errorCode))) {
    const commit = COMMIT_HASH.exec(getHeader('x-repo-commit') ?? revision)?.[0];
    return {
      exists: status === 200,
      isEntryNotFound,
      commit,
      sha256: getHeader('x-linked-etag')?.match(/[0-9a-f]{64}/)?.[0],
    };
  }
  if (![401, 403, 404].includes(status)) throw new Error(`HTTP ${status}`);
  throw new InputError(
    `${repo}: no such model at ${redactUrl(getEndpoint())}, or it needs an HF_TOKEN with access (HTTP ${status})`,
  );
}

/**
 * Whether a snapshot can stand for the model while the Hub is unavailable, so that the uncached `file` counts as
 * missing. It can if it has weights and `file` is not another shard of them.
 */
function isUsableWithout(snapshotDirectory: string, file: string): boolean {
  const names = existsSync(snapshotDirectory)
    ? readdirSync(snapshotDirectory, { recursive: true, encoding: 'utf8' })
    : [];
  const cachedExtensions = names.map(extname).filter((extension) => WEIGHT_EXTENSIONS.includes(extension));
  return cachedExtensions.length > 0 && !cachedExtensions.includes(extname(file));
}

/**
 * Returns the path of a model's `file` in the standard Hugging Face cache, downloading it if necessary, or undefined if
 * the model has no such file. All files of a revision come from the commit that the cache first resolved it to.
 *
 * `@huggingface/hub` is not used: it makes a request on every call, logs to stdout and ignores the `HF_` variables.
 *
 * @param modelId `owner/name`, or `owner/name@revision` with a branch, tag or full commit hash. Default: `main`.
 */
export async function hubFile(modelId: string, file: string): Promise<string | undefined> {
  const [, repo, revision = 'main'] = MODEL_ID.exec(modelId) ?? [];
  if (!repo) throw new InputError(`${modelId}: not a Hugging Face model id, such as owner/name or owner/name@revision`);
  if (file.split(/[/\\]/).includes('..')) throw new InputError(`${repo}: ${file} lies outside the model`);
  const directory = join(getHubCacheDirectory(), `models--${repo.replace('/', '--')}`);
  const refPath = join(directory, 'refs', revision);
  const getSnapshotPath = (commit: string, name = file): string => join(directory, 'snapshots', commit, name);
  const getNoExistPath = (commit: string): string => join(directory, '.no_exist', commit, file);

  const pinnedCommit = COMMIT_HASH.test(revision) ? revision : readOptionalFile(refPath);
  if (pinnedCommit && existsSync(getSnapshotPath(pinnedCommit))) return getSnapshotPath(pinnedCommit);
  if (pinnedCommit && existsSync(getNoExistPath(pinnedCommit))) return undefined;
  if (isOffline()) {
    // Other clients fill this cache too, and never request some of the optional files that callers probe for.
    if (pinnedCommit && existsSync(getSnapshotPath(pinnedCommit, ''))) return undefined;
    throw new InputError(`${modelId}: not in the cache, and HF_HUB_OFFLINE forbids a download`);
  }

  try {
    const metadata = await fetchMetadata(repo, pinnedCommit || revision, file).catch((error: Error) => {
      if (!pinnedCommit || !isUsableWithout(getSnapshotPath(pinnedCommit, ''), file)) throw error;
    });
    const commit = pinnedCommit || metadata?.commit;
    if (!metadata?.exists) {
      if (metadata?.isEntryNotFound && commit) await writeAtomically(getNoExistPath(commit), '');
      return undefined;
    }
    if (!commit) throw new Error('the response has no x-repo-commit header');
    await downloadFile(getFileUrl(repo, commit, file), getSnapshotPath(commit), {
      authorization: getAuthorization(),
      sha256: metadata.sha256,
    });
    if (!pinnedCommit) await writeAtomically(refPath, commit);
    return getSnapshotPath(commit);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(
      `${repo}: could not download ${file} from ${redactUrl(getEndpoint())} (${(error as Error).message})`,
    );
  }
}
