import type { Annotation } from '../labels.js';

/** A positioned word. `x` and `y` are its top left corner, and `height` is its font size, all in points. */
export interface Token {
  text: string;
  x: number;
  y: number;
  width: number;
  height: number;
  annotation?: Annotation;
}

/** An immutable rectangle of tokens, in coordinates relative to its top left corner. */
export interface Block {
  width: number;
  height: number;
  tokens: readonly Token[];
}

/** The fraction of the free space that precedes the content: 0 is left or top, 1 is right or bottom. */
export type Alignment = number;
export const START: Alignment = 0;
export const CENTER: Alignment = 0.5;
export const END: Alignment = 1;

export type OptionalBlock = Block | false | undefined;
export type Placement = readonly [block: Block, x: number, y: number];

export function createSpacer(height: number): Block {
  return { width: 0, height, tokens: [] };
}

export const EMPTY_BLOCK = createSpacer(0);

export function filterBlocks(blocks: readonly OptionalBlock[]): Block[] {
  return blocks.filter((block): block is Block => !!block && block.height > 0);
}

export function placeBlocks(placements: readonly Placement[], minWidth = 0): Block {
  const tokens: Token[] = [];
  let width = minWidth;
  let height = 0;
  for (const [block, x, y] of placements) {
    for (const token of block.tokens) tokens.push({ ...token, x: token.x + x, y: token.y + y });
    width = Math.max(width, x + block.width);
    height = Math.max(height, y + block.height);
  }
  return { width, height, tokens };
}

/** Places `blocks` from top to bottom. */
export function stackBlocks(blocks: readonly OptionalBlock[], gap = 0, alignment = START): Block {
  const present = filterBlocks(blocks);
  const width = Math.max(0, ...present.map((block) => block.width));
  let y = 0;
  return placeBlocks(
    present.map((block) => {
      const top = y;
      y += block.height + gap;
      return [block, (width - block.width) * alignment, top];
    }),
  );
}

/** Places `blocks` from left to right. */
export function joinBlocks(blocks: readonly Block[], gap: number, verticalAlignment = START): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let x = 0;
  return placeBlocks(
    blocks.map((block) => {
      const left = x;
      x += block.width + gap;
      return [block, left, (height - block.height) * verticalAlignment];
    }),
  );
}

/** Scales `block` down, font size included, if it is wider than `maxWidth`. */
export function shrinkBlock(block: Block, maxWidth: number): Block {
  if (block.width <= maxWidth) return block;
  const scale = maxWidth / block.width;
  return {
    width: maxWidth,
    height: block.height * scale,
    tokens: block.tokens.map((token) => ({
      ...token,
      x: token.x * scale,
      y: token.y * scale,
      width: token.width * scale,
      height: token.height * scale,
    })),
  };
}

/** Positions `block` in a block of exactly `width`. */
export function alignBlock(block: Block, width: number, alignment: Alignment): Block {
  const fitted = shrinkBlock(block, width);
  return placeBlocks([[fitted, (width - fitted.width) * alignment, 0]], width);
}

/** Distributes `blocks` over `width` with equal gaps of at least `minGap`. */
export function spreadBlocks(
  blocks: readonly Block[],
  width: number,
  minGap: number,
  verticalAlignment = START,
): Block {
  const freeWidth = width - blocks.reduce((sum, block) => sum + block.width, 0);
  const gap = Math.max(minGap, freeWidth / Math.max(1, blocks.length - 1));
  return alignBlock(joinBlocks(blocks, gap, verticalAlignment), width, START);
}

export interface GridOptions {
  alignments: readonly Alignment[];
  columnGap: number;
  rowGap?: number;
  /** If given, the column gaps grow until the grid has this width. */
  width?: number;
}

/** A table in which each column is as wide as its widest cell. */
export function layoutGrid(rows: readonly (readonly Block[])[], options: GridOptions): Block {
  const { alignments, columnGap, rowGap = 0, width = 0 } = options;
  const widths = alignments.map((_, column) => Math.max(0, ...rows.map((row) => row[column].width)));
  const freeWidth = width - widths.reduce((sum, columnWidth) => sum + columnWidth, 0);
  const gap = Math.max(columnGap, freeWidth / Math.max(1, widths.length - 1));
  const layoutRow = (row: readonly Block[]): Block =>
    joinBlocks(
      row.map((cell, column) => alignBlock(cell, widths[column], alignments[column])),
      gap,
      START,
    );
  return stackBlocks(rows.map(layoutRow), rowGap);
}
