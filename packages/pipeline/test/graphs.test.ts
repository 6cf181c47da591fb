// Graphs on disk: the export, and the cache.
import {
  existsSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { encoderConfig } from '@relayout/relayout-model';
import { openGraphs, readSafetensors, saveGraphs } from '@relayout/runtime';
import { buildInferencePrograms } from '@relayout/tasks';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import {
  completeWeights,
  createBaseConfig,
  Extractor,
  exportModel,
  loadModel,
  measureParity,
  saveModel,
} from '../src/index.js';

vi.mock('@relayout/runtime', async (original) => {
  const runtime = await original();
  return { ...runtime, readSafetensors: vi.fn(runtime.readSafetensors) };
});

const path = createTemporaryPaths();
const tokenizerJson = learnTokenizerJson(['Name:', 'Ada', '0123456789'], 50);
const tokenizer = new Tokenizer(tokenizerJson);
const encoder = { ...encoderConfig('tiny', tokenizer.vocabularySize), hiddenSize: 128, numHeads: 4, numLayers: 1 };
const tags = {
  ...createBaseConfig('relayout', encoder, []),
  tasks: [{ name: 'entity-tagging' }],
  labels: ['question', 'answer'],
};
const createModel = (config, seed = 1) => ({
  name: 'test',
  config,
  tokenizer,
  tokenizerJson,
  weights: completeWeights(config, {}, seed),
});

describe('an export', () => {
  it.each([
    [
      'tags',
      { tasks: [{ name: 'entity-tagging' }, { name: 'relation-extraction', head: 'biaffine' }] },
      'fp32',
      ['encode', 'head', 'links'],
    ],
    [
      'chains',
      { geometry: true, tasks: [{ name: 'entity-graph' }, { name: 'relation-extraction', head: 'graph' }] },
      'int8',
      ['encode', 'words', 'groups'],
    ],
    ['answers', { labels: [], tasks: [{ name: 'question-answering' }] }, 'fp32', ['encode', 'answers']],
    ['roap', { roap: { orderLayers: 1, priorLayers: 1, lengthBuckets: [512] } }, 'fp32', ['encode', 'head']],
  ])(
    'with %s has every graph checked, and runs from its description alone',
    async (name, changes, precision, names) => {
      const errors = await exportModel({ model: createModel({ ...tags, ...changes }), out: path(name), precision });
      expect(Object.keys(errors)).toEqual(expect.arrayContaining(names));
      expect(readdirSync(path(name))).toEqual(expect.arrayContaining(['config.json', 'tokenizer.json']));

      const { graphs } = JSON.parse(readFileSync(path(name, 'graphs.json'), 'utf8'));
      const sized = (shape) => shape.map((size) => (typeof size === 'string' ? 3 : size));
      const zeros = ({ dtype, shape }) => ({
        shape: sized(shape),
        data: new (dtype === 'int32' ? Int32Array : Float32Array)(sized(shape).reduce((a, b) => a * b, 1)),
      });
      const session = await openGraphs(path(name), Object.keys(graphs));
      for (const [graph, { inputs, outputs }] of Object.entries(graphs)) {
        const feeds = Object.fromEntries(Object.entries(inputs).map(([input, spec]) => [input, zeros(spec)]));
        for (const [output, { shape }] of Object.entries(await session.run(graph, feeds)))
          expect(shape).toEqual(sized(outputs[`output:${output}`].shape));
      }
    },
  );

  it('would notice graphs that hold other weights', async () => {
    await saveGraphs(path('other'), buildInferencePrograms(tags), createModel(tags, 2).weights, 'fp32');
    const errors = await measureParity(createModel(tags), await openGraphs(path('other'), ['encode', 'head']));
    expect(Math.min(errors.encode, errors.head)).toBeGreaterThan(0.5);
  });

  it('leaves nothing when its check fails, and never writes among other files', async () => {
    const model = createModel({
      ...tags,
      tasks: [{ name: 'entity-tagging' }, { name: 'relation-extraction', head: 'biaffine' }],
    });
    Object.values(model.weights).at(-1).data.fill(Number.NaN);
    await expect(exportModel({ model, out: path('failed') })).rejects.toThrow('nothing was exported');
    expect(readdirSync(path()).filter((name) => name.startsWith('failed'))).toEqual([]);
    await expect(exportModel({ model, out: path() })).rejects.toThrow('not an empty directory');
  });
});

describe('the cache', () => {
  const words = ['Name:', 'Ada', '12'].map((text, i) => ({ text, box: [60 * i, 0, 60 * i + 50, 10] }));
  const entries = () => (existsSync(path('cache', 'graphs')) ? readdirSync(path('cache', 'graphs')) : []);
  const chains = { ...tags, geometry: true, tasks: [{ name: 'entity-graph' }] };

  async function extract(model = path('model'), placement = {}) {
    vi.mocked(readSafetensors).mockClear();
    const extractor = await Extractor.open(model, placement);
    const { entities } = await extractor.extract({ pages: [{ width: 200, height: 100, words }] });
    await extractor.close();
    expect(entities.length).toBeGreaterThan(0);
    return { entities, fingerprint: extractor.fingerprint };
  }
  const uncached = async (name) => extract(await loadModel(path(name)));
  const readWeights = () => vi.mocked(readSafetensors).mock.calls.length > 0;

  beforeEach(async () => {
    rmSync(path('cache'), { recursive: true, force: true });
    vi.stubEnv('RELAYOUT_CACHE', path('cache'));
    // Only weights that have not changed recently are cached.
    vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 60_000 });
    await saveModel(path('model'), createModel(chains));
  });
  afterEach(() => {
    vi.unstubAllEnvs();
    vi.useRealTimers();
  });

  it('gives the same results without reading the weights', async () => {
    const expected = await uncached('model');
    expect([await extract(), readWeights()]).toEqual([expected, true]);
    expect([await extract(), readWeights()]).toEqual([expected, false]);
  });

  it('notices weights that were overwritten in place, with their size and date kept', async () => {
    const file = path('model', 'model.safetensors');
    await saveModel(path('second'), createModel(chains, 2));
    utimesSync(file, 1000, 1000);
    await extract();
    writeFileSync(file, readFileSync(path('second', 'model.safetensors')));
    utimesSync(file, 1000, 1000);
    expect(await extract()).toEqual(await uncached('second'));
  });

  it('keeps configurations and precisions apart', async () => {
    await extract();
    await extract(path('model'), { precision: 'fp32' });
    writeFileSync(
      path('model', 'config.json'),
      JSON.stringify({ ...chains, encoder: { ...encoder, layerNormEpsilon: 1 } }),
    );
    await extract();
    expect(entries()).toHaveLength(3);
  });

  it('skips weights that could still change within one tick of the clock', async () => {
    vi.setSystemTime(statSync(path('model', 'model.safetensors')).ctimeMs + 100);
    await extract();
    expect(entries()).toEqual([]);
  });

  it.each(['encode.onnx', 'encode.data', 'groups.data', 'fingerprint.json'])(
    'rebuilds a truncated %s',
    async (name) => {
      const expected = await extract();
      const file = path('cache', 'graphs', entries()[0], name);
      for (const size of [statSync(file).size >> 1, 0]) {
        truncateSync(file, size);
        expect([await extract(), readWeights()]).toEqual([expected, true]);
      }
      expect([await extract(), readWeights()]).toEqual([expected, false]);
    },
  );

  it('is skipped if it cannot be written', async () => {
    // Permissions would not stop root, and a file at the directory's path does.
    writeFileSync(path('cache'), '');
    expect(await extract()).toEqual(await uncached('model'));
  });

  it('evicts the least recently used entry to stay within its limit', async () => {
    for (const name of ['a', 'b', 'c']) await saveModel(path(name), createModel(chains));
    await extract(path('a'));
    const directory = path('cache', 'graphs', entries()[0]);
    const bytes = readdirSync(directory).reduce((sum, file) => sum + statSync(`${directory}/${file}`).size, 0);
    vi.stubEnv('RELAYOUT_GRAPH_CACHE_MB', `${(2.5 * bytes) / 1e6}`);
    for (const name of ['b', 'a', 'c']) {
      vi.advanceTimersByTime(1000);
      await extract(path(name));
    }
    expect(entries()).toHaveLength(2);
    await extract(path('a'));
    expect(readWeights()).toBe(false);
  });
});
