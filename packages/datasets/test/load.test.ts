import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { generateForms } from '@relayout/synthetic';
import { InputError } from '@relayout/utils';
import { describe, expect, test } from 'vitest';
import { makePdf } from '../../readers/test/make-pdf.js';
import { describeDataset, formatDataset, loadDataset, streamDocuments } from '../src/index.js';
import { createDirectory, createPngHeader, formatEntities, getSplitSizes, getWordTexts, toJsonl } from './support.js';

const form = {
  form: [
    {
      id: 4,
      label: 'question',
      words: [{ text: 'Date:', box: [50, 20, 10, 10] }],
      linking: [
        [4, 7],
        [4, 7],
      ],
    },
    {
      id: 7,
      label: 'answer',
      words: [
        { text: 'May', box: [60, 10, 210, 20] },
        { text: '', box: [1, 1, 2, 2] },
      ],
      linking: [
        [4, 7],
        [7, 9],
      ],
    },
    { id: 0, label: 'other', words: [{ text: 'p.1', box: [-3, 80, 20, 90] }], linking: [] },
  ],
};
const funsd = {
  'dataset/training_data/annotations/a.json': form,
  'dataset/training_data/annotations/test_b.json': { form: [] },
  'dataset/training_data/annotations/._a.json': 'left by macOS',
  'dataset/training_data/images/a.png': createPngHeader(200, 100),
  'dataset/testing_data/annotations/c.json': `\ufeff${JSON.stringify(form, null, 1).replaceAll('\n', '\r\n')}`,
  'dataset/testing_data/images/c.png': createPngHeader(200, 100),
};

async function collectStream(path) {
  const documents = [];
  for await (const document of streamDocuments(path)) documents.push(document);
  return documents;
}

describe('FUNSD', () => {
  test('keeps words, groups and links, and counts its repairs', async () => {
    const root = createDirectory(funsd);
    const dataset = await loadDataset(root);
    const [document] = dataset.splits.train;
    expect(document.pages).toEqual([
      {
        width: 200,
        height: 100,
        image: join(root, 'dataset/training_data/images/a.png'),
        words: [
          { text: 'Date:', box: [10, 10, 50, 20] },
          { text: 'May', box: [60, 10, 200, 20] },
          { text: '', box: [1, 1, 2, 2] },
          { text: 'p.1', box: [0, 80, 20, 90] },
        ],
      },
    ]);
    expect(formatEntities(document)).toEqual(['question: Date:', 'answer: May', 'other: p.1']);
    expect(document.links).toEqual([{ from: 4, to: 7 }]);
    expect(dataset.splits.test[0].entities).toEqual(document.entities);
    expect(dataset.labels).toEqual(['answer', 'question']);
    expect(formatDataset(describeDataset(dataset)).split('\n')).toEqual([
      'format: funsd',
      '',
      '            train  test',
      'documents       2     1',
      'pages           2     1',
      'words           4     4',
      'links           1     1',
      'entities        3     3',
      '  answer        1     1',
      '  other         1     1',
      '  question      1     1',
      '',
      'inverted boxes: 2',
      'blank words: 2',
      'off-page boxes: 4',
      'links to no entity: 2',
      'estimated page sizes: 1',
      'empty pages: 1',
    ]);
  });

  test.each([
    ['dataset', { train: 2, test: 1 }],
    ['dataset/testing_data', { test: 1 }],
    ['dataset/testing_data/annotations/', { test: 1 }],
    ['dataset/testing_data/annotations/c.json', { test: 1 }],
    ['dataset/training_data/annotations/test_b.json', { train: 1 }],
  ])('finds the splits of %s', async (path, sizes) => {
    expect(getSplitSizes(await loadDataset(join(createDirectory(funsd), path)))).toEqual(sizes);
  });

  test('splits a group that lists no words', async () => {
    const group = { label: 'header', text: 'Order form', box: [0, 0, 90, 9], words: [] };
    expect(
      (await loadDataset(createDirectory({ 'a.json': { form: [group] } }))).splits.train.map(getWordTexts),
    ).toEqual([['Order', 'form']]);
  });

  test("reports FUNSD's license for FUNSD's pages only", async () => {
    const getLicense = async (stem) => {
      const files = { [`annotations/${stem}.json`]: form, [`images/${stem}.png`]: createPngHeader(762, 1000) };
      return (await loadDataset(createDirectory(files))).licence;
    };
    expect(await getLicense('82092117')).toMatch(/non-commercial/);
    expect(await getLicense('20260108')).toBeUndefined();
  });
});

describe('ReLayout Documents', () => {
  const [a, b, c] = generateForms(3, 1);

  test('round-trip from files, lists and JSONL', async () => {
    const asked = { ...c, fields: [{ key: 'total', value: 3 }], questions: [{ text: 'Who?', answers: ['Ada'] }] };
    const root = createDirectory({
      'train/a.json': a,
      'forms.dev.json': [b],
      'test.jsonl.gz': gzipSync(toJsonl([asked, a])),
    });
    expect((await loadDataset(root)).splits).toEqual({ train: [a], validation: [b], test: [asked, a] });
  });

  test.each(['\r\n', '\r', '\n\n'])('are read from lines that end in %j', async (ending) => {
    const root = createDirectory({ 'a.jsonl': `\ufeff${toJsonl([a, b]).replaceAll('\n', ending)}` });
    expect((await loadDataset(root)).splits.train).toEqual([a, b]);
  });

  test.each(['test/forms', 'test/forms/all.jsonl', 'blood-test-forms'])('are all train in %s', async (path) => {
    const root = createDirectory({ 'test/forms/all.jsonl': toJsonl([a]), 'blood-test-forms/lab_test.json': a });
    expect(getSplitSizes(await loadDataset(join(root, path)))).toEqual({ train: 1 });
  });

  test('find their images beside them, and are read once despite a link that loops', async () => {
    const withImage = (image) => ({ pages: [{ ...a.pages[0], image }] });
    const root = createDirectory({
      'a.jsonl': toJsonl([withImage('scans/a.png'), withImage('gone.png')]),
      'scans/a.png': createPngHeader(1, 1),
    });
    symlinkSync(root, join(root, 'loop'), 'junction');
    const { train } = (await loadDataset(root)).splits;
    expect(train.map(({ pages }) => pages[0].image)).toEqual([join(root, 'scans/a.png'), undefined]);
  });
});

describe('streaming', () => {
  test('leaves out held-out pages', async () => {
    expect((await collectStream(createDirectory(funsd))).map(getWordTexts)).toEqual([['Date:', 'May', '', 'p.1'], []]);
    await expect(collectStream(join(createDirectory(funsd), 'dataset/testing_data'))).rejects.toThrow(
      'no training documents',
    );
  });

  test("joins a corpus's pages into documents, and yields them before it has read the rest", async () => {
    const row = (doc, text) => ({
      doc,
      page: 1,
      width: 9,
      height: 9,
      lines: [[[text, 1, 2, 3, 4]], [], [['é', 1, 5, 3, 7]]],
    });
    const corpus = gzipSync(`${toJsonl([row('x', 'a'), row('x', 'b'), row('y', 'c')])}{broken`);
    const stream = streamDocuments(createDirectory({ 'pages.jsonl.gz': corpus }))[Symbol.asyncIterator]();
    const { value } = await stream.next();
    expect(getWordTexts(value)).toEqual(['a', 'é', 'b', 'é']);
    expect(value.pages[1].lines).toEqual([[0], [1]]);
    await expect(stream.next()).rejects.toThrow(/pages\.jsonl\.gz: line 4: .*not valid JSON/);
  });

  test("takes a phone's photos", async () => {
    await expect(collectStream(createDirectory({ 'IMG_1.HEIC': '' }))).rejects.toThrow('IMG_1.HEIC: the file is empty');
  });

  test('reads a directory of OCR files', async () => {
    const word = '<span class="ocrx_word" title="bbox 1 1 9 9">Hi</span>';
    const hocr = `<html><body><div class="ocr_page" title="bbox 0 0 50 50"><span class="ocr_line" title="bbox 1 1 9 9">${word}</span></div></body></html>`;
    expect((await collectStream(createDirectory({ 'a.hocr': hocr, 'README.md': 'notes' }))).map(getWordTexts)).toEqual([
      ['Hi'],
    ]);
  });

  test('reads the documents that lie beside Documents or a table of values, each once', async () => {
    const pdf = (text) => makePdf([{ content: `BT /F 12 Tf 20 150 Td (${text}) Tj ET` }]);
    const json = (text, source?) => ({ source, pages: [{ words: [{ text, box: [1, 1, 9, 9] }] }] });
    const others = { 'a.pdf': pdf('A'), 'b.pdf': pdf('B'), 'test/c.pdf': pdf('C') };
    const texts = async (root) => (await collectStream(root)).flatMap(getWordTexts);
    expect(await texts(createDirectory({ ...others, 'a.json': json('Read') }))).toEqual(['Read', 'B']);
    const root = createDirectory(others);
    writeFileSync(join(root, 'results.jsonl'), toJsonl([json('Extracted', join(root, 'b.pdf'))]));
    expect(await texts(root)).toEqual(['Extracted', 'A']);
    const tables = { 'train.csv': 'file,total\nb.pdf,1', 'test.csv': 'file,total\nd.pdf,2', 'd.pdf': pdf('D') };
    expect(await texts(createDirectory({ ...others, ...tables }))).toEqual(['B', 'A']);
  });
});

test.each([
  ['an empty directory', {}, /found no data set in a known format/],
  ['other JSON', { 'a.json': { name: 1 }, 'b.json': 'null' }, /found no data set/],
  ['a truncated file alone', { 'a.json': '{"form": [' }, /a\.json: .*not valid JSON/],
  ['a truncated file in another split', { 'train/a.json': form, 'test/b.json': '{"fo' }, /b\.json: .*not valid JSON/],
  [
    'a short box',
    { 'a.json': { form: [{ label: 'x', words: [{ text: 'a', box: [1] }] }] } },
    /a\.json: form\[0\]\.words\[0\]\.box: expected a box/,
  ],
  [
    'a box far off any page',
    { 'a.json': { form: [{ label: 'x', words: [{ text: 'a', box: [0, 0, 1e301, 9] }] }] } },
    /a\.json: the box of "a" is beyond the limit/,
  ],
  [
    'the same in a Document',
    { 'a.json': { pages: [{ words: [{ text: 'a', box: [0, 0, 1e301, 9] }] }] } },
    /a\.json: pages\[0\]\.words\[0\]\.box\[2\]: beyond the limit/,
  ],
  [
    'text that is not UTF-8',
    { 'a.json': form, 'b.json': Buffer.from('{"form":\n[{"label": "Größe", "words": []}]}', 'latin1') },
    /b\.json: line 2: not UTF-8/,
  ],
  ['a repeated id', { 'a.json': { form: [form.form[0], form.form[0]] } }, /two entities have the id 4/],
  [
    'a truncated archive',
    { 'a.jsonl.gz': gzipSync(toJsonl(generateForms(3, 1))).subarray(0, 900) },
    /a\.jsonl\.gz: cannot be read/,
  ],
  ['a false parquet file', { 'a.parquet': 'version https://git-lfs.github.com/spec/v1' }, /a\.parquet: cannot be read/],
  ['two data sets', { 'x/a.json': form, 'y/b.json': generateForms(1, 1)[0] }, /more than one data set/],
])('refuses %s in one line', async (_, files, message) => {
  const error = await loadDataset(createDirectory(files)).catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toMatch(message);
  expect(error.message).not.toContain('\n');
});
