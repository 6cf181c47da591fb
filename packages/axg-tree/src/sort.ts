import { type Axis, GRID_INFINITY, type Rect } from './item.js';

/** Runs this short are sorted by insertion. */
const SHORT_RUN = 12;

/** Compares by center y, then x. Only identical rectangles tie, so the result is independent of the input order. */
export const compareTopDown = (a: Rect, b: Rect): number =>
  a.y0 + a.y1 - (b.y0 + b.y1) || a.x0 - b.x0 || a.x1 - b.x1 || a.y0 - b.y0;

/** A rectangle that caches its sort key in `scratch`. */
type Sortable = Rect & { scratch: number };

const isAfter = (a: Sortable, b: Sortable): boolean =>
  a.scratch > b.scratch || (a.scratch === b.scratch && compareTopDown(a, b) > 0);

/** Merge sort of `items[low..high)`, which takes one pass if they are in order already. */
function sortRange(items: Sortable[], low: number, high: number): void {
  if (high - low <= SHORT_RUN) {
    for (let i = low + 1; i < high; i++) {
      const item = items[i];
      let j = i;
      for (; j > low && isAfter(items[j - 1], item); j--) items[j] = items[j - 1];
      items[j] = item;
    }
    return;
  }
  const middle = (low + high) >> 1;
  sortRange(items, low, middle);
  sortRange(items, middle, high);
  if (!isAfter(items[middle - 1], items[middle])) return;
  const first = items.slice(low, middle);
  for (let i = low, a = 0, b = middle; a < first.length; i++) {
    items[i] = b < high && isAfter(first[a], items[b]) ? items[b++] : first[a++];
  }
}

/** Bucket sort by center on `axis`, with one bucket per item. */
export function sortByCenter<T extends Sortable>(items: T[], axis: Axis): T[] {
  let minKey = GRID_INFINITY;
  let maxKey = -GRID_INFINITY;
  let isSorted = true;
  for (let i = 0; i < items.length; i++) {
    const item = items[i];
    item.scratch = axis === 'x' ? item.x0 + item.x1 : item.y0 + item.y1;
    minKey = Math.min(minKey, item.scratch);
    maxKey = Math.max(maxKey, item.scratch);
    isSorted &&= i === 0 || !isAfter(items[i - 1], item);
  }
  if (isSorted) return items;
  const scale = items.length / (maxKey - minKey + 1);
  const getBucketIndex = (item: Sortable): number => ((item.scratch - minKey) * scale) | 0;
  // Next write offset of each bucket; after the scatter, its end offset.
  const offsets = new Array<number>(items.length + 1).fill(0);
  for (const item of items) offsets[getBucketIndex(item) + 1]++;
  for (let i = 1; i < items.length; i++) offsets[i] += offsets[i - 1];
  const sorted = items.slice();
  for (const item of items) sorted[offsets[getBucketIndex(item)]++] = item;
  for (let i = 0, low = 0; i < items.length; low = offsets[i++])
    if (offsets[i] - low > 1) sortRange(sorted, low, offsets[i]);
  return sorted;
}
