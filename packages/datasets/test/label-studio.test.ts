import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { loadDataset } from '../src/index.js';
import { createDirectory, createPngHeader, formatEntities, getWordTexts } from './support.js';

// OCR has its own tests. This scan is half the size that Label Studio saw.
vi.mock('@relayout/readers', async (original) => ({
  ...(await original()),
  readDocument: async () => {
    const words = [
      { text: 'Total', box: [10, 5, 20, 10] },
      { text: 'far', box: [80, 40, 90, 45] },
    ];
    return { pages: [{ width: 100, height: 50, words }] };
  },
}));

/** A region of a 200 × 100 image: one result for its box, and one for each of `parts`. */
function region(id, [x, y, width, height, rotation = 0], parts, rest = {}) {
  const value = { x, y, width, height, rotation };
  return [{}, ...parts].map((part) => ({
    id,
    original_width: 200,
    original_height: 100,
    value: { ...value, ...part },
    ...rest,
  }));
}
const task = (...results) => ({
  id: 1,
  data: { ocr: '/data/upload/7/0a1b2c3d-my%20scan.png' },
  annotations: [{ result: results.flat() }],
});
const load = async (tasks, files) =>
  (await loadDataset(createDirectory({ 'export.json': tasks, ...files }))).splits.train;

const question = region('q', [10, 10, 20, 10], [{ labels: ['question'] }, { text: ['Due date'] }]);
const answer = region('a', [40, 10, 20, 10], [{ text: ['May'] }, { labels: ['answer'] }]);

test('regions give words and entities in pixels', async () => {
  const [document] = await load([task(question, answer, region('o', [0, 50, 10, 10], [{ text: 'note' }]))]);
  expect(getWordTexts(document)).toEqual(['Due', 'date', 'May', 'note']);
  expect(formatEntities(document)).toEqual(['question: Due date', 'answer: May']);
  expect(document.entities[0].box).toEqual([20, 10, 60, 20]);
});

test.each([
  ['right', [{ from: 0, to: 1 }]],
  ['left', [{ from: 1, to: 0 }]],
  [
    'bi',
    [
      { from: 0, to: 1 },
      { from: 1, to: 0 },
    ],
  ],
])('a relation that points %s becomes links', async (direction, links) => {
  const [document] = await load([task({ type: 'relation', from_id: 'q', to_id: 'a', direction }, question, answer)]);
  expect(document.links).toEqual(links);
});

test('a rectangle turns about its top left corner', async () => {
  const [document] = await load([task(region('r', [50, 20, 20, 10, 90], [{ text: ['down'] }]))]);
  expect(document.pages[0].words[0].box).toEqual([90, 20, 100, 60]);
});

test('a parent takes the words of its transcribed parts once, and keeps its own if some are missing', async () => {
  const parent = region('p', [10, 10, 50, 10], [{ labels: ['name'], text: ['Ada King'] }]);
  const parts = ['Ada', 'King'].map((text, i) =>
    region(text, [10 + 25 * i, 10, 20, 10], [{ text: [text] }], { parentID: 'p' }),
  );
  const [document] = await load([task(parent, ...parts)]);
  expect([getWordTexts(document), formatEntities(document)]).toEqual([['Ada', 'King'], ['name: Ada King']]);
  expect(formatEntities((await load([task(parent, parts[0])]))[0])).toEqual(['name: Ada King']);
});

test('uses the latest annotation that was not skipped, and predictions only if no task has one', async () => {
  const annotations = [{ result: question }, { result: answer }, { result: question, was_cancelled: true }];
  const predicted = { ...task(), annotations: [], predictions: [{ result: question }] };
  const skipped = { ...predicted, annotations: annotations.slice(2) };
  const documents = await load([{ ...task(), annotations, predictions: [12] }, predicted, skipped]);
  expect(documents.map(getWordTexts)).toEqual([['May']]);
  expect((await load([predicted])).map(getWordTexts)).toEqual([['Due', 'date']]);
});

test('regions of a task with several images go to their pages', async () => {
  const [document] = await load([
    task(region('b', [0, 0, 9, 9], [{ labels: ['x'], text: ['two'] }], { item_index: 1 }), answer),
  ]);
  expect(document.entities.map(({ page, text }) => [page, text])).toEqual([
    [0, 'May'],
    [1, 'two'],
  ]);
});

test('regions without text take their words from OCR of the image', async () => {
  const tasks = [task(region('t', [8, 8, 15, 15], [{ rectanglelabels: ['total'] }]))];
  const [document] = await load(tasks, { 'images/my scan.png': createPngHeader(100, 50) });
  expect([getWordTexts(document), formatEntities(document)]).toEqual([['Total', 'far'], ['total: Total']]);
  expect(document.pages[0].image).toContain(join('images', 'my scan.png'));
  await expect(load(tasks)).rejects.toThrow(/item 1: the regions have no text/);
});

test.each(['Scan (1).png', 'images/Scan #1.png'])('finds %s, which the upload renamed', async (name) => {
  const tasks = [{ ...task(answer), data: { ocr: '/data/upload/7/0a1b2c3d-Scan_1.png' } }];
  const [document] = await load(tasks, { [name]: createPngHeader(100, 50) });
  expect(getWordTexts(document)).toEqual(['May', 'Total', 'far']);
  await expect(load(tasks, { [name]: '', 'Scan [1].png': '' })).rejects.toThrow('could be');
});

test('reports a missing image', async () => {
  await expect(load([task(answer)], { 'other.png': '' })).rejects.toThrow(
    'item 1: image "0a1b2c3d-my scan.png" is not',
  );
  const { repairs } = await loadDataset(createDirectory({ 'export.json': [task(answer)] }));
  expect(repairs).toEqual({ 'images not found': 1 });
});

test('JSON-MIN is refused by name', async () => {
  await expect(load([{ id: 1, annotation_id: 1, label: [] }])).rejects.toThrow('JSON-MIN');
});
