// Damages good files at random, and asks of each parser that we wrote a result or a clear error, soon and in little memory.
// RELAYOUT_FUZZ_TRIALS makes the run longer, and RELAYOUT_FUZZ_SEED makes it another.
import { readFileSync, writeFileSync } from 'node:fs';
import { parseDocument } from '@relayout/document';
import { readBytes } from '@relayout/readers';
import { countElements, readPytorch, readSafetensors } from '@relayout/runtime';
import { generateForms } from '@relayout/synthetic';
import { InputError, Random } from '@relayout/utils';
import { expect, it } from 'vitest';
import { COMPLETE, LINES_ONLY, textractBlocks, WORDS_ONLY } from '../packages/readers/test/samples.js';
import { createTemporaryPaths } from './support.js';

const TRIALS = Number(process.env.RELAYOUT_FUZZ_TRIALS ?? 200);
const SEED = Number(process.env.RELAYOUT_FUZZ_SEED ?? 1);
/** Of processor time, for one input of a few kB. */
const MAX_SECONDS = 1;
const MAX_GROWTH_MB = 200;
const path = createTemporaryPaths();

const NUMBERS = [
  '0',
  '-1',
  '0.5',
  '255',
  '65536',
  '1e9',
  '4294967296',
  '1e308',
  '-1e308',
  '1e999',
  '1e-320',
  'NaN',
  '',
];
const VALUES = [
  null,
  true,
  0,
  -1,
  0.5,
  1e9,
  1e308,
  '',
  ' ',
  '7',
  'a\nb',
  '__proto__',
  'constructor',
  [],
  [[]],
  [null],
  {},
];

/** Each takes a file as text with a character for each byte. */
const MUTATIONS = [
  (text, random) => text.slice(0, random.int(text.length)),
  (text, random, at) => text.slice(0, at) + String.fromCharCode(random.int(256)) + text.slice(at + 1),
  (text, random, at) =>
    text.slice(0, at) + random.pick(['\xff\xff\xff\xff', '\xff\xff\xff\x7f', '\0\0\0\0']) + text.slice(at + 4),
  (text, random, at) => text.slice(0, at) + text.slice(at + 1 + random.int(40)),
  (text, random, at) =>
    text.slice(0, at) + text.slice(at, at + 1 + random.int(60)).repeat(random.pick([1, 2, 500])) + text.slice(at),
  (text, random, at) => text.slice(0, at) + text.slice(at).replace(/\d[\d.]*/, random.pick(NUMBERS)),
  (text, random, at) =>
    text.slice(0, at) + text.slice(at).replace(/\d[\d.]*/g, (old) => (random.int(3) ? old : random.pick(NUMBERS))),
];

function damage(text, random) {
  let damaged = text;
  for (let count = 1 + random.int(2); count > 0; count--)
    damaged = random.pick(MUTATIONS)(damaged, random, random.int(damaged.length));
  return damaged;
}

/** JSON that is still well formed, with a value dropped, or swapped for an odd one or for another of its own. */
function reshape(value, random) {
  const copy = JSON.parse(JSON.stringify(value));
  const placesIn = (node) =>
    node && typeof node === 'object' ? Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])]) : [];
  const [[node, key], [other, otherKey]] = random.shuffled(placesIn(copy));
  node[key] = structuredClone(random.pick([undefined, other[otherKey], random.pick(VALUES), random.pick(VALUES)]));
  return JSON.stringify(copy);
}

const mutateSample = (file, random) =>
  typeof file === 'string'
    ? damage(file, random)
    : random.int(3)
      ? reshape(file, random)
      : damage(JSON.stringify(file), random);

async function fuzz(makeInput, parse, check) {
  const outcomes = new Set();
  for (let trial = 0; trial < TRIALS; trial++) {
    const input = makeInput(new Random(SEED, trial));
    const label = `trial ${trial}: ${JSON.stringify(input.slice(0, 1500))}`;
    const [time, peak] = [process.cpuUsage(), process.resourceUsage().maxRSS];
    const outcome = await parse(Buffer.from(input, 'latin1')).catch((error) => error);
    const { user, system } = process.cpuUsage(time);
    expect((user + system) / 1e6, label).toBeLessThan(MAX_SECONDS);
    expect((process.resourceUsage().maxRSS - peak) / 1024, label).toBeLessThan(MAX_GROWTH_MB);
    outcomes.add(outcome instanceof Error);
    if (outcome instanceof Error) {
      expect(outcome, `${outcome.stack}\n${label}`).toBeInstanceOf(InputError);
      expect(outcome.message, label).toMatch(/^.*input: .{1,400}$/);
    } else expect(() => check(outcome), label).not.toThrow();
  }
  expect(outcomes.size, 'some inputs are read and some refused').toBe(2);
}

const fromFile = (read) => async (bytes) => {
  writeFileSync(path('input'), bytes);
  return read(path('input'));
};

function checkTensors(tensors) {
  for (const { shape, data } of Object.values(tensors)) expect(data.length).toBe(countElements(shape));
}

const OCR_FILES = {
  ...COMPLETE,
  ...LINES_ONLY,
  ...WORDS_ONLY,
  Textract: { Blocks: textractBlocks() },
  Document: generateForms(1, 1)[0],
};

it.each(Object.entries(OCR_FILES))('survives damaged %s', (_, file) =>
  fuzz(
    (random) => mutateSample(file, random),
    (bytes) => readBytes(bytes, 'input'),
    // What is read must be a Document that can be written and read again.
    (document) => parseDocument(JSON.parse(JSON.stringify(document)), 'result'),
  ),
);

it.each(['zip.pt', 'legacy.pt', 'trainer.pt'])("survives PyTorch's damaged %s", (name) => {
  const file = readFileSync(new URL(`../packages/runtime/test/golden/${name}`, import.meta.url), 'latin1');
  return fuzz((random) => damage(file, random), fromFile(readPytorch), checkTensors);
});

it('survives damaged safetensors', () => {
  const header = {
    __metadata__: { format: 'pt' },
    a: { dtype: 'F32', shape: [2, 3], data_offsets: [0, 24] },
    b: { dtype: 'BF16', shape: [4], data_offsets: [24, 32] },
    c: { dtype: 'I64', shape: [], data_offsets: [32, 40] },
  };
  const createFile = (json) =>
    Buffer.from(BigUint64Array.of(BigInt(json.length)).buffer).toString('latin1') + json + 'x'.repeat(40);
  return fuzz(
    (random) =>
      random.int(2) ? createFile(mutateSample(header, random)) : damage(createFile(JSON.stringify(header)), random),
    fromFile((file) => readSafetensors(file).tensors),
    checkTensors,
  );
});
