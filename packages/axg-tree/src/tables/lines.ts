// Groups phrases into lines that run across all columns.
import { getBounds, height, type Rect } from '../item.js';
import { compareTopDown } from '../sort.js';
import { median } from '../statistics.js';
import type { Phrase } from './phrases.js';

/** Phrases whose centers are within this many text heights are on one line. */
const LINE_TOLERANCE = 0.4;

/** The phrases on one baseline, from left to right. A table row has one or more lines. */
export interface PhraseLine extends Rect {
  phrases: Phrase[];
}

export const getCenterX = (rect: Rect): number => (rect.x0 + rect.x1) / 2;
export const getCenterY = (rect: Rect): number => (rect.y0 + rect.y1) / 2;

/** The white space between two stacked rectangles, in either order, in text heights. */
export const getVerticalGap = (a: Rect, b: Rect): number =>
  (2 * Math.max(b.y0 - a.y1, a.y0 - b.y1)) / (height(a) + height(b));

/** Whether `a` and `b` share a left edge, a right edge or a center, within `tolerance`. */
export const isAligned = (a: Rect, b: Rect, tolerance: number): boolean =>
  Math.min(Math.abs(a.x0 - b.x0), Math.abs(a.x1 - b.x1), Math.abs(getCenterX(a) - getCenterX(b))) < tolerance;

export function groupIntoLines(phrases: readonly Phrase[]): PhraseLine[] {
  const groups: Phrase[][] = [];
  for (const phrase of phrases.toSorted(compareTopDown)) {
    const first = groups.at(-1)?.[0];
    const tolerance = first ? LINE_TOLERANCE * Math.max(height(first), height(phrase)) : 0;
    if (first && getCenterY(phrase) - getCenterY(first) < tolerance) groups[groups.length - 1].push(phrase);
    else groups.push([phrase]);
  }
  return groups.map((group) => ({
    ...getBounds(group),
    y0: median(group.map((phrase) => phrase.y0)),
    y1: median(group.map((phrase) => phrase.y1)),
    phrases: group.sort((a, b) => a.x0 - b.x0),
  }));
}
