// Key-value pairs that span a page break, with the bundled model.
import { parseDocument } from '@relayout/document';
import { Extractor } from '@relayout/pipeline';
import { afterAll, beforeAll, expect, it } from 'vitest';

/** Each line is `[x, y, text]`, on a US Letter page in points. */
function createPage(lines) {
  const words = lines.flatMap(([left, y, line]) =>
    [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      text,
      box: [left + 6 * index, y, left + 6 * (index + text.length), y + 11],
    })),
  );
  return { width: 612, height: 792, words };
}

const createRows = (top, pairs) =>
  pairs.flatMap(([key, value], row) => [
    [72, top + 26 * row, key],
    [220, top + 26 * row, value],
  ]);
const FIRST_PAGE = [
  ...createRows(620, [
    ['Name:', 'Maria Keller'],
    ['Department:', 'Purchasing'],
    ['Start date:', '03/14/2021'],
  ]),
  [72, 698, 'Home address:'],
];
const SECOND_PAGE = createRows(98, [
  ['Telephone:', '555-0142'],
  ['Supervisor:', 'Tom Okafor'],
]);
const ADDRESS = '48 Orchard Lane, Springfield';
const createRunningLines = (page) => [
  [200, 30, 'ACME PERSONNEL RECORD'],
  [270, 755, `Page ${page} of 2`],
];

let extractor: Extractor;
beforeAll(async () => {
  extractor = await Extractor.open();
});
afterAll(() => extractor.close());
const extract = (...pages) => extractor.extract({ pages: pages.map(createPage) });

it.each([
  ['below the key', 72, () => []],
  ['in the column of values', 220, () => []],
  ['after a running footer and header', 220, createRunningLines],
])('pairs a key with its value on the next page, %s', async (_, x, createExtraLines) => {
  const document = await extract(
    [...FIRST_PAGE, ...createExtraLines(1)],
    [[x, 72, ADDRESS], ...SECOND_PAGE, ...createExtraLines(2)],
  );
  expect(document.fields).toContainEqual({ key: 'Home address', value: ADDRESS, page: 1, score: expect.any(Number) });
  expect(document.fields).toContainEqual(expect.objectContaining({ key: 'Telephone', value: '555-0142' }));
  const words = document.entities.flatMap(({ page, words }) => words.map((word) => `${page} ${word}`));
  expect(new Set(words).size).toBe(words.length);
  expect(() => parseDocument(document, 'result')).not.toThrow();
});

it.each([
  ['another key', []],
  ['a heading', [[200, 66, 'SECTION B EMPLOYMENT DETAILS']]],
])('leaves an unfilled key without a value if the next page begins with %s', async (_, lines) => {
  const { fields } = await extract(FIRST_PAGE, [...lines, ...SECOND_PAGE]);
  expect(fields.map(({ key }) => key)).toEqual(['Name', 'Department', 'Start date', 'Telephone', 'Supervisor']);
});
