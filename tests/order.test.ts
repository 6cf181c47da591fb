import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { runInNewContext } from 'node:vm';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));
const built = (file) => path(`../packages/axg-tree/dist/${file}`);
const LOWER_THEN_UPPER = [
  [0, 20, 50, 30],
  [0, 0, 50, 10],
];

describe('the built axg-tree', () => {
  test.each(['index.js', 'index.cjs'])('%s is under 25 kB gzipped', (file) => {
    expect(gzipSync(readFileSync(built(file))).length).toBeLessThan(25_000);
  });

  test('loads by name as CommonJS', () => {
    const { readingOrder } = createRequire(built('index.cjs'))('@relayout/axg-tree');
    expect(readingOrder(LOWER_THEN_UPPER)).toEqual([1, 0]);
  });

  test("runs with none of Node's globals", () => {
    const module = { exports: {} };
    runInNewContext(readFileSync(built('index.cjs'), 'utf8'), { module });
    expect([...module.exports.readingOrder(LOWER_THEN_UPPER)]).toEqual([1, 0]);
  });

  // A regression test only. Held-out accuracy is measured by bench/order-quality.ts.
  test.runIf(process.env.RELAYOUT_FULL_TESTS)('scores 86 or more on the pages that its weights were fitted on', () => {
    const report = execFileSync(process.execPath, [path('../../shared/order/score.mjs'), built('index.js')]).toString();
    expect(Number(/^mean ([\d.]+);/m.exec(report)[1])).toBeGreaterThanOrEqual(86);
  });
});
