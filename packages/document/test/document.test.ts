import { parseJson } from '@relayout/utils';
import { expect, it } from 'vitest';
import { documentJsonSchema, parseDocument, reorderWords, scaleBoxToGrid } from '../src/index.js';

const words = [
  { text: 'Date:', box: [10, 20, 50, 30] },
  { text: ' ', box: [50, 20, 55, 30] },
  { text: 'today', box: [90, 30, 60, 20] },
];

it('needs only words, and completes the rest', () => {
  const document = parseDocument({ pages: [{ words }], entities: [{ label: 'x', words: [0, 1, 2] }] }, 'a.json');
  expect(document.source).toBe('a.json');
  expect(document.pages[0]).toMatchObject({ width: 100, height: 50 });
  expect(document.pages[0].words[2].box).toEqual([60, 20, 90, 30]);
  expect(document.entities).toEqual([
    { id: 0, label: 'x', text: 'Date: today', page: 0, words: [0, 1, 2], box: [10, 20, 90, 30] },
  ]);
  expect(parseDocument(JSON.parse(JSON.stringify(document)), 'b.json')).toEqual(document);
});

it.each([
  [{ pages: [{ words: [{ text: 'a', box: [1, 2, 3] }] }] }, 'pages[0].words[0].box: '],
  [{ pages: [{ words, width: 0 }] }, 'pages[0].width: '],
  [{ pages: [{ words, lines: [[0], [0]] }] }, 'pages[0].lines[1]: word 0 is listed twice'],
  [{ pages: [{ words }], entities: [{ label: 'x', words: [3] }] }, 'entities[0]: word 3 does not exist'],
  [{ pages: [], entities: [{ label: 'x', words: [0] }] }, 'entities[0]: page 0 does not exist'],
  [{ pages: [], links: [{ from: 1, to: 2 }] }, 'links[0]: no entity has id 1'],
])('names the file and the place of a mistake', (json, message) => {
  expect(() => parseDocument(json, 'a.json')).toThrow(`a.json: ${message}`);
});

it('names the line of a syntax error', () => {
  expect(() => parseJson('{\n"a": 1,\n}', 'a.json')).toThrow('a.json: line 3: not valid JSON');
});

it('clamps inverted, negative and off-page boxes to the grid', () => {
  expect(scaleBoxToGrid([250, 30, -5, 10], { width: 200, height: 100 })).toEqual([0, 100, 1000, 300]);
});

it('keeps lines and entities with their words when those move', () => {
  const document = parseDocument(
    { pages: [{ words, lines: [[0], [2]] }], entities: [{ label: 'x', words: [2] }] },
    'a',
  );
  const { pages, entities } = reorderWords(document, [[2, 0, 1]]);
  expect(pages[0].lines.map(([word]) => pages[0].words[word].text)).toEqual(['today', 'Date:']);
  expect(entities[0].words).toEqual([0]);
});

it('describes its input as a JSON Schema', () => {
  expect(documentJsonSchema()).toMatchObject({ type: 'object', required: ['pages'] });
});
