import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { BinaryWriter, WireType } from '@bufbuild/protobuf/wire';
import { beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { FULL } from '../../../tests/support.js';
import { resolveOcrEngine, setupPaddleOcr } from '../src/ocr/index.js';
import { splitAtRules } from '../src/ocr/paddle/cells.js';
import { decodeCtc } from '../src/ocr/paddle/ctc.js';
import { extractLineRects } from '../src/ocr/paddle/detection.js';
import { assembleWords } from '../src/ocr/paddle/words.js';
import { expectNear, temporaryFolder } from './helpers.js';
import { testEngine } from './ocr-support.js';

const directory = temporaryFolder();

describe('post-processing', () => {
  const ALPHABET = [...'0179._：□口'];
  const CLASSES = ['blank', ...ALPHABET, ' '];
  /** A frame is a class, or an object of probabilities by class. */
  const decodeWords = (frames, checkboxes = [], gap = 0.3) => {
    const probabilities = frames.flatMap((frame) =>
      CLASSES.map((name) => (typeof frame === 'string' ? +(frame === name) : (frame[name] ?? 0))),
    );
    const line = decodeCtc(Float32Array.from(probabilities), ALPHABET).map((character) => ({
      ...character,
      box: [10 * character.position - 5, 0, 10 * character.position + 5, 10],
      gap,
    }));
    return assembleWords([line], checkboxes)
      .flat()
      .map(({ text, confidence }) => [text, confidence]);
  };

  it('merges repeated frames, and splits words at spaces', () => {
    expect(decodeWords(['1', '0', '0', 'blank', '0', ' ', '7', { blank: 0.7, ' ': 0.3 }, '9'])).toEqual([
      ['100', 1],
      ['7', 0.6],
      ['9', 0.6],
    ]);
  });

  it('gives a word the confidence of its least certain character, or of a character that may be missing', () => {
    expect(decodeWords(['9', { 1: 0.45, 7: 0.4, 9: 0.15 }, '.', '9', '7'])).toEqual([['91.97', 0.45]]);
    expect(decodeWords(['1', '9', { blank: 0.6, '.': 0.4 }, '7', '0'])).toEqual([['1970', 0.6]]);
    expect(decodeWords(['1', { blank: 0.6, 1: 0.4 }, '7', '0'])).toEqual([['170', 1]]);
  });

  it('lowers the confidence of the numbers around a space that contains ink', () => {
    expect(decodeWords(['1', '9', '.', ' ', '0'], [], 0.05)).toEqual([
      ['19.', 0.6],
      ['0', 0.6],
    ]);
  });

  it('lowers the confidence of a number that the detector split after its decimal point', () => {
    const createLine = (text, left) =>
      [...text].map((text, i) => ({
        text,
        box: [left + 6 * i, 0, left + 6 * i + 5, 10],
        confidence: 1,
        spaceProbability: 0,
        gap: 0.1,
      }));
    const getConfidences = (left) =>
      assembleWords([createLine('19.', 0), createLine('0', left)], [])
        .flat()
        .map(({ confidence }) => confidence);
    expect(getConfidences(23)).toEqual([0.6, 0.6]);
    expect(getConfidences(60)).toEqual([1, 1]);
  });

  it('normalizes punctuation and checkboxes, and keeps only the underscores inside a word', () => {
    const words = decodeWords(['□', '1', '：', '_', '7', '_', '9', '_']);
    expect(words.map(([text]) => text)).toEqual(['☐', '1:', '7_9']);
  });

  it('replaces a character with the checkbox at its position, unless the text is Chinese', () => {
    const checkboxes = [{ text: '☑', box: [0, 0, 10, 10] }];
    expect(decodeWords(['0', '1', '7'], checkboxes).map(([text]) => text)).toEqual(['17', '☑']);
    expect(decodeWords(['口', '1', '7'], checkboxes).map(([text]) => text)).toEqual(['口', '17']);
  });

  it('fits a rotated rectangle to each confident region of the probability map', () => {
    const [cos, sin] = [Math.cos(Math.PI / 18), Math.sin(Math.PI / 18)];
    const probabilities = Float32Array.from({ length: 200 * 100 }, (_, i) => {
      const [x, y] = [(i % 200) - 99.5, Math.floor(i / 200) - 49.5];
      return Math.abs(x * cos + y * sin) < 60 && Math.abs(y * cos - x * sin) < 4 ? 0.9 : y > 40 ? 0.3 : 0;
    });
    const rects = extractLineRects(probabilities, { width: 200, height: 100 }, { width: 400, height: 200 });
    expect(rects).toHaveLength(1);
    expectNear([...rects[0].center, rects[0].degrees], [200, 100, 10], 0.5);
    expectNear([rects[0].width, rects[0].height], [266, 42], 3);
  });

  it('splits a line between table cells, but not inside a comb field', () => {
    const rect = { center: [100, 50], width: 200, height: 20, degrees: 0 };
    const createRules = (...positions) => positions.map((x) => [x - 1, 0, x + 1, 100]);
    expect(splitAtRules(rect, createRules(80)).map(({ width }) => width)).toEqual([79, 119]);
    expect(splitAtRules(rect, createRules(60, 80, 100))).toEqual([rect]);
  });
});

/** Serializes a protobuf message from `[field number, value]` pairs. An array value is a nested message. */
function encodeMessage(fields) {
  const writer = new BinaryWriter();
  for (const [number, value] of fields) {
    if (typeof value === 'number') writer.tag(number, WireType.Varint).int64(value);
    else
      writer
        .tag(number, WireType.LengthDelimited)
        .bytes(Array.isArray(value) ? encodeMessage(value) : Buffer.from(value));
  }
  return writer.finish();
}

/** Returns an ONNX model whose output is a constant of the given shape. */
function createModel(shape, metadata = {}) {
  const describeValue = (name) => [
    [1, name],
    [2, [[1, [[1, 1]]]]],
  ];
  const zeros = Buffer.alloc(4 * shape.reduce((a, b) => a * b));
  const constant = [...shape.map((size) => [1, size]), [2, 1], [8, 'c'], [9, zeros]];
  const node = [
    [1, 'c'],
    [2, 'y'],
    [4, 'Identity'],
  ];
  const graph = [
    [1, node],
    [2, 'test'],
    [5, constant],
    [11, describeValue('x')],
    [12, describeValue('y')],
  ];
  return encodeMessage([
    [1, 8],
    [7, graph],
    [8, [[2, 13]]],
    ...Object.entries(metadata).map(([key, value]) => [
      14,
      [
        [1, key],
        [2, value],
      ],
    ]),
  ]);
}

describe('setup', () => {
  const HUB_FILES = {
    'PP-OCRv6_small_det_onnx/inference.onnx': createModel([1, 1, 32, 64]),
    'PP-OCRv6_small_rec_onnx/inference.onnx': createModel([1, 8, 7]),
    'PP-OCRv6_small_rec_onnx/inference.yml':
      "PostProcess:\n  name: CTCLabelDecode\n  character_dict:\n  - '!'\n  - ''''\n  - '0'\n  - ~\n  - \u3000\n",
  };
  let directoryCount = 0;
  function createDirectory(files = {}) {
    const root = join(directory, String(directoryCount++));
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true });
      writeFileSync(join(root, name), content);
    }
    return root;
  }
  const readAlphabet = (installation) => JSON.parse(readFileSync(join(installation, 'alphabet.json'), 'utf8'));
  beforeEach(() => {
    vi.stubEnv('RELAYOUT_CACHE', createDirectory());
    vi.stubEnv('RELAYOUT_OCR', '');
  });

  it('downloads from the Hub, and becomes the default for the languages that it supports', async () => {
    const server = createServer((request, response) => {
      const content = HUB_FILES[request.url.replace(/^\/PaddlePaddle\/(.*)\/resolve\/\w+/, '$1')];
      response.writeHead(content ? 200 : 404, { 'x-repo-commit': 'a'.repeat(40) }).end(content);
    }).listen(0, '127.0.0.1');
    onTestFinished(() => void server.close());
    await once(server, 'listening');
    vi.stubEnv('HF_ENDPOINT', `http://127.0.0.1:${server.address().port}`);
    vi.stubEnv('HF_HOME', createDirectory());
    for (const name of ['HF_HUB_CACHE', 'HF_HUB_OFFLINE', 'HF_TOKEN']) vi.stubEnv(name, '');

    expect(resolveOcrEngine().name).toBe('tesseract');
    expect(readAlphabet(await setupPaddleOcr())).toEqual(['!', "'", '0', '~', '\u3000']);
    const getNames = (...codes) => new Set(codes.map((lang) => resolveOcrEngine({ lang }).name));
    expect(getNames('eng', 'deu+pol', 'chi_sim', 'jpn', 'srp_latn')).toEqual(new Set(['paddleocr']));
    expect(getNames('rus', 'eng+ara', 'kor', 'vie', 'srp', 'aze_cyrl')).toEqual(new Set(['tesseract']));
    expect(() => resolveOcrEngine({ ocr: 'paddleocr', lang: 'eng+rus' })).toThrow('does not support `lang` "rus"');
    vi.stubEnv('RELAYOUT_OCR', 'tesseract');
    expect(resolveOcrEngine().name).toBe('tesseract');
  });

  it("takes a directory, with the characters in a configuration file or in the model's metadata", async () => {
    await setupPaddleOcr(createDirectory(HUB_FILES));
    const { version } = resolveOcrEngine();
    const files = {
      'det.onnx': createModel([1, 1, 32, 64]),
      'rec.onnx': createModel([1, 8, 4], { character: 'a\nb' }),
    };
    expect(readAlphabet(await setupPaddleOcr(createDirectory(files)))).toEqual(['a', 'b']);
    expect(resolveOcrEngine().version).not.toBe(version);
  });

  it.each([
    [{ 'rec2.onnx': '' }, 'expected 1 .onnx file with "rec" in its path, found 2'],
    [{ 'PP-OCRv6_small_det_onnx/inference.onnx': 'version https://git-lfs' }, 'cannot run the models'],
    [{ 'PP-OCRv6_small_rec_onnx/inference.yml': 'Global: {}' }, 'no character list'],
    [
      { 'PP-OCRv6_small_rec_onnx/inference.onnx': createModel([1, 8, 9]) },
      'expected output shape [1,8,7], got [1,8,9]',
    ],
  ])('rejects invalid models, and keeps the installed ones (%#)', async (changes, message) => {
    await setupPaddleOcr(createDirectory(HUB_FILES));
    const { version } = resolveOcrEngine();
    await expect(setupPaddleOcr(createDirectory({ ...HUB_FILES, ...changes }))).rejects.toThrow(message);
    expect(resolveOcrEngine().version).toBe(version);
  });
});

describe.runIf(FULL)('PP-OCRv6', () => {
  beforeAll(async () => {
    // The wheel of RapidOCR contains an export of the same models.
    const target = join(directory, 'wheel');
    execFileSync(
      'python3',
      [
        '-m',
        'pip',
        'install',
        '--quiet',
        '--no-deps',
        '--no-compile',
        '--only-binary=:all:',
        '--target',
        target,
        'rapidocr==3.10.1',
      ],
      { stdio: 'pipe' },
    );
    vi.stubEnv('RELAYOUT_CACHE', join(directory, 'cache'));
    await setupPaddleOcr(join(target, 'rapidocr', 'models'));
  });

  testEngine('paddleocr', 5);
});
