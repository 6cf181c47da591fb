import { parseDocument } from '@relayout/document';
import { expect, it } from 'vitest';
import { orderDocument, renderCombinedCsv, renderTablesAsCsv } from '../src/index.js';
import { createLedgerRows, LEDGER_HEADER, typesetPage } from './typeset.js';

const order = (...texts) =>
  orderDocument({ source: 'a.pdf', pages: texts.map((text, i) => typesetPage(text, `Page ${i + 1} of 2`)) });
const FULL_PAGE = `${LEDGER_HEADER}\n${createLedgerRows(0, 40)}`;

it('fills tables whose cells index the reordered words, and that survive a JSON round trip', () => {
  const page = typesetPage(`${LEDGER_HEADER}\n${createLedgerRows(0, 3)}`);
  const document = orderDocument({ source: 'a.pdf', pages: [{ ...page, words: page.words.toReversed() }] });
  const [{ cells, box }] = document.tables;
  expect(box).toEqual([40, 30, 250, 79]);
  expect(cells[4]).toEqual({
    row: 1,
    column: 1,
    rowSpan: 1,
    columnSpan: 1,
    isHeader: false,
    text: 'Entry 0',
    words: [4, 5],
  });
  for (const { text, words } of cells) expect(words.map((i) => document.pages[0].words[i].text).join(' ')).toBe(text);
  expect(parseDocument(JSON.parse(JSON.stringify(document)), 'b.json')).toEqual(document);
});

it.each([
  ['with its header repeated', `${LEDGER_HEADER}\n`],
  ['without a header', ''],
])('joins a table that continues on the next page %s', (_, header) => {
  const document = order(FULL_PAGE, header + createLedgerRows(40, 45));
  expect(document.tables.map((table) => table.isContinuation)).toEqual([undefined, true]);
  const rows = Array.from({ length: 45 }, (_, i) => `2031-04,Entry ${i},${i * 7}.50\r\n`);
  expect(renderTablesAsCsv(document)).toEqual([`Date,Details,Amount\r\n${rows.join('')}`]);
});

it.each([
  ['the first ends early', `${LEDGER_HEADER}\n${createLedgerRows(0, 4)}`, FULL_PAGE],
  ['the second has a caption', FULL_PAGE, `Table 2. Entries of the following year\n\n${FULL_PAGE}`],
  ['the second has another header', FULL_PAGE, `Due         Reason                    Fine\n${createLedgerRows(0, 4)}`],
])('keeps tables on consecutive pages apart if %s', (_, first, second) => {
  expect(renderTablesAsCsv(order(first, second))).toHaveLength(2);
});

it('escapes formulas in CSV, but not negative numbers', () => {
  const document = order('Name        Change\n=SUM(A1)     -4.50\n@cmd         +3.00\n-2+3          1.25');
  expect(renderTablesAsCsv(document)).toEqual(["Name,Change\r\n'=SUM(A1),-4.50\r\n'@cmd,+3.00\r\n'-2+3,1.25\r\n"]);
  expect(renderCombinedCsv(document)).toMatch(/^a.pdf,1,1,Name,Change\r\na.pdf,1,1,'=SUM/);
});
