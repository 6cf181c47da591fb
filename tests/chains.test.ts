// The default recipe: geometry, chains and the graph link head.
import { writeFileSync } from 'node:fs';
import { scoreEntities, scoreLinks } from '@relayout/eval';
import { completeWeights, createBaseConfig, Extractor, loadModel, prepareDocument } from '@relayout/pipeline';
import { getWindowSettings } from '@relayout/processor';
import { encoderConfig } from '@relayout/relayout-model';
import { generateForms } from '@relayout/synthetic';
import { buildPageExamples } from '@relayout/tasks';
import { learnTokenizerJson, Tokenizer } from '@relayout/tokenizer';
import { evaluate, Trainer, train } from '@relayout/training';
import { Random } from '@relayout/utils';
import { beforeAll, describe, expect, it } from 'vitest';
import { createTemporaryPaths, ENGINES, getMaxDifference, on } from './support.js';

const path = createTemporaryPaths();
function dataset(name, documents) {
  writeFileSync(path(name), documents.map((document) => JSON.stringify(document)).join('\n'));
  return path(name);
}

describe('the gradient', () => {
  const forms = generateForms(2, 1);
  const tokenizer = new Tokenizer(
    learnTokenizerJson(
      forms.flatMap(({ entities }) => entities.flatMap(({ text }) => text.split(' '))),
      200,
    ),
  );
  const encoder = {
    ...encoderConfig('tiny', tokenizer.vocabularySize),
    hiddenSize: 12,
    numHeads: 2,
    intermediateSize: 8,
    dropout: 0,
    attentionDropout: 0,
  };
  const labels = ['answer', 'header', 'question'];
  const config = {
    ...createBaseConfig('relayout', encoder, []),
    variant: { use2dPositionEmbeddings: false },
    geometry: true,
    tasks: [{ name: 'entity-graph' }, { name: 'relation-extraction', head: 'graph' }],
    labels,
  };
  const batch = forms.flatMap((form) => buildPageExamples(prepareDocument(form, tokenizer, config)[0], config));
  const still = { step: 0, learningRate: 0, weightDecay: 0, clip: 1 };

  /** What starts at zero is filled too, and the encoder's weights are large, so that every gradient stands above rounding. */
  function startingWeights() {
    const [weights, random] = [completeWeights(config, {}, 1), new Random(1)];
    for (const { data } of Object.values(weights))
      if (data.every((x) => x === 0)) data.set(data.map(() => 0.1 * random.normal()));
    for (const [name, { data }] of Object.entries(weights)) {
      if (/^layers\..*(qkv|output)\.weight$|^graph\.words\.states/.test(name)) data.set(data.map((x) => 15 * x));
    }
    return weights;
  }

  async function measure(engine, maxPackedSequences, weights = startingWeights()) {
    const trainer = await Trainer.open(config, weights, {
      placement: on(engine),
      maxPackedSequences,
      seed: 1,
    });
    const { loss } = await trainer.step(batch, still);
    const names = Object.keys(weights);
    const tensors = [...(await trainer.session.read(names.map((name) => `gradient/${name}`)))];
    await trainer.session.close();
    return { loss, gradients: Object.fromEntries(names.map((name, i) => [name, tensors[i].data])) };
  }

  const reference = {};
  beforeAll(async () => void Object.assign(reference, await measure('onnx', 3)));

  it.each(['geometry.features', 'geometry.wordCells', 'geometry.orderCells', 'graph.words', 'graph.groups', 'layers'])(
    'of %s matches finite differences',
    async (prefix) => {
      const parts = Object.entries(reference.gradients).filter(([name]) => name.startsWith(prefix));
      const norm = Math.sqrt(parts.flatMap(([, data]) => [...data]).reduce((sum, x) => sum + x * x, 0));
      const distance = Math.min(0.02, 0.01 / norm);
      const lossAt = async (step) => {
        const weights = startingWeights();
        for (const [name, data] of parts)
          weights[name].data = weights[name].data.map((x, i) => x + (step * data[i]) / norm);
        return (await measure('onnx', 3, weights)).loss;
      };
      expect(((await lossAt(distance)) - (await lossAt(-distance))) / (2 * distance) / norm).toBeCloseTo(1, 1);
    },
  );

  // With two packed sequences, each window is a micro-batch.
  it.each(ENGINES.map((engine) => [engine, 2]))(
    'is the same on the %s engine with %i packed sequences',
    async (engine, maxPackedSequences) => {
      const { loss, gradients } = await measure(engine, maxPackedSequences);
      expect(loss).toBeCloseTo(reference.loss, 4);
      for (const [name, data] of Object.entries(gradients)) {
        expect(getMaxDifference(data, reference.gradients[name]), name).toBeLessThan(1e-3);
      }
    },
  );
});

describe('a model trained by the defaults', () => {
  const unseen = generateForms(12, 2);
  const model = path('model');
  beforeAll(() =>
    train({
      data: dataset('forms.jsonl', generateForms(60, 1)),
      model: 'scratch:tiny',
      out: model,
      engine: 'onnx',
      epochs: 8,
    }),
  );

  it('finds and links the entities of forms that it has not seen, and is right where it is sure', async () => {
    const { entities, links, sure } = await evaluate({ data: dataset('unseen.jsonl', unseen), model });
    expect(entities.f1).toBeGreaterThan(0.9);
    expect(links.onGold.f1).toBeGreaterThan(0.8);
    expect(links.endToEnd.f1).toBeGreaterThan(0.75);
    expect(sure.count).toBeGreaterThan(entities.support / 2);
    expect(sure.precision).toBeGreaterThan(0.9);
  });

  it('gives fields in the same call', async () => {
    const extractor = await Extractor.open(model);
    const [{ pages, entities, links }] = unseen;
    const { fields } = await extractor.extract({ pages });
    await extractor.close();
    const { from, to } = links.find((link) => entities[link.from].label === 'question');
    expect(fields).toContainEqual({
      key: entities[from].text.replace(/:$/, ''),
      value: entities[to].text,
      page: 0,
      score: expect.any(Number),
    });
  });

  it('finds entities and links whose words lie in different windows', async () => {
    const loaded = await loadModel(model);
    const config = { ...loaded.config, input: { ...loaded.config.input, ...getWindowSettings(32) } };
    const extractor = await Extractor.open({ ...loaded, config });
    const crossing = { entities: 0, links: 0 };
    for (const form of unseen) {
      const [{ words, windows }] = prepareDocument(form, loaded.tokenizer, config);
      const owner = (word) =>
        windows.findIndex((w) => [...w.starts].some((token, i) => w.owned[i] && words[w.words[token]] === word));
      const crosses = (indices) => new Set(indices.map(owner)).size > 1;
      const { entities, links, ...rest } = await extractor.predict(form);
      const split = entities.filter((entity) => crosses(entity.words));
      const far = links.filter(({ from, to }) => crosses([entities[from].words[0], entities[to].words[0]]));
      crossing.entities += scoreEntities([form], [{ ...rest, entities: split }]).entities.precision * split.length;
      crossing.links +=
        scoreLinks([form], [{ ...rest, entities, links: far }], { pairs: 'all' }).precision * far.length;
    }
    await extractor.close();
    expect(crossing.entities).toBeGreaterThan(3);
    expect(crossing.links).toBeGreaterThan(3);
  });
});

it.each(['layoutlm', 'lilt', 'bros'])('trains %s by the defaults', async (backbone) => {
  const losses = [];
  const onEvent = (event) => event.type === 'step' && losses.push(event.loss);
  const data = dataset(`${backbone}.jsonl`, generateForms(2, 1));
  await train({ data, model: 'scratch:tiny', backbone, out: path(backbone), engine: 'onnx', epochs: 6, onEvent });
  expect(losses.at(-1)).toBeLessThan(losses[0] / 2);
  expect((await loadModel(path(backbone))).config).toMatchObject({
    backbone,
    geometry: true,
    tasks: [{ name: 'entity-graph' }, { name: 'relation-extraction', head: 'graph' }],
  });
});
