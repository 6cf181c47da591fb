import { readFileSync } from 'node:fs';
import { PdfFile } from '../src/pdf/file.js';
import { loadPdfium, readOutputs, writeKey } from '../src/pdf/pdfium.js';
import { makePdf, read, stream, texts } from './helpers.js';

/** Operators that show `text` in 12-point Helvetica at `x`, `y`, after any text `state` operators. */
export const showText = (text, x = 20, y = 150, state = '') => `q BT /F 12 Tf ${state} ${x} ${y} Td (${text}) Tj ET Q `;

export async function readPage(content, { extra = '', ...options } = {}) {
  return (await read(makePdf([{ content, extra }], options))).pages[0];
}

export const readWords = async (content, options?) => texts(await readPage(content, options)).join(' ');

/** `makePdf` options that add Helvetica as /G, with a /ToUnicode map from the codes of A, B, … to `characters`. */
export function createMappedFont(characters) {
  const entries = characters.map(
    (character, i) => `<${(65 + i).toString(16)}> <${Buffer.from(character, 'utf16le').swap16().toString('hex')}>`,
  );
  const map = `begincmap 1 begincodespacerange <00> <ff> endcodespacerange ${entries.length} beginbfchar ${entries.join(' ')} endbfchar endcmap`;
  return {
    objects: ['<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /ToUnicode 5 0 R >>', stream('', map)],
    fonts: '/G 4 0 R',
  };
}

export const readFixture = async (name) =>
  (await read(readFileSync(new URL(`fixtures/${name}`, import.meta.url)))).pages[0];

/** `makePdf` options that add a 216-dpi scan of a page with `content` as the image /I. */
export async function createScan(content) {
  const file = new PdfFile(await loadPdfium(), makePdf([{ content }]), 'scan');
  const { data, width, height } = file.renderPage(0, { width: 900, height: 600 });
  file.close();
  const gray = Buffer.from(data.filter((_, i) => i % 4 === 0)).toString('latin1');
  const image = stream(
    `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceGray /BitsPerComponent 8`,
    gray,
  );
  return { objects: [image], resources: '/XObject << /I 4 0 R >>' };
}

/** Operators that fill the outlines of `text` in 14-point Helvetica. */
export async function drawOutlines(text, x, y) {
  const pdfium = await loadPdfium();
  const document = pdfium._FPDF_CreateNewDocument();
  const font = pdfium._FPDFText_LoadStandardFont(document, writeKey(pdfium, 'Helvetica'));
  let operators = `q 14 0 0 14 ${x} ${y} cm `;
  for (const code of Buffer.from(text)) {
    const path = pdfium._FPDFFont_GetGlyphPath(font, code, 1);
    let curvePointCount = 0;
    for (let i = 0; path && i < pdfium._FPDFGlyphPath_CountGlyphSegments(path); i++) {
      const segment = pdfium._FPDFGlyphPath_GetGlyphPathSegment(path, i);
      const point = readOutputs(pdfium, 'HEAPF32', 2, (px, py) => pdfium._FPDFPathSegment_GetPoint(segment, px, py));
      const operator = 'lcm'[pdfium._FPDFPathSegment_GetType(segment)];
      operators += `${point.map((value) => value.toFixed(4)).join(' ')} ${operator !== 'c' || ++curvePointCount % 3 === 0 ? operator : ''} `;
    }
    const [advance] = readOutputs(pdfium, 'HEAPF32', 1, (result) =>
      pdfium._FPDFFont_GetGlyphWidth(font, code, 1, result),
    );
    operators += `${path ? 'f' : ''} 1 0 0 1 ${advance} 0 cm `;
  }
  pdfium._FPDFFont_Close(font);
  pdfium._FPDF_CloseDocument(document);
  return `${operators}Q `;
}
