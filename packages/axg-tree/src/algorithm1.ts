// Algorithm 1 of the ROAP paper. Where the paper is silent, the constants below say what was chosen.
import { type Axis, height, type Rect, width } from './item.js';
import { type AccessorOptions, getBoundingBox, readShapes, type Shape } from './shapes.js';
import { compareTopDown } from './sort.js';
import { median, quantile } from './statistics.js';
import { addToProjection, completeProjection, findValleys, groupIntoRows } from './valleys.js';

/** The page's longer side, in histogram bins. */
const PAGE_SIDE = 1000;
/** Skew is sought within ±5° in steps of 0.25°, and corrected from 0.5° up. */
const SKEW_STEP = (0.25 * Math.PI) / 180;
const SKEW_STEPS = 20;
const MIN_SKEW_STEPS = 2;

export interface Algorithm1Options {
  /** α: the minimum gap, as a ratio of the median box size. 0.1 suits lines and 0.5 words. */
  alpha?: number;
  /** β: weight of the interquartile range of box sizes in the minimum gap. Default 0.1. */
  beta?: number;
  /** γ: a valley is lower than this ratio of the histogram's median. Default 0.3. */
  gamma?: number;
  /** The page's size. By default the page ends where the boxes do. */
  page?: { width: number; height: number };
  /** Whether to correct skew first. Default true. */
  deskew?: boolean;
}

interface Entry extends Rect {
  index: number;
}

const getStart = (rect: Rect, axis: Axis): number => (axis === 'x' ? rect.x0 : rect.y0);
const getEnd = (rect: Rect, axis: Axis): number => (axis === 'x' ? rect.x1 : rect.y1);
const getCenter = (rect: Rect, axis: Axis): number => (getStart(rect, axis) + getEnd(rect, axis)) / 2;
const getRotatedY = (rect: Rect, angle: number): number =>
  getCenter(rect, 'y') * Math.cos(angle) - getCenter(rect, 'x') * Math.sin(angle);

/** Σ max(0, 1 − |Δy| / reach) over all pairs of centers, once they are turned back by `angle`. */
function scoreRowAlignment(entries: readonly Entry[], angle: number, reach: number): number {
  const ys = new Float64Array(entries.map((entry) => getRotatedY(entry, angle))).sort();
  let total = 0;
  let windowSum = 0;
  for (let i = 0, from = 0; i < ys.length; i++) {
    while (ys[i] - ys[from] > reach) windowSum -= ys[from++];
    total += i - from - ((i - from) * ys[i] - windowSum) / reach;
    windowSum += ys[i];
  }
  return total;
}

/** Rotates the box centers so that rows are horizontal. Sizes are unchanged. */
function correctSkew(entries: Entry[]): Entry[] {
  const reach = median(entries.map(height)) / 2;
  if (reach === 0) return entries;
  let best = { steps: 0, score: scoreRowAlignment(entries, 0, reach) };
  for (let size = 1; size <= SKEW_STEPS; size++) {
    for (const steps of [-size, size]) {
      const score = scoreRowAlignment(entries, steps * SKEW_STEP, reach);
      if (score > best.score) best = { steps, score };
    }
  }
  if (Math.abs(best.steps) < MIN_SKEW_STEPS) return entries;
  const angle = best.steps * SKEW_STEP;
  return entries.map((entry) => {
    const x0 = getCenter(entry, 'x') * Math.cos(angle) + getCenter(entry, 'y') * Math.sin(angle) - width(entry) / 2;
    const y0 = getRotatedY(entry, angle) - height(entry) / 2;
    return { x0, y0, x1: x0 + width(entry), y1: y0 + height(entry), index: entry.index };
  });
}

/** Lines 10 to 16: the non-empty groups between the valleys on an axis. */
function splitAtValleys(entries: Entry[], axis: Axis, options: Algorithm1Options): Entry[][] {
  const { alpha = 0.1, beta = 0.1, gamma = 0.3 } = options;
  let origin = Infinity;
  let limit = -Infinity;
  for (const entry of entries) {
    origin = Math.min(origin, Math.floor(getStart(entry, axis)));
    limit = Math.max(limit, Math.ceil(getEnd(entry, axis)), Math.floor(getStart(entry, axis)) + 1);
  }
  const bins = new Array<number>(limit - origin + 1).fill(0);
  for (const entry of entries) addToProjection(bins, getStart(entry, axis) - origin, getEnd(entry, axis) - origin);
  completeProjection(bins);
  const sizes = entries.map(axis === 'x' ? width : height);
  const minGap = alpha * quantile(sizes, 0.5) + beta * (quantile(sizes, 0.75) - quantile(sizes, 0.25));
  const cuts = findValleys(bins, gamma * median(bins.slice()), minGap);
  const groups: Entry[][] = [[], ...cuts.map(() => [])];
  for (const entry of entries)
    groups[cuts.findLastIndex((cut) => origin + cut <= getCenter(entry, axis)) + 1].push(entry);
  return groups.filter((group) => group.length > 0);
}

/** The boxes' indices in the order of Algorithm 1 (AXG-Tree) as the ROAP paper gives it. */
export function algorithm1(boxes: readonly Shape[], options?: Algorithm1Options): number[];
export function algorithm1<T>(
  items: readonly T[],
  options: Algorithm1Options & Pick<AccessorOptions<T>, 'box'>,
): number[];
export function algorithm1(items: readonly Shape[], options: Algorithm1Options = {}): number[] {
  const shapes = readShapes(items, options as AccessorOptions<Shape>);
  if (shapes.length === 0) return [];
  const [left, top, right, bottom] = getBoundingBox(shapes);
  const pageSide = options.page ? Math.max(options.page.width, options.page.height) : Math.max(right, bottom);
  if (!Number.isFinite(pageSide)) throw new RangeError('page needs a finite width and height');
  // Boxes that lie far off the page must not make the histograms grow without limit.
  const side = Math.max(pageSide, right, bottom, -left, -top) || 1;
  const scaled = shapes.map((shape, index): Entry => {
    const [x0, y0, x1, y1] = getBoundingBox([shape]).map((value) => (value * PAGE_SIDE) / side);
    return { x0, y0, x1, y1, index };
  });

  // Sorted first, so that rounding in the search for skew cannot depend on the order of the input.
  scaled.sort(compareTopDown);
  const order: number[] = [];
  // The paper's recursion, on a stack of its own so that no page is too deep for it.
  const pending: [Entry[], Axis][] = [
    [(options.deskew === false ? scaled : correctSkew(scaled)).sort(compareTopDown), 'y'],
  ];
  for (let task = pending.pop(); task; task = pending.pop()) {
    const [entries, axis] = task;
    const groups = entries.length > 1 ? splitAtValleys(entries, axis, options) : [];
    if (groups.length > 1) for (const group of groups.reverse()) pending.push([group, axis === 'x' ? 'y' : 'x']);
    else if (axis === 'y') pending.push([entries, 'x']);
    else for (const entry of groupIntoRows(entries).flat()) order.push(entry.index);
  }
  return order;
}
