// Candidate cuts of a region on one axis, and statistics of the bands between them.
import { type Axis, GRID_INFINITY, type Item } from '../item.js';
import { addToProjection, completeProjection, findValleys } from '../valleys.js';
import type { Links } from './links.js';

/** OCR boxes overlap, so gaps are measured between box cores: each end is shrunk by this ratio of the box size. */
const X_MARGIN = 0.12;
const Y_MARGIN = 0.3;
/** Minimum region size, and histogram size, for detecting gutters that a heading or a pull quote crosses. */
const GUTTER_MIN_ITEMS = 24;
const GUTTER_BINS = 128;
/** A crossed gutter's bins count fewer items than this ratio of the mean bin count. */
const GUTTER_DEPTH = 0.3;
/** Size of a band's occupancy bit mask: the bits of a V8 small integer. */
export const STRIP_COUNT = 30;

/** The items of a tree node, sorted by center on each axis. */
export interface Region {
  byX: Item[];
  byY: Item[];
}

/** The items between two adjacent gaps. */
export class Band {
  count = 0;
  /** The band's extent along the axis, and across it. */
  start = GRID_INFINITY;
  end = -GRID_INFINITY;
  low = GRID_INFINITY;
  high = -GRID_INFINITY;
  /** The sum of the items' widths. */
  totalWidth = 0;
  /** Occupancy mask: bit i is set if an item of the band covers strip i of `STRIP_COUNT` across the region. */
  strips = 0;
  /** Number and summed probability of the links inside the band. */
  innerLinks = 0;
  innerProbability = 0;
  /** Prefix and suffix aggregates over the bands: cross-axis extent and item count. */
  lowBefore = 0;
  highBefore = 0;
  countBefore = 0;
  lowAfter = 0;
  highAfter = 0;
  /** Width of the gap before the band; negative where boxes overlap. The remaining fields describe that gap too. */
  gap = 0;
  /** Number and summed probability of the links along the axis that cross the gap. */
  links = 0;
  linkProbability = 0;
  /** Summed probability of the links on the other axis that cross the gap. */
  crossLinkProbability = 0;
  /** Logit of cutting at the gap. */
  score = 0;

  add(start: number, end: number, low: number, high: number): void {
    this.count++;
    if (start < this.start) this.start = start;
    if (end > this.end) this.end = end;
    if (low < this.low) this.low = low;
    if (high > this.high) this.high = high;
  }
}

export const getBandIndex = (item: Item, axis: Axis): number => (axis === 'x' ? item.xBand : item.yBand);

/** Distance from each end of the item to its core. */
const getCoreMargin = (item: Item, isX: boolean): number =>
  (isX ? (item.x1 - item.x0) * X_MARGIN : (item.y1 - item.y0) * Y_MARGIN) | 0;

/** Whether `b`'s core begins after `a`'s ends. */
export const isClear = (a: Item, b: Item, axis: Axis): boolean =>
  (axis === 'x' ? b.x0 - a.x1 : b.y0 - a.y1) + getCoreMargin(a, axis === 'x') + getCoreMargin(b, axis === 'x') > 0;

/** Returns the x positions of gutters that only a few items cross. */
function findCrossedGutters(items: readonly Item[]): number[] {
  let left = GRID_INFINITY;
  let right = -GRID_INFINITY;
  let totalWidth = 0;
  for (const { x0, x1 } of items) {
    left = Math.min(left, x0);
    right = Math.max(right, x1);
    totalWidth += x1 - x0;
  }
  const scale = GUTTER_BINS / (right - left);
  const bins = new Array<number>(GUTTER_BINS + 1).fill(0);
  // Only fully covered bins count. Otherwise the lines on both sides would fill a narrow gutter.
  for (const { x0, x1 } of items) addToProjection(bins, (x0 - left) * scale + 1, (x1 - left) * scale - 1);
  return findValleys(completeProjection(bins), (GUTTER_DEPTH * totalWidth) / (right - left), 1).map(
    (bin) => left + bin / scale,
  );
}

/** Splits the region at every gap between cores and at every gutter, and marks each item with its band. */
export function findBands(region: Region, axis: Axis): Band[] {
  const isX = axis === 'x';
  const sorted = isX ? region.byX : region.byY;
  const gutters = isX && sorted.length >= GUTTER_MIN_ITEMS ? findCrossedGutters(sorted) : undefined;
  // `scratch` holds the suffix minimum of the core starts.
  for (let i = sorted.length - 1, earliest = GRID_INFINITY; i >= 0; i--) {
    const item = sorted[i];
    item.scratch = earliest = Math.min(earliest, (isX ? item.x0 : item.y0) + getCoreMargin(item, isX));
  }
  let band = new Band();
  const bands = [band];
  let coresEnd = -GRID_INFINITY;
  let gutter = 0;
  for (const item of sorted) {
    const { x0, y0, x1, y1 } = item;
    const passed = gutter;
    while (gutters && gutter < gutters.length && 2 * gutters[gutter] <= x0 + x1) gutter++;
    if (band.count > 0 && (item.scratch > coresEnd || gutter > passed)) {
      band = new Band();
      bands.push(band);
    }
    coresEnd = Math.max(coresEnd, (isX ? x1 : y1) - getCoreMargin(item, isX));
    band.totalWidth += x1 - x0;
    if (isX) {
      band.add(x0, x1, y0, y1);
      item.xBand = bands.length - 1;
    } else {
      band.add(y0, y1, x0, x1);
      item.yBand = bands.length - 1;
    }
  }
  return bands;
}

/** Adds a link from band `from` to band `to` to the difference array of the gaps that it crosses. */
function addCrossingLink(
  bands: Band[],
  from: number,
  to: number,
  count: number,
  probability: number,
  crossLinkProbability: number,
): void {
  if (from === to) return;
  const first = bands[Math.min(from, to) + 1];
  first.links += count;
  first.linkProbability += probability;
  first.crossLinkProbability += crossLinkProbability;
  const beyond = Math.max(from, to) + 1;
  if (beyond === bands.length) return;
  bands[beyond].links -= count;
  bands[beyond].linkProbability -= probability;
  bands[beyond].crossLinkProbability -= crossLinkProbability;
}

/** Converts the difference arrays to prefix sums, and computes the gap widths. */
function accumulateBands(bands: Band[]): void {
  let low = GRID_INFINITY;
  let high = -GRID_INFINITY;
  for (let i = bands.length - 1, laterStart = GRID_INFINITY; i >= 0; i--) {
    const band = bands[i];
    band.lowAfter = low = Math.min(low, band.low);
    band.highAfter = high = Math.max(high, band.high);
    band.gap = laterStart = Math.min(laterStart, band.start);
  }
  low = GRID_INFINITY;
  high = -GRID_INFINITY;
  for (let i = 0, earlierEnd = bands[0].start, count = 0; i < bands.length; i++) {
    const band = bands[i];
    band.lowBefore = low = Math.min(low, band.low);
    band.highBefore = high = Math.max(high, band.high);
    band.countBefore = count += band.count;
    band.gap -= earlierEnd;
    earlierEnd = Math.max(earlierEnd, band.end);
    if (i === 0) continue;
    band.links += bands[i - 1].links;
    band.linkProbability += bands[i - 1].linkProbability;
    band.crossLinkProbability += bands[i - 1].crossLinkProbability;
  }
}

function addInnerLink(band: Band, probability: number): void {
  band.innerLinks++;
  band.innerProbability += probability;
}

/** Bit mask of the strips whose centers lie in [from, to]; at least one bit is set. */
function getStripMask(from: number, to: number): number {
  const first = Math.min((from + 0.5) | 0, STRIP_COUNT - 1);
  return (1 << Math.max((to + 0.5) | 0, first + 1)) - (1 << first);
}

const isSeparated = (a: Item, b: Item): boolean => b.node === a.node && (a.xBand !== b.xBand || a.yBand !== b.yBand);

/** Computes the link and occupancy statistics of each band. `node` is a unique id of the region. */
export function measureGaps(region: Region, columns: Band[], rows: Band[], links: Links, node: number): void {
  for (const item of region.byY) item.node = node;
  for (const item of region.byY) {
    const { right, down } = item;
    if (right?.node === node) {
      const probability = links.getRightProbability(item);
      addCrossingLink(columns, item.xBand, right.xBand, 1, probability, 0);
      addCrossingLink(rows, item.yBand, right.yBand, 0, 0, probability);
      if (item.yBand === right.yBand) addInnerLink(rows[item.yBand], probability);
    }
    if (down && isSeparated(item, down)) {
      const probability = links.getDownProbability(item);
      addCrossingLink(rows, item.yBand, down.yBand, 1, probability, 0);
      addCrossingLink(columns, item.xBand, down.xBand, 0, 0, probability);
      if (item.xBand === down.xBand) addInnerLink(columns[item.xBand], probability);
    }
  }
  accumulateBands(columns);
  accumulateBands(rows);
  const { lowAfter: left, highAfter: right } = rows[0];
  const { lowAfter: top, highAfter: bottom } = columns[0];
  const xScale = STRIP_COUNT / (right - left);
  const yScale = STRIP_COUNT / (bottom - top);
  for (const { x0, y0, x1, y1, xBand, yBand } of region.byY) {
    // An axis with one band has no gap to describe.
    if (rows.length > 1) rows[yBand].strips |= getStripMask((x0 - left) * xScale, (x1 - left) * xScale);
    if (columns.length > 1) columns[xBand].strips |= getStripMask((y0 - top) * yScale, (y1 - top) * yScale);
  }
}
