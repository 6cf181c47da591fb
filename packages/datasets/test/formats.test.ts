import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, test } from 'vitest';
import { loadDataset } from '../src/index.js';
import { createDirectory, createPngHeader, formatEntities, getSplitSizes, getWordTexts, toJsonl } from './support.js';

describe('CORD', () => {
  const quad = (x) => ({ x1: x, y1: 12, x2: x + 30, y2: 10, x3: x + 31, y3: 20, x4: x + 1, y4: 22 });
  const words = [
    { text: 'Iced', quad: quad(10) },
    { text: 'Tea', quad: quad(50) },
  ];
  const receipt = { meta: { image_size: { width: 200, height: 100 } }, valid_line: [{ category: 'menu.nm', words }] };
  const row = { file_name: 'a.png', ground_truth: JSON.stringify(receipt) };

  test.each([
    [
      'original',
      () => createDirectory({ 'dev/json/a.json': receipt, 'dev/image/a.png': createPngHeader(200, 100) }),
      true,
    ],
    [
      'metadata.jsonl',
      () =>
        createDirectory({ 'validation/metadata.jsonl': toJsonl([row]), 'validation/a.png': createPngHeader(200, 100) }),
      true,
    ],
    ['parquet', () => fileURLToPath(new URL('fixtures', import.meta.url)), false],
  ])('reads the %s form', async (_, path, hasImage) => {
    const { licence, splits } = await loadDataset(path());
    const [{ entities, pages }] = splits.validation;
    expect(entities).toEqual([
      { id: 0, label: 'menu.nm', text: 'Iced Tea', page: 0, words: [0, 1], box: [10, 10, 81, 22] },
    ]);
    expect([pages[0].width, 'image' in pages[0], licence]).toEqual([200, hasImage, 'CORD: CC BY 4.0']);
  });
});

/** A page in ROOR's schema, from segments that are lists of units. */
function createRoorPage(segments, entities, separator = ' ') {
  let id = 0;
  return {
    img: { width: 500, height: 100 },
    document: segments.map((units) => ({
      text: units.join(separator),
      words: units.map((text) => ({ text, box: [10 * id, 0, 10 * id + 10, 9], id: id++ })),
    })),
    label_entities: entities?.map(([label, word_idx], entity_id) => ({ entity_id, label, word_idx })),
    label_linkings: entities && [[0, 1]],
  };
}

describe("ROOR's schema", () => {
  const page = createRoorPage(
    [['A', 'B'], ['C']],
    [
      ['question', [0, 1]],
      ['answer', [2]],
    ],
  );
  const pages = { 'jsons/a.json': page, 'jsons/b.json': page, 'jsons/c.json': page, 'data.train.txt': 'a.json\r\n' };

  test('keeps words as words and segments as lines', async () => {
    const [document] = (await loadDataset(createDirectory(pages))).splits.train;
    expect(formatEntities(document)).toEqual(['question: A B', 'answer: C']);
    expect([document.pages[0].lines, document.links]).toEqual([[[0, 1], [2]], [{ from: 0, to: 1 }]]);
  });

  test('regroups characters at spaces alone, so an entity inside a word is lost', async () => {
    const entities = [
      ['question', [0, 1, 2]],
      ['answer', [3, 4, 5, 6, 7, 8, 9]],
    ];
    const characterPage = createRoorPage([[...'To:Anna B'], [...'X']], entities, '');
    const [document] = (await loadDataset(createDirectory({ 'a.json': characterPage }))).splits.train;
    expect(document.pages[0].words[0]).toEqual({ text: 'To:Anna', box: [0, 0, 70, 9] });
    expect(document.pages[0].lines).toEqual([[0, 1], [2]]);
    expect(document.entities.map(({ text, words }) => [text, words])).toEqual([
      ['To:', []],
      ['To:Anna B X', [0, 1, 2]],
    ]);
  });

  test.each([
    [{ 'data.val.txt': 'b.json' }, '', { train: 1, test: 1 }],
    [
      { 'data.val.txt': 'images/b.png\tjsons/b.json', 'data.test.txt': 'images/b.png\tjsons/b.json' },
      '',
      { train: 1, test: 1 },
    ],
    [
      { 'data.val.txt': 'images/b.png jsons/b.json', 'data.test.txt': 'c.json' },
      'jsons',
      { train: 1, validation: 1, test: 1 },
    ],
    [{ 'data.val.txt': 'b.json', 'data.test.txt': 'b.json' }, 'data.val.txt', { test: 1 }],
  ])('never offers the test set for validation (%#)', async (lists, path, sizes) => {
    expect(getSplitSizes(await loadDataset(join(createDirectory({ ...pages, ...lists }), path)))).toEqual(sizes);
  });
});

test('XFUND: val is the test split, and images are in a directory named after it', async () => {
  const document = [{ id: 1, label: 'header', words: [{ text: '表', box: [1, 1, 5, 5] }], linking: [] }];
  const documents = [{ document, img: { fname: 'zh_val_0.jpg', width: 20, height: 30 } }];
  const root = createDirectory({ 'zh.val.json': { documents }, 'zh.val/zh_val_0.jpg': '' });
  const { splits, licence } = await loadDataset(root);
  expect(splits.test[0].pages[0]).toMatchObject({ width: 20, image: join(root, 'zh.val/zh_val_0.jpg') });
  expect([formatEntities(splits.test[0]), licence]).toEqual([['header: 表'], 'XFUND: CC BY-NC-SA 4.0']);
});

describe('PPOCRLabel', () => {
  const region = (transcription, y, rest) => ({
    transcription,
    points: [
      [0, y],
      [90, y],
      [90, y + 9],
      [0, y + 9],
    ],
    ...rest,
  });
  const row = (image, ...regions) => `${image}\t${JSON.stringify(regions)}\r\n`;

  test('reads key_cls, splits lines into words and finds the image', async () => {
    const label = row(
      'scans/a b.png',
      region('Total due', 0, { key_cls: 'total' }),
      region('x', 20, { key_cls: 'None' }),
      region('###', 40),
    );
    const root = createDirectory({
      'scans/Label.txt': label,
      'scans/fileState.txt': 'a b.png\t1',
      'scans/a b.png': createPngHeader(99, 77),
    });
    const [document] = (await loadDataset(join(root, 'scans'))).splits.train;
    expect([getWordTexts(document), formatEntities(document)]).toEqual([
      ['Total', 'due', 'x'],
      ['total: Total due', 'other: x'],
    ]);
    expect(document.pages[0]).toMatchObject({ width: 99, height: 77 });
  });

  test("keeps a user's validation split, but not XFUND's", async () => {
    const regions = [
      region('名', 0, { label: 'question', id: 3, linking: [[3, 5]] }),
      region('李', 20, { label: 'answer', id: 5 }),
    ];
    const { splits } = await loadDataset(
      createDirectory({ 'val.json': row('a.jpg', ...regions) + row('zh_val_0.jpg', ...regions) }),
    );
    expect([splits.validation.length, splits.test[0].links]).toEqual([1, [{ from: 3, to: 5 }]]);
  });

  test('without labels, regions are lines', async () => {
    const [document] = (
      await loadDataset(createDirectory({ 'gt.txt': row('a.png', region('a b', 0), region('c', 20)) }))
    ).splits.train;
    expect([document.pages[0].lines, document.entities]).toEqual([[[0, 1], [2]], undefined]);
  });
});

describe('SROIE', () => {
  const receipts = (split, count) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, i) => [`${split}/box/r${1000 + i}.txt`, '1,2,90,2,90,9,1,9,TOTAL 1,200\r\n']),
    );

  test('reads lines as words and keys as fields', async () => {
    const root = createDirectory({ ...receipts('train', 1), 'train/entities/r1000.txt': { total: '1,200', date: '' } });
    const [document] = (await loadDataset(root)).splits.train;
    expect([getWordTexts(document), document.fields]).toEqual([
      ['TOTAL', '1,200'],
      [{ key: 'total', text: '1,200', value: '1,200' }],
    ]);
  });

  test('holds out the last 126 receipts only where the test split is missing', async () => {
    expect(getSplitSizes(await loadDataset(createDirectory(receipts('train', 626))))).toEqual({
      train: 500,
      test: 126,
    });
    const complete = createDirectory({ ...receipts('train', 626), ...receipts('test', 1) });
    expect(getSplitSizes(await loadDataset(complete))).toEqual({ train: 626, test: 1 });
  });
});

describe('RVL-CDIP invoices', () => {
  const xml =
    '<?xml version="1.0"?>\n<doc><page width="50.0" height="60.0"><box l="1.0" t="2" r="3" b="4">R&amp;D</box></page></doc>';

  test('every fifth annotated one is test', async () => {
    const files = { 'ocr_bounding_boxes/0.xml': xml };
    for (const i of [1, 2, 3, 4, 5, 6]) {
      files[`ocr_bounding_boxes/${i}.xml`] = xml;
      files[`annotations/${i}.json`] = { InvoiceNumber: `${i}`, LineItem: [{ ItemTotal: '7', ItemUnitCount: '' }] };
    }
    const { train, test } = (await loadDataset(createDirectory(files))).splits;
    expect(train).toHaveLength(6);
    expect(test).toMatchObject([
      {
        pages: [{ width: 50, words: [{ text: 'R&D', box: [1, 2, 3, 4] }] }],
        fields: [{ key: 'InvoiceNumber', text: '5' }],
        items: [[{ key: 'ItemTotal', text: '7' }]],
      },
    ]);
  });

  test('a truncated file is refused', async () => {
    await expect(loadDataset(createDirectory({ 'a.xml': xml.slice(0, -20) }))).rejects.toThrow('the file is truncated');
  });
});

describe('DocVQA', () => {
  const data = [
    { question: 'Who?', image: 'documents/a.png', answers: ['Ada'] },
    { question: 'When?', image: 'documents/a.png' },
  ];
  const boundingBox = [1, 2, 30, 2, 30, 9, 1, 9];
  const lines = [{ boundingBox, text: 'Ada', words: [{ boundingBox, text: 'Ada' }] }];
  const azure = { status: 'Succeeded', recognitionResults: [{ page: 1, width: 80, height: 90, unit: 'pixel', lines }] };

  test("gathers a image's questions and reads its Azure OCR file", async () => {
    const root = createDirectory({
      'val/val_v1.0.json': { data },
      'val/ocr_results/a.json': azure,
      'val/documents/a.png': createPngHeader(80, 90),
    });
    expect((await loadDataset(root)).splits.validation).toMatchObject([
      {
        pages: [{ width: 80, words: [{ text: 'Ada', box: [1, 2, 30, 9] }], image: join(root, 'val/documents/a.png') }],
        questions: [
          { text: 'Who?', answers: ['Ada'] },
          { text: 'When?', answers: [] },
        ],
      },
    ]);
  });

  test("reads RORE's conversion", async () => {
    const root = createDirectory({
      'train.jsonl': toJsonl([{ ...data[0], json: 'jsons/a.json' }]),
      'jsons/a.json': createRoorPage([['Ada', 'L']]),
    });
    expect((await loadDataset(root)).splits.train.map(getWordTexts)).toEqual([['Ada', 'L']]);
  });

  test('says what is missing', async () => {
    await expect(loadDataset(createDirectory({ 'val_v1.0.json': { data } }))).rejects.toThrow(
      'neither documents/a.png nor',
    );
  });
});
