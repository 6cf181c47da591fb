import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadPixels, previewPages, readBytes } from '@relayout/readers';
import { readSafetensors } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { Random } from '@relayout/utils';
import { beforeAll, expect, it } from 'vitest';
import { saveRandomModel } from '../../../tests/random-model.js';
import { createTemporaryPaths, ENGINES, getMaxDifference } from '../../../tests/support.js';
import { makePdf } from '../../readers/test/helpers.js';
import {
  computeAttentionWeights,
  computeHiddenStates,
  extractFiles,
  Gallery,
  loadModel,
  plotAttention,
  plotTokens,
  prepareDocument,
} from '../src/index.js';

const GOLDEN = join(import.meta.dirname, '../../../tests/golden');
const path = createTemporaryPaths();
const [form] = generateForms(1, 1);
const html = path('picture.html');
const captions = () => [...readFileSync(html, 'utf8').matchAll(/<figcaption>(.*?) ?</g)].map(([, text]) => text);

beforeAll(async () => {
  writeFileSync(path('form.json'), JSON.stringify(form));
  const random = new Random(1);
  await saveRandomModel(path('roap'), { roap: { orderLayers: 1, priorLayers: 1, lengthBuckets: [512] } }, (weights) => {
    weights['roap.order.table'].data.set(weights['roap.order.table'].data.map(() => 10 * random.normal()));
  });
  const input = { protocol: 'geometry', layout: 'words', maxTokens: 48, overlap: 12 };
  await saveRandomModel(path('short'), { input });
});

// reference/attention_golden.py wrote the weights. Each of these backbones adds to its logits in a way of its own.
it.each(['lilt', 'layoutlmv3', 'bros'])("gives transformers' attention weights and states for %s", async (backbone) => {
  const directory = join(GOLDEN, `backbones-${backbone}`);
  const { ids, boxes } = JSON.parse(readFileSync(join(directory, 'expected.json'), 'utf8'));
  const none = new Int32Array(ids.length).fill(-1);
  const window = {
    ids: Int32Array.from(ids),
    positions: Int32Array.from(ids.keys()),
    boxes: Int32Array.from(boxes.flat()),
    words: none,
    segments: none,
    image: join(directory, 'page.png'),
  };
  const model = await loadModel(directory);
  const expected = readSafetensors(join(GOLDEN, 'attention.safetensors')).tensors[backbone].data;
  for (const engine of backbone === 'lilt' ? ENGINES : ['onnx']) {
    const { data } = await computeAttentionWeights(model, window, 1, { engine });
    expect(getMaxDifference(data.subarray(-expected.length), expected)).toBeLessThan(1e-4);
  }
  const { states } = readSafetensors(join(directory, 'expected.safetensors')).tensors;
  expect(getMaxDifference((await computeHiddenStates(model, [window]))[0].data, states.data)).toBeLessThan(1e-4);
});

it("moves the first layer's attention by just what RO-RPB's equation says", async () => {
  const model = await loadModel(path('roap'));
  const [window] = prepareDocument(form, model.tokenizer, model.config)[0].windows;
  const on = await computeAttentionWeights(model, window, 0);
  const off = await computeAttentionWeights({ ...model, config: { ...model.config, roap: undefined } }, window, 0);
  const { hiddenSize: width, numHeads: heads } = model.config.encoder;
  const gain = 1 / (1 + Math.exp(-model.weights['roap.order.gates'].data[0])) / Math.sqrt(width / heads);
  const moved = (key) => Math.log(on.data[20 * on.shape[2] + key] / off.data[20 * on.shape[2] + key]);
  // CLS has no bias. Token 20 is 3 after token 17, which is bucket 16 + 3, and 2 before token 22, which is bucket 2.
  for (const [key, bucket] of Object.entries({ 17: 19, 22: 2 }))
    expect(moved(Number(key)) - moved(0)).toBeCloseTo(gain * model.weights['roap.order.table'].data[bucket * heads], 4);
});

it('draws a lone ROAP model with and without ROAP', async () => {
  await plotAttention(path('form.json'), { model: [path('roap')], html, layer: 2, head: 1 });
  expect(captions()).toEqual([
    `${path('roap')} with ROAP switched off, layer 2, head 1`,
    `${path('roap')}, layer 2, head 1`,
    'Second minus first',
  ]);
});

it.each(['page', 'layer', 'head', 'window'])('refuses a %s that is not there', async (name) => {
  const plotting = plotAttention(path('form.json'), { model: [path('short')], html, [name]: 99 });
  await expect(plotting).rejects.toThrow(new RegExp(`${name}. must be from 1 to \\d+, got 99`));
});

it("needs a question for a model that answers them, and marks the question's tokens", async () => {
  await saveRandomModel(path('qa'), { labels: [], tasks: [{ name: 'question-answering' }] });
  const options = { model: [path('qa')], html };
  await expect(plotAttention(path('form.json'), options)).rejects.toThrow('`question` is required');
  await plotAttention(path('form.json'), { ...options, question: 'What is the name of the firm?' });
  expect(readFileSync(html, 'utf8')).toContain('[question]');
});

it('draws each token once, though windows overlap', async () => {
  await plotTokens(path('form.json'), { model: [path('short')], html });
  const { tokenizer } = await loadModel(path('short'));
  const tokens = form.pages[0].words.flatMap(({ text }) => tokenizer.encodeWord(text));
  expect(tokens.length).toBeGreaterThan(48);
  expect(readFileSync(html, 'utf8').match(/<circle/g)).toHaveLength(tokens.length);
});

it("draws a PDF's own pages, and does without a picture that is gone", async () => {
  const text = 'BT /F 12 Tf 200 100 Td (Total) Tj ET';
  const pdf = makePdf(['1 0 0', '0 0 1'].map((colour) => ({ content: `${colour} rg 0 0 150 200 re f ${text}` })));
  const colours = [];
  for (const url of await previewPages(await readBytes(pdf, 'a.pdf'), pdf)) {
    writeFileSync(path('page.jpg'), Buffer.from(url.split(',')[1], 'base64'));
    const pixels = await loadPixels(path('page.jpg'), 8, 1);
    colours.push([...pixels.subarray(0, 3), ...pixels.subarray(-3)].map((value) => Math.round(value / 255)).join(''));
  }
  expect(colours).toEqual(['100111', '001111']);
  expect(await previewPages({ pages: [{ ...form.pages[0], image: path('gone.png') }] })).toEqual([undefined]);
});

it('says so when it leaves pages out', async () => {
  const page = { width: 9, height: 9, words: [{ text: 'a', box: [0, 0, 5, 5] }] };
  const entities = [{ id: 0, label: 'x', text: 'a', page: 300, words: [0], box: [0, 0, 5, 5] }];
  const text = (await new Gallery().add({ pages: Array(301).fill(page), entities })).html();
  expect(text).toContain('Only the first 300 pages');
  expect(text.match(/<svg/g)).toHaveLength(300);
});

it('never writes a picture over its input', async () => {
  await expect(extractFiles([path('form.json')], { html: path('form.json') })).rejects.toThrow('a file of its own');
  await expect(extractFiles([path('other.json')], { html: path('form.json') })).rejects.toThrow('would replace');
  await expect(extractFiles([path('form.json')], { html: path() })).rejects.toThrow('is a directory');
});
