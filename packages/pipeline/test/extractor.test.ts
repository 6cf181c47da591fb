import { readFileSync, writeFileSync } from 'node:fs';
import { parseDocument } from '@relayout/document';
import { encoderConfig } from '@relayout/relayout-model';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { Random } from '@relayout/utils';
import { describe, expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { completeWeights, createBaseConfig, describeModel, Extractor, loadModel, saveModel } from '../src/index.js';

const path = createTemporaryPaths();
const tokenizerJson = learnTokenizerJson(['a', 'b', 'c'], 20);
const tokenizer = new Tokenizer(tokenizerJson);
const config = {
  ...createBaseConfig('relayout', encoderConfig('tiny', tokenizer.vocabularySize), []),
  tasks: [{ name: 'entity-tagging' }],
  labels: ['x'],
};
const withInput = (input) => ({ ...config, input: { ...config.input, ...input } });

/** Creates a model that tags every word as an entity of its own. */
function createWordTagger(modelConfig = config) {
  const weights = completeWeights(modelConfig, {}, 1);
  weights['head.entities.bias'].data.set([0, 50, 0]);
  return { name: 'test', config: modelConfig, tokenizer, tokenizerJson, weights };
}

describe('extraction', () => {
  it('gives each word of a long page exactly one prediction', async () => {
    const words = Array.from({ length: 700 }, (_, i) => {
      const [x, y] = [(i % 20) * 30, Math.floor(i / 20) * 14];
      return { text: 'abc'.slice(i % 3), box: [x, y, x + 26, y + 10] };
    });
    const extractor = await Extractor.open(createWordTagger(withInput({ maxTokens: 64, overlap: 16 })));
    const { pages, entities } = await extractor.extract(
      parseDocument({ pages: [{ words: new Random(1).shuffled(words) }] }, 'a'),
    );
    expect(pages[0].words).toEqual(words);
    expect(entities.map((entity) => entity.words)).toEqual(words.map((_, i) => [i]));
  });

  it('handles odd boxes, blank words and empty pages, and loses no word', async () => {
    const boxes = [
      [90, 20, 10, 10],
      [-50, -50, -5, -5],
      [5000, 5000, 6000, 6000],
      [7, 7, 7, 7],
    ];
    const words = [...boxes.map((box) => ({ text: '\u{F702}😀', box })), { text: ' ', box: [1, 1, 2, 2] }];
    const extractor = await Extractor.open(createWordTagger());
    const { pages, entities } = await extractor.extract({
      pages: [[], words].map((list) => ({ width: 100, height: 100, words: list })),
    });
    expect(pages.map((page) => page.words.length)).toEqual([0, 5]);
    expect(entities.map(({ page, words }) => [page, ...words])).toEqual([
      [1, 0],
      [1, 1],
      [1, 2],
      [1, 3],
    ]);
  });
});

describe('model directories', () => {
  const loadEditedModel = async (name, edit) => {
    await saveModel(path(name), createWordTagger());
    const json = JSON.parse(readFileSync(path(name, 'config.json'), 'utf8'));
    edit(json);
    writeFileSync(path(name, 'config.json'), JSON.stringify(json));
    return loadModel(path(name));
  };

  it('open as they were saved', async () => {
    expect(await loadEditedModel('same', () => {})).toMatchObject({ config, weights: createWordTagger().weights });
  });

  it.each([
    ['newer', (json) => Object.assign(json, { formatVersion: 99 }), 'format version 99 is newer'],
    [
      'deeper',
      (json) => Object.assign(json.encoder, { numLayers: 3 }),
      'tensor layers.2.attention.qkv.weight is missing',
    ],
    [
      'shallower',
      (json) => Object.assign(json.encoder, { numLayers: 1 }),
      'tensor layers.1.attention.qkv.weight is not a parameter',
    ],
    ['relabelled', (json) => json.labels.push('y'), 'tensor head.entities.weight has shape [3,96]'],
  ])('report the error in a %s one', async (name, edit, message) => {
    await expect(loadEditedModel(name, edit)).rejects.toThrow(message);
  });

  it('are not looked for on the Hub when the name is a path', async () => {
    await expect(loadModel(path('absent'))).rejects.toThrow('absent: no such model directory');
  });
});

it("has the paper's 125 and 355 million parameters", () => {
  const millions = (size) =>
    describeModel(createBaseConfig('relayout', encoderConfig(size, 50_265), [])).parameters / 1e6;
  expect([millions('base'), millions('large')].map(Math.round)).toEqual([125, 355]);
});
