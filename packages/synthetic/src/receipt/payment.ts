import { roundTo } from '../content/formats.js';
import { drawPhrase } from '../content/invoice.js';
import { pickKey } from '../content/locale.js';
import { type AmountLine, createAmountLine, listTotalLines } from '../content/totals.js';
import { type Block, CENTER, END, START, stackBlocks } from '../layout/block.js';
import { appendColon } from '../layout/key-values.js';
import type { Inline } from '../layout/text.js';
import type { Printer } from './printer.js';

const CARD_BRANDS = 'VISA|MASTERCARD|Visa Debit|AMEX|Maestro|Contactless|Debit Mastercard|V PAY';
const CARD_SLIP_LINES =
  'AID: A000000003####|Auth Code: ######|TID: ########|MID: ###########|Terminal-ID ########|Trace ######|Ref: ############|TVR 0000008000|Seq ####|Batch ####|EMV|APPROVED|RRN ############|Trans. ID ##########';

function listTenderLines({ invoice }: Printer, paysByCard: boolean): AmountLine[] {
  const { random, total, formats } = invoice;
  if (paysByCard) {
    const line = createAmountLine(invoice, 'card', total, 'paid');
    return [random.drawBoolean(0.4) ? { ...line, key: random.pickVariant(CARD_BRANDS) } : line];
  }
  const note =
    random.pick([1, 5, 10, 10, 20, 50, 100]) * 10 ** Math.floor(Math.log10(Math.max(1, formats.currency.priceScale)));
  const tendered = random.drawBoolean(0.25) ? total : Math.ceil(total / note) * note;
  const change = roundTo(tendered - total, formats.currency.decimals);
  const lines = [createAmountLine(invoice, 'cash', tendered, 'paid')];
  if (change > 0 || random.drawBoolean(0.6))
    lines.push(createAmountLine(invoice, 'change', random.drawBoolean(0.15) ? 0 - change : change));
  return lines;
}

/** The totals and the tender. */
export function layoutReceiptTotals(printer: Printer, hasTaxSummary: boolean, paysByCard: boolean): Block {
  const { invoice } = printer;
  const { random, formats, items } = invoice;
  const lines = listTotalLines(
    invoice,
    random.pickWeighted({ receiptTotal: 16, total: 3, amountDue: 1 }),
    hasTaxSummary,
  );
  const totalIndex = lines.findIndex(({ label }) => label === 'total');
  if (random.drawBoolean(0.88))
    lines.splice(random.drawBoolean(0.7) ? totalIndex + 1 : lines.length, 0, ...listTenderLines(printer, paysByCard));
  // Many tills state the total twice.
  if (random.drawBoolean(0.08))
    lines.splice(totalIndex + 1, 0, createAmountLine(invoice, 'amountDue', invoice.total, 'amount_due'));
  if (random.drawBoolean(0.1))
    lines.push(
      createAmountLine(
        invoice,
        'otherAmount',
        roundTo(invoice.total * random.drawUniform(0.03, 0.4), formats.currency.decimals),
      ),
    );
  const markerStyle = random.pickWeighted({ none: 40, all: 25, total: 15, key: 20 });
  const keyCurrencyStyle = random.pickSkewed(['marker', 'code', 'parentheses'] as const);
  const keyAlignment = random.drawBoolean(0.27) ? END : START;
  const indent = random.drawBoolean(0.25) ? random.drawUniform(0.1, 0.3) : 0;
  const colon = random.drawBoolean(0.35) ? printer.colon : '';
  const isRagged = random.drawBoolean(0.05);
  const totalFont = random.drawBoolean(0.45) ? printer.drawLargeFont() : printer.font;
  const blocks = lines.flatMap(({ key, amount, label }) => {
    const isTotal = label === 'total';
    const hasMarker = markerStyle === 'all' || (markerStyle === 'total' && isTotal);
    const keyText: Inline =
      markerStyle === 'key' && (isTotal || label === 'paid')
        ? formats.appendCurrency(key, keyCurrencyStyle)
        : appendColon(key, colon);
    const value = formats.formatAmount(amount, hasMarker, label);
    if (isRagged) return [printer.layoutLine([keyText, value], keyAlignment)];
    const block = printer.layoutPair(
      keyText,
      value,
      isTotal && totalFont !== printer.font ? 0 : indent,
      keyAlignment,
      isTotal ? totalFont : printer.font,
    );
    return isTotal && random.drawBoolean(0.35) ? [block, printer.layoutRule()] : [block];
  });
  if (random.drawBoolean(0.25)) {
    const count = String(items.reduce((sum, { quantity }) => sum + (Number.isInteger(quantity) ? quantity : 1), 0));
    const key = appendColon(pickKey(invoice, 'itemCount'), printer.colon);
    blocks.splice(
      random.pick([0, blocks.length]),
      0,
      random.drawBoolean(0.5) ? printer.layoutLine([key, count]) : printer.layoutPair(key, count, indent, keyAlignment),
    );
  }
  return stackBlocks(blocks);
}

/** The card terminal's part of a receipt. */
export function layoutCardSlip(printer: Printer): Block {
  const { invoice, placeholders } = printer;
  const { random, formats } = invoice;
  const alignment = random.pickSkewed([START, CENTER]);
  const details = random.shuffled(CARD_SLIP_LINES.split('|')).slice(0, random.drawInteger(2, 8));
  const maskedNumber =
    random.pickVariant('************|XXXXXXXXXXXX|**** **** **** |############') + random.fillPattern('####');
  return stackBlocks([
    printer.layoutLine([random.pickVariant(CARD_BRANDS), maskedNumber], alignment),
    ...details.map((line) => printer.layoutLine(random.fillPattern(line), alignment)),
    random.drawBoolean(0.3) && printer.layoutSpread([placeholders.date(), formats.formatTime()]),
    random.drawBoolean(0.5) &&
      printer.layoutSpread([drawPhrase(invoice, 'card'), formats.formatAmount(invoice.total, true, 'paid')]),
  ]);
}

/** The amounts that a restaurant proposes as a tip. */
export function layoutTipSuggestions(printer: Printer): Block {
  const { invoice } = printer;
  const { random, formats, total } = invoice;
  const showsTotals = random.drawBoolean(0.5);
  const format = (value: number): Inline => formats.formatAmount(roundTo(value, formats.currency.decimals), true);
  const lines = [15, 18, 20].map(
    (percent): Inline => [
      `${percent}%`,
      format((total * percent) / 100),
      showsTotals && [invoice.wording.receiptTotal.split('|')[0], format(total * (1 + percent / 100))],
    ],
  );
  return stackBlocks([pickKey(invoice, 'tip'), ...lines].map((line) => printer.layoutLine(line, CENTER)));
}
