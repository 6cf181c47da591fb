import type { Item } from '../content/items.js';
import { alignBlock, type Block, EMPTY_BLOCK, END, joinBlocks, START, stackBlocks } from '../layout/block.js';
import { measureText } from '../layout/fonts.js';
import { type KeyValue, layoutKeyValues } from '../layout/key-values.js';
import { concatenateInline, type Inline, layoutText } from '../layout/text.js';
import { annotateDescription, annotateQuantity } from './columns.js';
import type { ItemTable } from './item-table.js';
import { type Context, drawKey } from './theme.js';

/**
 * Items that are not in a table. `leaders`: a line such as "Design, 3 h x 50.00 ..... 150.00". `twoLines`: the same
 * with the product on a second line. `running`: one sentence. `keyValues`: a line for each property.
 */
export function layoutItemList(context: Context): ItemTable {
  const { random, theme, formats, items, hasUnitQuantities } = context;
  const { font, contentWidth } = theme;
  const style = random.pickWeighted({ leaders: 4, twoLines: 4, running: 1.5, keyValues: items.length < 5 ? 2 : 0 });
  const hasMarker = random.drawBoolean(0.75);
  const times = random.pickVariant('x|@|×|à');
  const hasUnit = random.drawBoolean(0.5);
  const hasDots = style === 'leaders' && random.drawBoolean(0.4);
  const bullet = random.pickVariant('||-|•|1.');
  const keys = (['description', 'quantity', 'unitPrice', 'taxRate', 'amount'] as const).map((key) =>
    drawKey(context, key),
  );
  const layoutItem = (item: Item, index: number): Block => {
    const description = annotateDescription(item, index);
    const quantity = [annotateQuantity(formats.formatQuantity(item.quantity), item, index), hasUnit && item.unit];
    const unitPrice = formats.formatAmount(item.unitPrice, hasMarker, 'item.unit_price', index);
    const amount = formats.formatAmount(item.amount, hasMarker, 'item.amount', index);
    const discount =
      item.discountPercent > 0 && concatenateInline('(-', formats.formatPercent(item.discountPercent), ')');
    if (style === 'keyValues') {
      const values = [description, quantity, [unitPrice, discount], formats.formatPercent(item.taxRate), amount];
      const pairs = keys.map((key, position): KeyValue => [key, values[position]]);
      return layoutKeyValues(random, pairs, {
        style: 'inline',
        font,
        colon: theme.colon || ':',
        maxWidth: contentWidth,
        alignment: START,
      });
    }
    const product: Inline = !hasUnitQuantities && [quantity, times, unitPrice, discount];
    const prefix = bullet === '1.' ? `${index + 1}.` : bullet;
    if (style === 'running')
      return layoutText(
        [prefix, concatenateInline(description, ':'), product, product && '=', amount],
        font,
        contentWidth,
      );
    const textWidth = contentWidth * 0.72;
    const text =
      style === 'leaders'
        ? layoutText([prefix, description, product], font, textWidth)
        : stackBlocks([
            layoutText([prefix, description], font, textWidth),
            layoutText(product, theme.smallFont, textWidth),
          ]);
    const amountBlock = layoutText(amount, font);
    const freeWidth = Math.max(amountBlock.width, contentWidth - text.width - font.size);
    const dotCount = Math.floor((freeWidth - amountBlock.width - font.size) / measureText('.', font));
    const tail = layoutText([hasDots && dotCount > 2 && '.'.repeat(dotCount), amount], font);
    return alignBlock(
      joinBlocks([text, alignBlock(tail, freeWidth, END)], font.size, style === 'leaders' ? END : START),
      contentWidth,
      START,
    );
  };
  const rowGap = font.size * random.drawUniform(style === 'keyValues' ? 0.8 : 0.1, 1.4);
  return { header: EMPTY_BLOCK, rows: items.map(layoutItem), tracks: [], font, rowGap };
}
