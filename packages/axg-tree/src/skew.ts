import { type GridBox, getBounds } from './item.js';
import { quantile, sample } from './statistics.js';

const DEGREE = Math.PI / 180;
/** Scans and most photographs lie within this angle. Quadrilaterals carry larger ones. */
const MAX_SKEW = 10 * DEGREE;
/** The search stops this far beyond the best angle so far. The score rises well before its peak. */
const SEARCH_REACH = 5.5 * DEGREE;
/** Bins across the page. One step of the search moves the page's far corner by about one bin. */
const BINS = 200;
/** Weight of the row histogram, which balances the three column histograms. */
const ROW_WEIGHT = 3;
const STEP = 0.6 * DEGREE;
/** Bisection steps around the best angle. */
const REFINEMENTS = 3;
/** More boxes than this make the estimate slower but no better. */
const SAMPLE_SIZE = 128;
/** Skew is corrected only if it adds this many aligned pairs, plus this ratio of the unrotated count. */
const MIN_GAIN = 1.2;
const MIN_GAIN_RATIO = 0.02;
/** Lower bound on a deskewed box's size, as a ratio of its input size. */
const MIN_SIZE_KEPT = 0.15;

/** Histograms of left edges, right edges, x centers and y centers. Rotated coordinates span at most 1.5 page sides. */
const SPAN = 1.5 * BINS;
const votes = new Float64Array(4 * SPAN);

/** Side length of the rotated rectangle whose axis-aligned bounding box has sides `along` and `across`. */
function getUnrotatedSize(along: number, across: number, cos: number, sin: number): number {
  return Math.max((along * cos - across * Math.abs(sin)) / (cos * cos - sin * sin), MIN_SIZE_KEPT * along);
}

/** Adds a linearly interpolated vote at `position`, and returns the previous count there. */
function addVote(position: number): number {
  const bin = position | 0;
  const fraction = position - bin;
  const lower = votes[bin];
  const upper = votes[bin + 1];
  votes[bin] = lower + (1 - fraction);
  votes[bin + 1] = upper + fraction;
  return lower + (upper - lower) * fraction;
}

/** Approximate number of aligned box pairs after rotating by `-angle`. `boxes` holds `x, y, w, h` in bins. */
function scoreAlignment(boxes: readonly number[], angle: number): number {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);

  let pairs = 0;
  votes.fill(0);
  for (let i = 0; i < boxes.length; i += 4) {
    const x = boxes[i] * cos + boxes[i + 1] * sin + SPAN / 2;
    const y = boxes[i + 1] * cos - boxes[i] * sin + SPAN / 2;
    const half = getUnrotatedSize(boxes[i + 2], boxes[i + 3], cos, sin) / 2;
    pairs += addVote(x - half) + addVote(SPAN + x + half) + addVote(2 * SPAN + x) + ROW_WEIGHT * addVote(3 * SPAN + y);
  }
  return pairs;
}

/** Estimates the clockwise skew in radians. `items` are sorted by y. */
export function estimateSkew(items: readonly GridBox[]): number {
  const sampled = sample(items, SAMPLE_SIZE);
  const page = getBounds(sampled);
  const scale = BINS / Math.max(page.x1 - page.x0, page.y1 - page.y0);
  const boxes: number[] = [];
  for (const item of sampled) {
    const x = (item.x0 + item.x1 - page.x0 - page.x1) / 2;
    const y = (item.y0 + item.y1 - page.y0 - page.y1) / 2;
    boxes.push(x * scale, y * scale, item.width * scale, item.height * scale);
  }
  // A skewed line's bounding box has at least the line's slope, so flat boxes rule out large angles.
  const slopes = sampled.map((item) => item.height / item.width);
  const limit = Math.min(MAX_SKEW, quantile(slopes, 0.1));

  const upright = scoreAlignment(boxes, 0);
  let best = 0;
  let bestPairs = upright;
  const tryBothSides = (middle: number, offset: number): void => {
    for (let side = -1; side <= 1; side += 2) {
      const pairs = scoreAlignment(boxes, middle + side * offset);
      if (pairs <= bestPairs) continue;
      best = middle + side * offset;
      bestPairs = pairs;
    }
  };
  for (let offset = STEP; offset <= Math.min(limit, Math.abs(best) + SEARCH_REACH); offset += STEP)
    tryBothSides(0, offset);

  for (let round = 1; round <= REFINEMENTS; round++) tryBothSides(best, STEP / 2 ** round);
  return bestPairs > upright * (1 + MIN_GAIN_RATIO) + MIN_GAIN ? best : 0;
}

/** Rotates the items by `-angle`, and removes the growth of their bounding boxes that the skew caused. */
export function deskew(items: readonly GridBox[], angle: number): void {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  for (const item of items) {
    const x = ((item.x0 + item.x1) * cos + (item.y0 + item.y1) * sin) / 2;
    const y = ((item.y0 + item.y1) * cos - (item.x0 + item.x1) * sin) / 2;
    const halfWidth = getUnrotatedSize(item.width, item.height, cos, sin) / 2;
    const halfHeight = getUnrotatedSize(item.height, item.width, cos, sin) / 2;
    item.setBounds(x - halfWidth, y - halfHeight, x + halfWidth, y + halfHeight);
  }
}
