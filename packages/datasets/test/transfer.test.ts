import { makeEntity, parseDocument } from '@relayout/document';
import { generateForms } from '@relayout/synthetic';
import { expect, test } from 'vitest';
import { transferLabels } from '../src/index.js';

const createPage = (words, width = 100, height = 100) => ({
  width,
  height,
  words: words.map(([text, ...box]) => ({ text, box })),
});
function createGold(words, groups, links = []) {
  const page = createPage(words);
  return {
    pages: [page],
    entities: groups.map((words, id) => makeEntity(page, { id, label: 'x', page: 0, words })),
    links,
  };
}
const getTransferredWords = (gold, words) =>
  transferLabels(gold, { pages: [createPage(words)] }).entities.map(({ words }) => words);

test('labels survive another size, another order and looser boxes', () => {
  for (const gold of generateForms(20, 5)) {
    const [{ width, height, words }] = gold.pages;
    const moved = words.map(({ text, box: [x0, y0, x1, y1] }) => [
      text,
      3 * x0 + 2,
      2 * y0 - 2,
      3 * x1 + 2,
      2 * y1 + 2,
    ]);
    const result = transferLabels(gold, { pages: [createPage(moved.toReversed(), 3 * width, 2 * height)] });
    const original = (entity) => entity.words.map((word) => words.length - 1 - word).reverse();
    expect(result.entities.map(original)).toEqual(gold.entities.map(({ words }) => words));
    expect(result.links).toEqual(gold.links);
  }
});

test('a word needs half of its box covered, and goes to the entity that covers more', () => {
  const gold = createGold(
    [
      ['a', 0, 0, 20, 10],
      ['b', 20, 0, 60, 10],
    ],
    [[0], [1]],
  );
  const words = [
    ['ab', 10, 0, 50, 10],
    ['half', 0, 5, 20, 15],
    ['less', 0, 6, 20, 16],
    ['dot', 30, 5, 30, 5],
    [' ', 1, 1, 2, 2],
  ];
  expect(getTransferredWords(gold, words)).toEqual([[1], [0, 3]]);
});

test('an answer that wraps around its question takes neither that nor an unlabelled word', () => {
  const words = [
    ['Q:', 0, 0, 20, 10],
    ['first', 30, 0, 90, 10],
    ['second', 0, 12, 40, 22],
    ['stamp', 60, 12, 90, 22],
  ];
  expect(getTransferredWords(createGold(words, [[1, 2], [0]]), words)).toEqual([[1, 2], [0]]);
});

test('an entity that OCR lost stays, with its links, and a blank one is removed', () => {
  const words = [
    ['Name', 0, 0, 20, 10],
    ['Ada', 30, 0, 50, 10],
    ['', 60, 0, 70, 10],
  ];
  const gold = createGold(
    words,
    [[0], [1], [2]],
    [
      { from: 0, to: 1 },
      { from: 0, to: 2 },
    ],
  );
  const result = transferLabels(gold, { pages: [createPage([['Narne', 0, 0, 40, 20]], 200, 200)] });
  expect(result.entities).toMatchObject([
    { text: 'Narne', words: [0] },
    { text: 'Ada', words: [], box: [60, 0, 100, 20] },
  ]);
  expect(parseDocument(result, 'saved').links).toEqual([{ from: 0, to: 1 }]);
});

test('a page of 40,000 words is assigned without comparing every pair', () => {
  const words = Array.from({ length: 40_000 }, (_, i) => ['w', i % 200, Math.floor(i / 200)]).map(([text, x, y]) => [
    text,
    x,
    y,
    x + 1,
    y + 1,
  ]);
  const groups = words.map((_, i) => [i]);
  const start = process.cpuUsage();
  const members = getTransferredWords(createGold(words, groups), words);
  expect(process.cpuUsage(start).user).toBeLessThan(5e6);
  expect(members.join(' ')).toBe(groups.join(' '));
});

test('documents with different numbers of pages are refused', () => {
  expect(() => transferLabels(generateForms(1, 1)[0], { pages: [] })).toThrow('its OCR has 0');
});
