// Any pages, as each engine would write them. A format that has no pages takes the first.
import { type Box, mergeBoxes } from '@relayout/document';

interface Text {
  text: string;
  box: Box;
}

/** `offset` is its place in the text of the whole document. */
interface Placed extends Text {
  offset: number;
}

export interface Sheet {
  width: number;
  height: number;
  lines: (Placed & { words: Placed[] })[];
}

export type Writer = (sheets: Sheet[]) => string | object;

/** Pages of one size, from the words of each of their lines. */
export function createOcrPages(pages: Text[][][], width: number, height: number): Sheet[] {
  let end = 0;
  const place = (word: Text): Placed => {
    const offset = end;
    end += word.text.length + 1;
    return { ...word, offset };
  };
  const formatLine = (words: Text[]): Sheet['lines'][number] => ({
    offset: end,
    text: words.map(({ text }) => text).join(' '),
    box: mergeBoxes(words.map(({ box }) => box)),
    words: words.map(place),
  });
  return pages.map((lines) => ({ width, height, lines: lines.map(formatLine) }));
}

const confidence = 0.9;
const pairs = ([x0, y0, x1, y1]: Box): number[][] => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
];
const flat = (box: Box): number[] => pairs(box).flat();
const points = (box: Box): object[] => pairs(box).map(([x, y]) => ({ x, y }));
const shares = (box: Box, { width, height }: Sheet): Box =>
  box.map((edge, i) => edge / (i % 2 ? height : width)) as Box;
const sized = ([x0, y0, x1, y1]: Box): number[] => [x0, y0, x1 - x0, y1 - y0];
const getSize = ({ width, height }: Sheet): object => ({ width, height });
const getWords = ({ lines }: Sheet): Placed[] => lines.flatMap(({ words }) => words);
const each = <T>(items: T[], write: (item: T, index: number) => string): string => items.map(write).join('\n');

const readPage = (sheet: Sheet): object => ({
  ...getSize(sheet),
  lines: sheet.lines.map(({ text, box, words }) => ({
    text,
    boundingBox: flat(box),
    words: words.map(({ text, box }) => ({ text, boundingBox: flat(box), confidence })),
  })),
});

function intelligence(sheets: Sheet[], polygon: (box: Box) => unknown): object {
  const span = ({ offset, text }: Placed): object => ({ offset, length: text.length });
  const element = ({ text, box }: Text): object => ({ content: text, polygon: polygon(box) });
  const pages = sheets.map((sheet) => ({
    ...getSize(sheet),
    unit: 'pixel',
    words: getWords(sheet).map((word) => ({ ...element(word), confidence, span: span(word) })),
    lines: sheet.lines.map((line) => ({ ...element(line), spans: [span(line)] })),
  }));
  return { pages };
}

function documentAi(sheets: Sheet[]): object {
  const pages = sheets.map((sheet) => {
    const element = ({ text, box, offset }: Placed): object => {
      const segment = { ...(offset > 0 && { startIndex: `${offset}` }), endIndex: `${offset + text.length + 1}` };
      const boundingPoly = { normalizedVertices: points(shares(box, sheet)) };
      return { layout: { confidence, textAnchor: { textSegments: [segment] }, boundingPoly } };
    };
    return { dimension: getSize(sheet), tokens: getWords(sheet).map(element), lines: sheet.lines.map(element) };
  });
  return { text: sheets.flatMap(({ lines }) => lines.map(({ text }) => `${text}\n`)).join(''), pages };
}

function vision(sheet: Sheet, space: string | number, lineEnd: string | number): object {
  const word = ({ text, box }: Text, w: number, line: Text[]): object => {
    const property = { detectedBreak: { type: w + 1 < line.length ? space : lineEnd } };
    const symbols = [...text].map((symbol, s) => ({ text: symbol, ...(s === text.length - 1 && { property }) }));
    return { confidence, boundingBox: { vertices: points(box) }, symbols };
  };
  const words = sheet.lines.flatMap((line) => line.words.map(word));
  return { pages: [{ ...getSize(sheet), blocks: [{ paragraphs: [{ words }] }] }] };
}

function doctrPage(sheet: Sheet): object {
  const word = ({ text, box }: Text): object => {
    const edges = shares(box, sheet);
    return { value: text, confidence, geometry: [edges.slice(0, 2), edges.slice(2)] };
  };
  const lines = sheet.lines.map(({ words }) => ({ words: words.map(word) }));
  return { dimensions: [sheet.height, sheet.width], blocks: [{ lines }] };
}

const paddle3 = ({ lines }: Sheet): object => ({
  rec_texts: lines.map(({ text }) => text),
  rec_scores: lines.map(() => confidence),
  rec_polys: lines.map(({ box }) => pairs(box)),
  dt_polys: [pairs([0, 0, 1, 1])],
});

const TSV_HEADER = 'level page_num block_num par_num line_num word_num left top width height conf text'.split(' ');
const tsvRows = (sheets: Sheet[]): (string | number)[][] =>
  sheets.flatMap(({ width, height, lines }, p) => [
    [1, p + 1, 0, 0, 0, 0, 0, 0, width, height, -1, ''],
    ...lines.flatMap(({ words }, l) =>
      words.map(({ text, box }, w) => [5, p + 1, 1, 1, l + 1, w + 1, ...sized(box), 90, text]),
    ),
  ]);

function hocr(sheets: Sheet[], spell: (text: string) => string): string {
  const word = ({ text, box }: Text): string =>
    `<span class="ocrx_word" title="bbox ${box.join(' ')}; x_wconf 90">${spell(text)}</span>`;
  const page = ({ width, height, lines }: Sheet): string =>
    `<div class="ocr_page" title='image "a; bbox 1 1 2 2.png"; bbox 0 0 ${width} ${height}'>
${each(lines, ({ box, words }, l) => `<span class='${l ? 'ocr_line' : 'ocr_header'}' title="bbox ${box.join(' ')}">\n${each(words, word)}</span>`)}
</div>`;
  return `<html><head><title/><meta name="a"></head><body>${each(sheets, page)}</body></html>`;
}

const position = (box: Box): string =>
  ['HPOS', 'VPOS', 'WIDTH', 'HEIGHT'].map((name, i) => `${name}="${sized(box)[i]}"`).join(' ');
const altoPage = ({ width, height, lines }: Sheet): string =>
  `<Page WIDTH="${width}" HEIGHT="${height}"><PrintSpace><TextBlock>
${each(lines, ({ box, words }) => `<TextLine ${position(box)}>${each(words, ({ text, box }) => `<String CONTENT="${text}" WC="0.9" ${position(box)}/><SP/>`)}</TextLine>`)}
</TextBlock></PrintSpace></Page>`;

/** The regions are written last first, so that only the ReadingOrder gives their order. */
function pageXml({ width, height, lines }: Sheet): string {
  const coords = (box: Box): string => `<pc:Coords points="${pairs(box).reverse().join(' ')}"/>`;
  const word = ({ text, box }: Text): string => `<pc:Word>${coords(box)}
<pc:TextEquiv index="2"><pc:Unicode>x</pc:Unicode></pc:TextEquiv><pc:TextEquiv index="1" conf="0.9"><pc:Unicode>${text}</pc:Unicode></pc:TextEquiv></pc:Word>`;
  return `<pc:PcGts xmlns:pc="urn:page"><pc:Page imageWidth="${width}" imageHeight="${height}">
<pc:ReadingOrder><pc:OrderedGroup>${each(lines, (_, r) => `<pc:RegionRefIndexed index="${8 + lines.length - r}" regionRef="r${r}"/>`)}</pc:OrderedGroup></pc:ReadingOrder>
${each(lines.toReversed(), ({ box, words }, r) => `<pc:TextRegion id="r${r}"><pc:TextLine>${coords(box)}${each(words, word)}</pc:TextLine></pc:TextRegion>`)}
</pc:Page></pc:PcGts>`;
}

function labelStudioTask(sheet: Sheet): object {
  const result = sheet.lines.map(({ text, box }) => {
    const [x, y, width, height] = sized(box).map((size, i) => (100 * size) / (i % 2 ? sheet.height : sheet.width));
    return { original_width: sheet.width, original_height: sheet.height, value: { x, y, width, height, text: [text] } };
  });
  return { data: {}, annotations: [{ result }] };
}

/** Textract's blocks, with every corner passed through `move`. */
export function textract(sheets: Sheet[], move = (x: number, y: number): number[] => [x, y]): object[] {
  return sheets.flatMap((sheet) => {
    const block = (BlockType: string, { text, box }: Text): object => {
      const corners = pairs(shares(box, sheet)).map(([x, y]) => move(x, y));
      return { BlockType, Text: text, Geometry: { Polygon: corners.map(([X, Y]) => ({ X, Y })) } };
    };
    return [
      { BlockType: 'PAGE' },
      ...sheet.lines.map((line) => ({
        ...block('LINE', line),
        Relationships: [{ Type: 'CHILD', Ids: line.words.map(({ offset }) => `${offset}`) }],
      })),
      ...getWords(sheet).map((word) => ({ ...block('WORD', word), Id: `${word.offset}`, Confidence: 90 })),
    ];
  });
}

/** Formats that give words, lines, confidences and the page's size. What follows a comma names a variant. */
export const COMPLETE_WRITERS: Record<string, Writer> = {
  'Azure Read': (sheets) => ({ status: 'succeeded', analyzeResult: { readResults: sheets.map(readPage) } }),
  'Azure Read, version 2': (sheets) => ({ status: 'Succeeded', recognitionResults: sheets.map(readPage) }),
  'Azure Read, Python': (sheets) => ({
    status: 'succeeded',
    analyze_result: { read_results: sheets.map(readPage) },
    error: null,
  }),
  'Azure Read, bare pages': (sheets) => sheets.map(readPage),
  'Azure Image Analysis 4': ([sheet]) => {
    const word = ({ text, box }: Text): object => ({ text, boundingPolygon: points(box), confidence });
    const lines = sheet.lines.map(({ text, words }) => ({ text, words: words.map(word) }));
    return { metadata: getSize(sheet), readResult: { blocks: [{ lines }] } };
  },
  'Document Intelligence': (sheets) => ({ analyzeResult: intelligence(sheets, flat) }),
  'Document Intelligence, Python': (sheets) => ({ api_version: '2023-07-31', ...intelligence(sheets, points) }),
  'Google Vision': (sheets) => ({
    responses: sheets.map((sheet) => ({ fullTextAnnotation: vision(sheet, 'SPACE', 'EOL_SURE_SPACE') })),
  }),
  'Google Vision, file': (sheets) => ({
    responses: [{ responses: sheets.map((sheet) => ({ full_text_annotation: vision(sheet, 1, 5) })) }],
  }),
  'Document AI': documentAi,
  'Document AI, response': (sheets) => ({ document: { ...documentAi(sheets), shardInfo: { textOffset: '900' } } }),
  docTR: (sheets) => ({ pages: sheets.map(doctrPage) }),
  'PaddleOCR 3, word boxes': ([sheet]) => ({
    ...getSize(sheet),
    overall_ocr_res: {
      rec_texts: sheet.lines.map(({ text }) => text),
      rec_scores: sheet.lines.map(() => confidence),
      rec_boxes: sheet.lines.map(({ box }) => box),
      text_word: sheet.lines.map(({ words }) => words.map(({ text }) => text)),
      text_word_boxes: sheet.lines.map(({ words }) => words.map(({ box }) => box)),
    },
  }),
  'Tesseract TSV': (sheets) => each([TSV_HEADER, ...tsvRows(sheets)], (row) => row.join('\t')),
  'Tesseract TSV, no header': (sheets) => each(tsvRows(sheets), (row) => row.join('\t')),
  'Tesseract through pandas': (sheets) =>
    each([TSV_HEADER, ...tsvRows(sheets)], (row, r) => [r ? r - 1 : '', ...row].join()),
  'Tesseract as a dict': (sheets) => {
    const rows = tsvRows(sheets);
    return Object.fromEntries(TSV_HEADER.map((name, c) => [name, rows.map((row) => row[c])]));
  },
  hOCR: (sheets) => hocr(sheets, (text) => `<strong>${text}</strong>`),
  'hOCR, characters': (sheets) =>
    hocr(sheets, (text) =>
      each([...text], (letter) => `<span class="ocrx_cinfo" title="x_bboxes 1 1 2 2">${letter}</span>`),
    ),
  'hOCR, alternatives': (sheets) =>
    hocr(sheets, (text) => `<span class="alternatives"><ins class="alt">${text}</ins><del class="alt">x</del></span>`),
  ALTO: (sheets) =>
    `<?xml version="1.0" encoding="UTF-8"?>\n<alto xmlns="http://www.loc.gov/standards/alto/ns-v4#"><Layout>${each(sheets, altoPage)}</Layout></alto>`,
  'PAGE XML': ([sheet]) => pageXml(sheet),
};

/** Formats that give only lines. */
export const LINE_WRITERS: Record<string, Writer> = {
  ICDAR: ([{ lines }]) => each(lines, ({ text, box }) => `${flat(box)},${text}`),
  EasyOCR: ([{ lines }]) => lines.map(({ text, box }) => [pairs(box), text, confidence]),
  'EasyOCR, paragraphs': ([{ lines }]) => lines.map(({ text, box }) => [pairs(box), text]),
  'EasyOCR, JSON lines': ([{ lines }]) =>
    each(lines, ({ text, box }) => JSON.stringify({ boxes: pairs(box), text, confident: confidence })),
  'PaddleOCR 2': (sheets) => sheets.map(({ lines }) => lines.map(({ text, box }) => [pairs(box), [text, confidence]])),
  'PaddleOCR 3': (sheets) => each(sheets, (sheet) => JSON.stringify({ res: paddle3(sheet) })),
  'PaddleOCR 3, served': (sheets) => ({
    result: { ocrResults: sheets.map((sheet) => ({ prunedResult: paddle3(sheet) })) },
  }),
  PPOCRLabel: (sheets) =>
    each(sheets, ({ lines }) => {
      const regions = lines.map(({ text, box }) => ({ transcription: text, points: pairs(box), key_cls: 'None' }));
      return `a b.png\t${JSON.stringify(regions)}`;
    }),
  'hOCR, lines': ([{ lines }]) =>
    `<div class="ocr_page">${each(lines, ({ text, box }) => `<span class="ocr_line" title="bbox ${box.join(' ')}">${text}</span>`)}</div>`,
  'ALTO, lines': ([{ lines }]) =>
    `<alto><Page>${each(lines, ({ text, box }) => `<TextLine ${position(box)}><String CONTENT="${text}"/></TextLine>`)}</Page></alto>`,
  'Label Studio': (sheets) => sheets.map(labelStudioTask),
};

/** Formats that give only words. */
export const WORD_WRITERS: Record<string, Writer> = {
  FUNSD: ([{ lines }]) => ({
    form: lines.map(({ words }) => ({ label: 'other', words: words.map(({ text, box }) => ({ text, box })) })),
  }),
  'box XML': (sheets) => {
    const box = ({ text, box: [l, t, r, b] }: Text): string => `<box l="${l}" t="${t}" r="${r}" b="${b}">${text}</box>`;
    return `<doc>${each(sheets, (sheet) => `<page width="${sheet.width}" height="${sheet.height}">${each(getWords(sheet), box)}</page>`)}</doc>`;
  },
  'Google Vision annotations': ([sheet]) =>
    getWords(sheet).map(({ text, box }) => ({ description: text, boundingPoly: { vertices: points(box) } })),
  Document: (sheets) => ({
    pages: sheets.map((sheet) => ({ words: getWords(sheet).map(({ text, box }) => ({ text, box, confidence })) })),
  }),
};
