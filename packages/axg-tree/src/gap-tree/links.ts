// Joins words into lines, and predicts the probability that a line's successor is its right or lower neighbor.
import { height, type Item, mergeItems, width, yOverlap } from '../item.js';
import { sortByCenter } from '../sort.js';
import type { Model, Network } from './network.js';
import { analyzePage, getCoverage, isSameRow, type Page } from './page.js';

/** Distance to a missing neighbor. Its softsign is close to 1. */
const MISSING_DISTANCE = 50;
/** Largest gap, in box heights, between two words of a line. */
const MAX_WORD_SPACE = 1.2;
/** Two boxes whose aspect ratios both exceed this are treated as lines, not words. */
const LINE_LENGTH = 12;
/** Two boxes that are both wider than this ratio of the page may be in different columns, and are not joined. */
const COLUMN_WIDTH_RATIO = 0.16;
/** A line that ends flush with this many others is justified. */
const JUSTIFIED_LINES = 3;
/** Limits for joining without the network: gap over the median space, height ratio, and vertical overlap ratio. */
const PLAIN_SPACE = 1.3;
const PLAIN_SIZE_RATIO = 2.5;
const PLAIN_OVERLAP = 0.7;
/** A page whose heights spread more than this holds blocks, not words. */
const PLAIN_HEIGHT_SPREAD = 2;
/** Gaps narrower than this many box heights are never gutters. */
const TIGHT_SPACE = 0.65;
/** Logit threshold for joining. A missed join can be repaired after the tree is built; a wrong one cannot. */
const JOIN_LOGIT = 1;
/** If a smaller ratio of the boxes have a join candidate, the input is lines or blocks. */
const MIN_WORD_RATIO = 0.25;

const getSpaceRight = (item: Item, size: number): number =>
  item.right ? (item.right.x0 - item.x1) / size : MISSING_DISTANCE;
const getSpaceLeft = (item: Item, size: number): number =>
  item.left ? (item.x0 - item.left.x1) / size : MISSING_DISTANCE;
const getSpaceAbove = (item: Item, size: number): number =>
  item.up ? (item.y0 - item.up.y1) / size : MISSING_DISTANCE;
const getSpaceBelow = (item: Item, size: number): number =>
  item.down ? (item.down.y0 - item.y1) / size : MISSING_DISTANCE;

/** Features of the gap between `a` and its right neighbor `b`. Lengths are in box heights, scaled to be near 1. */
export function computeRightFeatures(a: Item, b: Item, page: Page): number[] {
  const size = Math.min(height(a), height(b));
  const gap = (b.x0 - a.x1) / size;
  const narrower = Math.min(width(a), width(b));
  return [
    // The pair.
    gap,
    gap / 8,
    gap - page.typicalSpace / size,
    (2 * (b.y0 - a.y0)) / size,
    (2 * (b.y1 - a.y1)) / size,
    (4 * Math.abs(b.y1 - a.y1)) / size,
    (height(b) - height(a)) / size,
    size / page.unit - 1,
    width(a) / size / 8,
    width(b) / size / 8,
    (3 * width(a)) / page.width,
    (3 * width(b)) / page.width,
    page.typicalWidth / page.unit / 8,
    page.heightSpread - 1,
    (20 * size) / page.width,
    (3 * (b.x0 - page.left)) / page.width - 1.5,
    b.left === a ? 1 : 0,
    // Columns of text are alike in width, and their gutter is narrow beside them.
    (6 * Math.abs(width(b) - width(a))) / narrower,
    (3 * (b.x0 - a.x1)) / narrower,
    // The rest of the row.
    getSpaceLeft(a, size) / 2,
    getSpaceRight(b, size) / 2,
    a.left ? width(a.left) / size / 8 : 0,
    b.right ? width(b.right) / size / 8 : 0,
    // Continuation of the gap above and below, as in a gutter.
    b.flushLeftAbove / 2,
    b.flushLeftBelow / 2,
    (b.flushRightAbove + b.flushRightBelow) / 4,
    (a.flushRightAbove + a.flushRightBelow) / 4,
    a.flushLeftAbove / 2,
    a.flushLeftBelow / 2,
    b.up ? getSpaceLeft(b.up, size) : 0,
    b.down ? getSpaceLeft(b.down, size) : 0,
    b.up ? (2 * Math.abs(b.up.x0 - b.x0)) / size : MISSING_DISTANCE,
    b.down ? (2 * Math.abs(b.down.x0 - b.x0)) / size : MISSING_DISTANCE,
    a.up ? (a.up.x1 - a.x1) / size : 0,
    a.down ? (a.down.x1 - a.x1) / size : 0,
    2 * (getCoverage(page, (a.x1 + b.x0) / 2) - 1),
    2 * (getCoverage(page, (a.x0 + a.x1) / 2) - 1),
    2 * (getCoverage(page, (b.x0 + b.x1) / 2) - 1),
    // Row alignment of the two sides, as in a table.
    getSpaceAbove(a, size),
    getSpaceAbove(b, size),
    getSpaceBelow(a, size),
    getSpaceBelow(b, size),
    a.down && a.down.right === b.down ? 1 : 0,
    a.up && a.up.right === b.up ? 1 : 0,
    a.down ? width(a.down) / size / 8 : 0,
    b.down ? width(b.down) / size / 8 : 0,
  ];
}

/** Features of the gap between `a` and its lower neighbor `b`. */
export function computeDownFeatures(a: Item, b: Item, page: Page, links: Links): number[] {
  const size = Math.min(height(a), height(b));
  const gap = (b.y0 - a.y1) / size;
  return [
    // The pair.
    2 * gap,
    gap / 3,
    (b.x0 - a.x0) / size,
    (b.x1 - a.x1) / size / 2,
    (2 * Math.abs(b.x0 - a.x0)) / size,
    Math.abs(b.x0 + b.x1 - a.x0 - a.x1) / size,
    (height(b) - height(a)) / size,
    width(a) / size / 8,
    width(b) / size / 8,
    (3 * width(a)) / page.width,
    page.typicalWidth / page.unit / 8,
    b.up === a ? 1 : 0,
    // The rest of the column.
    getSpaceAbove(a, size) - gap,
    getSpaceBelow(b, size) - gap,
    a.flushLeftAbove / 2,
    b.flushLeftBelow / 2,
    // Competing links along the two rows.
    a.right ? links.getRightProbability(a) / 50 : -1,
    b.right ? links.getRightProbability(b) / 50 : -1,
    a.left ? links.getRightProbability(a.left) / 50 : -1,
    b.left ? links.getRightProbability(b.left) / 50 : -1,
    getSpaceRight(a, size) / 4,
    getSpaceLeft(b, size) / 4,
    a.right && a.right.down === b ? 1 : 0,
    a.left && a.left.down === b.left ? 1 : 0,
    a.right ? getSpaceBelow(a.right, size) - gap : 0,
    b.left ? getSpaceAbove(b.left, size) - gap : 0,
  ];
}

/** Whether `b` follows `a` on its row after no more than the space between two words. */
export const isWordSpace = (a: Item, b: Item): boolean =>
  b.x0 - a.x1 <= MAX_WORD_SPACE * Math.max(height(a), height(b)) && isSameRow(a, b);

/** Whether `a` and `b` are short boxes of uniform height whose gap is close to the line spacing, and so are words. */
function isTightSpace(a: Item, b: Item, page: Page): boolean {
  if (!page.isOneSize) return false;
  const size = height(a);
  const rowSpace = Math.min(getSpaceAbove(a, size), getSpaceBelow(a, size));
  return (
    Math.max(width(a), width(b)) < LINE_LENGTH * size &&
    rowSpace < 2 &&
    (b.x0 - a.x1) / size < Math.min(TIGHT_SPACE, 1.6 * rowSpace)
  );
}

/** Returns the item's right neighbor if the two could be words of one line. */
export function getJoinCandidate(item: Item, page: Page): Item | undefined {
  const next = item.right;
  if (next?.left !== item) return undefined;
  const size = Math.max(height(item), height(next));
  const areLines = Math.min(width(item), width(next)) > Math.min(LINE_LENGTH * size, COLUMN_WIDTH_RATIO * page.width);
  return isWordSpace(item, next) && (!areLines || isTightSpace(item, next, page)) ? next : undefined;
}

/** Whether the gap is a typical word space that is not aligned with a gap above or below. */
function isPlainSpace(a: Item, b: Item, page: Page): boolean {
  const size = Math.min(height(a), height(b));
  return (
    b.x0 - a.x1 <= Math.min(PLAIN_SPACE * page.typicalSpace, size) &&
    a.flushRightAbove + a.flushRightBelow < 2 &&
    b.flushLeftAbove + b.flushLeftBelow < 2 &&
    Math.max(height(a), height(b)) < PLAIN_SIZE_RATIO * page.unit &&
    yOverlap(a, b) > PLAIN_OVERLAP * size &&
    page.heightSpread < PLAIN_HEIGHT_SPREAD
  );
}

/** Joins the page's words into lines. A page of lines or blocks is returned unchanged. */
export function joinWords(page: Page, network: Network): Page {
  let candidates = 0;
  for (const item of page.byY) if (getJoinCandidate(item, page)) candidates++;
  if (candidates < MIN_WORD_RATIO * page.byY.length) return page;
  // `scratch` is 1 if the word is joined to its right neighbor.
  for (const item of page.byY) {
    const next = getJoinCandidate(item, page);
    const isJoined =
      next &&
      (isPlainSpace(item, next, page) ||
        isTightSpace(item, next, page) ||
        network.score(computeRightFeatures(item, next, page)) > JOIN_LOGIT);
    item.scratch = isJoined ? 1 : 0;
  }
  const lines: Item[] = [];
  for (const first of page.byY) {
    if (first.left?.scratch && first.left.right === first) continue;
    const words = [first];
    for (let word = first; word.scratch && word.right; word = word.right) words.push(word.right);
    lines.push(mergeItems(words));
  }
  return lines.length === page.byY.length ? page : analyzePage(sortByCenter(lines, 'y'));
}

const isInProse = (line: Item): boolean =>
  width(line) > LINE_LENGTH * height(line) && line.flushRightAbove + line.flushRightBelow >= JUSTIFIED_LINES;

/** Whether `a` and `b` are both lines of justified prose, and so in different columns. */
export const isGutter = (a: Item, b: Item): boolean => isInProse(a) && isInProse(b);

const logitToPercent = (logit: number): number => (100 / (1 + Math.exp(-logit)) + 0.5) | 0;

/** Lazily computed probabilities, in percent, that a line's successor is its right or lower neighbor. */
export class Links {
  constructor(
    private readonly page: Page,
    private readonly model: Model,
  ) {}

  getRightProbability(item: Item): number {
    if (item.rightProbability < 0 && item.right) {
      item.rightProbability = isGutter(item, item.right)
        ? 0
        : logitToPercent(this.model.right.score(computeRightFeatures(item, item.right, this.page)));
    }
    return item.rightProbability;
  }

  getDownProbability(item: Item): number {
    if (item.downProbability < 0 && item.down) {
      item.downProbability = logitToPercent(
        this.model.down.score(computeDownFeatures(item, item.down, this.page, this)),
      );
    }
    return item.downProbability;
  }
}
