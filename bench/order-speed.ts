// Usage: tsx bench/order-speed.ts DIRECTORY [PYTHON]
// Times the built axg-tree beside esearch-ocr on DIRECTORY's sets, and on huge pages. PYTHON has pdfminer.six.
import { execFileSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Box } from '@relayout/axg-tree';
import { loadSets } from '../packages/axg-tree/scripts/pages.js';
import { HUGE_PAGES } from '../packages/axg-tree/test/huge-pages.js';

const require = createRequire(new URL('../packages/axg-tree/', import.meta.url));
// By path, since tsx would resolve the package's name to its source.
const { readingOrder }: typeof import('@relayout/axg-tree') = require('./dist/index.cjs');
const { analyzeLayout }: { analyzeLayout: (lines: unknown[]) => unknown } = require('esearch-ocr');
const [directory, python] = process.argv.slice(2);
// The peers do not detect tables. bench/markdown-speed.ts times that stage.
const TREE_ONLY = { detectTables: false };

/** Each task's fastest time in milliseconds. The tasks take turns, so that all meet the same conditions. */
function measureFastest(rounds: number, tasks: (() => unknown)[]): number[] {
  const best = tasks.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    tasks.forEach((task, i) => {
      const start = performance.now();
      task();
      best[i] = Math.min(best[i], performance.now() - start);
    });
  }
  return best;
}

const asEsearchLine = ([x0, y0, x1, y1]: Box): unknown => ({
  text: 'text',
  mean: 1,
  box: [
    [x0, y0],
    [x1, y0],
    [x1, y1],
    [x0, y1],
  ],
  style: { bg: [255, 255, 255], text: [0, 0, 0] },
});

/** The fastest of three runs, as the others are given their fastest too. */
function measurePdfminer(name: string): number {
  const script = fileURLToPath(new URL('../reference/order_pdfminer.py', import.meta.url));
  const run = (): number => Number(execFileSync(python, [script, join(directory, `${name}.jsonl`)]));
  return Math.min(run(), run(), run());
}

const round = (value: number): number => Number(value.toPrecision(3));

console.table(
  Object.entries(loadSets(directory)).map(([name, pages]) => {
    const lines = pages.map((page) => page.boxes.map(asEsearchLine));
    const boxes = lines.flat().length;
    const [ours, esearch] = measureFastest(Math.min(60, Math.ceil(120_000 / boxes)), [
      () => pages.map((page) => readingOrder(page.boxes, TREE_ONLY)),
      () => lines.map((page) => analyzeLayout(page)),
    ]).map((time) => time / pages.length);
    // pdfminer takes lines, not words.
    const pdfminer = python && !name.endsWith('word') ? measurePdfminer(name) : undefined;
    return {
      set: name,
      boxes: Math.round(boxes / pages.length),
      'ms/page': round(ours),
      esearch: round(esearch),
      'esearch ÷ ours': round(esearch / ours),
      ...(pdfminer && { pdfminer: round(pdfminer), 'pdfminer ÷ ours': round(pdfminer / ours) }),
    };
  }),
);

console.table(
  Object.entries(HUGE_PAGES).map(([name, box]) => {
    const [small, large] = [10_000, 100_000].map((length) => Array.from({ length }, (_, i) => box(i, length)));
    // Ten small pages a round, so that both sizes pay for collecting their garbage.
    const [ten, one] = measureFastest(3, [
      () => Array.from({ length: 10 }, () => readingOrder(small, TREE_ONLY).length),
      () => readingOrder(large, TREE_ONLY),
    ]);
    return {
      page: name,
      '10,000 (ms)': round(ten / 10),
      '100,000 (ms)': round(one),
      ratio: round((10 * one) / ten),
    };
  }),
);
