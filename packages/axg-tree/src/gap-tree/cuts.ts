// Input features of the networks that score candidate cuts.

import type { Axis } from '../item.js';
import { type Band, STRIP_COUNT } from './bands.js';
import type { Page } from './page.js';

/** A region's gaps on one axis, with summary statistics. */
export interface Gaps {
  axis: Axis;
  bands: Band[];
  widest: number;
  /** Minimum and mean, over the gaps, of the link probability that a cut removes. */
  minProbability: number;
  meanProbability: number;
}

export function summarizeGaps(axis: Axis, bands: Band[]): Gaps {
  let widest = 0;
  let minProbability = bands.length > 1 ? Infinity : 0;
  let meanProbability = 0;
  for (let i = 1; i < bands.length; i++) {
    const { gap, linkProbability: linkChance, crossLinkProbability: sideChance } = bands[i];
    widest = Math.max(widest, gap);
    minProbability = Math.min(minProbability, linkChance + sideChance);
    meanProbability += linkChance / (bands.length - 1);
  }
  return { axis, bands, widest, minProbability, meanProbability };
}

function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

/** Counts the runs of empty strips between occupied ones. */
const countChannels = (strips: number): number => countBits(strips & ~(strips << 1)) - 1;

/** Features of the gap between bands `index - 1` (`a`) and `index` (`b`), scaled to be near 1. */
export function computeCutFeatures(gaps: Gaps, index: number, crossAxisGaps: Gaps, page: Page): number[] {
  const { bands } = gaps;
  const a = bands[index - 1];
  const b = bands[index];
  const first = bands[0];
  const last = bands[bands.length - 1];
  const next = index + 1 < bands.length ? bands[index + 1] : undefined;
  const { unit } = page;
  const length = Math.max(1, last.end - first.start);
  const breadth = first.highAfter - first.lowAfter;
  const before = a.strips | bands[Math.max(0, index - 2)].strips;
  const after = b.strips | (next ?? b).strips;
  const cutProbability = b.linkProbability / 100;
  const total = last.countBefore;
  return [
    // The gap.
    b.gap / unit,
    b.gap / unit / 6,
    (4 * b.gap) / Math.min(a.end - a.start, b.end - b.start),
    (30 * b.gap) / (gaps.axis === 'x' ? page.width : page.height),
    (gaps.widest - b.gap) / unit,
    index > 1 ? (b.gap - a.gap) / unit : 0,
    next ? (b.gap - next.gap) / unit : 0,
    // Links that cross the gap.
    b.links / 3,
    cutProbability,
    2 * Math.max(0, cutProbability - 1),
    (2 * cutProbability) / Math.max(1, b.links),
    b.crossLinkProbability / 50,
    (2 * b.links) / Math.min(a.count, b.count),
    a.linkProbability / 100,
    next ? next.linkProbability / 100 : 0,
    gaps.meanProbability / 100,
    // The band on each side.
    (a.count - 1) / 3,
    (b.count - 1) / 3,
    (a.end - a.start) / unit / 6,
    (b.end - b.start) / unit / 6,
    a.totalWidth / a.count / unit / 10,
    b.totalWidth / b.count / unit / 10,
    (4 * (a.low - first.lowAfter)) / breadth,
    (4 * (b.low - first.lowAfter)) / breadth,
    (4 * (first.highAfter - a.high)) / breadth,
    (4 * (first.highAfter - b.high)) / breadth,
    (b.low - a.low) / unit,
    (b.high - a.high) / unit,
    2 * (a.innerLinks - a.innerProbability / 100),
    2 * (b.innerLinks - b.innerProbability / 100),
    a.innerProbability / 50 / a.count,
    b.innerProbability / 50 / b.count,
    // White-space channels that cross the gap or end at it.
    countChannels(before),
    countChannels(after),
    countChannels(before | after),
    (2 * countBits(a.strips & b.strips)) / countBits(a.strips | b.strips),
    (4 * countBits(before ^ after)) / STRIP_COUNT,
    // Aggregates of all bands on each side.
    (2 * b.links) / a.countBefore,
    (2 * b.links) / (total - a.countBefore),
    (a.countBefore - 1) / 8,
    (total - a.countBefore - 1) / 8,
    (3 * Math.max(0, a.end - first.start)) / length,
    (3 * Math.max(0, last.end - b.start)) / length,
    (4 * (b.lowAfter - a.lowBefore)) / breadth,
    (4 * (b.highAfter - a.highBefore)) / breadth,
    (4 * (Math.min(a.highBefore, b.highAfter) - Math.max(a.lowBefore, b.lowAfter))) / breadth,
    // The region, and the gaps on the other axis.
    (bands.length - 2) / 3,
    (crossAxisGaps.bands.length - 1) / 3,
    crossAxisGaps.widest / unit / 2,
    crossAxisGaps.minProbability / 100,
    crossAxisGaps.meanProbability / 100,
    breadth / length,
    (2 * total) / page.byY.length,
    page.typicalWidth / unit / 8,
    (20 * unit) / page.width,
  ];
}
