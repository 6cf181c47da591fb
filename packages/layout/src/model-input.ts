// The order and line features that models are trained on: the gap tree's own, without table detection.
// Saved models depend on them, so the output of these functions must not change.
import { layoutTree, type Options, textLines } from '@relayout/axg-tree';
import { type Box, getNonBlankWordIndices, type Page } from '@relayout/document';
import { isRightToLeft, rotatePageUpright } from './direction.js';

/** The arguments for axg-tree, and the word index of each box. */
function createInput(page: Page): { wordIndices: number[]; boxes: Box[]; options: Options } {
  const upright = rotatePageUpright(page);
  const wordIndices = getNonBlankWordIndices(page);
  const boxes = wordIndices.map((index) => upright.words[index].box);
  return { wordIndices, boxes, options: { detectTables: false, direction: isRightToLeft(page) ? 'rtl' : undefined } };
}

/** The indices of the page's non-blank words, grouped into lines, in reading order. */
export function getTextLines(page: Page): number[][] {
  const { wordIndices, boxes, options } = createInput(page);
  return textLines(boxes, options).map((line) => line.map((i) => wordIndices[i]));
}

/** The indices of the page's non-blank words, in reading order. */
export const getReadingOrder = (page: Page): number[] => getTextLines(page).flat();

/** A line's word indices, and the indices of its block and cell on the page. A paragraph is a block of one cell. */
export interface LayoutLine {
  words: number[];
  block: number;
  cell: number;
  inTable: boolean;
}

/** The lines of `getTextLines`, each with its position in the layout tree. */
export function getLayoutLines(page: Page): LayoutLine[] {
  const { wordIndices, boxes, options } = createInput(page);
  let cell = 0;
  return layoutTree(boxes, options).blocks.flatMap((part, block) =>
    (part.type === 'table' ? part.rows.flat() : [part]).flatMap(({ lines }) => {
      const position = { block, cell: cell++, inTable: part.type === 'table' };
      return lines.map(({ items }) => ({ words: items.map((i) => wordIndices[i]), ...position }));
    }),
  );
}
