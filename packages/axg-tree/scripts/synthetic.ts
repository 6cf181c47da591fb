// Synthetic articles, reports and receipts, for the kinds of layout that the labeled sets lack.
import { type Box, getBoundingBox } from '../src/shapes.js';
import type { LabeledPage } from './pages.js';
import type { Random } from './random.js';
import { type Frame, Typesetter } from './typesetter.js';

function addTable(setter: Typesetter, random: Random, frame: Frame, rows: number): number {
  const count = random.integer(2, Math.max(2, Math.min(7, frame.width / 6)));
  const columnWeights = Array.from({ length: count }, () => random.choice([1, 1, 1, random.uniform(1.5, 4)]));
  return setter.table(frame, rows, columnWeights);
}

/** Fills a column down to about `bottom`. `variety` is the probability that a part is not a paragraph. */
function addColumn(setter: Typesetter, random: Random, frame: Frame, bottom: number, variety: number): number {
  let { y } = frame;
  do {
    const innerFrame = { ...frame, y };
    const room = Math.max(2, Math.floor((bottom - y) / setter.pitch));
    const rows = Math.min(room, random.integer(2, 11));
    const others = [
      () =>
        setter.paragraph({ ...innerFrame, y: setter.heading({ ...innerFrame, y: y + random.choice([0, 0.8]) }) }, rows),
      () => setter.paragraph({ ...innerFrame, y: setter.heading(innerFrame) }, rows),
      () => setter.figure(innerFrame, Math.min(room, random.uniform(6, 24))),
      () => addTable(setter, random, innerFrame, rows),
      () => setter.hanging(innerFrame, Math.ceil(rows / 2), random.uniform(0.4, 2)),
      () => (random.bernoulli(0.5) ? setter.equation(innerFrame) : setter.contents(innerFrame, rows)),
    ];
    y = random.bernoulli(variety) ? random.choice(others)() : setter.paragraph(innerFrame, rows);
  } while (y < bottom - setter.pitch);
  return y;
}

function addColumns(setter: Typesetter, random: Random, frame: Frame, bottom: number): number {
  const count = Math.min(random.choice([2, 2, 2, 3, 3, 4, 5]), Math.floor(frame.width / 13));
  const gutter = random.choice([random.uniform(0.8, 1.5), random.uniform(1, 3), random.uniform(2, 6)]);
  const even = (frame.width - gutter * (count - 1)) / count;
  const shift = count === 2 && random.bernoulli(0.2) ? even * random.uniform(-0.4, 0.4) : 0;
  const hasQuotation = shift === 0 && even > 18 && bottom - frame.y > 25 && random.bernoulli(0.2);
  const variety = hasQuotation ? 0 : random.choice([0, 0.3, 0.5]);
  const quotation = { x: frame.x + even * 0.65, y: frame.y + random.uniform(6, 14), width: even * 0.7 + gutter };
  const quoted = random.integer(2, 4);
  if (hasQuotation) {
    const { x, y, width } = quotation;
    setter.obstacle = [x - 1.5, y - 1, x + width + 1.5, y + quoted * 1.5 * setter.pitch + 1];
  }
  let lowest = frame.y;
  let { x } = frame;
  for (let i = 0; i < count; i++) {
    const innerFrame = { x, y: frame.y, width: even + (i === 0 ? shift : -shift) };
    if (!hasQuotation && random.bernoulli(0.15))
      innerFrame.y = setter.figure(innerFrame, (bottom - innerFrame.y) * random.uniform(0.2, 0.6));
    const endsEarly = i === count - 1 && !hasQuotation && random.bernoulli(0.25);
    const foot = endsEarly ? random.uniform(frame.y, bottom) : bottom;
    lowest = Math.max(lowest, addColumn(setter, random, innerFrame, foot, variety));
    if (hasQuotation && i === 0) setter.label(quotation, quoted, 'center', 0.8, 1, 1.5);
    x += innerFrame.width + gutter;
  }
  setter.obstacle = undefined;
  return lowest;
}

/** A running head or foot: one to three short pieces on a row. */
function addRunningLine(setter: Typesetter, random: Random, frame: Frame): void {
  const slots = random.choice([[0], [1], [2], [0, 2], [0, 2], [0, 1, 2]]);
  for (const slot of slots) {
    const width = frame.width / 3;
    const fill = random.choice([1.2 / width, random.uniform(0.3, 0.9)]);
    const align = (['left', 'center', 'right'] as const)[slot];
    setter.label({ x: frame.x + slot * width, y: frame.y, width }, 1, align, fill, fill, 0.9);
  }
}

/** Addresses or signatures side by side, each read whole. */
function addAddresses(setter: Typesetter, random: Random, frame: Frame): number {
  const count = random.choice([2, 2, 3]);
  const align = random.choice(['left', 'left', 'center'] as const);
  let bottom = frame.y;
  for (let i = 0; i < count; i++) {
    const innerFrame = {
      x: frame.x + (i * frame.width) / count,
      y: frame.y,
      width: Math.min(18, frame.width / count - 3),
    };
    bottom = Math.max(bottom, setter.label(innerFrame, random.integer(3, 6), align, 0.5, 1));
  }
  return bottom;
}

/** Two lists of fields side by side, or the two columns of an index. */
function addPanels(setter: Typesetter, random: Random, frame: Frame, rows: number): number {
  const gutter = random.uniform(1, 6);
  const width = (frame.width - gutter) / 2;
  const isIndex = rows > 10 && random.bernoulli(0.6);
  const bottoms = [frame.x, frame.x + width + gutter].map((x) =>
    isIndex
      ? setter.contents({ x, y: frame.y, width }, 2 * rows)
      : setter.fields({ x, y: frame.y, width }, random.integer(3, 8)),
  );
  return Math.max(...bottoms);
}

function addArticle(setter: Typesetter, random: Random): void {
  const width = random.uniform(32, 80);
  const bottom = random.uniform(20, 65);
  let y = 0;
  if (random.bernoulli(0.5)) addRunningLine(setter, random, { x: 0, y: -random.uniform(2, 5), width });
  for (let section = 0; y < bottom - 5; section++) {
    if (random.bernoulli(section === 0 ? 0.5 : 0.7))
      y = setter.heading({ x: 0, y, width }, random.uniform(1.1, 2.4)) + 0.5;
    const innerFrame = { x: 0, y, width };
    const foot = random.choice([bottom, random.uniform(y + 5, bottom)]);
    const rows = Math.ceil((foot - y) / 2.5);
    const others = [
      () => addColumn(setter, random, innerFrame, Math.min(foot, y + 20), 0.4),
      () => addColumn(setter, random, innerFrame, y + 1, 0.4),
      () => addTable(setter, random, innerFrame, rows),
      () => setter.contents(innerFrame, rows),
      () => setter.hanging(innerFrame, Math.ceil(rows / 3) + 1, random.uniform(5, width / 4)),
      () => addAddresses(setter, random, innerFrame),
      () => addPanels(setter, random, innerFrame, rows),
      () => setter.fields(innerFrame, Math.min(rows, 8)),
    ];
    y =
      (random.bernoulli(0.42) ? addColumns(setter, random, innerFrame, foot) : random.choice(others)()) +
      random.uniform(1, 3);
  }
  if (random.bernoulli(0.6)) addRunningLine(setter, random, { x: 0, y: y + random.uniform(0.5, 5), width });
}

/** Columns whose paragraphs all begin and end level with each other, which looks much like a table. */
function addEvenColumns(setter: Typesetter, random: Random): void {
  const count = random.choice([2, 2, 3, 4]);
  const columnWidth = random.uniform(13, 30);
  const gutter = random.uniform(1.2, 5);
  const width = count * (columnWidth + gutter) - gutter;
  let top = 0;
  if (random.bernoulli(0.4)) addRunningLine(setter, random, { x: 0, y: -random.uniform(2.5, 6), width });
  for (let section = random.choice([1, 1, 2]); section > 0; section--) {
    if (top > 0 || random.bernoulli(0.6)) top = setter.label({ x: 0, y: top, width }, 1, 'center', 0.4, 1, 1.8) + 1;
    const lengths = Array.from({ length: random.choice([1, 2, 2, 3, 4, 5]) }, () => random.integer(4, 14));
    // A figure may take the place of a column's first paragraphs.
    const figureColumn = random.choice([0, 0, 1, -1, -1]);
    const replaced = random.integer(1, Math.max(1, lengths.length - 1));
    let bottom = top;
    for (let i = 0; i < count; i++) {
      const innerFrame = { x: i * (columnWidth + gutter), y: top, width: columnWidth };
      const hidden = i === figureColumn && lengths.length > 1 ? lengths.slice(0, replaced) : [];
      if (hidden.length > 0)
        innerFrame.y = setter.figure(
          innerFrame,
          hidden.reduce((sum, lines) => sum + lines),
        );
      for (const lines of lengths.slice(hidden.length)) innerFrame.y = setter.paragraph(innerFrame, lines);
      bottom = Math.max(bottom, innerFrame.y);
    }
    top = bottom + 1;
  }
  if (random.bernoulli(0.7)) addRunningLine(setter, random, { x: 0, y: top + random.uniform(1.5, 8), width });
}

/** A plain table, or paragraphs with side headings, alone on the page but for a title. */
function addSheet(setter: Typesetter, random: Random): void {
  const width = random.uniform(25, 55);
  const frame = { x: 0, y: random.bernoulli(0.5) ? setter.heading({ x: 0, y: 0, width }, 1.8) + 1.5 : 0, width };
  if (random.bernoulli(0.5)) setter.hanging(frame, random.integer(2, 5), random.uniform(5, 10));
  else setter.grid(frame, random.integer(4, 12), random.integer(3, 5));
}

function addNote(setter: Typesetter, random: Random): void {
  setter.unevenLines({ x: 0, y: 0, width: random.uniform(12, 45) }, random.integer(1, 9));
}

/** A page of a book, with notes in a smaller type close beside the text. They are read apart from it. */
function addAnnotatedPage(setter: Typesetter, random: Random): void {
  const text = { x: 0, y: 0, width: random.uniform(16, 34) };
  const bottom = random.uniform(25, 45);
  const width = random.uniform(3, 7);
  const gap = random.uniform(0.15, 1.2);
  const writeNotes = (x: number): void => {
    for (let y = random.uniform(0, bottom / 2); y < bottom - 6; y += random.uniform(2, 15)) {
      y = setter.label({ x, y, width }, random.integer(2, 8), 'left', 0.7, 1, 0.8);
    }
  };
  const onLeft = random.bernoulli(0.5);
  if (onLeft) writeNotes(-gap - width);
  addColumn(setter, random, text, bottom, 0);
  if (!onLeft) writeNotes(text.width + gap);
}

/** Many narrow columns of news on two facing pages. */
function addSpread(setter: Typesetter, random: Random): void {
  const width = random.uniform(42, 60);
  const bottom = random.uniform(50, 110);
  for (const x of [0, width + random.uniform(1.5, 5)]) {
    for (let y = 0; y < bottom - 8; y += 1) {
      if (y > 0 || random.bernoulli(0.4)) y = setter.heading({ x, y, width }, random.uniform(1.5, 3)) + 0.5;
      y = addColumns(setter, random, { x, y, width }, random.choice([bottom, bottom, random.uniform(y + 8, bottom)]));
    }
  }
}

function addReceipt(setter: Typesetter, random: Random): void {
  const width = random.uniform(14, 30);
  let y = random.bernoulli(0.6) ? setter.label({ x: 0, y: 0, width }, random.integer(1, 5), 'center', 0.3, 0.9) + 1 : 0;
  for (let part = random.integer(2, 4); part > 0; part--) {
    const x = random.choice([0, 0, width * 0.3]);
    const innerFrame = { x, y, width: width - x };
    const rows = random.integer(2, 7);
    y = random.bernoulli(0.6)
      ? setter.contents(innerFrame, rows)
      : setter.table(
          innerFrame,
          rows,
          random.choice([
            [3, 1, 1],
            [1, 1],
          ]),
        );
  }
  if (random.bernoulli(0.5)) setter.label({ x: 0, y, width }, random.integer(1, 3), 'center', 0.3, 0.9);
}

/** The box as OCR might give it: tight around letters that may lack ascenders and descenders, and a little off. */
function addBoxNoise([x0, y0, x1, y1]: Box, random: Random, noise: number, isWord: boolean): Box {
  const size = Math.min(y1 - y0, 1.5) * noise;
  const jitter = (): number => random.uniform(-0.1, 0.1) * size;
  const trim = (probability: number): number => (isWord && random.bernoulli(probability) ? 0.22 * size : 0);
  return [x0 + jitter(), y0 + jitter() + trim(0.25), Math.max(x0 + 0.2, x1 + jitter()), y1 + jitter() - trim(0.6)];
}

type Level = 'word' | 'line' | 'block';
/** Each kind of page, the boxes that it is reported as, and how often it comes up. */
const MIX: [(setter: Typesetter, random: Random) => void, Level, number][] = [
  [addArticle, 'word', 6],
  [addArticle, 'line', 11],
  [addArticle, 'block', 11],
  [addEvenColumns, 'word', 2],
  [addEvenColumns, 'line', 5],
  [addEvenColumns, 'block', 12],
  [addSheet, 'word', 2],
  [addSheet, 'line', 8],
  [addSpread, 'block', 4],
  [addAnnotatedPage, 'word', 2],
  [addNote, 'word', 4],
  [addReceipt, 'word', 2],
  [addReceipt, 'line', 2],
];
const KINDS = MIX.flatMap((kind) => Array.from({ length: kind[2] }, () => kind));

export function generatePage(random: Random): LabeledPage {
  const setter = new Typesetter(random);
  const [typeset, level] = random.choice(KINDS);
  typeset(setter, random);
  const includesFigures = random.bernoulli(0.7);
  const exact = setter.blocks.flatMap((block, i): Box[] => {
    if (level === 'word') return block.flat();
    if (level === 'line') return block.map(getBoundingBox);
    const figure = includesFigures ? setter.figures.get(i) : undefined;
    return [...(figure ? [figure] : []), getBoundingBox(block.flat())];
  });
  const noise = random.choice([0, random.uniform(0.3, 1.2)]);
  // Regions are often drawn so loosely that they touch or overlap.
  const slack = level === 'block' ? random.choice([0, 0, random.uniform(0, 1)]) : 0;
  const boxes = exact
    .map(([x0, y0, x1, y1]): Box => [x0 - slack, y0 - slack / 2, x1 + slack, y1 + slack / 2])
    .map((box) => addBoxNoise(box, random, noise, level === 'word'));
  return { boxes, edges: boxes.slice(1).map((_, i) => [i, i + 1]) };
}
