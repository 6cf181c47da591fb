import { parseDocument } from '@relayout/document';
import { encoderConfig } from '@relayout/relayout-model';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { describe, expect, it } from 'vitest';
import { buildEncoderInputs, getPackedWindowSpecs, processDocument } from '../src/index.js';

const tokenizer = new Tokenizer(learnTokenizerJson(['a', 'b', 'c'], 20));
const config = {
  backbone: 'relayout',
  encoder: encoderConfig('tiny', tokenizer.vocabularySize),
  input: { protocol: 'geometry', layout: 'words', maxTokens: 512, overlap: 128 },
};
const withInput = (input) => ({ ...config, input: { ...config.input, ...input } });

describe('protocols', () => {
  const words = [
    { text: 'c', box: [0, 50, 10, 60] },
    { text: '', box: [0, 0, 0, 0] },
    { text: 'a', box: [0, 10, 10, 20] },
    { text: 'b', box: [12, 10, 22, 20] },
  ];
  const document = parseDocument(
    { pages: [{ width: 100, height: 100, words }], entities: [{ label: 'x', words: [0, 1, 2] }] },
    'a',
  );
  const prepare = (input, from = document) => processDocument(from, tokenizer, withInput(input))[0];
  const getFirstBox = (page) => [...page.windows[0].boxes.subarray(4, 8)];

  it('orders by geometry, independently of the gold entities', () => {
    expect(prepare({}).words).toEqual([2, 3, 0]);
    expect(prepare({}).windows).toEqual(prepare({}, { pages: document.pages }).windows);
  });

  it("keeps the file's order, with word boxes or gold boxes", () => {
    expect(prepare({ protocol: 'file-order' }).words).toEqual([0, 2, 3]);
    expect(getFirstBox(prepare({ protocol: 'file-order' }))).toEqual([0, 500, 100, 600]);
    expect(getFirstBox(prepare({ protocol: 'gold-segments' }))).toEqual([0, 100, 100, 600]);
  });

  it("gives LayoutMask each line's box, and positions within the line", () => {
    const page = prepare({ layout: 'layoutmask' });
    expect(getFirstBox(page)).toEqual([0, 100, 220, 200]);
    expect([...page.windows[0].positions]).toEqual([0, 0, 1, 0, 0]);
  });
});

it('builds the packed inputs that its signature describes', async () => {
  const geometryConfig = { ...withInput({ positionMask: true }), geometry: true };
  const createPage = (texts) => ({
    width: 100,
    height: 100,
    words: texts.map((text, i) => ({ text, box: [20 * i, 0, 20 * i + 15, 10] })),
  });
  const document = { pages: [createPage(['a', 'b']), createPage(['c'])] };
  const windows = processDocument(document, tokenizer, geometryConfig).flatMap((page) => page.windows);
  const inputs = await buildEncoderInputs(geometryConfig, windows, [[1, 2], [1]]);
  const sizes = { tokens0: 4, tokens1: 3, words: 3 };
  const specs = getPackedWindowSpecs(geometryConfig, 2);
  expect(Object.keys(inputs).sort()).toEqual(Object.keys(specs).sort());
  for (const [name, { shape }] of Object.entries(specs))
    expect(inputs[name].shape, name).toEqual(shape.map((size) => sizes[size] ?? size));
  expect([...inputs.rows.data]).toEqual([1, 2, 5]);
});
