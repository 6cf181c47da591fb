// The types of a page's text objects.
import type { Box, Matrix } from '@relayout/document';
import type { PageObject } from './objects.js';

export interface Font {
  handle: number;
  isWingdings: boolean;
  /** Descent (negative) and ascent in ems. Undefined if the font has no plausible ones, as in Type 3 fonts. */
  metrics?: readonly [descent: number, ascent: number];
}

/** The glyphs of one text object. Run coordinates are measured along the writing direction, and up from it. */
export interface Run {
  object: PageObject;
  font: Font;
  /** From run coordinates to view coordinates. Its first two entries are the writing direction. */
  matrix: Matrix;
  /** The font size on the page. */
  em: number;
  baseline: number;
  /** The PDF text rendering mode, from 0 to 7. */
  renderMode: number;
  glyphs: Glyph[];
}

export interface Glyph {
  text: string;
  /** The value that PDFium reports: a code point, or the character code if `isUnmapped`. */
  code: number;
  isUnmapped: boolean;
  /** The advance, the baseline, and the font's descent and ascent, in run coordinates. */
  start: number;
  end: number;
  baseline: number;
  bottom: number;
  top: number;
  /** The bounds of the ink in view coordinates. */
  inkBox: Box;
  /** The ink's extent above the baseline, in font sizes. */
  inkBottom: number;
  inkTop: number;
}
