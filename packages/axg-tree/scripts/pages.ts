// Labeled pages and their augmentations.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { type Box, getBoundingBox } from '../src/shapes.js';
import { quantile } from '../src/statistics.js';
import type { Random } from './random.js';

/** Boxes, and the pairs `[i, j]` in which box `j` is read right after box `i`. */
export interface LabeledPage {
  boxes: Box[];
  edges: [number, number][];
}

/** Every `NAME.jsonl` in the directory, by name. Each line is a page. */
export function loadSets(directory: string): Record<string, LabeledPage[]> {
  const files = readdirSync(directory).filter((file) => file.endsWith('.jsonl'));
  const readLines = (file: string): string[] => readFileSync(join(directory, file), 'utf8').trim().split('\n');
  return Object.fromEntries(
    files.sort().map((file) => [basename(file, '.jsonl'), readLines(file).map((line) => JSON.parse(line))]),
  );
}

const getHeight = (box: Box): number => box[3] - box[1];

/** Whether `b` lies to the right of `a` on the same row. */
export const continuesRow = (a: Box, b: Box): boolean =>
  b[0] > a[0] && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > 0.3 * Math.min(getHeight(a), getHeight(b));

/**
 * Each box's successor, or -1. Forms label a table both across and down, and one sequence cannot follow both,
 * so links along a row are chosen first, then the shortest.
 */
export function getSuccessors({ boxes, edges }: LabeledPage): Int32Array {
  const next = new Int32Array(boxes.length).fill(-1);
  const taken = new Set<number>();
  const isAcross = ([i, j]: [number, number]): number =>
    Number(continuesRow(boxes[i], boxes[j]) || boxes[j][0] > boxes[i][2]);
  const distance = ([i, j]: [number, number]): number =>
    Math.hypot(boxes[j][0] - boxes[i][0], boxes[j][1] - boxes[i][1]);
  for (const [i, j] of edges.toSorted((a, b) => isAcross(b) - isAcross(a) || distance(a) - distance(b))) {
    if (next[i] >= 0 || taken.has(j)) continue;
    next[i] = j;
    taken.add(j);
  }
  return next;
}

/** Rotates the page by `degrees`, and replaces each box with its axis-aligned bounding box. */
export function rotatePage(page: LabeledPage, degrees: number): LabeledPage {
  const cos = Math.cos((degrees * Math.PI) / 180);
  const sin = Math.sin((degrees * Math.PI) / 180);
  const turn = (x: number, y: number): number[] => [x * cos - y * sin, x * sin + y * cos];
  const boxes = page.boxes.map(([x0, y0, x1, y1]) =>
    getBoundingBox([turn(x0, y0), turn(x1, y0), turn(x1, y1), turn(x0, y1)]),
  );
  return { ...page, boxes };
}

/** Simulates another typeface and OCR engine: stretches the page and jitters the box padding. */
export function jitterPage(page: LabeledPage, random: Random): LabeledPage {
  const stretch = Math.exp(random.uniform(-0.3, 0.3));
  const unit = quantile(page.boxes.map(getHeight), 0.25);
  const padding = random.uniform(-0.1, 0.1);
  const boxes = page.boxes.map((box): Box => {
    const pad = (): number => Math.min(unit, getHeight(box)) * (padding + random.uniform(-0.05, 0.05));
    return [box[0] * stretch - pad(), box[1] - pad(), box[2] * stretch + pad(), box[3] + pad()];
  });
  return { ...page, boxes };
}

/** The page with each run of successive boxes for which `belong` holds made into one box. */
function mergeSuccessors(page: LabeledPage, belong: (a: Box, b: Box) => boolean): LabeledPage {
  const next = getSuccessors(page).map((j, i) => (j >= 0 && belong(page.boxes[i], page.boxes[j]) ? j : -1));
  const followers = new Set(next);
  const groupIndices: number[] = [];
  const boxes: Box[] = [];
  for (const first of page.boxes.keys()) {
    if (followers.has(first)) continue;
    const members: Box[] = [];
    for (let i = first; i >= 0; i = next[i]) {
      members.push(page.boxes[i]);
      groupIndices[i] = boxes.length;
    }
    boxes.push(getBoundingBox(members));
  }
  const edges = page.edges.map(([i, j]): [number, number] => [groupIndices[i], groupIndices[j]]);
  return { boxes, edges: edges.filter(([i, j]) => i !== j) };
}

export const convertToLines = (words: LabeledPage): LabeledPage =>
  mergeSuccessors(words, (a, b) => continuesRow(a, b) && b[0] - a[2] < 1.5 * getHeight(a));

/** Paragraphs, roughly: a line runs on into the next if it is close, flush on the left and not short. */
export const convertToBlocks = (lines: LabeledPage): LabeledPage =>
  mergeSuccessors(lines, (a, b) => {
    const size = getHeight(a);
    return b[1] > a[1] && b[1] - a[3] < 0.6 * size && Math.abs(b[0] - a[0]) < 0.7 * size && b[2] - a[2] < size;
  });

/** The page with its lines broken into synthetic words. */
export function convertToWords(lines: LabeledPage, random: Random): LabeledPage {
  const boxes: Box[] = [];
  const edges: [number, number][] = [];
  const ends = lines.boxes.map(([x0, y0, x1, y1]) => {
    const size = y1 - y0;
    const space = size * random.uniform(0.15, 0.5);
    const first = boxes.length;
    for (let left = x0; ;) {
      const right = left + size * random.uniform(0.7, 4.5);
      const isLast = right + space + 0.5 * size >= x1;
      boxes.push([left, y0 + size * random.uniform(0, 0.2), isLast ? x1 : right, y1 - size * random.uniform(0, 0.2)]);
      if (isLast) return [first, boxes.length - 1];
      edges.push([boxes.length - 1, boxes.length]);
      left = right + space;
    }
  });
  for (const [i, j] of lines.edges) edges.push([ends[i][1], ends[j][0]]);
  return { boxes, edges };
}
