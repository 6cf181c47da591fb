import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { BACKBONES } from '@relayout/backbones';
import { loadModel, prepareDocument } from '@relayout/pipeline';
import { choosePlacement, readSafetensors } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { buildPageExamples } from '@relayout/tasks';
import { describe, expect, it } from 'vitest';
import { createTemporaryPaths, ENGINES, getMaxDifference } from '../../../tests/support.js';
import { initializeFromPretrained } from '../src/finetuning/initialization.js';
import { createPlan, getBatch } from '../src/finetuning/plan.js';
import { PRESETS } from '../src/finetuning/presets.js';
import { getLearningRate, getStepSettings, resolveRecipe } from '../src/finetuning/recipe.js';
import { evaluate, Trainer, train } from '../src/index.js';

const path = createTemporaryPaths();
function dataset(name, documents) {
  writeFileSync(path(name), documents.map((document) => JSON.stringify(document)).join('\n'));
  return path(name);
}
const data = dataset('forms.jsonl', generateForms(12, 1));
const run = (out, options) =>
  train({ data, model: 'scratch:tiny', out: path(out), engine: 'onnx', epochs: 3, batchSize: 4, ...options });
const readWeights = (out) => readFileSync(path(out, 'model.safetensors'));
const readLog = (out, type) =>
  readFileSync(path(out, 'log.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line))
    .filter((event) => event.type === type);

function stopAfter(step) {
  const controller = new AbortController();
  return {
    signal: controller.signal,
    onEvent: (event) => event.type === 'step' && event.step === step && controller.abort(),
  };
}

it('learns to tag forms that it has not seen, by the usual recipe', async () => {
  const data60 = dataset('many.jsonl', generateForms(60, 2));
  await run('learnt', { data: data60, preset: 'baseline', epochs: 12, learningRate: 2e-3 });
  const scores = await evaluate({ data, model: path('learnt') });
  expect(scores).toMatchObject({ protocol: 'geometry', documents: 12 });
  expect(scores.entities.f1).toBeGreaterThan(0.6);
});

describe.each(ENGINES)('on the %s engine', (engine) => {
  it('resumes to the very weights of an unbroken run', async () => {
    await run(`whole-${engine}`, { engine });
    expect(await run(`broken-${engine}`, { engine, ...stopAfter(4) })).toMatchObject({
      status: 'interrupted',
      step: 4,
    });
    expect(await run(`broken-${engine}`, { engine, resume: true })).toMatchObject({ status: 'finished', step: 9 });
    expect(readWeights(`broken-${engine}`).equals(readWeights(`whole-${engine}`))).toBe(true);
    const losses = (out) => readLog(out, 'step').map(({ loss }) => loss);
    expect(losses(`broken-${engine}`)).toEqual(losses(`whole-${engine}`));
  });
});

it('gives other weights for another seed', async () => {
  for (const seed of [1, 2]) await run(`seed-${seed}`, { seed, steps: 2, epochs: undefined });
  expect(readWeights('seed-1').equals(readWeights('seed-2'))).toBe(false);
});

it('keeps the best epoch, and stops when patience runs out', async () => {
  const { best, step } = await run('patient', { epochs: 60, patience: 2, validation: 0.3, task: 'entities' });
  const scores = readLog('patient', 'validation').map(({ score }) => score);
  expect(best).toEqual({ score: Math.max(...scores), epoch: scores.length - 2 });
  expect(step).toBeLessThan(120);

  const { plan } = await createPlan({ data, model: 'scratch:tiny', validation: 0.3 });
  const heldOut = dataset(
    'held-out.jsonl',
    plan.validation.map(({ document }) => document),
  );
  expect((await evaluate({ data: heldOut, model: path('patient'), precision: 'fp32' })).entities.f1).toBeCloseTo(
    best.score,
    6,
  );
});

it('trains the used vocabulary alone to the weights that the whole table would reach', async () => {
  await run('base', { epochs: 1 });
  const forms = generateForms(1, 3);
  const options = {
    data: dataset('one.jsonl', forms),
    model: path('base'),
    epochs: 4,
    weightDecay: 5,
    validation: 0,
    augment: false,
  };
  await run('sparse', options);

  const { plan } = await createPlan(options);
  const { config, tokenizer, weights } = initializeFromPretrained(await loadModel(path('base')), plan.model.config, 1);
  expect(plan.config.encoder.vocabularySize).toBeLessThan(config.encoder.vocabularySize);
  const placement = choosePlacement('training', { engine: 'onnx' });
  const dense = await Trainer.open(config, weights, {
    placement,
    maxPackedSequences: plan.maxPackedSequences,
    seed: 1,
    depthShare: plan.recipe.depthShare,
  });
  const batch = buildPageExamples(prepareDocument(forms[0], tokenizer, config)[0], config);
  for (const step of [0, 1, 2, 3]) await dense.step(batch, getStepSettings(plan, step));
  const saved = (await loadModel(path('sparse'))).weights;
  expect(
    getMaxDifference(saved['embeddings.token'].data, (await dense.getWeights())['embeddings.token'].data),
  ).toBeLessThan(1e-5);
});

it('uses every page once in an epoch, in a new order', async () => {
  const { plan } = await createPlan({ data, model: 'scratch:tiny', batchSize: 5, augment: false });
  const all = plan.pages.flatMap(({ page }) => page.windows);
  const [first, second] = [0, 3].map((start) =>
    [0, 1, 2].flatMap((step) => getBatch(plan, start + step)).map(({ window }) => all.indexOf(window)),
  );
  expect(first.toSorted((a, b) => a - b)).toEqual([...all.keys()]);
  expect(first).not.toEqual(second);
});

it('distorts a page anew each time, and leaves the data as it was', async () => {
  const { plan } = await createPlan({ data: dataset('lone.jsonl', generateForms(1, 1)), model: 'scratch:tiny' });
  const before = structuredClone(plan.pages[0].document);
  const [first, second, again] = [0, 1, 0].map((step) => getBatch(plan, step)[0].window);
  expect(again).toEqual(first);
  expect(second.boxes).not.toEqual(first.boxes);
  expect(second.ids).not.toEqual(first.ids);
  expect(plan.pages[0].document).toEqual(before);
});

it('stops at a loss that is not finite, and keeps the last good checkpoint', async () => {
  const options = { learningRate: 1e20, warmup: 0, validation: 0, checkpointEvery: 0 };
  await expect(run('diverged', options)).rejects.toThrow(/not finite at step/);
  const { tensors } = readSafetensors(path('diverged', 'checkpoint.safetensors'));
  expect(Object.values(tensors).every(({ data }) => data.every(Number.isFinite))).toBe(true);
});

it("never replaces another run's output unasked", async () => {
  await run('taken', stopAfter(1));
  await expect(run('taken')).rejects.toThrow(/not empty.*`resume`/);
  await expect(run('taken', { resume: true, epochs: 4 })).rejects.toThrow("the run's epochs was 3 and is now 4");
  await expect(run('taken', { overwrite: true, data: path('absent') })).rejects.toThrow('absent');
  expect(existsSync(path('taken', 'checkpoint.safetensors'))).toBe(true);
  await run('taken', { overwrite: true, epochs: 1 });
  expect(readLog('taken', 'step')).toHaveLength(3);
});

it('warms up and decays as transformers does', () => {
  const recipe = resolveRecipe({ hiddenSize: 768, pageCount: 149 }, PRESETS.baseline, { learningRate: 1 });
  expect([0, 1, 2, 11, 19].map((step) => getLearningRate(step, 20, recipe))).toEqual([0, 0.5, 1, 0.5, 1 / 18]);
});

it("lets --epochs replace a preset's steps", () => {
  expect(resolveRecipe({ hiddenSize: 768, pageCount: 149 }, PRESETS['relayout-funsd'], {})).toMatchObject({
    steps: 1000,
    batchSize: 64,
  });
  expect(resolveRecipe({ hiddenSize: 768, pageCount: 149 }, PRESETS['relayout-funsd'], { epochs: 2 })).toMatchObject({
    steps: undefined,
    epochs: 2,
  });
});

it('refuses a second run on the same directory, whatever its mode', async () => {
  const first = run('contended', { steps: 2, epochs: undefined });
  for (const mode of [{}, { resume: true }, { overwrite: true }]) {
    await expect(run('contended', mode)).rejects.toThrow('another run is writing to this directory');
  }
  expect(await first).toMatchObject({ status: 'finished', step: 2 });
  expect(existsSync(path('contended', '.lock'))).toBe(false);
});

it('leaves no output directory if the run fails to start', async () => {
  await expect(run('unstarted', { data: path('absent') })).rejects.toThrow('absent');
  expect(existsSync(path('unstarted'))).toBe(false);
});

it('trains, saves and loads a backbone that is given as an implementation', async () => {
  const backbone = { ...BACKBONES.layoutlm, name: 'custom', transformers: undefined };
  await run('custom', { backbone, preset: 'baseline', steps: 1, epochs: undefined });
  const { config, weights } = await loadModel(path('custom'));
  expect(config.backbone).toBe('custom');
  expect(weights['embeddings.layout.x'].shape).toEqual([1024, config.encoder.hiddenSize]);
  await expect(run('unknown', { backbone: 'absent' })).rejects.toThrow(
    /`backbone` must be one of .*custom, got "absent"/,
  );
});
