import type { Box, Matrix } from '@relayout/document';
import { decodeCharacter, readFont } from './fonts.js';
import { composeMatrices, mapBox } from './geometry.js';
import { type PageObject, readObjectBounds, readObjectMatrix } from './objects.js';
import type { PdfPage } from './page.js';
import { type Pdfium, readOutputs } from './pdfium.js';
import type { Font, Glyph, Run } from './text-run.js';

const DEFAULT_ASCENT = 0.75;
const DEFAULT_DESCENT = -0.2;

export const isSpace = ({ text }: Glyph): boolean => text.trim() === '';

/** The bounds of `glyphs` in run coordinates. */
export function getExtent(glyphs: readonly Glyph[]): Box {
  const extent: Box = [glyphs[0].start, glyphs[0].bottom, glyphs[0].end, glyphs[0].top];
  for (const { start, bottom, end, top } of glyphs) {
    extent[0] = Math.min(extent[0], start);
    extent[1] = Math.min(extent[1], bottom);
    extent[2] = Math.max(extent[2], end);
    extent[3] = Math.max(extent[3], top);
  }
  return extent;
}

/** Reads the text of `objects`, one run for each text object. */
export function readRuns(page: PdfPage, objects: readonly PageObject[]): Run[] {
  const { pdfium } = page;
  const objectsByHandle = new Map(objects.map((object) => [object.handle, object]));
  const fonts = new Map<number, Font>();
  const readers = new Map<number, RunReader>();
  const textPage = pdfium._FPDFText_LoadPage(page.handle);
  try {
    for (let i = 0, count = pdfium._FPDFText_CountChars(textPage); i < count; i++) {
      // PDFium generates spaces by a heuristic that fails after ligatures and kerning.
      if (pdfium._FPDFText_IsGenerated(textPage, i) === 1) continue;
      const object = objectsByHandle.get(pdfium._FPDFText_GetTextObject(textPage, i));
      if (!object) continue;
      let reader = readers.get(object.handle);
      if (!reader) {
        const font = fonts.getOrInsertComputed(pdfium._FPDFTextObj_GetFont(object.handle), (key) =>
          readFont(pdfium, key),
        );
        reader = new RunReader(page, textPage, i, object, font);
        readers.set(object.handle, reader);
      }
      reader.addCharacter(i);
    }
    const runs = [...readers.values()].map(({ run }) => run);
    estimateMissingMetrics(runs);
    return runs;
  } finally {
    pdfium._FPDFText_ClosePage(textPage);
  }
}

/**
 * Sizes the text of each font that has no metrics by its tallest glyph on the page. The nominal size of a Type 3 font
 * may be unrelated to the size of its glyphs.
 */
function estimateMissingMetrics(runs: readonly Run[]): void {
  const runsByFont = Map.groupBy(
    runs.filter(({ font }) => !font.metrics),
    ({ font }) => font,
  );
  for (const fontRuns of runsByFont.values()) {
    const maxInkTop = fontRuns.flatMap(({ glyphs }) => glyphs).reduce((max, { inkTop }) => Math.max(max, inkTop), 0);
    if (maxInkTop === 0) continue;
    const scale = maxInkTop > 0.4 && maxInkTop < 1.2 ? 1 : maxInkTop / DEFAULT_ASCENT;
    for (const run of fontRuns) {
      run.em *= scale;
      for (const glyph of run.glyphs) {
        glyph.bottom = glyph.baseline + DEFAULT_DESCENT * run.em;
        glyph.top = glyph.baseline + DEFAULT_ASCENT * run.em;
      }
    }
  }
}

/** Collects the characters of one text object. */
class RunReader {
  readonly run: Run;
  /** From the page's user space to run coordinates. */
  readonly #runMatrix: Matrix;
  /** The font size along the writing direction and across it. */
  readonly #emWidth: number;
  readonly #emHeight: number;
  readonly #horizontalScale: number;
  readonly #isDiagonal: boolean;

  constructor(
    private readonly page: PdfPage,
    private readonly textPage: number,
    firstIndex: number,
    object: PageObject,
    font: Font,
  ) {
    const { pdfium } = page;
    const [a, b, c, d] = readOutputs(pdfium, 'HEAPF32', 6, (matrix) =>
      pdfium._FPDFText_GetMatrix(textPage, firstIndex, matrix),
    );
    const fontSize = pdfium._FPDFText_GetFontSize(textPage, firstIndex);
    this.#horizontalScale = Math.sign(fontSize) * Math.hypot(a, b) || 1;
    const [x, y] = [a / this.#horizontalScale, b / this.#horizontalScale];
    this.#runMatrix = [x, -y, y, x, 0, 0];
    this.#emWidth = fontSize * this.#horizontalScale;
    this.#emHeight = fontSize * (d * x - c * y);
    this.#isDiagonal = Math.abs(x * y) > 0.01;
    this.run = {
      object,
      font,
      matrix: composeMatrices([x, y, -y, x, 0, 0], page.viewMatrix),
      em: Math.abs(this.#emHeight) || 1,
      baseline: 0,
      renderMode: pdfium._FPDFTextObj_GetTextRenderMode(object.handle),
      glyphs: [],
    };
  }

  addCharacter(index: number): void {
    const { page, textPage, run } = this;
    const { pdfium } = page;
    const { font, glyphs, object } = run;
    const code = pdfium._FPDFText_GetUnicode(textPage, index);
    const isUnmapped = pdfium._FPDFText_HasUnicodeMapError(textPage, index) === 1;
    // This runs for every character, so it shares one scratch buffer between the calls instead of using `readOutputs`.
    const { scratch } = pdfium;
    pdfium._FPDFText_GetCharOrigin(textPage, index, scratch, scratch + 8);
    pdfium._FPDFText_GetCharBox(textPage, index, scratch + 16, scratch + 32, scratch + 24, scratch + 40);
    pdfium._FPDFText_GetLooseCharBox(textPage, index, scratch + 48);
    const { HEAPF32: floats, HEAPF64: doubles } = pdfium;
    const d = scratch / 8;
    const f = scratch / 4 + 12;
    const matrix = this.#runMatrix;
    const start = matrix[0] * doubles[d] + matrix[2] * doubles[d + 1];
    const baseline = matrix[1] * doubles[d] + matrix[3] * doubles[d + 1];
    const inkBox: Box = [doubles[d + 2], doubles[d + 3], doubles[d + 4], doubles[d + 5]];
    const loose = mapBox(matrix, [floats[f], floats[f + 1], floats[f + 2], floats[f + 3]]);
    const ink = mapBox(matrix, inkBox);

    if (glyphs.length === 0) run.baseline = baseline;
    let end = loose[2];
    if (glyphs.at(-1)?.start === start) {
      // Where /ActualText spells out a ligature, PDFium gives every letter the box of the first.
      const isWholeObject =
        glyphs[0].start === start && pdfium._FPDFText_GetTextObject(textPage, index + 1) !== object.handle;
      if (isWholeObject) end = Math.max(end, start + this.#horizontalScale * measureInkLength(pdfium, object.handle));
    } else if (this.#isDiagonal || (ink[2] > end - 0.001 * run.em && !isUnmapped)) {
      // The loose box includes ink that overhangs the advance, as an italic f's does. The font has the true advance,
      // but PDFium looks it up by Unicode value and may return the default width, so it is the second choice.
      const [width] = readOutputs(pdfium, 'HEAPF32', 1, (result) =>
        pdfium._FPDFFont_GetGlyphWidth(font.handle, code, 1, result),
      );
      const advance = width * this.#emWidth;
      if (advance > 0.4 * (end - start)) end = Math.min(start + advance, end);
    }
    const descent = font.metrics ? baseline + font.metrics[0] * this.#emHeight : loose[1];
    const ascent = font.metrics ? baseline + font.metrics[1] * this.#emHeight : loose[3];
    const emHeight = Math.abs(this.#emHeight) || 1;
    glyphs.push({
      text: decodeCharacter(code, font),
      code,
      isUnmapped,
      start,
      end,
      baseline,
      bottom: Math.min(descent, ascent),
      top: Math.max(descent, ascent),
      inkBox: mapBox(page.viewMatrix, inkBox),
      inkBottom: (ink[1] - baseline) / emHeight,
      inkTop: (ink[3] - baseline) / emHeight,
    });
  }
}

/** How far a text object's ink extends from its origin, in its own space. */
function measureInkLength(pdfium: Pdfium, handle: number): number {
  const [a, b, , , e, f] = readObjectMatrix(pdfium, handle);
  const [x0, y0, x1, y1] = readObjectBounds(pdfium, handle);
  return (((a > 0 ? x1 : x0) - e) * a + ((b > 0 ? y1 : y0) - f) * b) / (a * a + b * b) || 0;
}
