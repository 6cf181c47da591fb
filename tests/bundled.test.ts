import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Extractor, getBundledModelDirectory, loadModel, saveModel } from '@relayout/pipeline';
import { generateForms } from '@relayout/synthetic';
import { expect, it } from 'vitest';
import { createTemporaryPaths, getMaxDifference } from './support.js';

const path = createTemporaryPaths();

it('keeps the bundled models within 75 MB together', () => {
  const sizes = ['small', 'forms', 'invoice']
    .map(getBundledModelDirectory)
    .flatMap((directory) => readdirSync(directory).map((file) => statSync(join(directory, file)).size));
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(75e6);
});

it('passes no terms of FUNSD on to models that start from small', async () => {
  expect(JSON.stringify((await loadModel('small')).config.licences)).not.toContain('FUNSD');
});

it('reads the fields of a form with no model named, and says whose terms hold', async () => {
  const extractor = await Extractor.open();
  const { fields } = await extractor.extract('examples/form.png', { cache: false });
  expect(fields).toContainEqual(expect.objectContaining({ key: 'Department', value: 'Quality Control' }));
  expect((await extractor.extract(generateForms(1, 1)[0])).fields.length).toBeGreaterThan(3);
  expect(JSON.stringify(extractor.config.licences)).toContain('FUNSD: non-commercial');
  await extractor.close();
});

it('rounds each weight of a compact model to within half a step of its row', async () => {
  const model = await loadModel('small');
  const [name, { shape, data }] = Object.entries(model.weights).find(
    ([key, one]) => key.startsWith('layers.') && one.shape.length === 2,
  );
  for (const i of data.keys()) data[i] = Math.sin(i) * (i < shape[1] ? 0 : 2);
  await saveModel(path('compact'), model, { compact: true });
  const error = getMaxDifference((await loadModel(path('compact'))).weights[name].data, data);
  expect(error).toBeGreaterThan(0);
  expect(error).toBeLessThanOrEqual(1.001 / 127);
});
