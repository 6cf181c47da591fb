import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { writeErrorReport } from '../src/evaluation/error-report.js';

const html = createTemporaryPaths()('errors.html');
const box = [0, 0, 9, 9];
const pages = [{ width: 99, height: 99, words: [{ text: '1,234.50', box }] }];
const toFields = (values) => Object.entries(values).map(([key, value]) => ({ key, value }));

async function renderReport(records, config) {
  await writeErrorReport(html, records, config, '');
  const text = readFileSync(html, 'utf8');
  const rows = [...text.matchAll(/<tr[^>]*>(<td.*?)<\/tr>/g)];
  return { text, rows: rows.map(([, row]) => row.replaceAll('</td>', '|').replace(/<[^>]*>/g, '')) };
}

it('compares fields and cells as the metrics do', async () => {
  const spec = (key, type = 'text', kind = 'single') => ({ key, label: key, type, kind, presence: 0.5 });
  const fields = [
    spec('total', 'amount'),
    ...['shop', 'tax', 'note'].map((key) => spec(key)),
    spec('name', 'text', 'item'),
  ];
  const items = (...names) => names.map((name) => toFields({ name }));
  const gold = { pages, fields: toFields({ total: '1234.5', shop: 'Ada', tax: 'none' }), items: items('Tea', 'Jam') };
  const total = { key: 'total', value: 1234.5, text: '1,234.50', page: 0, box, score: 0.9 };
  const predicted = { pages, fields: [total, ...toFields({ shop: 'Bob', note: null })], items: items('Ham', 'Tea') };
  const { text, rows } = await renderReport([{ gold, predicted }], { tasks: [{ name: 'field-extraction' }], fields });
  expect(rows).toEqual([
    'correct|total|1234.5|1,234.50|0.90|',
    'wrong|shop|Ada|Bob||',
    'missed|tax|none|||',
    'correct|name 1|Tea|Tea||',
    'missed|name 2|Jam|||',
    'wrong|name 3||Ham||',
  ]);
  expect(text).toMatch(/<path d="M[^"]+" fill="#1a9850"/);
});

it("shows a document's questions beside one image of it", async () => {
  const answer = { text: '1,234.50', page: 0, words: [0], box, score: 0.5 };
  const createRecord = (text, expected) => ({
    gold: { pages, questions: [{ text, answers: [expected] }] },
    predicted: { pages, answers: [answer] },
  });
  const { text, rows } = await renderReport([createRecord('Total?', '1,234.50'), createRecord('Who?', 'Ada')], {
    tasks: [{ name: 'question-answering' }],
  });
  expect(rows).toEqual(['correct|Total?|1,234.50|1,234.50|0.50|', 'wrong|Who?|Ada|1,234.50|0.50|']);
  expect(text.match(/<svg/g)).toHaveLength(1);
});

it('keeps the worst documents where it cannot show them all', async () => {
  const entities = [{ id: 0, label: 'total', text: '1,234.50', page: 0, words: [0], box }];
  const records = Array.from({ length: 301 }, (_, i) => ({
    gold: { source: `form ${i}`, pages, entities },
    predicted: { pages, entities: i < 300 ? entities : [] },
  }));
  const { text } = await renderReport(records, { tasks: [{ name: 'entity-tagging' }] });
  expect(text).toContain('Only the worst 300 are shown');
  expect(/<h2>(form \d+)/.exec(text)[1]).toBe('form 300');
});
