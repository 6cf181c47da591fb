import { describe, expect, test } from 'vitest';
import { layoutTree, readingOrder } from '../src/index.js';
import { ARTICLE, box, GRANULARITIES, orderShuffled, range, rotateBox, typeset } from './draw.js';

/** Each table as rows of `column:text` strings. `H` marks a header cell, and `>n` and `vn` its column and row spans. */
function findTables(words, options = {}) {
  const layout = layoutTree(words, { box: (word) => word.box, text: (i) => words[i].text, ...options });
  const formatCell = ({ column, isHeader, columnSpan, rowSpan, lines }) => {
    const text = lines.flatMap((line) => line.items.map((i) => words[i].text)).join(' ');
    return `${column}${isHeader ? 'H' : ''}${columnSpan > 1 ? `>${columnSpan}` : ''}${rowSpan > 1 ? `v${rowSpan}` : ''}:${text}`;
  };
  return layout.blocks.flatMap((block) =>
    block.type === 'table' ? [block.rows.map((row) => row.map(formatCell).join('|'))] : [],
  );
}

const STATEMENT = `
Date      Details                     Paid out    Paid in    Balance
02 Mar    Opening balance                                     310.00
03 Mar    Card payment to the            24.10                285.90
          corner bakery
07 Mar    Salary                                 1,900.00   2,185.90
09 Mar    Rent                          850.00              1,335.90`;
const STATEMENT_ROWS = [
  '0H:Date|1H:Details|2H:Paid out|3H:Paid in|4H:Balance',
  '0:02 Mar|1:Opening balance|4:310.00',
  '0:03 Mar|1:Card payment to the corner bakery|2:24.10|4:285.90',
  '0:07 Mar|1:Salary|3:1,900.00|4:2,185.90',
  '0:09 Mar|1:Rent|2:850.00|4:1,335.90',
];

describe('structure', () => {
  test('a borderless table has a header, and wrapped and empty cells', () => {
    expect(findTables(typeset(STATEMENT))).toEqual([STATEMENT_ROWS]);
  });

  test.each([
    [{}, (wordBox) => rotateBox(wordBox, 2)],
    [{ rotation: 90 }, (wordBox) => rotateBox(wordBox, 90)],
    [{ direction: 'rtl' }, ([x0, y0, x1, y1]) => [-x1, y0, -x0, y1]],
  ])('the table is the same on a transformed page, with options %j', (options, transform) => {
    const words = typeset(STATEMENT).map((word) => ({ ...word, box: transform(word.box) }));
    expect(findTables(words, options)).toEqual([STATEMENT_ROWS]);
  });

  test('group headings span their columns, and the caption and the note stay outside', () => {
    const words = typeset(`
Table 4. Rainfall and sunshine at the three stations, by season

                   Summer               Winter
Station        Rain       Sun       Rain       Sun
Harbor           41       610        212       140
Ridge            77       540        305       122
Orchard          38       655        180       171
Rain is in millimeters and sun in hours, averaged over ten years.`);
    expect(findTables(words)).toEqual([
      [
        '0Hv2:Station|1H>2:Summer|3H>2:Winter',
        '1H:Rain|2H:Sun|3H:Rain|4H:Sun',
        '0:Harbor|1:41|2:610|3:212|4:140',
        '0:Ridge|1:77|2:540|3:305|4:122',
        '0:Orchard|1:38|2:655|3:180|4:171',
      ],
    ]);
  });

  test('a section title is a row, and a label that wraps above its values is one cell', () => {
    const words = typeset(`
Account                      Plan     Actual
Income
  Membership fees             120        131
  Grants from the city and
  the region                  300        280
Expenses
  Hall rental                  90         94`);
    expect(findTables(words)[0].slice(1)).toEqual([
      '0:Income',
      '0:Membership fees|1:120|2:131',
      '0:Grants from the city and the region|1:300|2:280',
      '0:Expenses',
      '0:Hall rental|1:90|2:94',
    ]);
  });

  test('a label that is centered on several rows spans them', () => {
    const words = typeset(`
Site       Month        Visits
           January         120
North      February        180
           March           240
           January          75
South      February         90
           March           310`);
    expect(findTables(words)[0].filter((row) => row.startsWith('0v3'))).toEqual([
      '0v3:North|1:January|2:120',
      '0v3:South|1:January|2:75',
    ]);
  });

  test('values that are centered beside wrapped labels stay in their own rows', () => {
    const labels = typeset('Service\nWater supply and\nsewage\nRoads and\nbridges\nParks and\ngardens');
    const values = typeset('Cost     Days\n 410       12\n 275       30\n  96        7').map(
      ({ text, box: [x0, y0, x1] }) => ({ text, box: box(130 + x0, Math.max(0, 2 * y0 - 6.5), x1 - x0) }),
    );
    expect(findTables([...labels, ...values])).toEqual([
      [
        '0H:Service|1H:Cost|2H:Days',
        '0:Water supply and sewage|1:410|2:12',
        '0:Roads and bridges|1:275|2:30',
        '0:Parks and gardens|1:96|2:7',
      ],
    ]);
  });

  test('two tables, one below the other, stay apart', () => {
    expect(findTables(typeset(`${STATEMENT}\n${STATEMENT}`))).toEqual([STATEMENT_ROWS, STATEMENT_ROWS]);
  });

  test('a table beside a column of prose takes in none of it', () => {
    const words = typeset(`
The orchard was planted in the spring and      Variety     Trees     Crates
has since been extended twice, first to the    Russet         40        310
north and then along the river, where the      Pippin         25        190
soil is deeper and the frost comes later in    Codlin         12         85
the year than it does on the upper slope, so   Bramley        31        402
that the late varieties do best down there.`);
    expect(findTables(words).map((rows) => [rows.length, rows[1]])).toEqual([[5, '0:Russet|1:40|2:310']]);
  });

  test('ruling lines separate rows and columns that spacing does not', () => {
    const words = typeset(`Team Members
Red  Ann Lee
     Bo Chen
Blue Cy Diaz
Sky  Di Egan
Gold Ed Ford`);
    const rules = [
      ...[0, 1, 3, 5, 6].map((row) => box(-2, 13 * row - 2, 70, 0.5)),
      ...[-2, 22.5, 68].map((x) => box(x, -2, 0.5, 78)),
    ];
    expect(findTables(words, { rules })).toEqual([
      ['0H:Team|1H:Members', '0:Red|1:Ann Lee Bo Chen', '0:Blue Sky|1:Cy Diaz Di Egan', '0:Gold|1:Ed Ford'],
    ]);
  });
});

describe('what is not a table', () => {
  test.each(Object.entries(GRANULARITIES))('columns of prose, as %s without text', (_, convert) => {
    expect(layoutTree(convert(ARTICLE)).blocks.filter(({ type }) => type === 'table')).toEqual([]);
  });

  test.each([
    [
      'a numbered list',
      '1.    Rinse the rice\n2.    Bring the water to a boil\n3.    Cover the pot\n4.    Let it rest',
    ],
    [
      'two addresses',
      `
Bill to                           Ship to
Alder Joinery                     Birch Road Depot
14 Mill Lane                      Attn: Goods inward
Easton EA4 2PQ                    Unit 7, Dock Street
United Kingdom                    Weston WE1 9ZX`,
    ],
    [
      'the axes of a chart',
      range(6)
        .map((i) => `${500 - 100 * i}`.padStart(3).padEnd(50) + (10 - 2 * i))
        .join('\n\n'),
    ],
  ])('%s', (_, text) => {
    expect(findTables(typeset(text))).toEqual([]);
  });
});

describe('order', () => {
  /** A statement whose dates are far from its transactions, some of which wrap. */
  const statement = [];
  for (let row = 0, y = 0; row < 29; row++, y += 15) {
    statement.push(box(0, y, 48), box(130, y, 60 + ((row * 53) % 150)));
    if (row % 4 === 1) statement.push(box(130, y + 11, 70));
    const amountWidth = 22 + 5 * (row % 3);
    statement.push(box((row % 5 ? 420 : 490) - amountWidth, y, amountWidth), box(525, y, 40));
    if (row % 4 === 1) y += 11;
  }

  test('a statement is read row by row from boxes alone', () => {
    expect(orderShuffled(statement)).toEqual(range(statement.length));
  });

  test('detectTables: false ignores text and rules', () => {
    const rules = [box(100, 0, 1, 600)];
    expect(readingOrder(statement, { detectTables: false, rules, text: String })).toEqual(
      readingOrder(statement, { detectTables: false }),
    );
    expect(readingOrder(statement, { detectTables: false })).not.toEqual(range(statement.length));
  });

  test('an invalid rule is an error that names it', () => {
    expect(() => readingOrder(statement, { rules: [[0, 0, Number.NaN, 1]] })).toThrow(/^rule 0 has a coordinate/);
  });
});
