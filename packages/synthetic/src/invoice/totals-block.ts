import { listTaxSummaryRows } from '../content/tax-summary.js';
import { type AmountLine, listTotalLines } from '../content/totals.js';
import {
  alignBlock,
  type Block,
  END,
  layoutGrid,
  placeBlocks,
  START,
  shrinkBlock,
  spreadBlocks,
  stackBlocks,
} from '../layout/block.js';
import { emboldenFont, type Font, scaleFont } from '../layout/fonts.js';
import { appendColon, layoutKeyValues } from '../layout/key-values.js';
import { getPlainText, type Inline, layoutText } from '../layout/text.js';
import { type ItemTable, layoutSumRow } from './item-table.js';
import { applyCase, type Context } from './theme.js';

export function layoutTaxSummary(context: Context, maxWidth: number): Block {
  const { random, theme } = context;
  const font = random.pick([theme.font, theme.smallFont]);
  const rows = listTaxSummaryRows(context, random.drawBoolean(0.4)).map((row, index) =>
    row.map((cell) => layoutText(cell, font, index === 0 ? font.size * 9 : Infinity)),
  );
  const alignment = random.pickSkewed([END, END, START, 0.5]);
  const grid = layoutGrid(rows, {
    alignments: rows[0].map(() => alignment),
    columnGap: font.size * 1.2,
    rowGap: font.size * random.drawUniform(0, 0.5),
    width: maxWidth * random.drawUniform(0.45, 0.95),
  });
  return shrinkBlock(grid, maxWidth);
}

export interface TotalsBlock {
  /** Spans the content width. */
  block: Block;
  /** The width at the left of `block` that has no text. */
  freeWidth: number;
}

export function layoutTotals(context: Context, table: ItemTable, hasTaxSummary: boolean): TotalsBlock {
  const { random, theme, formats, kind } = context;
  const { contentWidth } = theme;
  const { balanceLines } = context;
  // "Amount due" names the grand total only where no balance follows it.
  const totalKey =
    kind === 'credit-note' && random.drawBoolean(0.6)
      ? 'creditTotal'
      : balanceLines.length === 0 && random.drawBoolean(0.2)
        ? 'amountDue'
        : 'total';
  const lines = [...listTotalLines(context, totalKey, hasTaxSummary), ...balanceLines];
  const markerStyle = random.pickWeighted({ all: 62, total: 16, key: 9, none: 16, code: 4 });
  const keyCurrencyStyle = random.pick(['code', 'marker', 'parentheses'] as const);
  const colon = random.drawBoolean(0.55) ? '' : theme.colon;
  const isEmphasized = ({ label }: AmountLine): boolean => label === 'total' || label === 'amount_due';
  const capitalizesTotal = random.drawBoolean(0.25);
  const formatKey = (line: AmountLine): string => {
    const key = applyCase(line.key, capitalizesTotal && isEmphasized(line) ? 'upper' : theme.keyCase);
    return markerStyle === 'key' && isEmphasized(line)
      ? getPlainText(formats.appendCurrency(key, keyCurrencyStyle))
      : key;
  };
  const formatValue = (line: AmountLine): Inline => {
    if (line.isPercent) return formats.formatPercent(line.amount);
    const hasMarker =
      markerStyle === 'all' || markerStyle === 'code' || (markerStyle === 'total' && isEmphasized(line));
    const addsCode = markerStyle === 'code' && isEmphasized(line) && formats.currencyMarker.length === 1;
    return [formats.formatAmount(line.amount, hasMarker, line.label), addsCode && formats.currency.code];
  };
  const style = random.pickWeighted({
    right: 66,
    table: table.tracks.length > 0 ? 17 : 0,
    horizontal: lines.length > 1 && lines.length < 8 ? 10 : 0,
    left: 3,
    inline: 4,
    stacked: lines.length < 5 ? 2 : 0,
  });
  const rowGap = random.drawBoolean(0.4) ? table.rowGap : theme.font.size * random.drawUniform(0, 0.9);
  if (style === 'table') {
    const keyAlignment = random.pick([START, END]);
    const rows = lines.map((line) =>
      layoutSumRow(table, appendColon(formatKey(line), colon), formatValue(line), keyAlignment),
    );
    return { block: stackBlocks(rows, rowGap), freeWidth: 0 };
  }
  const alignment = style === 'left' || (style === 'inline' && random.drawBoolean(0.35)) ? START : END;
  let block: Block;
  if (style === 'right' || style === 'left') {
    const totalScale = random.drawBoolean(0.6) ? 1 : random.drawUniform(1.05, 1.5);
    const getFont = (line: AmountLine): Font =>
      isEmphasized(line) ? emboldenFont(scaleFont(theme.font, totalScale)) : theme.font;
    const keyAlignment = style === 'right' && random.drawBoolean(0.5) ? END : START;
    // In the accounting format the currency marker has a column of its own.
    const hasMarkerColumn = markerStyle === 'none' && random.drawBoolean(0.6);
    const marker = random.pick([formats.currencyMarker, formats.currency.code]);
    const layoutValue = (line: AmountLine): Block => {
      const value = layoutText(formatValue(line), getFont(line));
      return hasMarkerColumn && !line.isPercent
        ? spreadBlocks([layoutText(marker, getFont(line)), value], theme.font.size * 10, theme.font.size / 2)
        : value;
    };
    const rows = lines.map((line) => [
      layoutText(appendColon(formatKey(line), colon), getFont(line), contentWidth * 0.55, keyAlignment),
      layoutValue(line),
    ]);
    const width = contentWidth * random.drawUniform(0.2, keyAlignment === END ? 0.38 : 0.52);
    block = layoutGrid(rows, {
      alignments: [keyAlignment, random.drawBoolean(0.92) ? END : START],
      columnGap: theme.font.size * random.drawUniform(1, 3),
      rowGap,
      width,
    });
  } else {
    const pairs = lines.map((line) => [formatKey(line), formatValue(line)] as const);
    const options = { font: theme.font, maxWidth: contentWidth, alignment };
    const balancePairs =
      style === 'horizontal' && random.drawBoolean(0.6) ? pairs.splice(lines.length - balanceLines.length) : [];
    block = stackBlocks(
      [
        layoutKeyValues(random, pairs, { ...options, style, colon: style === 'inline' ? theme.colon || ':' : '' }),
        layoutKeyValues(random, balancePairs, { ...options, style: 'columns', colon }),
      ],
      theme.font.size,
      alignment,
    );
  }
  block = shrinkBlock(block, contentWidth);
  return {
    block: alignBlock(block, contentWidth, alignment),
    freeWidth: alignment === END ? contentWidth - block.width - theme.font.size * 2 : 0,
  };
}

/** Places `side` in the free area at the left of `totals`. */
export function placeBesideTotals({ block, freeWidth }: TotalsBlock, side: Block): Block {
  return placeBlocks([
    [shrinkBlock(side, freeWidth), 0, 0],
    [block, 0, 0],
  ]);
}
