/** A rectangle whose sides are parallel to the axes, with y growing downwards. */
export interface Rect {
  x0: number;
  y0: number;
  x1: number;
  y1: number;
}

export type Axis = 'x' | 'y';

/** Larger than every grid coordinate, and still a V8 small integer. */
export const GRID_INFINITY = 2 ** 29;

/** An input box during rotation and deskewing. Coordinates are integers, and sizes at least 1. */
export class GridBox implements Rect {
  x0 = 0;
  y0 = 0;
  x1 = 0;
  y1 = 0;
  /** Scratch space for whichever function is running. */
  scratch = 0;

  constructor(readonly index: number) {}

  get width(): number {
    return this.x1 - this.x0;
  }

  get height(): number {
    return this.y1 - this.y0;
  }

  setBounds(x0: number, y0: number, x1: number, y1: number): void {
    // `| 0` lets the engine store the fields as small integers, which need no allocation.
    this.x0 = x0 | 0;
    this.y0 = y0 | 0;
    this.x1 = Math.max(x1 | 0, this.x0 + 1);
    this.y1 = Math.max(y1 | 0, this.y0 + 1);
  }
}

/** A deskewed input box, or a text line of several. */
export class Item implements Rect {
  x0 = 0;
  y0 = 0;
  x1 = 0;
  y1 = 0;
  /** Scratch space, as in `GridBox`. */
  scratch = 0;
  /** The input index, or a line's input indices in reading order. */
  readonly source: number | number[];
  /** The nearest unobstructed neighbor on each side. */
  left: Item | undefined = undefined;
  right: Item | undefined = undefined;
  up: Item | undefined = undefined;
  down: Item | undefined = undefined;
  /** Number of consecutive items above and below that are aligned with the left edge, and with the right edge. */
  flushLeftAbove = 0;
  flushLeftBelow = 0;
  flushRightAbove = 0;
  flushRightBelow = 0;
  /** Probability, in percent, that `right` and `down` are the successor; -1 until computed. */
  rightProbability = -1;
  downProbability = -1;
  /** Id of the tree node that contains the item, and the item's band index there on each axis. */
  node = 0;
  xBand = 0;
  yBand = 0;

  constructor({ x0, y0, x1, y1 }: Rect, source: number | number[]) {
    this.x0 = x0;
    this.y0 = y0;
    this.x1 = x1;
    this.y1 = y1;
    this.source = source;
  }
}

export const width = (rect: Rect): number => rect.x1 - rect.x0;
export const height = (rect: Rect): number => rect.y1 - rect.y0;

/** Overlap length of two rectangles on an axis; negative for a gap. */
export const xOverlap = (a: Rect, b: Rect): number => Math.min(a.x1, b.x1) - Math.max(a.x0, b.x0);
export const yOverlap = (a: Rect, b: Rect): number => Math.min(a.y1, b.y1) - Math.max(a.y0, b.y0);

/** Bounding rectangle of the non-empty list `rects`. */
export function getBounds(rects: readonly Rect[]): Rect {
  let { x0, y0, x1, y1 } = rects[0];
  for (const rect of rects) {
    x0 = Math.min(x0, rect.x0);
    y0 = Math.min(y0, rect.y0);
    x1 = Math.max(x1, rect.x1);
    y1 = Math.max(y1, rect.y1);
  }
  return { x0, y0, x1, y1 };
}

/** The input indices of `items`, concatenated. */
export function getInputIndices(items: readonly Item[]): number[] {
  let count = 0;
  for (const { source } of items) count += typeof source === 'number' ? 1 : source.length;
  const indices = new Array<number>(count);
  let offset = 0;
  for (const { source } of items) {
    if (typeof source === 'number') indices[offset++] = source;
    else for (const index of source) indices[offset++] = index;
  }
  return indices;
}

/** Merges `items`, in the given order, into one item. */
export function mergeItems(items: readonly Item[]): Item {
  return new Item(getBounds(items), items.length === 1 ? items[0].source : getInputIndices(items));
}
