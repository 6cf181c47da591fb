import { rotatePage } from '@relayout/document';
import { expect, it } from 'vitest';
import { orderDocument, renderDocumentText } from '../src/index.js';

const createPage = (texts) => ({
  width: 200,
  height: 100,
  words: texts.map((text, i) => {
    const [x, y] = [44 * (i % 3), 14 * Math.floor(i / 3)];
    return { text, box: [x, y, x + 40, y + 10] };
  }),
  lines: [
    [0, 1, 2],
    [3, 4, 5],
  ],
});

it.each([0, 90, 180, 270])(
  'reads a page that is rotated by %i degrees, and leaves its boxes where they are',
  (degrees) => {
    const page = rotatePage(createPage([...'abcdef']), degrees);
    expect(renderDocumentText({ pages: [page] })).toBe('a b c\nd e f');
    expect(orderDocument({ pages: [page] }).pages[0].words).toEqual(page.words);
  },
);

it('reads Hebrew from the right', () => {
  expect(renderDocumentText({ pages: [createPage([...'גבאוהד'])] })).toBe('א ב ג\nד ה ו');
});

it('reads columns of vertical Japanese, one word each, from the right', () => {
  const words = ['三行目です', '一行目です', '二行目です'].map((text, i) => {
    const x = [100, 140, 120][i];
    return { text, box: [x, 10, x + 12, 70] };
  });
  const page = { width: 200, height: 100, words, lines: [[0], [1], [2]] };
  expect(renderDocumentText({ pages: [page] }).split(/\s+/)).toEqual(['一行目です', '二行目です', '三行目です']);
});
