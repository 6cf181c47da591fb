import { basename, join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import writeExcelFile from 'write-excel-file/node';
import { loadDataset } from '../src/index.js';
import { createDirectory, getSplitSizes, getWordTexts } from './support.js';

const page = { pages: [{ words: [{ text: 'Invoice', box: [0, 0, 50, 10] }] }] };
const FILES = { 'scans/a.json': page, 'scans/b.json': page };
const toRecord = (fields) => Object.fromEntries(fields.map(({ key, text }) => [key, text]));
async function readValues(files, name = '') {
  const { splits } = await loadDataset(join(createDirectory({ ...FILES, ...files }), name));
  return splits.train.map(({ source, fields, items }) => [basename(source), toRecord(fields), items.map(toRecord)]);
}

const EXPECTED = [
  ['a.json', { total: '1,50' }, [{ name: 'Pen' }, { name: 'Pad' }]],
  ['b.json', {}, []],
];
const items = [{ name: 'Pen' }, { name: 'Pad' }];

it.each([
  ['a row for each item', { 'v.csv': 'file,total,item.name\na.json,"1,50",Pen\na.json,"1,50",Pad\nb.json,n/a,\n' }],
  [
    "a spreadsheet's export, with a title and merged cells",
    {
      'v.csv':
        '\uFEFFInvoices;;\r\n;;\r\ntotal;Beleg;item.name\r\n1,50;scans\\A.json;Pen\r\n;;Pad\r\n;b.json;\r\n;;\r\n',
    },
  ],
  [
    'two tables, without extensions',
    { 'v.tsv': 'file\ttotal\na\t1,50\nb\t\n', 'items.csv': 'file,name\na,Pen\na,Pad\n' },
  ],
  [
    'a list of records',
    {
      'v.json': [
        { file: 'a.json', total: '1,50', items },
        { file: 'b.json', total: null },
      ],
    },
  ],
  ['records by file', { 'v.json': { 'a.json': { total: '1,50', lines: items }, 'b.json': {} } }],
])('reads values from %s', async (_, files) => expect(await readValues(files)).toEqual(EXPECTED));

it('leaves out none of the documents that have their values beside them', async () => {
  // What a file is called does not matter to the reader.
  const files = {
    'own/a.pdf': page,
    'own/a.json': { total: '1' },
    'own/b.PDF': page,
    'own/b.json': { total: '2', supplier: { name: 'Acme' } },
    'own/c.heic': page,
    'own/c.json': {},
  };
  expect(await readValues(files, 'own')).toEqual([
    ['a.pdf', { total: '1' }, []],
    ['b.PDF', { total: '2', 'supplier.name': 'Acme' }, []],
    ['c.heic', {}, []],
  ]);
  await expect(readValues({ ...files, 'own/c.json': { tags: ['x'] } }, 'own')).rejects.toThrow(
    'c.json: tags: a field has one',
  );
});

it('keeps a document in its split though the items of all splits share a table', async () => {
  const tables = {
    'items.csv': 'file,name\na,Pen\nb,Ink\n',
    'test.csv': 'file,n\nb,1\n',
    'train.csv': 'file,n\na,1\n',
  };
  const { splits } = await loadDataset(createDirectory({ ...FILES, ...tables }));
  expect(splits.test.map(({ items }) => items.map(toRecord))).toEqual([[{ name: 'Ink' }]]);
});

it('uses the output of extract as ground truth only when it is given by name', async () => {
  const results = {
    'out.csv': 'source,total,total_text,total_score\nb.json,2,$2,0.5\n',
    'out.csv.journal': '',
    'out.items.csv': 'source,name,name_score\nb.json,Ink,0.5\n',
    'out.items.csv.journal': '',
  };
  expect(await readValues({ ...results, 'v.csv': 'file,total\na.json,1\n' })).toEqual([['a.json', { total: '1' }, []]]);
  expect(await readValues(results, 'out.csv')).toEqual([['b.json', { total: '2' }, [{ name: 'Ink' }]]]);
});

it.each([
  ['file,total\na.json,1\nc.json,2\n', 'line 3: there is no file "c.json"'],
  ['file,total\nc.json,2\n', 'line 2: there is no file "c.json"'],
  ['file,total\na.json,1\na.json,2\n', 'line 3: total is "2", but was "1"'],
  ['file,total\na.json,1,50\n', 'line 2: cell 3 has no column name'],
  ['file,total\na.json,1\n,1\n', 'line 3: this row names no file'],
  ['file,total\na.json,#REF!\n', 'line 2: total is #REF!, a spreadsheet error'],
  ['file,total,total\na.json,1,2\n', 'line 1: two columns are called total'],
  ['a.json,1\nb.json,2\n', 'line 1: the columns have no names'],
  [Buffer.from('file,name\na.json,Müller\n', 'latin1'), 'line 2: not UTF-8'],
])('says what is wrong with %j', async (text, message) => {
  await expect(readValues({ 'v.csv': text })).rejects.toThrow(`v.csv: ${message}`);
});

describe('names', () => {
  it.each(['file', 'source'])('keeps columns that end in _score or _text, beside a %s column', async (column) => {
    const table = `${column},credit,credit_score,payment,payment_text\na.json,yes,710,5,five\n`;
    const [[, fields]] = await readValues({ 'v.csv': table });
    expect(fields).toEqual({ credit: 'yes', credit_score: '710', payment: '5', payment_text: 'five' });
  });

  it('treats only items and NAME.items as tables of line items, and keeps a supplier called Nan', async () => {
    const table = 'file,supplier,items sold,tax\na.json,Nan,3,NaN\n';
    expect(await readValues({ 'purchase-items.csv': table })).toEqual([
      ['a.json', { supplier: 'Nan', 'items sold': '3' }, []],
    ]);
  });

  it.each([
    [['blood test values.csv'], { train: 1 }],
    [['lab test/values.csv'], { train: 1 }],
    [['blood test values.csv', 'training costs.csv'], { train: 2 }],
    [['test.csv'], { test: 1 }],
    [['invoices.test.csv'], { test: 1 }],
    [['invoices_test.csv', 'invoices_train.csv'], { train: 1, test: 1 }],
    [['invoices_test.csv', 'invoices.csv'], { train: 1, test: 1 }],
  ])('finds the splits of %j', async (names, sizes) => {
    const tables = Object.fromEntries(names.map((name, i) => [name, `file,n\n${'ab'[i]}.json,1\n`]));
    expect(getSplitSizes(await loadDataset(createDirectory({ ...FILES, ...tables })))).toEqual(sizes);
  });
});

describe('file paths', () => {
  it.each([
    ['v.csv', 'file,n\n2026/002.json,1\n2025/001.json,2\n', '2025/001.json'],
    ['v.csv', 'file,n\n/old/2026/002.json,1\n/old/2025/003.json,2\n', '/old/2025/003.json'],
    ['2026/v.csv', 'file,n\n002.json,1\n2025/001.json,2\n', '2025/001.json'],
    ['2026/v.csv', 'file,n\n002.json,1\na.json,2\n', 'a.json'],
  ])('never match a file of the same name in another directory (%#)', async (name, table, missing) => {
    const files = { '2026/001.json': page, '2026/002.json': page, '003.json': page, [name]: table };
    await expect(readValues(files)).rejects.toThrow(`line 3: there is no file "${missing}"`);
  });

  it('may come from another machine', async () => {
    const table = 'file,n\nC:\\Work\\scans\\a.json,1\nC:\\Work\\scans\\b.json,2\n';
    expect((await readValues({ 'v.csv': table })).map(([name]) => name)).toEqual(['a.json', 'b.json']);
  });
});

describe('text files', () => {
  const table = 'Beleg\ttotal\r\na.json\t1,50\r\n';

  it('reads a tab-separated .txt, and ignores prose', async () => {
    const files = { 'v.txt': table, 'notes.txt': 'Source, see a.json\n' };
    expect(await readValues(files)).toEqual([['a.json', { total: '1,50' }, []]]);
  });

  it.each(['v.txt', 'v.csv'])('names the encoding of %s in UTF-16', async (name) => {
    for (const start of ['\ufeff', '']) {
      const bytes = Buffer.from(start + table, 'utf16le');
      for (const content of [bytes, Buffer.from(bytes).swap16()]) {
        await expect(readValues({ [name]: content })).rejects.toThrow(`${name}: the encoding is UTF-16`);
      }
    }
  });
});

describe('workbooks', () => {
  const createWorkbook = (sheets) =>
    writeExcelFile(
      Object.entries(sheets).map(([sheet, data]) => ({ sheet, data, dateFormat: 'dd/mm/yyyy' })),
    ).toBuffer();

  /** A workbook whose cell B2 has the given XML. */
  async function createWorkbookWithCell(xml) {
    const parts = unzipSync(
      await createWorkbook({
        Values: [
          ['file', 'total'],
          ['a.json', 1],
        ],
      }),
    );
    const sheet = Buffer.from(parts['xl/worksheets/sheet1.xml']).toString();
    return zipSync({ ...parts, 'xl/worksheets/sheet1.xml': strToU8(sheet.replace(/<c r="B2".*?<\/c>/, xml)) });
  }

  it('reads typed cells as displayed, line items from a sheet, and skips notes and lock files', async () => {
    const workbook = await createWorkbook({
      Notes: [['Checked', 'in May']],
      Invoices: [
        ['Invoices 2026'],
        ['Scan', 'date', 'total', 'rate', 'number'],
        [
          'a.json',
          new Date('2026-02-01T13:00Z'),
          0.1 + 0.2,
          { value: 0.07, format: '0%' },
          { value: 42, format: '00000' },
        ],
      ],
      Items: [
        ['file', 'name'],
        ['a.json', 'Pen'],
        [null, 'Pad'],
      ],
    });
    expect(await readValues({ 'v.xlsx': workbook, '~$v.xlsx': 'lock' })).toEqual([
      ['a.json', { date: '2026-02-01', total: '0.3', rate: '7%', number: '00042' }, items],
    ]);
  });

  it('takes splits from sheet names', async () => {
    const workbook = await createWorkbook({
      Train: [
        ['file', 'n'],
        ['a', 1],
      ],
      Test: [
        ['file', 'n'],
        ['b', 2],
      ],
    });
    expect(getSplitSizes(await loadDataset(createDirectory({ ...FILES, 'v.xlsx': workbook })))).toEqual({
      train: 1,
      test: 1,
    });
  });

  it.each([
    ['<c r="B2" t="e"><f>A1/0</f><v>#DIV/0!</v></c>', 'sheet "Values", row 2: total is #DIV/0!'],
    ['<c r="B2"><f>1+1</f><v/></c>', 'row 2: total is #UNCALCULATED!'],
    ['<c r="XFD1048576"><v>1</v></c>', 'spans more than'],
  ])('rejects the cell %s', async (xml, message) => {
    await expect(readValues({ 'values.xlsx': await createWorkbookWithCell(xml) })).rejects.toThrow(message);
  });

  it('reports a truncated workbook beside readable documents', async () => {
    const workbook = (await createWorkbookWithCell('')).subarray(0, 500);
    await expect(readValues({ 'v.xlsx': workbook })).rejects.toThrow('v.xlsx: not a readable XLSX workbook');
  });

  it("reads extract's output without its journal: ambiguous values, and several documents in a file", async () => {
    const workbook = await createWorkbook({
      documents: [
        ['source', 'pages', 'failed_checks', 'date', 'date_text', 'date_readings', 'date_score'],
        ['two.json', '1', 'total', new Date('2026-12-25'), '25/12/26', null, 0.9],
        ['two.json', '2', null, null, '01/02/26', '2026-01-02 or 2026-02-01', 1e-7],
      ],
      items: [
        ['source', 'pages', 'name', 'name_score'],
        ['two.json', '2', 'Pen', 0.5],
      ],
    });
    const pages = ['first', 'second'].map((text) => ({ words: [{ text, box: [0, 0, 9, 9] }] }));
    const { train } = (await loadDataset(createDirectory({ 'two.json': { pages }, 'out.xlsx': workbook }))).splits;
    expect(
      train.map((document) => [getWordTexts(document), toRecord(document.fields), document.items.map(toRecord)]),
    ).toEqual([
      [['first'], { date: '2026-12-25' }, []],
      [['second'], { date: '01/02/26' }, [{ name: 'Pen' }]],
    ]);
  });
});
