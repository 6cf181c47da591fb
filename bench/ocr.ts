// Accuracy and speed of an OCR engine on a FUNSD split or on SROIE's images. Model loading is not timed.
// Usage: pnpm script bench/ocr.ts DIRECTORY [--engine paddleocr|tesseract|rapidocr|tesseract-plain|tesseract-sparse]
//        [--every N] [--python PYTHON]
// Run it under `taskset -c 0` for one thread. `rapidocr` needs that package and onnxruntime in PYTHON.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { join, parse, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { isBlank, type Word } from '@relayout/document';
import { parseIcdar, readDocument, splitLine } from '@relayout/readers';
import { listOcrEngines } from '@relayout/readers/ocr';
import { mapPages } from '@relayout/utils/node';
import { computeOcrMetrics } from './ocr-metrics.js';

const WARMUP_IMAGE = 'packages/readers/test/fixtures/invoice.png';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    engine: { type: 'string', default: 'tesseract' },
    every: { type: 'string', default: '1' },
    python: { type: 'string', default: 'python3' },
  },
});
const [directory = '../shared/data/funsd/dataset/testing_data'] = positionals;

interface Run {
  pages: Word[][];
  cpuSeconds: number;
  wallSeconds: number;
}

async function timeRecognition(paths: string[], recognize: (path: string) => Promise<Word[]>): Promise<Run> {
  await recognize(WARMUP_IMAGE);
  const [cpuStart, wallStart] = [process.cpuUsage(), performance.now()];
  const pages = await mapPages(paths.length, (index) => recognize(paths[index]));
  const { user, system } = process.cpuUsage(cpuStart);
  return { pages, cpuSeconds: (user + system) / 1e6, wallSeconds: (performance.now() - wallStart) / 1e3 };
}

/** Runs tesseract.js with its own layout analysis, on pages upscaled by `scale`. */
async function runWholePageTesseract(paths: string[], scale: number, segmentationMode: string): Promise<Run> {
  const require = createRequire(resolve('packages/readers/package.json'));
  const langPath = join(require.resolve('@tesseract.js-data/eng'), '../4.0.0_best_int');
  const worker = await require('tesseract.js').createWorker('eng', 1, { langPath, cacheMethod: 'none' });
  await worker.setParameters({
    tessedit_pageseg_mode: segmentationMode,
    user_defined_dpi: `${100 * scale}`,
    debug_file: '/dev/null',
  });
  return timeRecognition(paths, async (path) => {
    const image = require('sharp')(path);
    const png = await image
      .resize(scale * (await image.metadata()).width)
      .png({ compressionLevel: 0 })
      .toBuffer();
    const tsv: string = (await worker.recognize(png, {}, { text: false, tsv: true })).data.tsv;
    return tsv.split('\n').flatMap((row) => {
      const cells = row.split('\t');
      const [x, y, width, height] = cells.slice(6, 10).map((cell) => Number(cell) / scale);
      return cells[0] === '5' ? { text: cells[11], box: [x, y, x + width, y + height] } : [];
    });
  }).finally(() => worker.terminate());
}

async function runRapidOcr(paths: string[]): Promise<Run> {
  const args = ['reference/ocr_rapidocr.py', String(availableParallelism()), ...paths];
  const { pages, ...seconds } = JSON.parse(execFileSync(values.python, args, { encoding: 'utf8', maxBuffer: 2 ** 28 }));
  const splitLines = (lines: { text: string; polygon: number[] }[]): Word[] =>
    lines.flatMap(({ text, polygon }) => splitLine(text, polygon));
  return { pages: pages.map(splitLines), ...seconds };
}

const runners: Record<string, (paths: string[]) => Promise<Run>> = {
  rapidocr: runRapidOcr,
  'tesseract-plain': (paths) => runWholePageTesseract(paths, 1, '3'),
  'tesseract-sparse': (paths) => runWholePageTesseract(paths, 2, '11'),
};
for (const ocr of listOcrEngines()) {
  runners[ocr] = (paths) =>
    timeRecognition(
      paths,
      async (path) => (await readDocument(path, { ocr, cache: false, upright: false })).pages[0].words,
    );
}

const isFunsd = existsSync(join(directory, 'annotations'));

function readAnnotations(imagePath: string): Word[] {
  const { name } = parse(imagePath);
  if (!isFunsd) return parseIcdar(readFileSync(join(directory, 'box', `${name}.txt`), 'utf8'), name).words;
  const { form } = JSON.parse(readFileSync(join(directory, 'annotations', `${name}.json`), 'utf8'));
  return (form as { words: Word[] }[]).flatMap(({ words }) =>
    words.map((word) => ({ ...word, text: word.text.trim() })),
  );
}

const imageDirectory = join(directory, isFunsd ? 'images' : 'img');
const paths = readdirSync(imageDirectory)
  .sort()
  .filter((_, index) => index % Number(values.every) === 0)
  .map((name) => join(imageDirectory, name));
const { pages, cpuSeconds, wallSeconds } = await runners[values.engine](paths);
const removeBlanks = (words: Word[]): Word[] => words.filter((word) => !isBlank(word));
const pairs = paths.map((path, i) => ({
  expected: removeBlanks(readAnnotations(path)),
  predicted: removeBlanks(pages[i]),
}));
console.log(
  JSON.stringify({
    engine: values.engine,
    pages: paths.length,
    ...computeOcrMetrics(pairs, isFunsd),
    cpuSecondsPerPage: Number((cpuSeconds / paths.length).toFixed(2)),
    pagesPerSecond: Number((paths.length / wallSeconds).toFixed(2)),
  }),
);
