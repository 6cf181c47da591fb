// A task that is defined outside @relayout/tasks: page classification by the sum of the words' logits.
import { readFileSync, writeFileSync } from 'node:fs';
import { applyDense, crossEntropy, segmentSum } from '@relayout/ops';
import { describeModel, Extractor, exportModel, formatModel, loadModel } from '@relayout/pipeline';
import { getPackedTokenIndices } from '@relayout/processor';
import { hostTensor } from '@relayout/runtime';
import { findTaskEntry, getHiddenStatesSpec, type Task } from '@relayout/tasks';
import { evaluate, formatEvaluation, getTrainChoices, train } from '@relayout/training';
import { Random } from '@relayout/utils';
import * as tf from '@tensorflow/tfjs-core';
import { beforeAll, expect, it } from 'vitest';
import { createTemporaryPaths } from './support.js';

const NAME = 'page-classification';
const getClass = ({ fields }) => fields.find(({ key }) => key === 'class').value;
const getClasses = (config) => findTaskEntry(config, NAME).classes;
const computeLogits = (context, config, states) => applyDense(context, 'classifier', states, getClasses(config).length);
const computeAccuracy = (records) =>
  records.filter(({ gold, predicted }) => getClass(gold) === getClass(predicted)).length / records.length;

const pageClassification: Task = {
  name: NAME,
  createSettings: (_options, _model, documents) => ({ classes: [...new Set(documents.map(getClass))].sort() }),
  describe: (config) => [['classes', getClasses(config).join(', ')]],
  headParameterPrefixes: ['classifier.'],
  buildHeads: (config) => ({
    classify: {
      inputs: { states: getHiddenStatesSpec(config) },
      run: (context, { states }) => ({ logits: tf.sum(computeLogits(context, config, states), 0) }),
    },
  }),

  async predictPage({ session, getWordStates }) {
    const { logits } = await session.run('classify', { states: await getWordStates() });
    return { classId: logits.data.indexOf(Math.max(...logits.data)) };
  },
  decode: ({ config, pagePredictions }) => ({
    fields: pagePredictions.map(({ classId }, page) => ({ key: 'class', value: getClasses(config)[classId], page })),
  }),

  buildTargets: (_page, config, document) => () => ({ classId: getClasses(config).indexOf(getClass(document)) }),
  createObjectives: (config) => [
    {
      lossWeights: { class: 0.2 },
      getInputSpecs: (sequenceCount) => ({
        wordTokens: { dtype: 'int32', shape: ['classifiedWords'] },
        wordSequences: { dtype: 'int32', shape: ['classifiedWords'] },
        classIds: { dtype: 'int32', shape: [sequenceCount] },
        classWeights: { dtype: 'float32', shape: [sequenceCount] },
      }),
      buildInputs({ examples, windows, batch }) {
        const firstTokens = examples.map(({ window }) => [...window.starts]);
        const tokens = getPackedTokenIndices(windows, firstTokens);
        return {
          wordTokens: hostTensor(Int32Array.from(tokens.flat())),
          wordSequences: hostTensor(Int32Array.from(tokens.flatMap((row, sequence) => row.map(() => sequence)))),
          classIds: hostTensor(Int32Array.from(windows, (_, i) => examples[i]?.classId ?? 0)),
          classWeights: hostTensor(Float32Array.from(windows, (_, i) => (examples[i] ? 1 / batch.length : 0))),
        };
      },
      computeLosses(context, hiddenStates, { wordTokens, wordSequences, classIds, classWeights }, sequenceCount) {
        const wordLogits = computeLogits(context, config, tf.gather(hiddenStates, wordTokens));
        return { class: crossEntropy(segmentSum(wordLogits, wordSequences, sequenceCount), classIds, classWeights) };
      },
    },
  ],
  monitor: { name: 'accuracy', compute: computeAccuracy },
  computeMetrics: (records) => ({ accuracy: computeAccuracy(records) }),
  formatMetrics: ({ accuracy }) => (accuracy === undefined ? undefined : `Accuracy: ${accuracy}`),
};

const VOCABULARIES = {
  invoice: ['total', 'tax', 'due', 'net'],
  letter: ['dear', 'sincerely', 'regards', 'hello'],
  recipe: ['flour', 'bake', 'stir', 'salt'],
};

/** Each page has five words of its class, and a number, which is its only entity. */
function generatePages(count, seed) {
  const random = new Random(seed);
  return Array.from({ length: count }, (_, index) => {
    const [value, vocabulary] = Object.entries(VOCABULARIES)[index % 3];
    const texts = random.shuffled(['42', ...Array.from({ length: 5 }, () => vocabulary[random.int(4)])]);
    return {
      pages: [
        { width: 400, height: 100, words: texts.map((text, i) => ({ text, box: [60 * i, 10, 60 * i + 50, 22] })) },
      ],
      entities: [{ label: 'number', words: [texts.indexOf('42')] }],
      fields: [{ key: 'class', value }],
    };
  });
}

const path = createTemporaryPaths();
const testPages = generatePages(9, 2);
const validationScores = [];

function writeDataset(name, documents) {
  writeFileSync(path(name), documents.map((document) => JSON.stringify(document)).join('\n'));
  return path(name);
}

beforeAll(() =>
  train({
    data: writeDataset('train.jsonl', generatePages(24, 1)),
    model: 'scratch:tiny',
    out: path('model'),
    task: ['entities', pageClassification],
    preset: 'baseline',
    learningRate: 2e-3,
    batchSize: 2,
    epochs: 8,
    validation: 0.25,
    engine: 'onnx',
    onEvent: (event) => event.type === 'validation' && validationScores.push(event.score),
  }),
);

it("saves both tasks, and selects the epoch by the new task's metric", async () => {
  const { config } = await loadModel(path('model'));
  expect(config.tasks).toEqual([{ name: 'entity-tagging' }, { name: NAME, classes: Object.keys(VOCABULARIES) }]);
  expect(formatModel(describeModel(config))).toMatch(/classes +invoice, letter, recipe/);
  expect(Math.max(...validationScores)).toBe(1);
  expect(getTrainChoices().task).toContain(NAME);
});

it('loads the model, and runs both tasks on new pages', async () => {
  const extractor = await Extractor.open(path('model'));
  for (const document of testPages) {
    const result = await extractor.extract(document);
    expect(getClass(result)).toBe(getClass(document));
    expect(result.entities).toMatchObject([{ label: 'number', text: '42' }]);
  }
  await extractor.close();
});

it('evaluates and exports the model', async () => {
  const evaluation = await evaluate({ data: writeDataset('test.jsonl', testPages), model: path('model') });
  expect(evaluation).toMatchObject({ accuracy: 1, entities: { f1: 1 } });
  expect(formatEvaluation(evaluation)).toContain('Accuracy: 1');
  const errors = await exportModel({ model: path('model'), out: path('exported') });
  expect(Object.keys(errors).sort()).toEqual(['classify', 'encode', 'head']);
});

it('names the file and the task if a model lists one that is not registered', async () => {
  const file = path('model', 'config.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace(NAME, 'unregistered'));
  await expect(loadModel(path('model'))).rejects.toThrow(/config\.json: .*registerTask.*"unregistered"/);
});
