// Sets the parts of a synthetic page as boxes, in reading order. The unit is the height of a line of body text.
import { type Box, getBoundingBox } from '../src/shapes.js';
import type { Random } from './random.js';

/** A block is lines, and a line is words. */
export type Block = Box[][];
type Align = 'left' | 'right' | 'center' | 'justify';

/** Left edge, top and width of an element. Each element's method returns the top of the next. */
export interface Frame {
  x: number;
  y: number;
  width: number;
}

export class Typesetter {
  readonly blocks: Block[] = [];
  /** Figures, each with the number of blocks read before it. Only block detectors report them. */
  readonly figures = new Map<number, Box>();
  /** An area that paragraphs flow round. */
  obstacle: Box | undefined;
  readonly pitch: number;
  private readonly space: number;
  private readonly align: Align;
  private readonly indent: number;
  private readonly paragraphGap: number;
  private readonly evenWords: boolean;

  constructor(private readonly random: Random) {
    this.pitch = random.choice([random.uniform(1, 1.3), random.uniform(1.1, 1.7), random.uniform(1.2, 2.1)]);
    this.space = random.uniform(0.2, 0.6);
    this.align = random.choice(['left', 'justify']);
    this.indent = random.choice([0, random.uniform(1, 2.5)]);
    this.paragraphGap = random.choice([this.indent ? 0 : this.pitch, this.pitch, random.uniform(0.3, 1.5)]);
    this.evenWords = random.bernoulli(0.1);
  }

  /** Words that fill up to `fill` of the frame's width. */
  line({ x, y, width }: Frame, align: Align, fill = 1, size = 1): Box[] {
    const available = width * fill;
    const lengths: number[] = [];
    let used = -this.space * size;
    for (;;) {
      const length = size * (this.evenWords ? 3.5 : 0.6 + 5 * this.random.uniform(0, 1) ** 1.6);
      if (lengths.length > 0 && used + this.space * size + length > available) break;
      lengths.push(Math.min(length, available));
      used += this.space * size + Math.min(length, available);
    }
    const stretch = align === 'justify' && lengths.length > 1 ? (width - used) / (lengths.length - 1) : 0;
    let left = x + (width - used) * { left: 0, justify: 0, center: 0.5, right: 1 }[align];
    return lengths.map((length) => {
      const word: Box = [left, y, left + length, y + size];
      left += length + this.space * size + stretch;
      return word;
    });
  }

  /** A block of lines that each fill a ratio of the width from `minFill` to `maxFill`. */
  label(frame: Frame, count: number, align: Align, minFill: number, maxFill: number, size = 1): number {
    this.blocks.push(
      Array.from({ length: count }, (_, i) =>
        this.line({ ...frame, y: frame.y + i * this.pitch * size }, align, this.random.uniform(minFill, maxFill), size),
      ),
    );
    return frame.y + count * this.pitch * size;
  }

  paragraph(frame: Frame, count: number, indent = this.indent): number {
    const lines: Block = [];
    const runsOn = this.random.bernoulli(0.2);
    for (let i = 0; i < count; i++) {
      const y = frame.y + i * this.pitch;
      let left = frame.x + (i === 0 ? indent : 0);
      let right = frame.x + frame.width;
      const [x0, y0, x1, y1] = this.obstacle ?? [0, 0, 0, 0];
      if (y + 1 > y0 && y < y1 && left < x1 && right > x0) {
        if (x0 > left) right = x0;
        else left = x1;
      }
      const available = { x: left, y, width: Math.max(2, right - left) };
      const isLast = i === count - 1 && !runsOn;
      lines.push(
        isLast ? this.line(available, 'left', this.random.uniform(0.15, 1)) : this.line(available, this.align),
      );
    }
    this.blocks.push(lines);
    return frame.y + count * this.pitch + this.paragraphGap;
  }

  /** Lines whose words differ in size and wander off the baseline, as in handwriting and advertisements. */
  unevenLines(frame: Frame, count: number): number {
    const { random } = this;
    const pitch = random.uniform(2.2, 3.2);
    const wander = random.uniform(0, 0.3);
    const vary = ([x0, , x1, y1]: Box): Box => {
      const baseline = y1 + random.uniform(-wander, wander);
      return [x0, baseline - random.uniform(0.7, 2), x1, baseline];
    };
    const lineAt = (i: number): Box[] => this.line({ ...frame, y: frame.y + 1 + i * pitch }, 'left').map(vary);
    this.blocks.push(Array.from({ length: count }, (_, i) => lineAt(i)));
    return frame.y + count * pitch;
  }

  heading(frame: Frame, size = this.random.uniform(1, 1.5)): number {
    const { random } = this;
    const align = random.choice<Align>(['left', 'left', 'center']);
    return this.label(frame, random.choice([1, 1, 1, 2]), align, 0.25, 1, size) + random.uniform(0, 1.2);
  }

  figure(frame: Frame, height: number): number {
    const { x, y, width } = frame;
    const inset = width * this.random.choice([0, this.random.uniform(0, 0.2)]);
    this.figures.set(this.blocks.length, [x + inset, y, x + width - inset, y + height]);
    const below = { x, y: y + height + 0.7, width };
    const align = this.random.choice<Align>(['left', 'center']);
    const bottom = this.random.bernoulli(0.7)
      ? this.label(below, this.random.integer(1, 2), align, 0.4, 1, 0.9)
      : below.y;
    return bottom + this.random.uniform(0.7, 2);
  }

  /** Rows of cells, which are read across. Some cells are empty and some hold several lines. */
  table(frame: Frame, rows: number, columnWeights: number[]): number {
    const { random } = this;
    const total = columnWeights.reduce((sum, columnWeight) => sum + columnWeight);
    const padding = random.uniform(0.8, 2);
    const rowGap = random.choice([0, random.uniform(0, 1.2)]);
    const wrapping = rowGap > 0.3 ? random.choice([0, 0.2, 0.6]) : random.choice([0, 0, 0.15]);
    const blanks = random.choice([0, 0, 0.25]);
    const columns = columnWeights.map((columnWeight, i) => {
      const width = Math.max(1, (frame.width * columnWeight) / total - padding);
      const isText = columnWeight > 1.5 || (i === 0 && random.bernoulli(0.7));
      const maxFill = isText ? Math.min(1, random.uniform(8, 24) / width) : Math.min(1, random.uniform(2, 7) / width);
      const align = isText ? 'left' : random.choice<Align>(['left', 'right', 'right', 'center']);
      return { width, isText, align, most: maxFill, least: maxFill * random.choice([0.3, 0.5, 0.9]) };
    });
    let { y } = frame;
    for (let row = 0; row < rows; row++) {
      let { x } = frame;
      let bottom = y + this.pitch;
      for (const { width, isText, align, least: minFill, most: maxFill } of columns) {
        const count = isText && random.bernoulli(wrapping) ? random.integer(2, 3) : 1;
        if (!random.bernoulli(blanks))
          bottom = Math.max(bottom, this.label({ x, y, width }, count, align, minFill, maxFill));
        x += width + padding;
      }
      y = bottom + rowGap;
    }
    return y + random.uniform(0.5, 2);
  }

  /** A table whose cells all hold a few words, set flush left. */
  grid(frame: Frame, rows: number, columns: number): void {
    const step = frame.width / columns;
    const pitch = this.random.uniform(1.3, 2.6);
    for (let cell = 0; cell < rows * columns; cell++) {
      const x = frame.x + (cell % columns) * step;
      const y = frame.y + Math.floor(cell / columns) * pitch;
      this.blocks.push([[[x, y, x + Math.min(9, step - 1.5) * this.random.uniform(0.3, 1), y + 1]]]);
    }
  }

  /** Titles with page numbers, or goods with prices: text on the left and a short figure at the right margin. */
  contents(frame: Frame, rows: number): number {
    const { random } = this;
    const lead = random.choice([0, random.uniform(2, 4)]);
    const figure = random.uniform(1, 4);
    const rowGap = random.choice([0, random.uniform(0, 1)]);
    let { y } = frame;
    for (let row = 0; row < rows; row++) {
      const x = frame.x + (random.bernoulli(0.2) ? 1.5 : 0);
      if (lead) this.label({ x, y, width: lead - 1.2 }, 1, 'left', 0.7, 1);
      const title = { x: x + lead, y, width: Math.max(3, frame.width - lead - figure - 3) };
      const bottom = this.label(title, 1, 'left', 0.25, 0.95);
      if (random.bernoulli(0.93))
        this.label({ x: frame.x + frame.width - figure, y, width: figure }, 1, 'right', 0.6, 1);
      y = bottom + rowGap;
    }
    return y + random.uniform(0.3, 2);
  }

  /** Paragraphs that each have a bullet or a heading `margin` wide on their left. */
  hanging(frame: Frame, entries: number, margin: number): number {
    const { random } = this;
    const gap = random.uniform(0.6, margin > 4 ? 6 : 1.5);
    const align = random.choice<Align>(['left', 'left', 'right']);
    let { y } = frame;
    for (let entry = 0; entry < entries; entry++) {
      const count = margin > 4 ? random.choice([1, 1, 2]) : 1;
      this.label({ x: frame.x, y, width: margin }, count, align, margin > 4 ? 0.5 : 1, 1);
      const body = { x: frame.x + margin + gap, y, width: frame.width - margin - gap };
      y = this.paragraph(body, random.integer(count, margin > 4 ? 10 : 3), 0);
      if (margin > 4 && random.bernoulli(0.25)) y = this.paragraph({ ...body, y }, random.integer(2, 5), 0);
      if (margin > 4) y += random.uniform(0.4, 1);
    }
    return y;
  }

  /** Keys with their values, which either follow them closely or line up. Some values are missing. */
  fields(frame: Frame, rows: number): number {
    const { random } = this;
    const keyWidth = Math.min(12, frame.width * random.uniform(0.3, 0.55));
    const linesUp = random.bernoulli(0.5);
    const step = this.pitch + random.uniform(0, 1.5);
    const slip = random.choice([0, random.uniform(-0.3, 0.2)]);
    let { y } = frame;
    for (let row = 0; row < rows; row++, y += step) {
      this.label({ x: frame.x, y, width: keyWidth }, 1, 'left', 0.4, 1);
      const keyEnd = getBoundingBox(this.blocks[this.blocks.length - 1][0])[2];
      const x = (linesUp ? frame.x + keyWidth : keyEnd) + random.uniform(0.8, linesUp ? 1.2 : 3);
      const value = { x, y: y + slip, width: Math.max(2, frame.x + frame.width - x) };
      if (random.bernoulli(0.8))
        y = this.label(value, random.bernoulli(0.1) ? 2 : 1, 'left', 0.2, 0.9) - this.pitch - slip;
    }
    return y;
  }

  equation(frame: Frame): number {
    const y = frame.y + 0.5;
    this.label({ ...frame, y }, 1, 'center', 0.3, 0.7);
    return this.label({ x: frame.x + frame.width - 1.4, y, width: 1.4 }, 1, 'right', 1, 1) + 0.7;
  }
}
