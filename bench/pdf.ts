// Measures the CPU time of reading born-digital PDFs, and lists the words of `pdftotext` that are not read whole.
// Usage: pnpm script bench/pdf.ts FILE.pdf...
// RELAYOUT_READERS may name another build's entry point, to compare versions. OCR results come from the cache.
import { execFileSync } from 'node:child_process';

const ROUNDS = 5;

const { readDocument }: typeof import('@relayout/readers') = await import(
  process.env.RELAYOUT_READERS ?? '@relayout/readers'
);
const paths = process.argv.slice(2);

let wordCount = 0;
let missingCount = 0;
let pageCount = 0;
for (const path of paths) {
  const { pages } = await readDocument(path);
  const wordsByText = Map.groupBy(
    pages.flatMap(({ words }) => words),
    ({ text }) => text.normalize('NFKC'),
  );
  const listing = execFileSync('pdftotext', ['-cropbox', path, '-'], { encoding: 'utf8', stdio: 'pipe' });
  const expected = listing.normalize('NFKC').match(/\S+/g) ?? [];
  const missing = expected.filter((text) => !wordsByText.get(text)?.pop());
  if (missing.length > 0) console.log(`${path}: ${missing.join(' ')}`);
  wordCount += expected.length;
  missingCount += missing.length;
  pageCount += pages.length;
}
console.log(`${wordCount - missingCount} of ${wordCount} words agree`);

const milliseconds: number[] = [];
for (let round = 0; round < ROUNDS; round++) {
  const start = process.cpuUsage();
  for (const path of paths) await readDocument(path);
  const { user, system } = process.cpuUsage(start);
  milliseconds.push((user + system) / 1000 / pageCount);
}
console.log(
  `${pageCount} pages; CPU milliseconds per page: ${milliseconds.map((value) => value.toFixed(1)).join(', ')}`,
);
