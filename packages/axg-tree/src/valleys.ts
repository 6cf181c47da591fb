// Projection histograms and row grouping, shared by Algorithm 1 and the gap tree.
import { height, type Rect } from './item.js';
import { median } from './statistics.js';

/** AGS puts a box on the current row if it is within this many median heights of the row's mean center. */
const ROW_REACH = 0.5;

/**
 * Adds the interval [from, to], in bins, to a difference array; it covers at least one bin. `bins` has one extra
 * element, and `completeProjection` converts it to counts.
 */
export function addToProjection(bins: number[], from: number, to: number): void {
  const first = Math.min(from | 0, bins.length - 2);
  bins[first]++;
  bins[Math.min(Math.max(Math.ceil(to) | 0, first + 1), bins.length - 1)]--;
}

/** The projection histogram: how many intervals cover each bin. */
export function completeProjection(bins: number[]): number[] {
  bins.pop();
  for (let bin = 1; bin < bins.length; bin++) bins[bin] += bins[bin - 1];
  return bins;
}

/** The middles, in bins, of the inner runs of at least `minWidth` bins that are empty or below `threshold`. */
export function findValleys(bins: readonly number[], threshold: number, minWidth: number): number[] {
  const middles: number[] = [];
  let from = 0;
  for (let bin = 0; bin < bins.length; bin++) {
    if (bins[bin] < threshold || bins[bin] === 0) continue;
    if (from > 0 && bin > from && bin - from >= minWidth) middles.push((from + bin) / 2);
    from = bin + 1;
  }
  return middles;
}

/** Adaptive grouped sorting (AGS): rows from top to bottom, each from left to right. `byY` is sorted by center. */
export function groupIntoRows<T extends Rect>(byY: readonly T[]): T[][] {
  const reach = ROW_REACH * median(byY.map(height));
  const middle = (i: number): number => (byY[i].y0 + byY[i].y1) / 2;
  const rows: T[][] = [];
  for (let from = 0, to = 0; from < byY.length; from = to) {
    let sum = middle(to++);
    while (to < byY.length && middle(to) - sum / (to - from) <= reach) sum += middle(to++);
    const row = byY.slice(from, to);
    rows.push(row.every((rect, i) => i === 0 || row[i - 1].x0 <= rect.x0) ? row : row.sort((a, b) => a.x0 - b.x0));
  }
  return rows;
}
