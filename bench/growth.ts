// Usage: pnpm build && pnpm script bench/growth.ts [WORDS_A_PAGE] [NAME_PATTERN]
// How many times the CPU time grows for ten times the words on a page, and for ten times the pages. 10 is linear.
import { type Box, type Document, makeEntity } from '@relayout/document';
import { readBytes } from '@relayout/readers';
import { attentionHtml, curvesHtml, documentsHtml, errorsHtml, valuesHtml } from '@relayout/report';
import { learnTokenizerJson, Tokenizer, tokenizePage } from '@relayout/tokenizer';
import { Random } from '@relayout/utils';
import { makePdf } from '../packages/readers/test/make-pdf.js';
import * as writers from '../packages/readers/test/writers.js';

const [WORDS, PATTERN] = [Number(process.argv[2] ?? 500), new RegExp(process.argv[3] ?? '')];
/** The fastest round counts, since the first ones also pay for compiling. */
const ROUNDS = 5;

/** Makes its input, and returns the work to be timed. A case with no use for that many pages returns nothing. */
type Case = (sheets: writers.Sheet[]) => Promise<Work | undefined> | Work | undefined;
type Work = () => unknown;

/** Lines of three words, in a grid that grows both ways. */
function createOcrPages(words: number, pages: number): writers.Sheet[] {
  const [random, lines] = [new Random(1), Math.ceil(words / 3)];
  const across = Math.ceil(Math.sqrt(lines) / 3);
  const line = (_: unknown, l: number): { text: string; box: Box }[] =>
    [0, 1, 2].map((w) => {
      const [x, y] = [160 * (l % across) + 44 * w, 14 * Math.floor(l / across)];
      return { text: random.int(36 ** 5).toString(36), box: [x, y, x + 40, y + 10] };
    });
  const page = (): ReturnType<typeof line>[] => Array.from({ length: lines }, line);
  return writers.createOcrPages(Array.from({ length: pages }, page), 160 * across, 14 * Math.ceil(lines / across));
}

/** Every line is an entity, and every second one is linked to the one before. */
function createDocument(sheets: writers.Sheet[]): Required<Pick<Document, 'pages' | 'entities' | 'links'>> {
  const pages = sheets.map(({ lines, ...size }) => ({ ...size, words: lines.flatMap(({ words }) => words) }));
  const entities = sheets.flatMap(({ lines }, page) =>
    lines.map((_, l) => {
      const words = [3 * l, 3 * l + 1, 3 * l + 2];
      return makeEntity(pages[page], {
        id: page * lines.length + l,
        label: l % 2 ? 'answer' : 'question',
        page,
        words,
      });
    }),
  );
  const links = entities.flatMap(({ id, label }) => (label === 'answer' ? { from: id - 1, to: id } : []));
  return { pages, entities, links };
}

const reading =
  (write: writers.Writer): Case =>
  async (sheets) => {
    const file = write(sheets);
    const bytes = file instanceof Buffer ? file : Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));
    const { pages } = await readBytes(bytes, 'input');
    if (pages[0].words.length !== 3 * sheets[0].lines.length) throw new Error('words were lost');
    return pages.length === sheets.length ? () => readBytes(bytes, 'input') : undefined;
  };

const pdf: writers.Writer = (sheets) =>
  makePdf(
    sheets.map(({ width, height, lines }) => ({
      content: lines.map(({ text, box }) => `BT /F 8 Tf ${box[0]} ${height - box[3]} Td (${text}) Tj ET`).join('\n'),
      extra: `/MediaBox [0 0 ${width} ${height}]`,
    })),
  );

const FORMATS: Record<string, writers.Writer> = {
  ...writers.COMPLETE_WRITERS,
  ...writers.LINE_WRITERS,
  ...writers.WORD_WRITERS,
  Textract: (sheets) => ({ Blocks: writers.textract(sheets) }),
  PDF: pdf,
};
const vocabulary = learnTokenizerJson(['abcdefghijklmnopqrstuvwxyz0123456789'], 100);

const CASES: Record<string, Case> = {
  ...Object.fromEntries(
    Object.entries(FORMATS).flatMap(([name, write]) => (name.includes(',') ? [] : [[name, reading(write)]])),
  ),
  tokenizer(sheets) {
    const { pages } = createDocument(sheets);
    return () => {
      // A new one, so that no word is in its cache.
      const tokenizer = new Tokenizer(vocabulary);
      return pages.map(({ words }) => tokenizePage(tokenizer, words, [], { maxTokens: 512, overlap: 128 }));
    };
  },
  documentsHtml(sheets) {
    const document = createDocument(sheets);
    return () => documentsHtml([{ document }]);
  },
  errorsHtml(sheets) {
    const gold = createDocument(sheets);
    const entities = gold.entities.map((one) => (one.id % 3 ? one : { ...one, words: one.words.slice(1) }));
    return () => errorsHtml([{ gold, predicted: { ...gold, entities } }]);
  },
  valuesHtml(sheets) {
    const document = createDocument(sheets);
    const checks = document.entities.map(({ label, page, box }) => ({ key: label, isCorrect: true, page, box }));
    return () => valuesHtml([{ document, checks }]);
  },
  // The last two draw no pages. For each word they get a hundred weights, and a training step.
  attentionHtml([{ lines }, more]) {
    const tokens = Array.from({ length: Math.sqrt(300 * lines.length) }, (_, i) => `${i}`);
    const weights = new Float32Array(tokens.length ** 2).map((_, i) => (i % 7) / 3 / tokens.length);
    return more ? undefined : () => attentionHtml([{ name: 'model', tokens, weights }]);
  },
  curvesHtml([{ lines }, more]) {
    const steps = Array.from({ length: 3 * lines.length }, (_, step) => ({ type: 'step', step, loss: 1 / (step + 1) }));
    const log = steps.map((step) => JSON.stringify(step)).join('\n');
    return more ? undefined : () => curvesHtml([{ name: 'run', log }]);
  },
};

async function milliseconds(work: Work, times: number): Promise<number> {
  const start = process.cpuUsage();
  for (let i = 0; i < times; i++) await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000 / times;
}

const sizes = [createOcrPages(WORDS, 1), createOcrPages(10 * WORDS, 1), createOcrPages(WORDS, 10)];
console.log(`${''.padEnd(26)}${`${WORDS} words`.padStart(12)}  10 × words  10 × pages`);
for (const [name, prepare] of Object.entries(CASES).filter(([name]) => PATTERN.test(name))) {
  const works: (Work | undefined)[] = [];
  for (const sheets of sizes) works.push(await prepare(sheets));
  const best = works.map(() => Infinity);
  for (let round = 0; round < ROUNDS; round++) {
    // The usual size runs ten times, so that it pays for collecting its garbage too.
    for (const [i, work] of works.entries())
      if (work) best[i] = Math.min(best[i], await milliseconds(work, i ? 1 : 10));
  }
  const ratios = best.slice(1).map((time) => (time < Infinity ? (time / best[0]).toFixed(1) : '-'));
  console.log(name.padEnd(26) + [`${best[0].toFixed(1)} ms`, ...ratios].map((cell) => cell.padStart(12)).join(''));
}
