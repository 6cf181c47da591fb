// Checkpoints, outputs and gradients against PyTorch. reference/backbones_golden.py wrote the files.
import '@tensorflow/tfjs-backend-cpu';
import { cpSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BACKBONES } from '@relayout/backbones';
import { hubFile } from '@relayout/hub';
import { completeWeights, getParameterSpecs, loadModel, saveModel, windowInputs } from '@relayout/pipeline';
import { buildCheckpointNames } from '@relayout/relayout-model';
import { hostTensor, mapValues, openSession, readSafetensors, writeSafetensors } from '@relayout/runtime';
import { buildInferencePrograms } from '@relayout/tasks';
import { Trainer } from '@relayout/training';
import { describe, expect, it } from 'vitest';
import { createTemporaryPaths, ENGINES, FULL, getMaxDifference, on } from './support.js';

const path = createTemporaryPaths();
const getGoldenDirectory = (backbone) => join(import.meta.dirname, 'golden', `backbones-${backbone}`);

async function setUp(backbone) {
  const directory = getGoldenDirectory(backbone);
  const {
    ids,
    boxes,
    blocks = [],
    pairs,
    ...expected
  } = JSON.parse(readFileSync(join(directory, 'expected.json'), 'utf8'));
  const segments = Int32Array.from(ids, (_, token) => blocks.findIndex((block) => block.includes(token)));
  const window = {
    ids: Int32Array.from(ids),
    positions: Int32Array.from(ids.keys()),
    boxes: Int32Array.from(boxes.flat()),
    words: segments,
    segments,
    image: join(directory, 'page.png'),
  };
  const links = { tokens: blocks.map(([first]) => first), labelIds: blocks.map(() => 0), pairs };
  const { config, weights } = await loadModel(directory);
  const { tensors } = readSafetensors(join(directory, 'expected.safetensors'));
  return {
    config: { ...config, encoder: { ...config.encoder, dropout: 0, attentionDropout: 0 } },
    weights,
    example: { window, tokens: [...ids.keys()], tags: expected.tags, links },
    expected: { ...expected, ...tensors },
  };
}

function logSoftmax({ shape: [rows, width], data }) {
  return Array.from({ length: rows }, (_, row) => [...data.subarray(row * width, (row + 1) * width)]).flatMap((row) =>
    row.map((logit) => logit - Math.log(row.reduce((sum, other) => sum + Math.exp(other), 0))),
  );
}

describe.each(['lilt', 'layoutlmv3', 'bros', 'geolayoutlm'])('%s', (backbone) => {
  it.each(['eager', ...ENGINES])("gives PyTorch's outputs and gradients on the %s engine", async (engine) => {
    const { config, weights, example, expected } = await setUp(backbone);
    expect(config).toMatchObject({ backbone, labels: expected.labels });
    const trainer = await Trainer.open(config, weights, { placement: on(engine), maxPackedSequences: 2, seed: 1 });
    const { words } = await trainer.session.run(
      'encode',
      await windowInputs(config, [example.window], [example.tokens]),
    );
    if (expected.states) expect(getMaxDifference(words.data, expected.states.data)).toBeLessThan(1e-4);
    const { logits } = await trainer.session.run('head', { words });
    expect(getMaxDifference(logSoftmax(logits), expected.scores.data)).toBeLessThan(1e-4);

    const { loss } = await trainer.step([example], { step: 0, learningRate: 0, weightDecay: 0, clip: 1 });
    expect(loss).toBeCloseTo(expected.loss, 4);
    for (const [name, { shape }] of Object.entries(getParameterSpecs(config))) {
      const [actual] = await trainer.session.read([`gradient/${name}`]);
      const parts = buildCheckpointNames(name, BACKBONES[backbone].weightNames);
      // LiLT's last layout values lead nowhere, so PyTorch gives them no gradient at all.
      const zeros = () => new Float32Array(actual.data.length / parts.length);
      const expectedGradient = parts.flatMap((part) => [...(expected[`gradient/${part}`]?.data ?? zeros())]);
      expect(getMaxDifference(actual.data, expectedGradient), `${name} [${shape}]`).toBeLessThan(1e-4);
    }
    await trainer.session.close();
  });

  it('is saved and opened as it was', async () => {
    const { unused, ...model } = await loadModel(getGoldenDirectory(backbone));
    expect(unused).toEqual([]);
    await saveModel(path(backbone), model);
    expect(await loadModel(path(backbone))).toMatchObject({ config: model.config, weights: model.weights });
  });
});

it.each(['links', 'fewLinks', 'noLinks'])("refines GeoLayoutLM's pairs as PyTorch does: %s", async (name) => {
  const { config, weights, example, expected } = await setUp('geolayoutlm');
  const bias = expected[`${name}Bias`] ?? weights['links.coarse.bias'];
  const session = await openSession(
    buildInferencePrograms(config),
    { ...weights, 'links.coarse.bias': bias },
    on('onnx'),
  );
  const { words } = await session.run('encode', await windowInputs(config, [example.window], [example.links.tokens]));
  const { logits } = await session.run('links', {
    states: words,
    classes: hostTensor(Int32Array.from(example.links.labelIds)),
  });
  expect(getMaxDifference(logits.data, expected[name].data)).toBeLessThan(1e-4);
  await session.close();
});

describe('a checkpoint', () => {
  const copyCheckpoint = (name) => {
    cpSync(getGoldenDirectory('bros'), path(name), { recursive: true });
    return (file) => path(name, file);
  };

  it('opens from a pytorch_model.bin with the names of the first release', async () => {
    const file = copyCheckpoint('bin');
    rmSync(file('model.safetensors'));
    renameSync(file('original.bin'), file('pytorch_model.bin'));
    expect((await loadModel(path('bin'))).weights).toEqual((await loadModel(getGoldenDirectory('bros'))).weights);
  });

  const loadEditedCheckpoint = async (name, edit) => {
    const file = copyCheckpoint(name)('model.safetensors');
    const tensors = Object.fromEntries(
      Object.entries(readSafetensors(file).tensors).filter(([key]) => !key.endsWith('_ids')),
    );
    edit(tensors);
    await writeSafetensors(
      file,
      mapValues(tensors, ({ shape }) => shape),
      Object.values(tensors),
    );
    return loadModel(path(name));
  };
  const extraTensor = hostTensor(new Float32Array(3));

  it.each([
    ['missing', (tensors) => delete tensors['classifier.bias'], 'tensor classifier.bias is missing'],
    [
      'misshapen',
      (tensors) => Object.assign(tensors, { 'classifier.bias': extraTensor }),
      'tensor classifier.bias has shape [3]',
    ],
    [
      'unexpected',
      (tensors) => Object.assign(tensors, { 'bros.encoder.extra': extraTensor }),
      'tensor encoder.extra is unexpected',
    ],
  ])('with a %s tensor is refused by its name', async (name, edit, message) => {
    await expect(loadEditedCheckpoint(name, edit)).rejects.toThrow(message);
  });

  it("names the tensors of another task's head, and the licence on its card", async () => {
    await loadEditedCheckpoint('other', (tensors) => Object.assign(tensors, { 'qa_outputs.bias': extraTensor }));
    writeFileSync(path('other', 'README.md'), '---\r\nlicense: cc-by-nc-sa-4.0\r\n---\r\n');
    const licences = [{ source: path('other'), licence: 'cc-by-nc-sa-4.0' }];
    expect(await loadModel(path('other'))).toMatchObject({ unused: ['qa_outputs.bias'], config: { licences } });
  });

  it.each([
    [
      ['S-a', 'E-a', 'O', 'B-a', 'I-a'],
      [0.3, 0.1 + 0.15, 0.2 + 0.25],
    ],
    [
      ['other', 'B-OTHER', 'O', 'a', 'B-a'],
      [0.6, 0.99 * 0.15 + 0.25, 0.15],
    ],
  ])('with the tags %j has them summed into BIO', async (tags, expected) => {
    const file = copyCheckpoint('tags')('config.json');
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), id2label: { ...tags } }));
    const { config, weights } = await loadModel(path('tags'));
    weights['head.entities.bias'].data.set([0.1, 0.2, 0.3, 0.15, 0.25].map(Math.log));
    const session = await openSession(buildInferencePrograms(config), weights, on('eager'));
    const { logits } = await session.run('head', { words: hostTensor(new Float32Array(12), 12) });
    expect(config.labels).toEqual(['a']);
    expect(getMaxDifference(logits.data.map(Math.exp), expected)).toBeLessThan(1e-6);
  });

  it.runIf(FULL)("with only RoBERTa's vocab.json and merges.txt has the same tokens", async () => {
    const { config, tokenizer, tokenizerJson } = await loadModel('FacebookAI/roberta-base');
    const small = {
      ...config,
      encoder: { ...config.encoder, hiddenSize: 12, numHeads: 2, numLayers: 1, intermediateSize: 4 },
    };
    await saveModel(path('bpe'), { config: small, tokenizerJson, weights: completeWeights(small, {}, 1) });
    rmSync(path('bpe', 'tokenizer.json'));
    for (const file of ['vocab.json', 'merges.txt'])
      cpSync(await hubFile('FacebookAI/roberta-base', file), path('bpe', file));
    const rebuilt = (await loadModel(path('bpe'))).tokenizer;
    expect(rebuilt.special).toEqual(tokenizer.special);
    for (const word of ['Date:', "o'clock", '12/10/98', 'naïve', '请求', '<s>', '#version']) {
      expect(rebuilt.encodeWord(word)).toEqual(tokenizer.encodeWord(word));
    }
  });
});
