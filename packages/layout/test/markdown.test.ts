import * as fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { chunkDocument, renderMarkdown } from '../src/index.js';
import { createLedgerRows, LEDGER_HEADER, typesetPage } from './typeset.js';

const parser = new MarkdownIt({ html: true });
const RUNNING_HEADER = 'Harbor Ferry Company, annual report\n\n\n';
const REPORT = {
  source: 'report.pdf',
  pages: [
    `^^The year in review

^Passengers

More people crossed the strait than in any earlier year, and the inter-
national route was fully booked through most of the summer season.

•   Two new boats entered service in May, and both were in use
    every day until October.
    -   One is electric.
•   Fares did not rise.

Route          Trips     Riders
North            410     52,300
South            388     47,950
Island            96      8,120

^Outlook

The board expects the number of riders to keep growing as long as the`,
    `bridge remains closed for repairs.

1.   Extend the pier.
2.   Hire a second crew.`,
  ].map((text, i) => typesetPage(RUNNING_HEADER + text, `- ${i + 1} -`)),
};

describe('Markdown', () => {
  it('has headings, paragraphs, lists and tables, and no running header or page number', () => {
    expect(renderMarkdown(REPORT)).toBe(`# The year in review

## Passengers

More people crossed the strait than in any earlier year, and the international route was fully booked through most of the summer season.

- Two new boats entered service in May, and both were in use every day until October.
    - One is electric.
- Fares did not rise.

| Route | Trips | Riders |
| --- | --- | --- |
| North | 410 | 52,300 |
| South | 388 | 47,950 |
| Island | 96 | 8,120 |

## Outlook

The board expects the number of riders to keep growing as long as the bridge remains closed for repairs.

1. Extend the pier.
2. Hire a second crew.`);
  });

  it('keeps margin text that differs between pages in more than the page number', () => {
    const pages = ['4471', '4472'].map((number) => typesetPage(`Invoice ${number}\n\n\nThanks.`, `Total ${number}.00`));
    expect(renderMarkdown({ pages })).toMatch(/Invoice 4471.*Total 4471.00.*Invoice 4472.*Total 4472.00/s);
  });

  it('keeps the lines of an address, and a key beside its value', () => {
    const page = typesetPage('Alder Joinery\n14 Mill Lane\n+44 1632 960000\n\n\n\n\nReference        AB-12');
    expect(renderMarkdown({ pages: [page] })).toBe(
      'Alder Joinery  \n14 Mill Lane  \n\\+44 1632 960000\n\nReference AB-12',
    );
  });

  it('is empty for a document without words', () => {
    const document = { pages: [typesetPage('')] };
    expect([renderMarkdown(document), chunkDocument(document)]).toEqual(['', []]);
  });

  it('keeps markup characters as text, in paragraphs and in cells', async () => {
    const markup = [
      '|',
      '#',
      '##',
      '<script>',
      '</p>',
      '*a*',
      '_b_',
      '`c`',
      '[d](e)',
      '![f](g)',
      '\\',
      '\\|',
      '&lt;',
      '&#60;',
      '~~h~~',
      '>',
      '+',
      '===',
      '1999.',
      '<!--',
      '[i]:',
    ];
    const word = fc.constantFrom(...markup);
    const property = fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), word, (words, cell) => {
      const table = `Key           Count\n${`x${cell}`.padEnd(17)}12\nOther            34\nLast             56`;
      const tokens = parser.parse(
        renderMarkdown({ pages: [typesetPage(`\n\n\n\n\n\n${words.join(' ')} end.\n\n\n\n\n${table}`)] }),
        {},
      );
      const inlines = tokens.filter(({ type }) => type === 'inline').map(({ children }) => children);
      expect(tokens[0].type).toBe('paragraph_open');
      expect(inlines.flat().every(({ type }) => type === 'text')).toBe(true);
      const texts = inlines.map((children) => children.map(({ content }) => content).join(''));
      expect(texts).toEqual([`${words.join(' ')} end.`, 'Key', 'Count', `x${cell}`, '12', 'Other', '34', 'Last', '56']);
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});

describe('chunks', () => {
  it('follow sections, and keep their pages and boxes', () => {
    const chunks = chunkDocument(REPORT);
    expect(chunks.map(({ headings, pages }) => [headings, pages])).toEqual([
      [['The year in review', 'Passengers'], [0]],
      [
        ['The year in review', 'Outlook'],
        [0, 1],
      ],
    ]);
    expect(chunks.map(({ text }) => text).join('\n\n')).toBe(renderMarkdown(REPORT));
    expect(chunks[1].boxes).toContainEqual({ page: 1, box: [40, 69, 210, 79] });
  });

  it('repeat the header of a split table', () => {
    const pages = [createLedgerRows(0, 40), createLedgerRows(40, 50)].map((rows) =>
      typesetPage(`${LEDGER_HEADER}\n${rows}`),
    );
    const chunks = chunkDocument({ pages }, { chunkSize: 300 });
    for (const { text } of chunks) expect(text).toMatch(/^\| Date \| Details \| Amount \|\n\| --- /);
    expect(chunks.flatMap(({ text }) => text.match(/Entry \d+/g))).toEqual(
      Array.from({ length: 50 }, (_, i) => `Entry ${i}`),
    );
    expect(chunks.at(-1).pages).toEqual([1]);
  });

  it.each([100, 101, 137, 250])('have at most %i characters, and lose no text', (chunkSize) => {
    const longWord = { text: '<&>𠮷'.repeat(200), box: [40, 300, 400, 310] };
    const wideTable = typesetPage(
      `\n\n\n\n\n\n${[0, 1, 2].map((row) => `${'abcdefghijk'.repeat(9)}     ${row}.5     ${row}.25`).join('\n')}`,
    );
    const document = { pages: [...REPORT.pages, { ...wideTable, words: [...wideTable.words, longWord] }] };
    const texts = chunkDocument(document, { chunkSize }).map(({ text }) => text);
    expect(texts.every((text) => text.length <= chunkSize && text.isWellFormed())).toBe(true);
    expect(texts.join('').match(/𠮷/gu)).toHaveLength(200);
    for (const word of ['international', '47,950', 'crew.', '2.25']) expect(texts.join(' ')).toContain(word);
  });

  it('reject an invalid size', () => {
    expect(() => chunkDocument(REPORT, { chunkSize: 5 })).toThrow(
      '`chunkSize` must be an integer of at least 100, got 5',
    );
  });
});
