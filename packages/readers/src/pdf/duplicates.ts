import type { Box } from '@relayout/document';
import { createBoxSearch, mapBox, shrinkBox } from './geometry.js';
import { getExtent, isSpace } from './glyphs.js';
import type { Glyph, Run } from './text-run.js';
import { filterGlyphs } from './visibility.js';

/** The largest offset between the copies of a text with a drop shadow or a simulated bold, in ems. */
const MAX_OFFSET = 0.25;

const getRunBox = ({ matrix, glyphs }: Run): Box => mapBox(matrix, getExtent(glyphs));

/** Drops the glyphs that repeat those of an earlier run in nearly the same position. */
export function removeDuplicates(runs: readonly Run[]): Run[] {
  const items = runs.map((run, index) => ({ run, index, box: shrinkBox(getRunBox(run), 0.7) }));
  const search = createBoxSearch(items);
  const overlapping = items.filter((item) => search(item.box).length > 1);
  const glyphItems = overlapping.flatMap(({ run, index }) =>
    run.glyphs.map((glyph) => ({ glyph, run, index, box: shrinkBox(glyph.inkBox, 0) })),
  );
  const searchGlyphs = createBoxSearch(glyphItems);

  const result = runs.map((run) => [run]);
  for (const { run, index } of overlapping) {
    const hasCopy = (glyph: Glyph, offset: number): boolean => {
      const [x, y] = shrinkBox(glyph.inkBox, 0);
      return searchGlyphs([x - offset, y - offset, x + offset, y + offset]).some(
        (other) => other.index < index && other.glyph.text === glyph.text && Math.abs(other.run.em / run.em - 1) < 0.2,
      );
    };
    const printed = run.glyphs.filter((glyph) => !isSpace(glyph));
    // A single glyph needs a closer match, because the second l of "ll" is only about 0.22 em from the first.
    const isWholeCopy = printed.length > 1 && printed.every((glyph) => hasCopy(glyph, MAX_OFFSET * run.em));
    result[index] = isWholeCopy
      ? []
      : filterGlyphs(run, (glyph) => !hasCopy(glyph, Math.min(MAX_OFFSET * run.em, 0.5 * (glyph.end - glyph.start))));
  }
  return result.flat();
}

/** Drops the glyphs of `runs` that lie on any of `covering`, such as an invisible OCR copy of visible text. */
export function removeOverlapped(runs: readonly Run[], covering: readonly Run[]): Run[] {
  if (runs.length === 0) return [];
  const search = createBoxSearch(covering.map((run) => ({ box: getRunBox(run) })));
  return runs.flatMap((run) =>
    filterGlyphs(run, (glyph) => search(shrinkBox(mapBox(run.matrix, getExtent([glyph])), 0.3)).length === 0),
  );
}
