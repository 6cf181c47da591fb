// Compiles a model for an engine. For onnx on a CPU, the graphs are cached on disk, so a later start reads no weights.
import { createHash } from 'node:crypto';
import { statSync } from 'node:fs';
import { mkdir, readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { openGraphs, openSession, type Placement, type Session, saveGraphs } from '@relayout/runtime';
import { buildInferencePrograms, hasOnlyBuiltInTasks, type ModelConfig } from '@relayout/tasks';
import type { Tokenizer } from '@relayout/tokenizer';
import { InputError } from '@relayout/utils';
import { cacheFolder, markUsed, trimCache, writeAtomically } from '@relayout/utils/node';
import { parseConfig } from '../model/config.js';
import { CONFIG_FILE, loadTokenizer, loadTrainedModel, type Model, WEIGHTS_FILE } from '../model/load.js';
import { ModelSource, readJson } from '../model/source.js';
import { computeCacheKey } from './cache-key.js';

/** Written last, so an entry that has it is complete. */
const FINGERPRINT_FILE = 'fingerprint.json';
const DEFAULT_CACHE_MB = 2000;

export interface CompiledModel {
  config: ModelConfig;
  tokenizer: Tokenizer;
  session: Session;
  /** A hash of the configuration and the first values of each tensor, which any training changes. */
  fingerprint: string;
}

function computeFingerprint({ config, weights, version1Config }: Model): string {
  const hash = createHash('sha256').update(version1Config ?? JSON.stringify(config));
  for (const { data } of Object.values(weights)) hash.update(data.subarray(0, 256));
  return hash.digest('hex').slice(0, 16);
}

async function compileInMemory(model: Model, placement: Placement): Promise<CompiledModel> {
  const { config, tokenizer, weights } = model;
  const session = await openSession(buildInferencePrograms(config), weights, placement);
  return { config, tokenizer, session, fingerprint: computeFingerprint(model) };
}

function getMaxCacheBytes(): number {
  const setting = process.env.RELAYOUT_GRAPH_CACHE_MB;
  const megabytes = Number(setting || DEFAULT_CACHE_MB);
  if (!(megabytes >= 0))
    throw new InputError(`RELAYOUT_GRAPH_CACHE_MB must be a non-negative number, got "${setting}"`);
  return 1e6 * megabytes;
}

/** Returns the cache directory of a model's graphs, which may not exist yet, or undefined if they cannot be cached. */
async function findCacheEntry(
  source: ModelSource,
  { precision }: Placement,
): Promise<{ directory: string; config: ModelConfig } | undefined> {
  const path = await source.find(CONFIG_FILE);
  const json = path && (await readJson(path));
  if (!json || !('formatVersion' in json)) return undefined;
  const config = parseConfig(json, path);
  // The key does not cover the code of a task that is defined elsewhere.
  if (!hasOnlyBuiltInTasks(config)) return undefined;
  const weightFile = await source.require(WEIGHTS_FILE);
  const key = statSync(weightFile).size < getMaxCacheBytes() && computeCacheKey(weightFile, { json, precision });
  return key ? { directory: join(cacheFolder(), 'graphs', key), config } : undefined;
}

export async function compileModel(nameOrModel: string | Model, placement: Placement): Promise<CompiledModel> {
  const isCacheable = typeof nameOrModel === 'string' && placement.engine === 'onnx' && placement.device === 'cpu';
  const source = isCacheable && new ModelSource(nameOrModel);
  const entry = source && (await findCacheEntry(source, placement));
  if (!entry) return compileInMemory(await loadTrainedModel(nameOrModel), placement);

  const { directory, config } = entry;
  const programs = buildInferencePrograms(config);
  const openEntry = async (): Promise<Pick<CompiledModel, 'session' | 'fingerprint'>> => ({
    fingerprint: JSON.parse(await readFile(join(directory, FINGERPRINT_FILE), 'utf8')),
    session: await openGraphs(directory, Object.keys(programs)),
  });
  // A missing or corrupt entry is rebuilt.
  const cached = await openEntry().catch(() => undefined);
  if (cached) {
    markUsed(directory);
    return { config, tokenizer: (await loadTokenizer(source, config)).tokenizer, ...cached };
  }

  const model = await loadTrainedModel(nameOrModel);
  try {
    // Training may have saved the model again since the key was computed.
    if ((await findCacheEntry(source, placement))?.directory !== directory) throw new Error('the model changed');
    await mkdir(directory, { recursive: true });
    try {
      await saveGraphs(directory, programs, model.weights, placement.precision);
      await writeAtomically(join(directory, FINGERPRINT_FILE), JSON.stringify(computeFingerprint(model)));
    } finally {
      trimCache(dirname(directory), getMaxCacheBytes());
    }
    return { config, tokenizer: model.tokenizer, ...(await openEntry()) };
  } catch {
    // The model still runs if the cache cannot be written, as on a full or read-only disk.
    return compileInMemory(model, placement);
  }
}
