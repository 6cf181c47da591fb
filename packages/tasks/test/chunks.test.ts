// The graph networks run in chunks, so that the memory of a run does not grow with the page.
import { completeWeights } from '@relayout/pipeline';
import { encoderConfig } from '@relayout/relayout-model';
import { hostTensor, openSession } from '@relayout/runtime';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { Random } from '@relayout/utils';
import { expect, it } from 'vitest';
import { getMaxDifference, on } from '../../../tests/support.js';
import { runInChunks } from '../src/entity-graph/chunks.js';
import { WORD_GRAPH } from '../src/entity-graph/definitions.js';
import { buildTopology } from '../src/entity-graph/graph.js';
import { buildInferencePrograms, createBaseConfig, predict, prepareDocument } from '../src/index.js';
import { gatherRows } from '../src/math.js';

const HIDDEN_SIZE = 12;
const tokenizer = new Tokenizer(learnTokenizerJson(['a'], 20));
const encoder = { ...encoderConfig('tiny', tokenizer.vocabularySize), hiddenSize: HIDDEN_SIZE, numHeads: 2 };
const config = { ...createBaseConfig('relayout', encoder, []), tasks: [{ name: 'entity-graph' }], labels: ['x'] };

function createGridDocument(wordCount, columnCount) {
  const words = Array.from({ length: wordCount }, (_, i) => {
    const [x, y] = [30 * (i % columnCount), 14 * Math.floor(i / columnCount)];
    return { text: 'a', box: [x, y, x + 26, y + 10] };
  });
  return { pages: [{ width: 30 * columnCount, height: (14 * wordCount) / columnCount, words }] };
}

it('gives the outputs of one run on the whole graph', async () => {
  const random = new Random(1);
  const weights = completeWeights(config, {}, 1);
  // Large weights, so that every hop has an effect above rounding error.
  for (const { data } of Object.values(weights)) data.set(data.map((value) => value + 0.1 * random.normal()));
  const session = await openSession({ words: buildInferencePrograms(config).words }, weights, on('onnx'));
  const [{ geometry }] = prepareDocument(createGridDocument(240, 4), tokenizer, config);
  const states = Float32Array.from({ length: 240 * HIDDEN_SIZE }, () => random.normal());
  const nodeCounts = [];
  const runNetwork = (nodes, inputs) => {
    nodeCounts.push(nodes.length);
    return session.run('words', { states: hostTensor(gatherRows(states, nodes, HIDDEN_SIZE), HIDDEN_SIZE), ...inputs });
  };
  const topology = buildTopology(WORD_GRAPH, geometry);
  const chunked = await runInChunks(topology, runNetwork, 400);
  expect(Math.max(...nodeCounts)).toBeLessThan(120);
  const expected = await runInChunks(topology, runNetwork, 240 * WORD_GRAPH.neighborCount);
  await session.close();
  for (const name of Object.keys(expected)) expect(getMaxDifference(chunked[name], expected[name])).toBeLessThan(1e-3);
});

it('bounds the size of every run on a page of 8,000 words', async () => {
  let maxInputSize = 0;
  const createOutput = (rowCount, rowSize) => hostTensor(new Float32Array(rowCount * rowSize), rowSize);
  // With these outputs every word is a group of its own, which is the worst case.
  const session = {
    async run(program, inputs) {
      maxInputSize = Math.max(maxInputSize, ...Object.values(inputs).map(({ data }) => data.length));
      if (program === 'encode') return { words: createOutput(inputs.rows.data.length, HIDDEN_SIZE) };
      const [nodeCount, neighborCount] = inputs[`${program}Neighbours`].shape;
      const [labels, edges] = [createOutput(nodeCount, 2), createOutput(nodeCount, neighborCount)];
      for (let node = 0; node < nodeCount; node++) labels.data[2 * node + 1] = 1;
      if (program === 'groups') return { labels, parents: hostTensor(edges.data.fill(-1), neighborCount) };
      return { labels, predecessors: edges, summaries: createOutput(nodeCount, 128) };
    },
  };
  const document = createGridDocument(8000, 50);
  const { entities } = await predict(session, config, document, prepareDocument(document, tokenizer, config));
  expect(entities).toHaveLength(8000);
  // One run on the whole page would have 9.5 million edge features.
  expect(maxInputSize).toBeLessThan(4e6);
});
