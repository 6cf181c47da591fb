import { InputError } from '@relayout/utils';
import { describe, expect, it } from 'vitest';
import { splitLine } from '../src/index.js';
import { expectNear, lineTexts, read, texts } from './helpers.js';
import { COMPLETE, LINES_ONLY, textractBlocks, WORDS, WORDS_ONLY } from './samples.js';

describe('engine formats', () => {
  it.each(Object.entries(COMPLETE))('reads %s', async (_, file) => {
    expect((await read(file)).pages).toEqual([{ width: 200, height: 100, words: WORDS, lines: [[0, 1], [2]] }]);
  });

  it.each(Object.entries(LINES_ONLY))('splits the lines of %s', async (_, file) => {
    const [page] = (await read(file)).pages;
    expect(lineTexts(page)).toEqual(['Total due', '9.50']);
    for (const [w, { box }] of WORDS.entries()) expectNear(page.words[w].box, box, 5);
  });

  it.each(Object.entries(WORDS_ONLY))('makes up no lines for %s', async (_, file) => {
    const [page] = (await read(file)).pages;
    expect(page.words).toMatchObject(WORDS.map(({ text, box }) => ({ text, box })));
    expect(page.lines).toBeUndefined();
  });

  it.each(Object.entries({ ...COMPLETE, ...LINES_ONLY }))('reads %s alike with a BOM and CRLF', async (_, file) => {
    const text = typeof file === 'string' ? file : JSON.stringify(file, null, 1);
    expect(await read(`\ufeff${text}\n\n`.replaceAll('\n', '\r\n'))).toEqual(await read(file));
  });

  it('joins the responses of a long Textract job', async () => {
    const blocks = [...textractBlocks(), ...textractBlocks().slice(0, 1)];
    const { pages } = await read([{ Blocks: blocks.slice(0, 4) }, { Blocks: blocks.slice(4) }]);
    expect([lineTexts(pages[0]), pages[1].words]).toEqual([['Total due', '9.50'], []]);
    expect(pages[0].words[0]).toEqual({ text: 'Total', box: [0.05, 0.148148, 0.3, 0.222222], confidence: 0.9 });
  });

  it('turns a sideways page upright, unless told not to', async () => {
    const file = { Blocks: textractBlocks((x, y) => [1 - y, x]) };
    const [[page], [upright]] = [(await read(file)).pages, (await read({ Blocks: textractBlocks() })).pages];
    expect([page.width, page.height]).toEqual([upright.width, upright.height]);
    for (const [i, { box }] of page.words.entries()) expectNear(box, upright.words[i].box, 1e-5);
    expectNear((await read(file, { upright: false })).pages[0].words[0].box, [0.519, 0.05, 0.593, 0.3], 0.001);
  });

  it("reads a Label Studio task's ground truth, and a region's parts in its place", async () => {
    const region = (id, text, parentID?) => ({
      id,
      parentID,
      original_width: 200,
      original_height: 100,
      value: { x: 1, y: 1, width: 50, height: 9, text: [text] },
    });
    const result = [region('p', 'Ada King'), region('a', 'Ada', 'p'), region('k', 'King', 'p')];
    const annotations = [{ result, ground_truth: true }, { result: [region('x', 'later')] }];
    expect(texts((await read([{ data: {}, annotations }])).pages[0])).toEqual(['Ada', 'King']);
  });

  it('reads the checkboxes that Azure and Textract found', async () => {
    const [page] = COMPLETE['Document Intelligence'].analyzeResult.pages;
    const selectionMarks = ['selected', 'unselected'].map((state) => ({ state, polygon: [1, 1, 9, 1, 9, 9, 1, 9] }));
    const Geometry = { BoundingBox: { Left: 0, Top: 0, Width: 0.1, Height: 0.1 } };
    const marks = ['SELECTED', 'NOT_SELECTED'].map((SelectionStatus) => ({
      BlockType: 'SELECTION_ELEMENT',
      SelectionStatus,
      Geometry,
    }));
    for (const file of [{ pages: [{ ...page, selectionMarks }] }, { Blocks: [...textractBlocks(), ...marks] }]) {
      expect(lineTexts((await read(file)).pages[0])).toEqual(['Total due', '9.50', '☑', '☐']);
    }
  });

  it('reads a checkbox once when Azure gives it as a word too', async () => {
    const boundingBox = [1, 1, 9, 1, 9, 9, 1, 9];
    const word = { text: '☐', boundingBox };
    const page = { lines: [{ ...word, words: [word] }], selectionMarks: [{ state: 'unselected', boundingBox }] };
    expect(texts((await read({ analyzeResult: { readResults: [page] } })).pages[0])).toEqual(['☐']);
  });

  it('counts Document AI offsets in code points', async () => {
    const token = (startIndex, endIndex) => ({
      layout: {
        textAnchor: { textSegments: [{ startIndex, endIndex }] },
        boundingPoly: { vertices: [{}, { x: 5, y: 5 }] },
      },
    });
    expect(texts((await read({ text: '𠮷é next', pages: [{ tokens: [token(0, 3), token(3, 7)] }] })).pages[0])).toEqual(
      ['𠮷é', 'next'],
    );
  });

  it("keeps ALTO's printed hyphen and declared encoding", async () => {
    const xml = `<?xml version="1.0" encoding="ISO-8859-1"?><alto><Page><TextLine>
      <String CONTENT="Grö" SUBS_CONTENT="Größe" HPOS="1" VPOS="1" WIDTH="9" HEIGHT="9"/><HYP CONTENT="-"/></TextLine></Page></alto>`;
    expect(texts((await read(Buffer.from(xml, 'latin1'))).pages[0])).toEqual(['Grö-']);
  });

  it.each([
    '0;0;9;0;9;9;0;9;1,200, net\n;;;;;;;;',
    '0,0,9,0,9,9,0,9,"1,200, net"',
    '"0"\t"0"\t"9"\t"0"\t"9"\t"9"\t"0"\t"9"\t"1,200, net"',
  ])('reads a box file that a spreadsheet saved as %j', async (file) => {
    expect(await read(file)).toEqual(await read('0,0,9,0,9,9,0,9,1,200, net'));
  });

  it('keeps quotes and commas in a word', async () => {
    expect(texts((await read('5\t1\t1\t1\t1\t1\t0\t0\t9\t9\t90\t"Hi"\n')).pages[0])).toEqual(['"Hi"']);
    expect(texts((await read('0,0,9,0,9,9,0,9,1,200, net')).pages[0])).toEqual(['1,200,', 'net']);
  });

  it.each([
    ['', /^in: the file is empty$/],
    ['Dear Sir', /^in: not a PDF, an image/],
    [{ name: 'x' }, /^in: holds no OCR/],
    [{ JobStatus: 'FAILED', StatusMessage: 'Too\nlarge' }, /^in: holds no OCR.*FAILED: Too large/],
    [{ status: 'running', createdDateTime: '' }, /^in: holds no OCR.*running/],
    [{ responses: [{ error: { message: 'Bad image' } }] }, /^in: holds no OCR.*Bad image/],
    [[null], /^in: holds no OCR/],
    [COMPLETE.ALTO.slice(0, -80), /^in: line \d+: the file is truncated/],
    [COMPLETE.hOCR.slice(0, -60), /truncated/],
    [COMPLETE.hOCR.replace('bbox 70 20', 'bbox x 20'), /^in: "due" has no valid coordinates/],
    [COMPLETE['Tesseract TSV'].replace('\t70\t', '\tx\t'), /^in: line 4: left should be a number/],
    [
      `${LINES_ONLY.PPOCRLabel}\n${LINES_ONLY.PPOCRLabel.replace('100', '1e13')}`,
      /^in: page 2: the box of "Total" is beyond/,
    ],
    [`${LINES_ONLY.ICDAR}\n1,2,3`, /^in: line 3: expected eight coordinates/],
    [{ pages: [{ words: [{ text: 'a', box: [1, 2] }] }] }, /^in: pages\[0\].words\[0\].box/],
    [Buffer.from('0,0,9,0,9,9,0,9,Größe', 'latin1'), /save it as UTF-8/],
    [Buffer.from('PK\x03\x04'), /ZIP archive/],
    [`<alto>${'<a>'.repeat(999)}`, /nested more than/],
    [`${'['.repeat(5000)}${']'.repeat(5000)}`, /holds no OCR/],
  ])('refuses bad input in one line, case %#', async (file, message) => {
    const error = await read(file).catch((error) => error);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(message);
    expect(error.message).not.toContain('\n');
  });
});

describe('splitLine', () => {
  it('gives wide letters more room than narrow ones', () => {
    const [narrow, wide] = splitLine('ill WWW', [0, 0, 100, 10]).map(({ box }) => box[2] - box[0]);
    expect(wide).toBeGreaterThan(1.5 * narrow);
  });

  it('gives each Chinese character a word, and keeps Korean words whole', () => {
    expect(splitLine('发票', [0, 0, 20, 10]).map(({ box }) => box)).toEqual([
      [0, 0, 10, 10],
      [10, 0, 20, 10],
    ]);
    expect(texts({ words: splitLine('No.5号 영수증 번호', [0, 0, 90, 10]) })).toEqual(['No.5', '号', '영수증', '번호']);
  });

  it('follows a slope, a column and right-to-left text', () => {
    expect(splitLine('发票', [0, 0, 100, 20, 100, 30, 0, 10])[1].box).toEqual([50, 10, 100, 30]);
    expect(splitLine('发票', [0, 0, 10, 20])[1].box).toEqual([0, 10, 10, 20]);
    expectNear(splitLine('שלום עולם', [0, 0, 90, 10])[0].box, [50, 0, 90, 10], 2);
  });
});
