import { spellNumber } from '../content/number-words.js';
import { fillTemplate } from '../content/templates.js';
import { alignBlock, type Block, CENTER, EMPTY_BLOCK, END, layoutGrid, START, shrinkBlock } from '../layout/block.js';
import { type Inline, layoutText } from '../layout/text.js';
import { applyCase, type Context, drawKey } from './theme.js';

function layoutTable({ random, theme }: Context, rows: readonly Inline[][], maxWidth: number): Block {
  const font = random.pick([theme.font, theme.smallFont]);
  const alignment = random.pickSkewed([START, CENTER, END]);
  const grid = layoutGrid(
    rows.map((row) => row.map((cell) => layoutText(cell, font))),
    {
      alignments: rows[0].map(() => alignment),
      columnGap: font.size * 1.5,
      rowGap: font.size * random.drawUniform(0, 0.7),
      width: maxWidth * random.drawUniform(0.5, 1),
    },
  );
  return shrinkBlock(grid, maxWidth);
}

/** A table whose rows are not items: meter readings, a time sheet, shipping details or aged balances. */
export function layoutDistractorTable(context: Context, maxWidth: number): Block {
  const { random, wording, catalog, placeholders, theme } = context;
  const specifications = catalog === 'utility' ? wording.meterTable : wording.otherTables;
  if (!specifications) return EMPTY_BLOCK;
  const columns = random
    .pickUniform(specifications)
    .split(';')
    .map((column) => column.split('='));
  const rows = Array.from({ length: random.pickSkewed([1, 1, 2, 3, 4]) }, () =>
    columns.map(([, template]) => fillTemplate(template, placeholders)),
  );
  return layoutTable(context, [columns.map(([heading]) => applyCase(heading, theme.keyCase)), ...rows], maxWidth);
}

/** A table with the due date, the amount and the payment method. */
export function layoutPaymentSchedule(context: Context, maxWidth: number): Block {
  const { random, wording, placeholders, iban } = context;
  const columns: Inline[][] = [
    [drawKey(context, 'dueDate'), placeholders.due()],
    [drawKey(context, random.pick(['total', 'amountDue'] as const)), placeholders.total()],
  ];
  if (random.drawBoolean(0.7))
    columns.splice(random.pick([0, 2]), 0, [drawKey(context, 'method'), random.pickVariant(wording.methodValue)]);
  if (iban && random.drawBoolean(0.4)) columns.splice(random.int(columns.length + 1), 0, ['IBAN', placeholders.iban()]);
  return layoutTable(
    context,
    [0, 1].map((row) => columns.map((column) => column[row])),
    maxWidth,
  );
}

/** A line after the totals, such as the amount in words or in another currency. */
export function layoutTotalRemark(context: Context): Block {
  const { random, wording, formats, theme, total } = context;
  if (!wording.totalRemark) return EMPTY_BLOCK;
  const rate = Math.round(random.drawLogUniform(0.3, 9) * 1e4) / 1e4;
  const foreignCode = random.pickSkewed(
    ['EUR', 'USD', 'GBP', 'CHF', 'PLN'].filter((code) => code !== formats.currency.code),
  );
  const remark = fillTemplate(random.pickVariant(wording.totalRemark), {
    ...context.placeholders,
    words: () => spellNumber(Math.floor(Math.abs(total))),
    currency: () => formats.currency.code,
    exchangeRate: () => `1 ${formats.currency.code} = ${formats.formatNumber(rate, 4)} ${foreignCode}`,
    foreignAmount: () => `${formats.formatNumber(Math.round(total * rate * 100) / 100, 2)} ${foreignCode}`,
  });
  return alignBlock(
    layoutText(remark, random.pick([theme.font, theme.smallFont]), theme.contentWidth),
    theme.contentWidth,
    random.pick([START, START, END]),
  );
}
