import { expect, test } from 'vitest';
import { indicesInRange, layoutTree, renderText, textLines } from '../src/index.js';
import { ARTICLE, GRANULARITIES, getBoundingBox, paragraph, typeset } from './draw.js';

const ORDER_NOTE = typeset(`Thank you for your order of the fourth of May, which
we have packed and will send out today.

Item              Count     Price
Green tea         2         7.00
Gift wrap                   1.50
Oat biscuits      12        9.60

Please pay within thirty days of the date of this note.`);
const layout = layoutTree(ORDER_NOTE, { box: (word) => word.box });
const page = renderText(layout, (i) => ORDER_NOTE[i].text);

test('lines end at the gutter, and blocks are the paragraphs', () => {
  const words = GRANULARITIES.words(ARTICLE);
  expect(textLines(words).map((line) => getBoundingBox(line.map((i) => words[i])))).toEqual(
    GRANULARITIES.lines(ARTICLE),
  );
  expect(layoutTree(words).blocks.map(({ type, box }) => [type, box])).toEqual(
    GRANULARITIES.blocks(ARTICLE).map((b) => ['text', b]),
  );
});

test('an indent alone starts a paragraph', () => {
  const indented = [0, 52, 104].map((y) => paragraph(0, y, 300, 4, 15));
  expect(layoutTree(GRANULARITIES.words(indented)).blocks.map((block) => block.box)).toEqual(
    GRANULARITIES.blocks(indented),
  );
});

test('a table has rows, and cells that know their column', () => {
  expect(layout.blocks.map((block) => block.type)).toEqual(['text', 'table', 'text']);
  expect(layout.blocks[1].rows.map((row) => row.map((cell) => cell.column).join(''))).toEqual([
    '012',
    '012',
    '02',
    '012',
  ]);
});

test('text keeps lines, paragraphs and empty cells', () => {
  expect(page.text).toBe(`Thank you for your order of the fourth of May, which
we have packed and will send out today.

Item\tCount\tPrice
Green tea\t2\t7.00
Gift wrap\t\t1.50
Oat biscuits\t12\t9.60

Please pay within thirty days of the date of this note.`);
  expect(renderText(layout, (i) => ORDER_NOTE[i].text, { separator: '' }).text).toMatch(/^Thankyoufor/);
});

test('a range of the text leads back to its boxes', () => {
  const start = page.text.indexOf('een tea\t2');
  expect(indicesInRange(page, start, start + 8).map((i) => ORDER_NOTE[i].text)).toEqual(['Green', 'tea']);
  expect(indicesInRange(page, start, start)).toEqual([]);
});
