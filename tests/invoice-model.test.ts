// The bundled invoice model, from files to fields, through the library and through a batch job.
import { readFileSync, writeFileSync } from 'node:fs';
import { Extractor, extractFiles } from '@relayout/pipeline';
import { readDocument } from '@relayout/readers';
import { generateInvoices } from '@relayout/synthetic';
import { train } from '@relayout/training';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { createTemporaryPaths } from './support.js';

const EXAMPLE = 'examples/invoice.pdf';
const path = createTemporaryPaths();
const toRecord = (fields) => Object.fromEntries(fields.map(({ key, value }) => [key, value]));

let extractor: Extractor;
beforeAll(async () => {
  extractor = await Extractor.open('invoice');
});
afterAll(() => extractor.close());

it('extracts what the example invoice prints, and passes its checks', async () => {
  const { fields, items, checks } = await extractor.extract(EXAMPLE);
  expect(toRecord(fields)).toMatchObject({
    supplier: 'Harbour Lighting Ltd',
    customer: 'Fernhill Bakery',
    invoice_number: 'HL-20417',
    date: '2026-02-03',
    due_date: '2026-03-05',
    currency: 'GBP',
    subtotal: 1071,
    tax: 214.2,
    total: 1285.2,
    iban: 'GB82 WEST 1234 5698 7654 32',
  });
  expect(items.map(toRecord)).toEqual([
    { description: 'Pendant lamp, brushed copper', quantity: 6, unit_price: 84.5, amount: 507 },
    { description: 'LED strip, 5 m, warm white', quantity: 4, unit_price: 32.25, amount: 129 },
    { description: 'Installation (hours)', quantity: 7.5, unit_price: 58, amount: 435 },
  ]);
  expect(checks.filter(({ passed }) => passed).map(({ name }) => name)).toEqual([
    'totals',
    'items_sum',
    'item_products',
    'date_order',
    'iban',
  ]);
});

it('has only terms that allow commercial use', () => {
  expect(extractor.config.licences.map(({ licence }) => licence)).toEqual(['apache-2.0', 'CC BY 4.0']);
});

it('gives nulls for a blank page and for a form that is no invoice', async () => {
  for (const input of [{ pages: [{ width: 600, height: 800, words: [] }] }, 'examples/form.png']) {
    const { fields, items } = await extractor.extract(input, { cache: false });
    expect([fields.filter(({ value }) => value !== null), items]).toEqual([[], []]);
  }
});

it('writes a CSV row for each invoice in a file, with its failed checks', async () => {
  const [page] = (await readDocument(EXAMPLE)).pages;
  const edits = { 'HL-20417': 'HL-20418', '03/02/2026': '04/02/2026', '£1,285.20': '£1,825.20' };
  const misprinted = { ...page, words: page.words.map((word) => ({ ...word, text: edits[word.text] ?? word.text })) };
  writeFileSync(path('two.json'), JSON.stringify({ pages: [page, misprinted] }));
  await extractFiles([path('two.json')], { model: 'invoice', out: path('invoices.csv') });
  const readRows = (name) => parse(readFileSync(path(name)), { bom: true, columns: true });
  expect(readRows('invoices.csv')).toMatchObject([
    { pages: '1', invoice_number: 'HL-20417', date: '2026-02-03', total: '1285.2', failed_checks: '' },
    { pages: '2', invoice_number: 'HL-20418', date: '2026-02-04', total: '1825.2', failed_checks: 'totals' },
  ]);
  expect(readRows('invoices.items.csv').map(({ pages }) => pages)).toEqual(['1', '1', '1', '2', '2', '2']);
});

it('keeps its head and its decoding when it is fine-tuned from values', async () => {
  const documents = generateInvoices({ seed: 900, count: 2, languages: ['en'], kinds: ['invoice'], ocrNoise: false });
  writeFileSync(path('values.jsonl'), [...documents].map(({ entities, ...rest }) => JSON.stringify(rest)).join('\n'));
  const options = { task: 'invoice', engine: 'onnx', steps: 1, learningRate: 1e-5, headLearningRate: 1e-5 };
  await train({ ...options, data: path('values.jsonl'), model: 'invoice', out: path('tuned') });
  const tuned = await Extractor.open(path('tuned'));
  const { fields, checks } = await tuned.extract(EXAMPLE);
  await tuned.close();
  expect([toRecord(fields).total, checks[0].name]).toEqual([1285.2, 'totals']);
});
