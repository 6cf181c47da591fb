// What users of other libraries report. The last two complaints, about stack and time, are in properties.test.ts.
import { describe, expect, test } from 'vitest';
import { ARTICLE, box, GRANULARITIES, label, orderShuffled, paragraph, range, rotateBox } from './draw.js';

const expectInOrder = (boxes, options) => expect(orderShuffled(boxes, options)).toEqual(range(boxes.length));

describe.each(Object.entries(GRANULARITIES))('given %s', (_, as) => {
  test('column one ends before column two begins', () => expectInOrder(as(ARTICLE)));

  test('three columns are read in turn above and below a spanning heading', () => {
    const columns = (y) => [0, 170, 340].flatMap((x) => [paragraph(x, y, 150, 6), paragraph(x, y + 90, 150, 5)]);
    expectInOrder(as([...columns(0), label(60, 180, 370, 18), ...columns(215)]));
  });

  test.each([[[]], [[label(80, 0, 300, 20)]]])(
    'a figure atop the left column does not put the right one first',
    (title) => {
      const left = [label(30, 200, 160, 9), paragraph(0, 230, 220, 7), paragraph(0, 334, 220, 7)];
      expectInOrder(as([...title, ...left, ...[40, 170, 300].map((y) => paragraph(240, y, 220, 9))]));
    },
  );

  test('a table of contents is read by row', () => {
    const entry = (i) => [
      label(0, 40 + 18 * i, 12),
      paragraph(30, 40 + 18 * i, 160 + ((i * 97) % 260), 1),
      label(385, 40 + 18 * i, 15),
    ];
    expectInOrder(as([label(0, 0, 90, 16), ...range(14).flatMap(entry)]));
  });

  test('each side heading comes just before its paragraph', () => {
    expectInOrder(as(range(4).flatMap((i) => [label(0, 85 * i, 50 + 10 * i), paragraph(110, 85 * i, 330, 5)])));
  });

  test.each([-5, -3, -1, 1, 3, 5])('a skew of %i° mixes nothing', (degrees) => {
    expectInOrder(as(ARTICLE).map((upright) => rotateBox(upright, degrees)));
  });

  test('the footer comes last', () => {
    const columns = [0, 240].flatMap((x) => [paragraph(x, 0, 220, 12), paragraph(x, 170, 220, 10)]);
    expectInOrder(as([...columns, label(0, 360, 120, 8), label(448, 360, 12, 8)]));
  });
});

test('uneven baselines and mixed font sizes swap no words', () => {
  const uneven = paragraph(0, 0, 300, 5).flatMap((line, row) =>
    line.map(([x0, , x1], i) => {
      const baseline = 26 * row + 2 * Math.sin(i * 2.1 + row);
      return [x0, baseline - [10, 18, 8, 13][(i + row) % 4], x1, baseline];
    }),
  );
  expectInOrder(uneven);
});

test('vertical text runs from right to left, with or without the option', () => {
  const columns = range(8).map((i) => box(200 - 16 * i, 0, 10, i === 7 ? 90 : 220));
  expectInOrder(columns);
  const characters = range(60).map((i) => box(200 - 16 * Math.floor(i / 12), 11 * (i % 12), 10));
  expectInOrder(characters, { direction: 'vertical-rl' });
});

test('distant content does not flip the order within a line', () => {
  const line = [box(0, 102, 60), box(66, 100, 50), box(122, 101, 70)];
  for (const distant of [box(900, 95, 40), box(900, 108, 40), box(900, 40, 40, 130), box(64, 900, 300)]) {
    expect(orderShuffled([...line, distant]).join('')).toContain('012');
  }
});

test('a receipt is read by row', () => {
  const item = (i) => [
    box(0, 50 + 14 * i, 6),
    box(20, 50 + 14 * i, 50 + ((i * 37) % 70)),
    box(170 + (i % 2) * 5, 50 + 14 * i, 30 - (i % 2) * 5),
  ];
  expectInOrder([
    box(50, 0, 100, 14),
    box(35, 18, 130),
    ...range(8).flatMap(item),
    box(60, 175, 35),
    box(165, 175, 35),
  ]);
});
