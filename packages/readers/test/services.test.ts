import { describe, expect, it } from 'vitest';
import { lineTexts, read } from './helpers.js';
import { textractBlocks } from './samples.js';

const createTextractResponse = (page, extra = {}) => ({
  DocumentMetadata: { Pages: 2 },
  Blocks: textractBlocks().map((block) => ({ ...block, Page: page })),
  ...extra,
});
const createVisionPage = (pageNumber) => ({
  context: { pageNumber },
  textAnnotations: [{ description: 'Total', boundingPoly: { vertices: [{}, { x: 9, y: 9 }] } }],
});
const createVisionFile = (totalPages, ...responses) => ({ responses: [{ totalPages, responses }] });
const PADDLE_RESULT = { prunedResult: { rec_texts: ['Total'], rec_boxes: [[10, 10, 50, 20]] } };

describe('partial responses', () => {
  // biome-ignore format: a table
  it.each([
    [createTextractResponse(1, { NextToken: 't' }), /Textract response lacks page 2 .*NextToken/],
    [createTextractResponse(2), /lacks page 1 .*DocumentMetadata.Pages is 2/],
    [createTextractResponse(1, { JobStatus: 'PARTIAL_SUCCESS', Warnings: [{ Pages: [2] }] }), /lacks page 2 .*PARTIAL_SUCCESS/],
    [createVisionFile(7, createVisionPage(1), createVisionPage(3)), /lacks pages 2, 4-7 .*totalPages is 7/],
    [createVisionFile(2, createVisionPage(1), { context: { pageNumber: 2 }, error: { message: 'Bad image' } }), /lacks page 2 .*Bad image/],
    [{ result: { ocrResults: [PADDLE_RESULT], dataInfo: { numPages: 3 } } }, /PaddleOCR response lacks pages 2-3/],
  ])('refuses one and names the missing pages, case %#', async (file, message) => {
    await expect(read(file)).rejects.toThrow(message);
  });

  it('accepts a list of responses that has every page', async () => {
    const textract = [createTextractResponse(1, { NextToken: 't' }), createTextractResponse(2)];
    const vision = [1, 2].map((pageNumber) => createVisionFile(2, createVisionPage(pageNumber)));
    for (const file of [textract, vision]) expect((await read(file)).pages).toHaveLength(2);
  });
});

it("takes a PaddleOCR server's page sizes from dataInfo", async () => {
  const size = { width: 1700, height: 2200 };
  for (const dataInfo of [size, { numPages: 1, pages: [size] }])
    expect((await read({ result: { ocrResults: [PADDLE_RESULT], dataInfo } })).pages).toMatchObject([size]);
});

it("joins PaddleOCR's word pieces by the spaces of the line", async () => {
  const pieces = ['9', '.', '50', ' ', 'Z', 'ü', 'rich'];
  const boxes = pieces.map((_, i) => [10 * i, 0, 10 * i + 10, 9]);
  const file = {
    rec_texts: ['9.50 Zürich'],
    rec_boxes: [[0, 0, 70, 9]],
    text_word: [pieces],
    text_word_boxes: [boxes],
  };
  expect((await read(file)).pages[0].words).toEqual([
    { text: '9.50', box: [0, 0, 30, 9] },
    { text: 'Zürich', box: [40, 0, 70, 9] },
  ]);
});

it("reads docTR's table cells", async () => {
  const cells = [
    {
      value: 'Net weight',
      geometry: [
        [0, 0],
        [0.5, 0.1],
      ],
    },
  ];
  expect(lineTexts((await read({ dimensions: [100, 200], tables: [{ cells }] })).pages[0])).toEqual(['Net weight']);
});

it.each([
  ['US Letter', 612, 792],
  ['landscape A4', 842, 595],
  ['a till receipt', 220, 900],
])("estimates the aspect ratio of %s from Textract's words", async (_, width, height) => {
  // "Invoice" in 10-point Helvetica is 31.7 points wide, and its ink is 7.3 points high.
  const BoundingBox = { Left: 0.1, Top: 0.1, Width: 31.7 / width, Height: 7.3 / height };
  const [page] = (await read({ Blocks: [{ BlockType: 'WORD', Text: 'Invoice', Geometry: { BoundingBox } }] })).pages;
  expect(Math.abs(Math.log(page.height / page.width / (height / width)))).toBeLessThan(0.15);
});
