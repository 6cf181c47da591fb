// Vertical Chinese and Japanese text, whose upright glyphs are stacked from top to bottom.
import { UNSPACED_CHARACTER } from '../split.js';
import { composeMatrices } from './geometry.js';
import type { Glyph, Run } from './text-run.js';

/** The fewest single-character runs that make a column. */
const MIN_COLUMN_LENGTH = 3;

/** Whether `glyph` is directly below `previous`, at most `maxPitch` away. */
function isStacked(previous: Glyph, glyph: Glyph, em: number, maxPitch: number): boolean {
  const pitch = (previous.top - glyph.top) / em;
  return Math.abs(previous.start + previous.end - glyph.start - glyph.end) < em && pitch > 0.4 && pitch < maxPitch;
}

/** The run for a column of `glyphs`, whose writing direction is down the page. */
function createColumn(run: Run, glyphs: readonly Glyph[]): Run {
  return {
    ...run,
    matrix: composeMatrices([0, -1, 1, 0, 0, 0], run.matrix),
    baseline: glyphs[0].start,
    glyphs: glyphs.map((glyph) => ({
      ...glyph,
      start: -glyph.top,
      end: -glyph.bottom,
      bottom: glyph.start,
      top: glyph.end,
    })),
  };
}

/** Turns into columns the runs of a font in vertical writing mode, and the stacks of runs of one character each. */
export function convertVerticalRuns(runs: readonly Run[]): Run[] {
  const isSingleCharacter = (run?: Run): boolean =>
    run?.glyphs.length === 1 && UNSPACED_CHARACTER.test(run.glyphs[0].text);
  const result: Run[] = [];
  for (let first = 0; first < runs.length; first++) {
    const run = runs[first];
    let last = first;
    while (
      isSingleCharacter(runs[last]) &&
      isSingleCharacter(runs[last + 1]) &&
      isStacked(runs[last].glyphs[0], runs[last + 1].glyphs[0], run.em, 1.3)
    )
      last++;
    if (last - first + 1 >= MIN_COLUMN_LENGTH) {
      result.push(
        createColumn(
          run,
          runs.slice(first, last + 1).flatMap(({ glyphs }) => glyphs),
        ),
      );
      first = last;
    } else if (run.glyphs.length > 1 && isStacked(run.glyphs[0], run.glyphs[1], run.em, Number.POSITIVE_INFINITY))
      result.push(createColumn(run, run.glyphs));
    else result.push(run);
  }
  return result;
}
