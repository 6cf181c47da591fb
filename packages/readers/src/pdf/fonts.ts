import { type Pdfium, readOutputs } from './pdfium.js';
import type { Font, Glyph, Run } from './text-run.js';

/** Metrics of the standard fonts, which a PDF may use without a font descriptor. */
const STANDARD_METRICS: Record<string, Font['metrics']> = {
  Helvetica: [-0.207, 0.718],
  Times: [-0.217, 0.683],
  Courier: [-0.157, 0.629],
};
/** The checkboxes of Wingdings, by character code. */
const WINGDINGS_CHECKBOXES: Record<number, string> = { 111: '☐', 113: '☐', 168: '☐', 120: '☑', 253: '☑', 254: '☑' };
/** PDFium's replacement for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
/** How many glyphs of a font are inspected to judge its Unicode map. */
const SAMPLE_SIZE = 60;

export function readFont(pdfium: Pdfium, handle: number): Font {
  const bytes = readOutputs(pdfium, 'HEAPU8', 64, (buffer) => pdfium._FPDFFont_GetBaseFontName(handle, buffer, 64));
  const [name] = String.fromCharCode(...bytes).split('\0');
  const isWingdings = /Wingdings(-Regular)?$/.test(name);
  const family = pdfium._FPDFFont_GetIsEmbedded(handle) === 0 && /^(Helvetica|Times|Courier)(-|$)/.exec(name);
  if (family) return { handle, isWingdings, metrics: STANDARD_METRICS[family[1]] };
  const [ascent, descent] = readOutputs(pdfium, 'HEAPF32', 2, (first, second) => {
    pdfium._FPDFFont_GetAscent(handle, 1, first);
    pdfium._FPDFFont_GetDescent(handle, 1, second);
  });
  const isPlausible = ascent > 0.3 && ascent < 2 && Math.abs(descent) < 1;
  return { handle, isWingdings, metrics: isPlausible ? [-Math.abs(descent), ascent] : undefined };
}

/** The text for the Unicode value that PDFium reports. It may be one half of a surrogate pair. */
export function decodeCharacter(code: number, font: Font): string {
  if (code > 32 && code < 127 && !font.isWingdings) return String.fromCharCode(code);
  if ((code < 0x100 || code >> 8 === 0xf0) && font.isWingdings)
    return WINGDINGS_CHECKBOXES[code & 0xff] ?? String.fromCharCode(code);
  if (code === LINE_END_HYPHEN || code === 0xad || code === 0xfffe) return '-';
  if (code > 0x10ffff || (code < 32 && (code < 9 || code > 13))) return '\ufffd';
  const character = String.fromCodePoint(code);
  // Latin ligatures, Hebrew and Arabic presentation forms, and the radicals that some fonts map ideographs to.
  return /[\ufb00-\ufdfb\ufe70-\ufefc\u2f00-\u2fd5]/.test(character) ? character.normalize('NFKC').trim() : character;
}

/** Whether the height of the glyph's ink fits its character. Undefined for characters that give no evidence. */
function hasExpectedShape({ text, inkBottom, inkTop }: Glyph, capHeight: number): boolean | undefined {
  const isTall = inkTop > 0.86 * capHeight;
  if (/[A-Z]/.test(text)) return isTall;
  if (/[.,-]/.test(text)) return !isTall;
  if (/[acemnorsuvwx]/.test(text)) return inkBottom > -0.2 * capHeight;
  return undefined;
}

function isMapUsable(glyphs: readonly Glyph[]): boolean {
  const printed = glyphs.filter(({ text }) => text.trim() !== '');
  const getRatio = (test: (glyph: Glyph) => boolean): number => printed.filter(test).length / printed.length;
  const invalidRatio = getRatio(({ text }) => /[\ufffd\p{Co}\p{Cc}]/u.test(text));
  if (invalidRatio > 0.25) return false;

  const tops = printed.flatMap(({ text, inkTop }) => (/[A-Za-z\d]/.test(text) ? inkTop : [])).sort((a, b) => a - b);
  const capHeight = tops[Math.floor(0.9 * tops.length)];
  const verdicts = printed.flatMap((glyph) => hasExpectedShape(glyph, capHeight) ?? []);
  const mismatchRatio = verdicts.filter((isExpected) => !isExpected).length / (verdicts.length || 1);
  if (getRatio(({ isUnmapped }) => isUnmapped) < 0.5) return verdicts.length < 8 || mismatchRatio < 0.4;

  // Without a map PDFium returns the character codes. They are Unicode in some fonts, and glyph indices in most.
  const hasSpace = glyphs.some(({ text, inkTop, inkBottom }) => text === ' ' && inkTop - inkBottom < 0.1 * capHeight);
  const shortLetterCount = printed.filter(
    ({ text, inkTop }) => /[aemnors]/.test(text) && inkTop < 0.86 * capHeight,
  ).length;
  return invalidRatio < 0.05 && mismatchRatio < 0.1 && (hasSpace || shortLetterCount >= 3);
}

/** The fonts whose text cannot be trusted. Fonts that only supply isolated symbols, such as bullets, are exempt. */
export function findUnmappedFonts(runs: readonly Run[]): Set<Font> {
  const unmapped = new Set<Font>();
  for (const [font, fontRuns] of Map.groupBy(runs, (run) => run.font)) {
    const glyphs = fontRuns
      .slice(0, SAMPLE_SIZE)
      .flatMap((run) => run.glyphs)
      .slice(0, SAMPLE_SIZE);
    const isAdjacent = (glyph: Glyph, i: number): boolean =>
      i > 0 && Math.abs(glyph.start - glyphs[i - 1].end) < 0.5 * (glyph.end - glyph.start);
    const distinctCount = new Set(glyphs.map(({ code }) => code)).size;
    if (distinctCount >= 3 && glyphs.filter(isAdjacent).length >= 2 && !isMapUsable(glyphs)) unmapped.add(font);
  }
  return unmapped;
}
