import { type Box, getHeight, getWidth } from '@relayout/document';
import { getBoxCenter } from '../preprocessing/homography.js';
import type { RotatedRect } from './rotated-rect.js';

/** Rules that are closer together than this, in line heights, form a comb field, which holds one value. */
const MIN_CELL_WIDTH = 1.5;
/** A narrower part, in line heights, is only the detector's margin. */
const MIN_PART_WIDTH = 0.3;

/** Splits a line at the vertical rules that cross it. Otherwise, the recognizer reads the rule between two cells as 1. */
export function splitAtRules(rect: RotatedRect, rules: readonly Box[]): RotatedRect[] {
  const { center, width, height, degrees } = rect;
  const [cos, sin] = [Math.cos((degrees * Math.PI) / 180), Math.sin((degrees * Math.PI) / 180)];
  const crossings = rules
    .filter((rule) => getHeight(rule) > Math.max(getWidth(rule), height))
    .map((rule) => ({ rule, offset: (getBoxCenter(rule)[0] - center[0]) / cos }))
    .filter(({ rule, offset }) => {
      const y = center[1] + offset * sin;
      return Math.abs(offset) < width / 2 && rule[1] < y - 0.3 * height && rule[3] > y + 0.3 * height;
    })
    .sort((a, b) => a.offset - b.offset)
    .filter(({ offset }, i, all) =>
      [all[i - 1], all[i + 1]].every((other) => !other || Math.abs(other.offset - offset) > MIN_CELL_WIDTH * height),
    );
  if (crossings.length === 0) return [rect];
  const getRadius = (rule: Box): number => Math.min(getWidth(rule) / 2, 0.1 * height);
  const starts = [-width / 2, ...crossings.map(({ rule, offset }) => offset + getRadius(rule))];
  const ends = [...crossings.map(({ rule, offset }) => offset - getRadius(rule)), width / 2];
  return starts.flatMap((start, i): RotatedRect[] => {
    const middle = (start + ends[i]) / 2;
    if (ends[i] - start < MIN_PART_WIDTH * height) return [];
    return [{ ...rect, width: ends[i] - start, center: [center[0] + middle * cos, center[1] + middle * sin] }];
  });
}
