// Runs axg-tree, with table detection, on a Document's page.
import { type Block, type Line, layoutTree } from '@relayout/axg-tree';
import { getNonBlankWordIndices, type Page, rotatePage } from '@relayout/document';
import { hasVerticalWords, isRightToLeft, rotatePageUpright } from './direction.js';

export interface PageLayout {
  page: Page;
  /** The page rotated so that its lines are horizontal. The blocks' boxes are in its coordinates. */
  upright: Page;
  isRightToLeft: boolean;
  /** In reading order. Each line's `items` are indices into `page.words`. */
  blocks: Block[];
}

export const getBlockLines = (block: Block): Line[] =>
  block.type === 'text' ? block.lines : block.rows.flat().flatMap((cell) => cell.lines);

export function computePageLayout(page: Page): PageLayout {
  const upright = hasVerticalWords(page) ? rotatePage(page, -90) : rotatePageUpright(page);
  const wordIndices = getNonBlankWordIndices(page);
  const rightToLeft = isRightToLeft(page);
  const { blocks } = layoutTree(
    wordIndices.map((index) => upright.words[index].box),
    { direction: rightToLeft ? 'rtl' : undefined, rules: upright.rules, text: (i) => page.words[wordIndices[i]].text },
  );
  for (const line of blocks.flatMap(getBlockLines)) line.items = line.items.map((i) => wordIndices[i]);
  return { page, upright, isRightToLeft: rightToLeft, blocks };
}
