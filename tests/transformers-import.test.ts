// Variations of the files that transformers saves. reference/vocabulary_golden.py wrote the expected token IDs.
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseDocument } from '@relayout/document';
import { Extractor, loadModel, prepareDocument, saveModel, windowInputs } from '@relayout/pipeline';
import { openSession, readSafetensors, writeSafetensors } from '@relayout/runtime';
import { buildInferencePrograms } from '@relayout/tasks';
import { expect, it } from 'vitest';
import { createTemporaryPaths, getMaxDifference, on } from './support.js';

const path = createTemporaryPaths();
const getGoldenPath = (...names) => join(import.meta.dirname, 'golden', ...names);
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));
const golden = readJson(getGoldenPath('vocabulary.json'));

let checkpointCount = 0;
/** Copies a golden checkpoint, and writes `jsonFiles` into the copy. */
function copyCheckpoint(backbone, jsonFiles = {}) {
  const directory = path(`checkpoint-${checkpointCount++}`);
  cpSync(getGoldenPath(`backbones-${backbone}`), directory, { recursive: true });
  for (const [name, json] of Object.entries(jsonFiles)) writeFileSync(join(directory, name), JSON.stringify(json));
  return directory;
}

const tensorEntries = Object.entries(
  readSafetensors(getGoldenPath('backbones-bros', 'model.safetensors')).tensors,
).filter(([name]) => !name.endsWith('_ids'));
const writeTensors = (file, entries) =>
  writeSafetensors(
    file,
    Object.fromEntries(entries.map(([name, { shape }]) => [name, shape])),
    entries.map(([, tensor]) => tensor),
  );
const { weights: expectedWeights } = await loadModel(getGoldenPath('backbones-bros'));

function prepareWindow({ tokenizer, config }) {
  const words = [{ text: 'a', box: [10, 10, 20, 20] }];
  const pages = [{ width: 100, height: 100, words, image: getGoldenPath('backbones-layoutlmv3', 'page.png') }];
  return prepareDocument(parseDocument({ pages }, 'page'), tokenizer, config)[0].windows[0];
}

it.each(golden.cases)('tokenizes as BertTokenizer does: $name', async ({ files, ids }) => {
  const directory = copyCheckpoint('bros', files);
  writeFileSync(join(directory, 'vocab.txt'), golden.vocabulary.join('\n'));
  const { tokenizer } = await loadModel(directory);
  expect(golden.words.map((word) => tokenizer.encodeWord(word))).toEqual(ids);
});

it.each(['module.', '_orig_mod.', 'module._orig_mod.'])('loads tensors with the prefix %s', async (prefix) => {
  const directory = copyCheckpoint('bros');
  const entries = tensorEntries.map(([name, tensor]) => [prefix + name, tensor]);
  await writeTensors(join(directory, 'model.safetensors'), entries);
  expect((await loadModel(directory)).weights).toEqual(expectedWeights);
});

it('loads sharded weights, and names a missing shard', async () => {
  const shards = Object.groupBy(tensorEntries, (_, i) => `model-0000${1 + (i % 2)}-of-00002.safetensors`);
  const weightMap = Object.entries(shards).flatMap(([file, entries]) => entries.map(([name]) => [name, file]));
  const directory = copyCheckpoint('bros', {
    'model.safetensors.index.json': { weight_map: Object.fromEntries(weightMap) },
  });
  rmSync(join(directory, 'model.safetensors'));
  for (const [file, entries] of Object.entries(shards)) await writeTensors(join(directory, file), entries);
  expect((await loadModel(directory)).weights).toEqual(expectedWeights);

  rmSync(join(directory, 'model-00002-of-00002.safetensors'));
  await expect(loadModel(directory)).rejects.toThrow('model-00002-of-00002.safetensors');
});

it('asks for id2label when a token classifier has only LABEL_n', async () => {
  const config = readJson(getGoldenPath('backbones-bros', 'config.json'));
  const id2label = Object.fromEntries(Object.keys(config.id2label).map((id) => [id, `LABEL_${id}`]));
  const directory = copyCheckpoint('bros', { 'config.json': { ...config, id2label } });
  await expect(Extractor.open(directory)).rejects.toThrow(/config\.json.*id2label/);
});

it.each([
  ['lilt', {}, 0],
  ['lilt', { tokenizer_class: 'LayoutXLMTokenizer' }, 1000],
  ['layoutlmv3', { sep_token_box: [999, 999, 999, 999] }, 999],
])("takes the SEP token's box for %s from %j, and saves it", async (backbone, tokenizerConfig, coordinate) => {
  const directory = copyCheckpoint(backbone, { 'tokenizer_config.json': tokenizerConfig });
  await saveModel(`${directory}-saved`, await loadModel(directory));
  const { boxes } = prepareWindow(await loadModel(`${directory}-saved`));
  expect([...boxes.slice(-4)]).toEqual(new Array(4).fill(coordinate));
});

it("normalizes LayoutLMv3's image with the image processor's mean and standard deviation", async () => {
  const [mean, std] = [
    [0.485, 0.456, 0.406],
    [0.229, 0.224, 0.225],
  ];
  async function encode(jsonFiles, transformPixel = (value) => value) {
    const model = await loadModel(copyCheckpoint('layoutlmv3', jsonFiles));
    const session = await openSession(
      { encode: buildInferencePrograms(model.config).encode },
      model.weights,
      on('onnx'),
    );
    const inputs = await windowInputs(model.config, [prepareWindow(model)], [[1]]);
    inputs.pixels0.data = inputs.pixels0.data.map(transformPixel);
    const { words } = await session.run('encode', inputs);
    await session.close();
    return words.data;
  }
  // The default normalization is value / 127.5 − 1.
  const expected = await encode({}, (value, i) => 127.5 * ((value / 255 - mean[i % 3]) / std[i % 3] + 1));
  const processor = { image_mean: mean, image_std: std };
  expect(getMaxDifference(await encode({ 'preprocessor_config.json': processor }), expected)).toBeLessThan(1e-5);
  expect(
    getMaxDifference(await encode({ 'processor_config.json': { image_processor: processor } }), expected),
  ).toBeLessThan(1e-5);
  expect(getMaxDifference(await encode({}), expected)).toBeGreaterThan(1e-4);
});
