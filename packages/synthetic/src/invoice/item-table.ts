import { pickKey } from '../content/locale.js';
import { fillPlainTemplate } from '../content/templates.js';
import { sumAmounts } from '../content/transaction.js';
import {
  alignBlock,
  type Block,
  CENTER,
  createSpacer,
  EMPTY_BLOCK,
  END,
  placeBlocks,
  START,
  shrinkBlock,
  spreadBlocks,
  stackBlocks,
} from '../layout/block.js';
import { emboldenFont, type Font, scaleFont } from '../layout/fonts.js';
import { type Inline, layoutLines, layoutText } from '../layout/text.js';
import { annotateDescription, type Column, type ColumnName, drawColumns } from './columns.js';
import type { Context } from './theme.js';

/** The horizontal extent of a column. */
export interface Track {
  column: Column;
  x: number;
  width: number;
}

export interface ItemTable {
  header: Block;
  /** One for each item, then any without an item. */
  rows: Block[];
  /** Empty for a list without columns. */
  tracks: Track[];
  font: Font;
  rowGap: number;
}

/** Gives each column its natural width and the description the rest, in a smaller font if they do not fit. */
function allocateTracks(context: Context, columns: Column[], wrapsHeadings: boolean): { tracks: Track[]; font: Font } {
  const { random, theme } = context;
  const { contentWidth } = theme;
  const measureColumn = ({ name, heading, cells }: Column): number =>
    name === 'description'
      ? 0
      : Math.max(
          layoutText(heading, emboldenFont(theme.font), wrapsHeadings ? theme.font.size * 5 : theme.font.size * 11)
            .width,
          ...cells.map((cell) => layoutText(cell, theme.font).width),
        );
  const naturalWidths = columns.map(measureColumn);
  const minGap = theme.font.size * 0.9;
  const requiredWidth = naturalWidths.reduce((sum, width) => sum + width, 0) + minGap * (columns.length - 1);
  const scale = Math.min(1, (contentWidth * 0.76) / requiredWidth);
  const freeWidth = contentWidth - requiredWidth * scale;
  const descriptionWidth = Math.min(
    freeWidth,
    Math.max(contentWidth * 0.24, freeWidth * random.drawUniform(0.5, 0.97)),
  );
  const gapWeights = columns.map(({ name }, index) =>
    index === columns.length - 1 ? 0 : random.drawUniform(0.6, 1.4) * (name === 'position' ? 0.3 : 1),
  );
  const gapUnit = (freeWidth - descriptionWidth) / gapWeights.reduce((sum, weight) => sum + weight, 0);
  let x = 0;
  const tracks = columns.map((column, index) => {
    const track = { column, x, width: column.name === 'description' ? descriptionWidth : naturalWidths[index] * scale };
    x += track.width + minGap * scale + gapWeights[index] * gapUnit;
    return track;
  });
  return { tracks, font: scaleFont(theme.font, scale) };
}

function layoutTableRow(tracks: readonly Track[], cells: readonly Block[], verticalAlignment: number): Block {
  const fitted = tracks.map(({ width, column }, index) => alignBlock(cells[index], width, column.alignment));
  const height = Math.max(...fitted.map((cell) => cell.height));
  return placeBlocks(fitted.map((cell, index) => [cell, tracks[index].x, (height - cell.height) * verticalAlignment]));
}

/** A row with a text at the left and an amount in the amount column. */
export function layoutSumRow(
  { tracks, font }: Pick<ItemTable, 'tracks' | 'font'>,
  key: Inline,
  amount: Inline,
  keyAlignment: number,
): Block {
  const { x, width } =
    tracks.findLast(({ column }) => column.name === 'amount' || column.name === 'gross') ?? tracks[0];
  const amountBlock = layoutText(amount, font);
  const keyWidth = x + width - Math.max(width, amountBlock.width) - font.size * 2;
  return spreadBlocks(
    [alignBlock(layoutText(key, font, keyWidth), keyWidth, keyAlignment), amountBlock],
    x + width,
    font.size,
  );
}

/** A last row with the sum of each amount column. */
export function layoutColumnSums(context: Context, { tracks, font }: ItemTable): Block {
  const { random, formats, items, net, tax, total } = context;
  const hasMarker = random.drawBoolean(0.35);
  const hasGross = tracks.some(({ column }) => column.name === 'gross');
  const contents: Partial<Record<ColumnName, Inline>> = {
    description: context.wording.receiptTotal.split('|')[0],
    quantity:
      random.drawBoolean(0.65) && formats.formatQuantity(items.reduce((sum, { quantity }) => sum + quantity, 0)),
    amount: formats.formatAmount(net, hasMarker, hasGross || tax !== 0 ? 'subtotal' : 'total'),
    taxAmount: formats.formatAmount(tax, hasMarker, 'tax'),
    gross: formats.formatAmount(total, hasMarker, 'total'),
  };
  const keyAlignment = random.pick([START, END]);
  const cells = tracks.map(({ column, width }) => {
    const cell = layoutText(contents[column.name], font);
    return column.name === 'description' ? alignBlock(cell, width, keyAlignment) : cell;
  });
  return layoutTableRow(tracks, cells, START);
}

export function layoutItemTable(context: Context): ItemTable {
  const { random, items, formats, wording, day } = context;
  const { tracks, font } = allocateTracks(context, drawColumns(context), random.drawBoolean(0.4));
  const headingFont = emboldenFont(scaleFont(font, random.drawUniform(0.85, 1)));
  const centersHeadings = random.drawBoolean(0.15);
  const headingTracks = tracks.map((track) =>
    centersHeadings ? { ...track, column: { ...track.column, alignment: CENTER } } : track,
  );
  const headings = headingTracks.map(({ column, width }) =>
    layoutText(column.heading, headingFont, width + 0.01, column.alignment),
  );
  const header = random.drawBoolean(tracks.length < 4 ? 0.15 : 0.025)
    ? EMPTY_BLOCK
    : layoutTableRow(headingTracks, headings, random.pick([START, CENTER, END]));

  const rowGap = font.size * random.drawLogUniform(0.12, items.length > 10 ? 1 : 1.9);
  const verticalAlignment = Number(random.pickWeighted({ [START]: 76, [CENTER]: 19, [END]: 5 }));
  const detailFont = random.drawBoolean(0.5) ? font : scaleFont(font, random.drawUniform(0.78, 0.95));
  const detailPrefix = random.drawBoolean(0.12) ? random.pickVariant('- |• ') : '';
  const detailGap = random.drawBoolean(0.3) ? Math.min(rowGap, font.size * 0.4) : 0;
  const groupSize =
    items.length > 3 && random.drawBoolean(0.16) ? random.drawInteger(2, Math.ceil(items.length / 2)) : 0;
  const hasGroupTotals = random.drawBoolean(0.5);
  const descriptionTrack = tracks.find(({ column }) => column.name === 'description') ?? tracks[0];
  const rowStyle = random.pickWeighted({ cell: 84, wideDetails: 13, textFirst: 3 });

  const quantityTrack = tracks.find(({ column }) => column.name === 'quantity');
  const hasComponents = random.drawBoolean(0.04);
  const rows: Block[] = [];
  items.forEach((item, index) => {
    const [name, ...details] = annotateDescription(item, index, detailPrefix);
    const layoutCells = (description: Block): Block =>
      layoutTableRow(
        tracks,
        tracks.map(({ column }) =>
          column.name === 'description' ? description : layoutText(column.cells[index], font),
        ),
        verticalAlignment,
      );
    const { x: descriptionX, width } = descriptionTrack;
    const wideWidth = (context.theme.contentWidth - descriptionX) * 0.85;
    const indent = (block: Block): Block => placeBlocks([[shrinkBlock(block, wideWidth), descriptionX, 0]]);
    const rowLayouts = {
      cell: () =>
        layoutCells(stackBlocks([layoutText(name, font, width), layoutLines(details, detailFont, width)], detailGap)),
      wideDetails: () =>
        stackBlocks(
          [layoutCells(layoutText(name, font, width)), indent(layoutLines(details, detailFont, wideWidth))],
          detailGap,
        ),
      textFirst: () =>
        stackBlocks([indent(layoutLines([name, ...details], font, wideWidth)), layoutCells(EMPTY_BLOCK)]),
    };
    let block = rowLayouts[rowStyle]();
    if (hasComponents && quantityTrack && random.drawBoolean(0.5)) {
      // The components of a bundle have a quantity and no price, so they are not items.
      const layoutComponent = (): Block => {
        const text = layoutText(
          fillPlainTemplate(context, random.pickUniform(wording.goods), day),
          detailFont,
          width * 0.8,
        );
        const quantity = layoutText(formats.formatQuantity(random.drawInteger(1, 6)), detailFont);
        const cells = tracks.map((track) =>
          track === descriptionTrack
            ? placeBlocks([[text, font.size * 1.5, 0]])
            : track === quantityTrack
              ? quantity
              : EMPTY_BLOCK,
        );
        return layoutTableRow(tracks, cells, START);
      };
      block = stackBlocks([block, ...Array.from({ length: random.drawInteger(1, 3) }, layoutComponent)], rowGap / 2);
    }
    if (groupSize && index % groupSize === 0) {
      const x = random.pick([0, descriptionTrack.x]);
      const heading = layoutText(
        fillPlainTemplate(context, random.pickUniform(wording.groups), day),
        emboldenFont(font),
      );
      block = stackBlocks(
        [createSpacer(0.1), placeBlocks([[shrinkBlock(heading, context.theme.contentWidth - x), x, 0]]), block],
        rowGap,
      );
    }

    if (groupSize && hasGroupTotals && (index % groupSize === groupSize - 1 || index === items.length - 1)) {
      const groupTotal = sumAmounts(items.slice(index - (index % groupSize), index + 1));
      block = stackBlocks(
        [
          block,
          layoutSumRow({ tracks, font }, pickKey(context, 'itemsTotal'), formats.formatAmount(groupTotal, false), END),
        ],
        rowGap,
      );
    }
    rows.push(block);
  });
  // The unused rows of a spreadsheet template show a zero or a dash as their amount.
  const emptyAmount = random.pick([formats.formatAmount(0, random.drawBoolean(0.5)), '-']);
  for (let count = items.length < 6 && random.drawBoolean(0.04) ? random.drawInteger(2, 7) : 0; count > 0; count--) {
    const cells = tracks.map(({ column }) => layoutText(column.name === 'amount' && emptyAmount, font));
    rows.push(layoutTableRow(tracks, cells, START));
  }
  return { header, rows, tracks, font, rowGap };
}
