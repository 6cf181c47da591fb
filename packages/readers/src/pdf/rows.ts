// Groups runs into rows of glyphs that share a baseline, and measures the gaps between them.
import { type Box, getHeight, getWidth } from '@relayout/document';
import { mergeAccents } from './accents.js';
import { RIGHT_TO_LEFT_LETTER } from './bidi.js';
import { type BoxSearch, containsBox, mapBox } from './geometry.js';
import { isSpace } from './glyphs.js';
import type { Glyph, Run } from './text-run.js';

/** The gap between words, in ems. This is poppler's value. */
export const WORD_GAP = 0.1;
/** The gap between lines on one baseline, in ems. */
export const LINE_GAP = 1;

/** A glyph other than a space. */
export interface RowGlyph {
  glyph: Glyph;
  run: Run;
  /** The distance from the previous glyph, in ems. */
  gap: number;
  /** A space, a ruling line or a change of size precedes the glyph. */
  isWordStart: boolean;
}

export interface Row {
  /** In order along the writing direction. */
  glyphs: RowGlyph[];
  hasRightToLeftText: boolean;
}

/** Groups consecutive runs that have the same direction and baseline. */
export function groupIntoRows(runs: readonly Run[], searchRules: BoxSearch<{ box: Box }>): Row[] {
  const groups: Run[][] = [];
  for (const [index, run] of runs.entries()) {
    const previous = runs[index - 1];
    const isParallel =
      previous && Math.hypot(previous.matrix[0] - run.matrix[0], previous.matrix[1] - run.matrix[1]) < 0.005;
    const isSameRow =
      isParallel &&
      Math.abs(previous.baseline - run.baseline) < 0.5 * Math.max(previous.em, run.em) &&
      Math.max(previous.em, run.em) < 5 * Math.min(previous.em, run.em);
    if (isSameRow) groups[groups.length - 1].push(run);
    else groups.push([run]);
  }
  return groups.map((group) => createRow(group, searchRules)).filter(({ glyphs }) => glyphs.length > 0);
}

function createRow(runs: Run[], searchRules: BoxSearch<{ box: Box }>): Row {
  // PDFium lists a row from the viewer's left, even when it is upside down.
  runs.sort((a, b) => a.glyphs[0].start - b.glyphs[0].start);
  const items = mergeAccents(
    runs.flatMap((run) =>
      run.glyphs.map((glyph): RowGlyph => ({ glyph, run, gap: Number.POSITIVE_INFINITY, isWordStart: false })),
    ),
    Math.abs(runs[0].matrix[1]) > Math.abs(runs[0].matrix[0]),
  );
  // It also reverses right-to-left text, by a heuristic that misplaces punctuation.
  const hasRightToLeftText = items.some(({ glyph }) => glyph.code >= 0x590 && RIGHT_TO_LEFT_LETTER.test(glyph.text));
  if (hasRightToLeftText) items.sort((a, b) => a.glyph.start - b.glyph.start);

  const glyphs: RowGlyph[] = [];
  let isAfterSpace = false;
  for (const item of items) {
    const previous = glyphs.at(-1);
    if (isSpace(item.glyph)) {
      isAfterSpace = true;
      continue;
    }
    if (previous) {
      const a = previous.glyph;
      const b = item.glyph;
      item.gap = (Math.max(a.start, b.start) - Math.min(a.end, b.end)) / item.run.em;
      item.isWordStart = isAfterSpace || isSeparateText(previous, item) || isCellBorder(previous, item, searchRules);
    }
    glyphs.push(item);
    isAfterSpace = false;
  }
  return { glyphs, hasRightToLeftText };
}

function isSeparateText({ run: previousRun, glyph: previous }: RowGlyph, { run, glyph }: RowGlyph): boolean {
  if (run === previousRun) return false;
  // Small raised text is a word of its own, or the small cents of a price would be read as more dollars.
  const isRaised =
    Math.abs(run.baseline - previousRun.baseline) > 0.15 * run.em && Math.abs(run.em / previousRun.em - 1) > 0.1;
  const isOverprinted = glyph.start < previous.start - 0.1 * run.em && !/\p{M}/u.test(glyph.text + previous.text);
  // A dash that is wider than its producer assumed overlaps the space that followed it.
  const isAfterWideDash = previous.text === '—' && glyph.start < previous.end - WORD_GAP * run.em;
  return isRaised || isOverprinted || isAfterWideDash;
}

/** Whether a ruling line passes between two glyphs that were positioned separately. */
function isCellBorder(
  previous: RowGlyph,
  { glyph, run, gap }: RowGlyph,
  searchRules: BoxSearch<{ box: Box }>,
): boolean {
  // Text that overflows its cell crosses the line with no gap.
  const areSeparateStrings = run !== previous.run && (run.glyphs.length > 1 || previous.run.glyphs.length > 1);
  if (gap > LINE_GAP || (gap < 0.015 && !areSeparateStrings)) return false;
  const margin = 0.1 * run.em;
  const middle = (glyph.bottom + glyph.top) / 2;
  const [start, end] = [
    Math.min(previous.glyph.end, glyph.start) - margin,
    Math.max(previous.glyph.end, glyph.start) + margin,
  ];
  const query = mapBox(run.matrix, [start, middle, end, middle]);
  const isHorizontal = getWidth(query) > getHeight(query);
  return searchRules(query).some(
    ({ box }) => getHeight(box) > getWidth(box) === isHorizontal && !containsBox(box, query),
  );
}
