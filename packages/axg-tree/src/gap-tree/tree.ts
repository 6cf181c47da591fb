// The adaptive gap tree: recursively cuts a region at its highest-scoring gaps.

import type { Axis, Item } from '../item.js';
import { sortByCenter } from '../sort.js';
import { groupIntoRows } from '../valleys.js';
import { type Band, findBands, getBandIndex, isClear, measureGaps, type Region } from './bands.js';
import { type Gaps, summarizeGaps } from './cuts.js';
import type { Links } from './links.js';
import { isSameColumn, isSameRow, type Page } from './page.js';

/**
 * Limits on the depth, and on the total size of all scored regions. Past them a region is sorted into rows, which
 * bounds time and stack depth on any input.
 */
const MAX_DEPTH = 48;
const WORK_PER_PAGE = 50_000;
const WORK_PER_ITEM = 1.5;
/** A row of one item that covers this ratio of the region's width, such as a heading, is always cut out. */
const SPANNING_RATIO = 0.9;
/** Gaps with at least this logit, or within `NEAR_BEST` of the best, are cut together. */
const CONFIDENT_LOGIT = 3;
const NEAR_BEST = 0.2;

/** A split's parts are in reading order: side by side for `x`, one below the other for `y`. */
export type Tree = Item | Split;
export interface Split {
  axis: Axis;
  parts: Tree[];
}

/** Sets the `score` of every band but the first on both axes. */
export type GapScorer = (x: Gaps, y: Gaps, region: Region) => void;

/** Creates a split node. Children that are split on the same axis are flattened into it. */
export function createSplit(axis: Axis, parts: Tree[]): Tree {
  if (parts.length === 1) return parts[0];
  const hasSameAxis = (part: Tree): part is Split => 'parts' in part && part.axis === axis;
  if (!parts.some(hasSameAxis)) return { axis, parts };
  const flat: Tree[] = [];
  for (const part of parts) {
    if (hasSameAxis(part)) for (const inner of part.parts) flat.push(inner);
    else flat.push(part);
  }
  return { axis, parts: flat };
}

/** A row of horizontally overlapping boxes is a stack of lines whose boxes are too tall. */
const asRowOrStack = (row: Item[]): Tree =>
  row.every((item, i) => i === 0 || isClear(row[i - 1], item, 'x'))
    ? createSplit('x', row)
    : createSplit('y', sortByCenter(row, 'y'));

const sortIntoRows = (region: Region): Tree => createSplit('y', groupIntoRows(region.byY).map(asRowOrStack));

function getBestScore({ bands }: Gaps): number {
  let best = -Infinity;
  for (let i = 1; i < bands.length; i++) best = Math.max(best, bands[i].score);
  return best;
}

/** The regions between the gaps that score `threshold` or more. */
function cutRegion(region: Region, axis: Axis, bands: Band[], threshold: number): Region[] {
  const isX = axis === 'x';
  const parts: Region[] = [];
  // A part's items along the axis are a slice of the region's. The cross-axis list is filled by a stable scatter.
  const targetByBand = new Array<{ items: Item[]; count: number }>(bands.length);
  for (let i = 0, firstBand = 0, from = 0, to = 0; i < bands.length; i++) {
    to += bands[i].count;
    if (i + 1 < bands.length && bands[i + 1].score < threshold) continue;
    const along = (isX ? region.byX : region.byY).slice(from, to);
    const across = along.length === 1 ? along : along.slice();
    parts.push(isX ? { byX: along, byY: across } : { byX: across, byY: along });
    const target = { items: across, count: 0 };
    while (firstBand <= i) targetByBand[firstBand++] = target;
    from = to;
  }
  for (const item of isX ? region.byY : region.byX) {
    const target = targetByBand[getBandIndex(item, axis)];
    target.items[target.count++] = item;
  }
  return parts;
}

/** Whether the items, sorted along `axis`, form a single row or a single stack. */
function isChain(sorted: readonly Item[], axis: Axis): boolean {
  for (let i = 1; i < sorted.length; i++) {
    const a = sorted[i - 1];
    const b = sorted[i];
    if (!isClear(a, b, axis) || !(axis === 'x' ? isSameRow(a, b) : isSameColumn(a, b))) return false;
  }
  return true;
}

/** Sets `CONFIDENT_LOGIT` on the gaps around each row that spans `column`. Returns whether there was such a row. */
function markSpanning(rows: Band[], column: Band): boolean {
  const minWidth = SPANNING_RATIO * (column.end - column.start);
  let result = false;
  for (let i = 0; i < rows.length; i++) {
    if (rows[i].count > 1 || rows[i].totalWidth < minWidth) continue;
    result = true;
    rows[i].score = CONFIDENT_LOGIT;
    if (i + 1 < rows.length) rows[i + 1].score = CONFIDENT_LOGIT;
  }
  return result;
}

export function growTree(page: Page, links: Links, scoreGaps: GapScorer): Tree {
  let work = WORK_PER_PAGE + WORK_PER_ITEM * page.byY.length;
  for (const item of page.byY) item.node = 0;
  let node = 0;
  const growParts = (region: Region, axis: Axis, bands: Band[], threshold: number, depth: number): Tree =>
    createSplit(
      axis,
      cutRegion(region, axis, bands, threshold).map((part) => grow(part, depth + 1)),
    );

  const grow = (region: Region, depth: number): Tree => {
    if (region.byY.length === 1) return region.byY[0];
    if (isChain(region.byX, 'x')) return { axis: 'x', parts: region.byX };
    if (isChain(region.byY, 'y')) return { axis: 'y', parts: region.byY };
    if (depth === MAX_DEPTH || work < region.byY.length) return sortIntoRows(region);
    work -= region.byY.length;
    const columns = findBands(region, 'x');
    const rows = findBands(region, 'y');
    const gapCount = columns.length + rows.length - 2;
    if (gapCount === 0) return sortIntoRows(region);
    if (gapCount === 1)
      return rows.length > 1 ? growParts(region, 'y', rows, 0, depth) : growParts(region, 'x', columns, 0, depth);
    if (columns.length === 1 && markSpanning(rows, columns[0]))
      return growParts(region, 'y', rows, CONFIDENT_LOGIT, depth);

    measureGaps(region, columns, rows, links, ++node);
    const x = summarizeGaps('x', columns);
    const y = summarizeGaps('y', rows);
    scoreGaps(x, y, region);
    const gaps = getBestScore(x) > getBestScore(y) ? x : y;
    return growParts(region, gaps.axis, gaps.bands, Math.min(CONFIDENT_LOGIT, getBestScore(gaps) - NEAR_BEST), depth);
  };
  return grow({ byX: page.byX, byY: page.byY }, 0);
}

/** The tree's items, in reading order. */
export function getLeaves(tree: Tree, result: Item[] = []): Item[] {
  if ('parts' in tree) for (const part of tree.parts) getLeaves(part, result);
  else result.push(tree);
  return result;
}
