// Usage: tsx bench/markdown-speed.ts PYTHON PDF...
// CPU time of PDF to Markdown beside pdfplumber's text and tables, and its growth with the number of table cells.
// PYTHON has pdfplumber. Imports are not timed on either side. The PDFs need a text layer.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import type { Document, Word } from '@relayout/document';
import { renderMarkdown } from '@relayout/layout';
import { readDocument } from '@relayout/readers';

const COLUMN_COUNT = 10;
const [python, ...paths] = process.argv.slice(2);

/** User and system time of all threads, in milliseconds. */
async function measureCpuTime(task: () => unknown): Promise<number> {
  const start = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(start);
  return Math.round((user + system) / 1000);
}

/** One page with one table. */
function createTableDocument(cellCount: number): Document {
  const words = Array.from({ length: cellCount }, (_, i): Word => {
    const [x, y] = [70 * (i % COLUMN_COUNT), 14 * Math.floor(i / COLUMN_COUNT)];
    const text = String((i * 7919) % 100_003);
    return { text, box: [x + 40 - 5 * text.length, y, x + 40, y + 10] };
  });
  return { pages: [{ width: 70 * COLUMN_COUNT, height: (14 * cellCount) / COLUMN_COUNT, words }] };
}

let pageCount = 0;
async function convertAll(): Promise<void> {
  pageCount = 0;
  for (const path of paths) {
    const document = await readDocument(path);
    pageCount += document.pages.length;
    renderMarkdown(document);
  }
}

await readDocument(paths[0]);
const ours = [await measureCpuTime(convertAll), await measureCpuTime(convertAll), await measureCpuTime(convertAll)];
const script = fileURLToPath(new URL('../reference/tables_pdfplumber.py', import.meta.url));
const peer = Number(execFileSync(python, [script, ...paths], { stdio: ['ignore', 'pipe', 'ignore'] }));
console.log(`${paths.length} files, ${pageCount} pages; pdfplumber: ${peer} ms`);
for (const [pass, time] of ours.entries())
  console.log(`pass ${pass + 1}: ${time} ms, ${(peer / time).toFixed(1)} times as fast`);

for (const cellCount of [500, 5000]) {
  const [small, large] = [cellCount, 10 * cellCount].map(createTableDocument);
  let [smallTime, largeTime] = [Infinity, Infinity];
  for (let round = 0; round < 3; round++) {
    // Ten small tables a round, so that both sizes pay for garbage collection.
    smallTime = Math.min(
      smallTime,
      (await measureCpuTime(() => Array.from({ length: 10 }, () => renderMarkdown(small)))) / 10,
    );
    largeTime = Math.min(largeTime, await measureCpuTime(() => renderMarkdown(large)));
  }
  console.log(
    `${cellCount} cells: ${smallTime} ms; ten times as many: ${largeTime} ms (${(largeTime / smallTime).toFixed(1)}×)`,
  );
}
