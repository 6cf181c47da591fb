import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { algorithm1, layoutTree, readingOrder, renderText, textLines } from '../src/index.js';
import { range } from './draw.js';
import { HUGE_PAGES } from './huge-pages.js';

const whole = (max) => fc.integer({ min: 0, max });
const getBoxes = (x, y, width, height) =>
  fc.array(
    fc.tuple(x, y, width, height).map(([a, b, w, h]) => [a, b, a + w, b + h]),
    { maxLength: 70, size: 'max' },
  );
// Loose boxes, and boxes on a coarse grid, where ties and empty boxes are common.
const pages = fc.oneof(
  getBoxes(whole(600), whole(800), whole(120), whole(25)),
  getBoxes(whole(8), whole(16), whole(2), whole(1)),
);
const anyNumber = fc.double({ noNaN: true, min: -1e300, max: 1e300 });
const wildPages = fc.array(fc.oneof(...[4, 8].map((n) => fc.array(anyNumber, { minLength: n, maxLength: n }))));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 4, numRuns: 150 });
const ascending = (order) => order.toSorted((a, b) => a - b);

describe.each([
  ['readingOrder', readingOrder],
  ['algorithm1', algorithm1],
])('%s', (_, order) => {
  test('gives a permutation, and leaves its input alone', async () => {
    await check(fc.oneof(pages, wildPages), (boxes) => {
      expect(ascending(order(Object.freeze(boxes.map(Object.freeze))))).toEqual(range(boxes.length));
    });
  });

  test('does not depend on the order of the input', async () => {
    const withShuffle = pages.chain((boxes) =>
      fc.tuple(fc.constant(boxes), fc.shuffledSubarray(boxes, { minLength: boxes.length })),
    );
    await check(withShuffle, ([boxes, shuffled]) => {
      expect(order(shuffled).map((i) => shuffled[i])).toEqual(order(boxes).map((i) => boxes[i]));
    });
  });

  test.each([Number.NaN, Infinity, -Infinity, null, '3'])('names the box that holds %s', (value) => {
    expect(() =>
      order([
        [0, 0, 1, 1],
        [0, value, 1, 1],
      ]),
    ).toThrow(/^box 1 has a coordinate that is not a finite number/);
  });

  test.each([[[0, 0, 1]], [null], [{ x: 0 }]])('names the box that is %j', (shape) => {
    expect(() => order([[0, 0, 1, 1], shape])).toThrow(/^box 1 is neither/);
  });
});

test('scale and offset do not matter', async () => {
  const offset = fc.double({ min: -1e4, max: 1e4, noNaN: true });
  await check(pages, fc.double({ min: -20, max: 20, noNaN: true }), offset, offset, (boxes, power, dx, dy) => {
    const moved = boxes.map((box) => box.map((value, side) => (value + (side % 2 ? dy : dx)) * Math.exp(power)));
    expect(readingOrder(moved)).toEqual(readingOrder(boxes));
  });
});

test('the order, the lines, the layout and the text agree', async () => {
  await check(pages, (boxes) => {
    const layout = layoutTree(boxes);
    const lines = layout.blocks
      .flatMap((block) => (block.type === 'text' ? block : block.rows.flat()))
      .flatMap((part) => part.lines);
    expect(lines.map((line) => line.items)).toEqual(textLines(boxes));
    expect(textLines(boxes).flat()).toEqual(readingOrder(boxes));
    const { text, spans } = renderText(layout, (i) => `w${i}`);
    expect(spans.map(({ start, end }) => text.slice(start, end))).toEqual(readingOrder(boxes).map((i) => `w${i}`));
  });
});

// Aligned columns with missing, shifted and widened cells reach the table stage, which random boxes rarely do.
const TEXTS = ['12.50', '1999', 'Total', 'and', '•', '$', '....', '(%)', '1.', '-', 'Net income'];
const tablePages = fc.record({
  cells: fc.array(
    fc.tuple(
      whole(4),
      whole(24),
      fc.constantFrom(0, 0, 0, 0, 25),
      fc.constantFrom(30, 30, 30, 12, 90),
      fc.constantFrom(...TEXTS),
    ),
    { maxLength: 70, size: 'max' },
  ),
  rules: getBoxes(whole(300), whole(200), fc.constantFrom(0, 300), fc.constantFrom(0, 200)).map((rules) =>
    rules.slice(0, 20),
  ),
  pitch: fc.constantFrom(6, 12, 12),
});

test('tables hold each box once, and no two cells overlap in the grid', async () => {
  let tableCount = 0;
  await check(tablePages, ({ cells, rules, pitch }) => {
    const boxes = cells.map(([column, row, shift, width]) => [
      60 * column + shift,
      pitch * row,
      60 * column + shift + width,
      pitch * row + 10,
    ]);
    const options = { text: (i) => cells[i][4], rules };
    expect(ascending(readingOrder(boxes, options))).toEqual(range(boxes.length));
    for (const { rows } of layoutTree(boxes, options).blocks.filter(({ type }) => type === 'table')) {
      tableCount++;
      const positions = rows.flatMap((rowCells, row) =>
        rowCells.flatMap(({ column, rowSpan, columnSpan }) =>
          range(rowSpan * columnSpan).map((i) => `${row + (i % rowSpan)},${column + Math.floor(i / rowSpan)}`),
        ),
      );
      expect(new Set(positions).size).toBe(positions.length);
      expect(rows.every((rowCells) => rowCells.length > 0)).toBe(true);
      expect(rows.flat().every(({ rowSpan, columnSpan }) => rowSpan > 0 && columnSpan > 0)).toBe(true);
    }
  });
  expect(tableCount).toBeGreaterThan(20);
});

// Quadratic work on this many boxes would take far longer than the limit, even on a busy machine.
test.each(Object.entries(HUGE_PAGES))(
  '50,000 boxes overflow no stack and finish within the timeout: %s',
  { timeout: 15_000 },
  (_, box) => {
    const boxes = range(50_000).map((i) => box(i, 50_000));
    const { spans } = renderText(layoutTree(boxes), String);
    expect(new Set(spans.map((span) => span.index)).size).toBe(boxes.length);
  },
);
