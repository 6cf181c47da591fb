// Usage: tsx bench/order-quality.ts DIRECTORY skew | held-out-pages | held-out-sets [DIRECTORY_TO_FIT_ON_TOO]
// Successor accuracy on DIRECTORY's sets: under skew, or with weights fitted again without the pages that are scored.
import { type Box, readingOrder } from '@relayout/axg-tree';
import { successorAccuracy } from '@relayout/eval';
import { fitWeights } from '../packages/axg-tree/scripts/fit.js';
import { continuesRow, type LabeledPage, loadSets, rotatePage } from '../packages/axg-tree/scripts/pages.js';
import { loadModel } from '../packages/axg-tree/src/gap-tree/network.js';
import { computeTextLines } from '../packages/axg-tree/src/order.js';

const FOLDS = 3;
const [directory, experiment, extraDirectory] = process.argv.slice(2);
const sets = Object.entries(loadSets(directory));

type Order = (boxes: Box[]) => number[];

/** The order under weights fitted to the pages that `keep` accepts. */
function refitOrder(keep: (set: string, page: number) => boolean): Order {
  const kept = sets.map(([name, pages]) => [name, pages.filter((_, i) => keep(name, i))]);
  const model = loadModel(fitWeights({ ...Object.fromEntries(kept), ...(extraDirectory && loadSets(extraDirectory)) }));
  return (boxes) => computeTextLines(boxes, { detectTables: false }, model).flat();
}

/** Sets of words count line breaks only. Pages are turned clockwise and anticlockwise by turns. */
function score(name: string, pages: LabeledPage[], degrees: number, orderFor: (page: number) => Order): number {
  const scored = pages.map((page, i) => ({
    order: orderFor(i)(rotatePage(page, i % 2 ? -degrees : degrees).boxes),
    edges: page.edges.filter(([a, b]) => !name.endsWith('word') || !continuesRow(page.boxes[a], page.boxes[b])),
  }));
  return 100 * successorAccuracy(scored);
}

function report(angles: number[], orderFor: (set: string, page: number) => Order): void {
  const rows = sets.map(([name, pages]) => angles.map((angle) => score(name, pages, angle, (i) => orderFor(name, i))));
  const means = angles.map((_, column) => rows.reduce((sum, row) => sum + row[column], 0) / rows.length);
  const print = (name: string, cells: string[]): void => console.log(name.padEnd(14), cells.join('\t'));
  print(
    'set',
    angles.map((angle) => `${angle}°`),
  );
  for (const [i, row] of [...rows, means].entries())
    print(
      sets[i]?.[0] ?? 'mean',
      row.map((value) => value.toFixed(1)),
    );
}

if (experiment === 'skew') report([0, 1, 2, 3, 4, 5], () => readingOrder);
else if (experiment === 'held-out-pages') {
  const orders = Array.from({ length: FOLDS }, (_, fold) => refitOrder((_set, page) => page % FOLDS !== fold));
  report([0, 3], (_set, page) => orders[page % FOLDS]);
} else if (experiment === 'held-out-sets') {
  // Sets that show the same pages share the first part of their names.
  const source = (set: string): string => set.split('-')[0];
  const sources = new Set(sets.map(([name]) => source(name)));
  const orders = Object.fromEntries([...sources].map((left) => [left, refitOrder((set) => source(set) !== left)]));
  report([0, 3], (set) => orders[source(set)]);
} else throw new Error('expected skew, held-out-pages or held-out-sets');
