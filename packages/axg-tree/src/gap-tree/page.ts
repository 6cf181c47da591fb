import { type Axis, getBounds, height, type Item, type Rect, width, xOverlap, yOverlap } from '../item.js';
import { sortByCenter } from '../sort.js';
import { median, quantile, sample } from '../statistics.js';
import { addToProjection, completeProjection } from '../valleys.js';

/** Bins that an average item covers in a sweep. Tying them to the mean size keeps a sweep linear on any input. */
const BINS_PER_ITEM = 8;
/** Two items are on one row when they share this much of the shorter one's height. */
const ROW_OVERLAP = 0.4;
/** Two items are in one column when they share this much of the narrower one's width. */
const COLUMN_OVERLAP = 0.2;
/** Edges within this many line heights are aligned, if the items are at most `STACK_GAP` heights apart. */
const FLUSH = 0.4;
const STACK_GAP = 1.2;
/** Sample size for the page statistics. */
const SAMPLE_SIZE = 41;

/** Number of bins in the page's projection profile. */
const PROFILE_BINS = 96;

/** Items linked to their neighbors, with page statistics. */
export interface Page {
  left: number;
  width: number;
  height: number;
  /** Projection profile on the x axis, and its mean. */
  profile: number[];
  meanCover: number;
  /** The items, sorted by their centers on each axis. */
  byX: Item[];
  byY: Item[];
  /** The lower quartile of the heights, which is near one line's even on a page of blocks. */
  unit: number;
  /** The median width, and the median distance from the item on the right. */
  typicalWidth: number;
  typicalSpace: number;
  /** The upper quartile of the heights over the lower: near 1 for words and lines, and far more for blocks. */
  heightSpread: number;
  /** All boxes are of about one height, as a page's blocks never are. */
  isOneSize: boolean;
}

export const isSameRow = (a: Rect, b: Rect): boolean => yOverlap(a, b) > ROW_OVERLAP * Math.min(height(a), height(b));
export const isSameColumn = (a: Rect, b: Rect): boolean =>
  xOverlap(a, b) > COLUMN_OVERLAP * Math.min(width(a), width(b));

/** Links `a` and `b`, which lies to its right, unless they already have nearer neighbors. */
function linkHorizontally(a: Item, b: Item): void {
  if (!isSameRow(a, b)) return;
  if (!b.left || a.x1 > b.left.x1) b.left = a;
  if (!a.right || b.x0 < a.right.x0) a.right = b;
}

/** Links `a` and `b`, which lies below it. Among candidates on one row, the leftmost is the neighbor. */
function linkVertically(a: Item, b: Item): void {
  if (!isSameColumn(a, b)) return;
  if (!b.up || (isSameRow(a, b.up) ? a.x0 < b.up.x0 : a.y1 > b.up.y1)) b.up = a;
  if (!a.down || (isSameRow(b, a.down) ? b.x0 < a.down.x0 : b.y0 < a.down.y0)) a.down = b;
}

/**
 * Line sweep along `axis`: stores the last item seen in each cross-axis bin, and links each item to those that it
 * covers. `total` is the sum of the items' cross-axis sizes.
 */
function linkNeighbors(sorted: readonly Item[], page: Rect, axis: Axis, total: number): void {
  const isX = axis === 'x';
  const origin = isX ? page.y0 : page.x0;
  const extent = (isX ? page.y1 : page.x1) - origin;
  const scale = (BINS_PER_ITEM * sorted.length) / Math.max(total, extent / BINS_PER_ITEM);
  const seen = new Array<number>(Math.floor(extent * scale) + 1).fill(-1);
  for (let i = 0; i < sorted.length; i++) {
    const item = sorted[i];
    const last = (((isX ? item.y1 : item.x1) - origin) * scale) | 0;
    for (let bin = (((isX ? item.y0 : item.x0) - origin) * scale) | 0, lastLinked = -1; bin <= last; bin++) {
      const earlier = seen[bin];
      seen[bin] = i;
      if (earlier === lastLinked || earlier < 0) continue;
      lastLinked = earlier;
      if (isX) linkHorizontally(sorted[lastLinked], item);
      else linkVertically(sorted[lastLinked], item);
    }
  }
}

function isFlush(upper: Item, lower: Item, offset: number): boolean {
  const size = Math.min(height(upper), height(lower));
  return Math.abs(offset) < FLUSH * size && lower.y0 - upper.y1 < STACK_GAP * size;
}

function countFlushEdges(byY: readonly Item[]): void {
  for (const item of byY) {
    const { up } = item;
    if (up && isFlush(up, item, up.x0 - item.x0)) item.flushLeftAbove = up.flushLeftAbove + 1;
    if (up && isFlush(up, item, up.x1 - item.x1)) item.flushRightAbove = up.flushRightAbove + 1;
  }
  for (let i = byY.length - 1; i >= 0; i--) {
    const item = byY[i];
    const { down } = item;
    if (down && isFlush(item, down, down.x0 - item.x0)) item.flushLeftBelow = down.flushLeftBelow + 1;
    if (down && isFlush(item, down, down.x1 - item.x1)) item.flushRightBelow = down.flushRightBelow + 1;
  }
}

/** Links unlinked items to their neighbors and computes the page statistics. `byY` is non-empty and sorted by y. */
export function analyzePage(byY: Item[]): Page {
  const area = getBounds(byY);
  const extent = area.x1 - area.x0;
  const scale = PROFILE_BINS / extent;
  const bins = new Array<number>(PROFILE_BINS + 1).fill(0);
  let totalWidth = 0;
  let totalHeight = 0;
  for (const { x0, y0, x1, y1 } of byY) {
    addToProjection(bins, (x0 - area.x0) * scale + 0.5, (x1 - area.x0) * scale - 0.5);
    totalWidth += x1 - x0;
    totalHeight += y1 - y0;
  }
  const byX = sortByCenter(byY, 'x');
  linkNeighbors(byX, area, 'x', totalHeight);
  linkNeighbors(byY, area, 'y', totalWidth);
  countFlushEdges(byY);
  const sampled = sample(byY, SAMPLE_SIZE);
  const heights = sampled.map(height);
  const unit = quantile(heights, 0.25);
  return {
    left: area.x0,
    width: extent,
    height: area.y1 - area.y0,
    profile: completeProjection(bins),
    meanCover: totalWidth / extent,
    byX,
    byY,
    unit,
    heightSpread: quantile(heights, 0.75) / unit,
    isOneSize: quantile(heights, 1) < 1.3 * quantile(heights, 0),
    typicalWidth: median(sampled.map(width)),
    typicalSpace: median(sampled.map((item) => (item.right ? item.right.x0 - item.x1 : extent))),
  };
}

/** The projection profile at `x`, relative to its mean. */
export const getCoverage = (page: Page, x: number): number =>
  page.profile[Math.min(((x - page.left) * PROFILE_BINS) / page.width, PROFILE_BINS - 1) | 0] / page.meanCover;
