import type { Box } from '../src/index.js';

const at = (x: number, y: number, width: number, height: number): Box => [x, y, x + width, y + height];
const noise = (seed: number): number => Math.abs(Math.sin(seed * 12.9898) * 43758.5453) % 1;

/** Pages of any size that make layout algorithms slow or deep. Each gives box `i` of `count`. */
export const HUGE_PAGES: Record<string, (i: number, count: number) => Box> = {
  identical: () => at(0, 0, 40, 10),
  nested: (i, count) => [i, i, 2 * count - i, 2 * count - i],
  diagonal: (i) => at(12 * i, 12 * i, 10, 10),
  'one row': (i) => at(44 * i, 0, 40, 10),
  'one column': (i) => at(0, 12 * i, 40, 10),
  table: (i) => at(80 * (i % 50), 16 * Math.floor(i / 50), 40, 10),
  'columns of words': (i) => at(44 * (i % 100) + 30 * Math.floor((i % 100) / 10), 12 * Math.floor(i / 100), 40, 10),
  scattered: (i, count) => at(noise(i) * 40 * Math.sqrt(count), noise(i + 0.5) * 40 * Math.sqrt(count), 40, 10),
  // Each cut frees one box and leaves the rest to the other axis.
  staircase: (i, count) =>
    i % 2 ? [6 * i - 6, 6 * i + 6, 6 * i + 4, 6 * count] : [6 * i, 6 * i, 6 * count, 6 * i + 10],
};
