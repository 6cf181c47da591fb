import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import readExcelFile from 'read-excel-file/node';
import { expect, it } from 'vitest';
import { createTemporaryPaths } from '../../../tests/support.js';
import { makePdf } from '../../readers/test/helpers.js';
import { extractFiles, resolveOutputFormat } from '../src/batch/index.js';

const path = createTemporaryPaths();
const createPage = (...texts) => ({
  width: 100,
  height: 100,
  words: texts.map((text, i) => ({ text, box: [-1, 20 * i, 50, 20 * i + 10] })),
});
async function formatLines(name, document, model) {
  const { header, serialize } = await resolveOutputFormat(name).createSerializer({ model });
  return (header + serialize(document)).trim().split('\r\n');
}

const model = {
  hasChecks: true,
  fields: [
    { key: 'date', type: 'date', kind: 'single' },
    { key: 'currency', type: 'currency', kind: 'single' },
    { key: 'price', type: 'amount', kind: 'item' },
  ],
};
const createFields = (values) => Object.entries(values).map(([key, value]) => ({ key, value, score: 0.5 }));
const parts = [
  {
    pages: [0, 1],
    fields: createFields({ date: '2026-02-01', currency: '=1+1' }),
    items: [createFields({ price: -1.5 })],
    checks: [
      { name: 'totals', passed: false },
      { name: 'iban', passed: true },
    ],
  },
  { pages: [2], fields: createFields({ date: null, currency: '007\u0001' }), items: [createFields({ price: 2 })] },
];
const invoices = { source: 'a.pdf', ...parts[0], pages: Array(3).fill(createPage()), documents: parts };

it('writes CSV that has every word once, and escapes formulas', async () => {
  const page = createPage('=SUM(A1)', 'a,"b"', '@x;=1');
  const entities = [
    { id: 0, label: 'total', text: '=SUM(A1)', page: 0, words: [0], box: page.words[0].box, score: 0.5 },
  ];
  expect((await formatLines('csv', { source: '+a.pdf', pages: [page], entities })).slice(1)).toEqual([
    "'+a.pdf,0,0,total,'=SUM(A1),0.5,,-1,0,50,10",
    `'+a.pdf,0,,,"a,""b""",,,-1,20,50,30`,
    `'+a.pdf,0,,,"'@x;=1",,,-1,40,50,50`,
  ]);
});

it('writes a row for each key-value pair', async () => {
  const fields = createFields({ Name: 'Ada', Married: false, Phone: null }).map((field) => ({ ...field, page: 0 }));
  expect(await formatLines('pairs', { source: 'a.pdf', pages: [createPage()], fields })).toEqual([
    'source,page,key,value,score',
    'a.pdf,0,Name,Ada,0.5',
    'a.pdf,0,Married,false,0.5',
    'a.pdf,0,Phone,,0.5',
  ]);
});

it('writes a row for each document of a file, with its pages and failed checks', async () => {
  expect(await formatLines('csv', invoices, model)).toEqual([
    'source,pages,failed_checks,date,date_text,date_readings,date_score,currency,currency_score',
    "a.pdf,1 2,totals,2026-02-01,,,0.5,'=1+1,0.5",
    'a.pdf,3,,,,,0.5,007\u0001,0.5',
  ]);
  expect((await formatLines('items', invoices, model)).slice(1)).toEqual(['a.pdf,1 2,-1.5,,,0.5', 'a.pdf,3,2,,,0.5']);
  expect((await formatLines('csv', invoices, { ...model, hasChecks: false }))[0]).toMatch(/^source,date,/);
});

it('writes dates and numbers to XLSX as such, and text as text', async () => {
  const { createSerializer, render } = resolveOutputFormat('xlsx');
  const { header, serialize } = await createSerializer({ model });
  const sheets = await readExcelFile(Buffer.from(await render(header, [serialize(invoices)])));
  expect(sheets.map(({ sheet }) => sheet)).toEqual(['documents', 'items']);
  expect(sheets[0].data.slice(1)).toEqual([
    ['a.pdf', '1 2', 'totals', new Date('2026-02-01'), null, null, 0.5, '=1+1', 0.5],
    ['a.pdf', '3', null, null, null, null, 0.5, '007', 0.5],
  ]);
  expect(sheets[1].data.slice(1).map((row) => row[2])).toEqual([-1.5, 2]);
});

it('continues a workbook', async () => {
  const paths = ['a', 'b'].map((text) => {
    writeFileSync(path(`${text}.json`), JSON.stringify({ pages: [createPage(text)] }));
    return path(`${text}.json`);
  });
  const options = { model: false, out: path('results.xlsx') };
  await extractFiles(paths.slice(0, 1), options);
  expect(await extractFiles(paths, options)).toEqual({ done: 1, skipped: 1, failed: 0 });
  expect((await readExcelFile(options.out))[0].data.map((row) => row[4])).toEqual(['text', 'a', 'b']);
});

it('writes Label Studio an image that a browser can show, for a PDF and a TIFF', async () => {
  const sharp = createRequire(new URL('../../readers/', import.meta.url))('sharp');
  mkdirSync(path('scans'));
  writeFileSync(path('scans', 'a.pdf'), makePdf([{ content: 'BT /F 12 Tf 20 100 Td (Invoice) Tj ET' }]));
  await sharp({ create: { width: 100, height: 100, channels: 3, background: 'white' } }).toFile(path('b c.tif'));
  writeFileSync(path('scans', 'b c.json'), JSON.stringify({ pages: [{ ...createPage('b'), image: path('b c.tif') }] }));
  writeFileSync(path('scans', 'empty.json'), JSON.stringify({ pages: [] }));
  const options = { model: false, out: path('tasks.json'), format: 'label-studio' };
  expect(await extractFiles([path('scans')], options)).toMatchObject({ done: 2, failed: 1 });

  const tasks = JSON.parse(readFileSync(options.out, 'utf8'));
  const images = tasks.map(({ data }) => new URL(data.ocr, 'http://localhost').searchParams.get('d'));
  expect(images).toEqual(readdirSync(path('tasks.json.images')).map((name) => `tasks.json.images/${name}`));
  for (const image of images) expect((await sharp(path(image)).metadata()).format).toBe('jpeg');
});
