import { pickKey } from '../content/locale.js';
import { annotateDescription, annotateQuantity } from '../invoice/columns.js';
import { type Block, START, stackBlocks } from '../layout/block.js';
import { appendColon, type KeyValue } from '../layout/key-values.js';
import type { Printer } from './printer.js';

/** The only item of a fuel pump's or ticket machine's receipt, with one line for each property. */
export function layoutKeyValueItem(printer: Printer): Block {
  const { invoice, placeholders, colon } = printer;
  const { random, formats, catalog } = invoice;
  const [item] = invoice.items;
  const hasMarker = random.drawBoolean(0.6);
  const description = annotateDescription(item, 0);
  const pairs: KeyValue[] = [];
  if (catalog === 'fuel' || item.quantity !== 1) {
    const quantity = annotateQuantity(formats.formatNumber(item.quantity, 0), item, 0);
    pairs.push(
      [pickKey(invoice, 'quantity'), [quantity, catalog === 'fuel' && item.unit]],
      [pickKey(invoice, 'unitPrice'), formats.formatAmount(item.unitPrice, hasMarker, 'item.unit_price', 0)],
    );
  } else if (random.drawBoolean(0.6)) {
    pairs.push([pickKey(invoice, 'period'), [placeholders.time(), '-', placeholders.time()]]);
  }
  pairs.push([pickKey(invoice, 'amount'), formats.formatAmount(item.amount, hasMarker, 'item.amount', 0)]);
  const hasKey = random.drawBoolean(0.5);
  if (hasKey) pairs.unshift([pickKey(invoice, 'description'), description]);
  return stackBlocks([
    !hasKey && printer.layoutLine(description),
    ...pairs.map(([key, value]) => printer.layoutPair(appendColon(key, colon), value, 0, START)),
  ]);
}
