import { buildGapTree } from './gap-tree/build.js';
import type { Model } from './gap-tree/network.js';
import { loadModel } from './gap-tree/network.js';
import { getLeaves, type Tree } from './gap-tree/tree.js';
import { WEIGHTS } from './gap-tree/weights.js';
import { getInputIndices, type Item } from './item.js';
import { buildLayout, buildTreeLayout, type Layout } from './layout.js';
import { type Input, type Options, readCorners, readShapes } from './shapes.js';
import { type DetectedTable, detectTables } from './tables/detect.js';
import { insertTables } from './tables/ordering.js';
import { normalizePage } from './upright.js';

const MODEL = loadModel(WEIGHTS);

type Shapes = readonly (readonly number[])[];

const buildTree = (shapes: Shapes, options: Options, model: Model): Tree =>
  buildGapTree(normalizePage(shapes, options).items, model);

/** The page's tables and the runs of text lines between them, in reading order. */
function analyzeParts(shapes: Shapes, options: Options, model: Model): (DetectedTable | Item[])[] {
  const ruleShapes = options.rules?.map((rule, index) => readCorners(rule, index, 'rule'));
  const { items, rules } = normalizePage(shapes, options, ruleShapes);
  const lines = getLeaves(buildGapTree(items, model));
  const words = items.slice();
  for (const item of items) words[item.source as number] = item;
  return insertTables(lines, detectTables(lines, items, words, rules, options.text), words);
}

/** `textLines` for validated shapes, with the given networks. */
export function computeTextLines(shapes: Shapes, options: Options = {}, model: Model = MODEL): number[][] {
  const parts =
    options.detectTables === false
      ? [getLeaves(buildTree(shapes, options, model))]
      : analyzeParts(shapes, options, model);
  return parts.flatMap((part) =>
    Array.isArray(part)
      ? part.map((line) => getInputIndices([line]))
      : part.cells.flatMap((cell) => cell.phrases.map((phrase) => getInputIndices(phrase.words))),
  );
}

/** The boxes' indices grouped into text lines, in reading order. A line ends at a wide gap or a cell's edge. */
export function textLines<T>(...input: Input<T>): number[][] {
  return computeTextLines(readShapes(...input), input[1]);
}

/** The boxes' indices, in reading order. Boxes may be words, lines or blocks, in any unit. */
export function readingOrder<T>(...input: Input<T>): number[] {
  const order: number[] = [];
  for (const line of textLines(...input)) for (const index of line) order.push(index);
  return order;
}

/** The page's paragraphs and tables, down to the lines of `textLines`. */
export function layoutTree<T>(...input: Input<T>): Layout {
  const shapes = readShapes(...input);
  const options = input[1] ?? {};
  return options.detectTables === false
    ? buildTreeLayout(buildTree(shapes, options, MODEL), shapes)
    : buildLayout(analyzeParts(shapes, options, MODEL), shapes);
}
