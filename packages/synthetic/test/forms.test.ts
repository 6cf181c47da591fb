import { parseDocument } from '@relayout/document';
import { expect, test } from 'vitest';
import { generateForms } from '../src/index.js';

const forms = generateForms(200, 1);

test('a form depends only on its seed and index', () => {
  expect(generateForms(3, 1)).toEqual(forms.slice(0, 3));
  expect(new Set([...forms, ...generateForms(50, 2)].map(({ pages }) => JSON.stringify(pages))).size).toBe(250);
});

test('forms are valid Documents whose words are within the page and do not overlap', () => {
  const overlaps = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];
  for (const form of forms) {
    expect(parseDocument(form, 'form')).toEqual(form);
    const [{ width, height, words }] = form.pages;
    expect(words.filter(({ box }) => box[0] < 0 || box[1] < 0 || box[2] > width || box[3] > height)).toEqual([]);
    expect(words.filter((word, i) => words.slice(0, i).some(({ box }) => overlaps(box, word.box)))).toEqual([]);
  }
});

test('links run from headers to questions to answers, which are beside or below, on one line or several', () => {
  const pairs = forms.flatMap(({ entities, links }) => links.map(({ from, to }) => [entities[from], entities[to]]));
  expect(new Set(pairs.map(([from, to]) => `${from.label} ${to.label}`))).toEqual(
    new Set(['header question', 'question answer']),
  );
  const shapes = pairs
    .filter(([from]) => from.label === 'question')
    .map(([{ box: q }, { box: a }]) => [a[1] >= q[3], a[3] - a[1] > 20, q[0] > 400].join());
  expect(new Set(shapes).size).toBe(8);
});
