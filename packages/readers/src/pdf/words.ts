import { type Box, getBoxCorners, type Size } from '@relayout/document';
import type { Span } from '../raw-ocr-page.js';
import { getLogicalText } from './bidi.js';
import { createBoxSearch, intersectBoxes, mapBox, roundBox } from './geometry.js';
import { getExtent } from './glyphs.js';
import { splitIntoWords } from './letter-spacing.js';
import { groupIntoRows, LINE_GAP, type RowGlyph } from './rows.js';
import type { Run } from './text-run.js';
import { convertVerticalRuns } from './vertical.js';

export interface PdfWord extends Span {
  box: Box;
  /** The run of the word's first glyph. */
  run: Run;
}

/** Assembles the glyphs of `runs` into lines of words. `rules` separate the words of adjacent table cells. */
export function assembleLines(runs: readonly Run[], rules: readonly Box[], pageSize: Size): PdfWord[][] {
  const lines: PdfWord[][] = [];
  for (const row of groupIntoRows(convertVerticalRuns(runs), createBoxSearch(rules.map((box) => ({ box }))))) {
    for (const word of splitIntoWords(row.glyphs)) {
      if (word[0].gap > LINE_GAP) lines.push([]);
      lines[lines.length - 1].push(createWord(word, row.hasRightToLeftText, pageSize));
    }
  }
  return lines;
}

function createWord(items: readonly RowGlyph[], isRightToLeft: boolean, { width, height }: Size): PdfWord {
  const [{ run }] = items;
  const glyphs = items.map(({ glyph }) => glyph);
  const box = roundBox(intersectBoxes(mapBox(run.matrix, getExtent(glyphs)), [0, 0, width, height]));
  // The polygon starts at the text's own top left corner.
  const corners = getBoxCorners(box);
  const offset = 2 * ((Math.round(Math.atan2(run.matrix[1], run.matrix[0]) / (Math.PI / 2)) + 4) % 4);
  const text = isRightToLeft ? getLogicalText(glyphs) : glyphs.map((glyph) => glyph.text).join('');
  return {
    // A /ToUnicode map may hold only one half of a surrogate pair.
    text: /[^ -~]/.test(text) ? text.replace(/[\p{Cs}\u200b\u200e\u200f\ufeff]/gu, '').normalize() : text,
    polygon: offset === 0 ? corners : [...corners.slice(offset), ...corners.slice(0, offset)],
    box,
    run,
  };
}
