import { roundTo } from '../content/formats.js';
import type { Item } from '../content/items.js';
import { pickKey } from '../content/locale.js';
import { fillPlainTemplate } from '../content/templates.js';
import { annotateQuantity } from '../invoice/columns.js';
import { alignBlock, type Block, CENTER, END, joinBlocks, placeBlocks, START, stackBlocks } from '../layout/block.js';
import { concatenateInline, type Inline } from '../layout/text.js';
import type { Printer } from './printer.js';

type Cell = 'code' | 'taxRate' | 'discount' | 'description' | 'quantity' | 'unitPrice' | 'amount';

/**
 * The cells of an item's lines. `/` separates lines, and `product` is "2 x 3.50", which is printed only for a quantity
 * other than 1 unless `product!`.
 */
const ITEM_FORMATS =
  'quantity description amount|description amount/product|description quantity unitPrice amount|product/description amount|quantity description unitPrice amount|description/product! amount|description quantity amount|description code amount/product|code description/quantity unitPrice amount|description/code quantity unitPrice amount|code description amount/product|description product amount|code quantity unitPrice amount/description|description unitPrice quantity amount|product!/description amount|description amount/product!|code/description/product! amount|description taxRate amount/product|description/quantity unitPrice discount amount|description quantity taxRate amount|quantity description amount/code|code product! amount/description';

/** Shortens `name` as a till with a fixed field width does. */
function abbreviateName(name: string, maxLength: number, dropsVowels: boolean): string {
  const shortened = dropsVowels
    ? name.replace(/\p{L}{6,}/gu, (word) => word[0] + word.slice(1).replace(/[aeiou]/gi, ''))
    : name;
  return shortened.slice(0, maxLength).trim();
}

/** The item lines. `getTaxClass` gives the letter after an item's amount. */
export function layoutItemLines(printer: Printer, getTaxClass?: (item: Item) => string): Block {
  const { invoice, width, characterWidth } = printer;
  const { random, formats, items, catalog, hasUnitQuantities } = invoice;
  const format =
    hasUnitQuantities && catalog !== 'fuel' && random.drawBoolean(0.7)
      ? 'description amount'
      : random.pickVariant(ITEM_FORMATS);
  const hasMarker = random.drawBoolean(0.18);
  const times = random.pickVariant('x|x|X|@|*|à');
  const quantitySuffix = random.pickWeighted({ none: 6, attached: 1.5, spaced: 1.5 });
  const productStyle = random.pickWeighted({ plain: 6, unit: 2, reversed: 1, attached: 1 });
  const padsQuantity = random.drawBoolean(0.2);
  const attachesClass = random.drawBoolean(0.15);
  const maxNameLength = random.drawBoolean(0.5) ? random.drawInteger(14, 26) : 60;
  const dropsVowels = catalog === 'groceries' && random.drawBoolean(0.2);
  const codePattern = random.pickVariant('%############|%#####|%###|0###########|%#######');
  const indent = characterWidth * random.pick([0, 1, 2, 3, 5]);
  const modifierProbability = catalog === 'dishes' && random.drawBoolean(0.15) ? 0.35 : 0;
  const savingProbability = catalog === 'groceries' && random.drawBoolean(0.12) ? 0.3 : 0;

  const aisles = catalog === 'groceries' && random.drawBoolean(0.15) && invoice.wording.aisles;
  const aisleAlignment = random.pick([START, START, CENTER]);

  const cellsByItem = items.map((item, index) => {
    const quantityText = padsQuantity ? formats.formatQuantity(item.quantity) : formats.formatNumber(item.quantity, 0);
    const quantity = annotateQuantity(quantityText, item, index);
    const unitPrice = formats.formatAmount(item.unitPrice, hasMarker, 'item.unit_price', index);
    const amount = formats.formatAmount(item.amount, hasMarker, 'item.amount', index);
    const name = abbreviateName(item.name, maxNameLength, dropsVowels);
    const isMeasured = !Number.isInteger(item.quantity);
    const products = {
      plain: [quantity, times, unitPrice],
      unit: [quantity, item.unit, times, unitPrice, isMeasured && `${formats.currencyMarker}/${item.unit}`],
      reversed: [unitPrice, 'x', quantity],
      attached: [concatenateInline(quantity, 'x'), unitPrice],
    };
    const taxClass = getTaxClass?.(item);
    return {
      code: random.fillPattern(codePattern),
      taxRate: formats.formatPercent(item.taxRate),
      discount: formats.formatAmount(0, false),
      description: { text: name, annotation: { label: 'item.description', value: name, itemIndex: index } },
      quantity: { none: quantity, attached: concatenateInline(quantity, 'x'), spaced: [quantity, 'x'] }[quantitySuffix],
      unitPrice,
      amount:
        attachesClass && !hasMarker && /^[A-Z]/.test(taxClass ?? '')
          ? concatenateInline(amount, taxClass)
          : [amount, taxClass],
      product: products[isMeasured && random.drawBoolean(0.7) ? 'unit' : productStyle],
    } satisfies Record<Cell | 'product', Inline>;
  });

  const lineFormats = format.split('/').map((line) => line.split(' '));
  const hasHeader = random.drawBoolean(format.includes('quantity') ? 0.55 : 0.12);
  const pickShortKey = (key: Cell): string =>
    [0, 1, 2].map(() => pickKey(invoice, key, true)).reduce((a, b) => (a.length <= b.length ? a : b));
  const headings = Object.fromEntries(
    (['code', 'taxRate', 'discount', 'description', 'quantity', 'unitPrice', 'amount'] as const).map((key) => [
      key,
      hasHeader && pickShortKey(key),
    ]),
  );
  const getName = (cell: string): Cell | 'product' => cell.replace('!', '') as Cell | 'product';
  const columnWidths = new Map<string, number>();
  const getWidth = (cell: string): number =>
    columnWidths.getOrInsertComputed(cell, () =>
      Math.max(
        printer.layoutText(headings[cell]).width,
        ...cellsByItem.map((cells) => printer.layoutText(cells[getName(cell)]).width),
      ),
    );
  const gap = characterWidth * random.drawUniform(1, 2.2);
  const descriptionAlignment = random.drawBoolean(0.8) ? START : END;

  const layoutLine = (line: string[], getContent: (cell: string) => Inline): Block => {
    const fixedWidth = line.reduce((sum, cell) => sum + (cell === 'description' ? 0 : getWidth(cell) + gap), 0);
    const hasDescription = line.includes('description');
    const descriptionWidth = Math.max(width * 0.3, width - fixedWidth);
    const blocks = line.map((cell, position) => {
      if (cell === 'description')
        return alignBlock(printer.layoutText(getContent(cell), descriptionWidth), descriptionWidth, START);
      return alignBlock(
        printer.layoutText(getContent(cell)),
        getWidth(cell),
        position === 0 && cell !== 'amount' ? START : END,
      );
    });
    if (hasDescription)
      return alignBlock(
        joinBlocks(blocks, gap, line[0] === 'description' ? descriptionAlignment : START),
        width,
        START,
      );
    const spreadGap = Math.max(gap, (width - indent - fixedWidth + gap * line.length) / Math.max(1, line.length - 1));
    return alignBlock(placeBlocks([[joinBlocks(blocks, spreadGap), indent, 0]]), width, START);
  };

  const blocks = cellsByItem.map((cells, index) => {
    const getContent = (cell: string): Inline =>
      (cell !== 'product' || items[index].quantity !== 1) && cells[getName(cell)];
    const lines = lineFormats.map((line) => layoutLine(line, getContent));
    if (aisles && (index === 0 || random.drawBoolean(0.3)))
      lines.unshift(printer.layoutLine(random.pickUniform(aisles), aisleAlignment));
    if (random.drawBoolean(modifierProbability)) {
      const modifier = fillPlainTemplate(invoice, random.pickUniform(invoice.wording.groceries), invoice.day);
      const annotation =
        format.endsWith('amount') && lineFormats.length === 1 ? cells.description.annotation : undefined;
      lines.push(
        placeBlocks([
          [
            printer.layoutText({ text: `${random.pickVariant('+|-|*')} ${modifier}`, annotation }, width * 0.6),
            characterWidth * 3,
            0,
          ],
        ]),
      );
    }
    if (random.drawBoolean(savingProbability)) {
      const saving = formats.formatAmount(roundTo(items[index].amount * 0.2, formats.currency.decimals), hasMarker);
      lines.push(printer.layoutLine([pickKey(invoice, 'discount'), saving], 0.15));
    }
    return stackBlocks(lines);
  });
  const header =
    hasHeader &&
    stackBlocks([...lineFormats.map((line) => layoutLine(line, (cell) => headings[cell])), printer.layoutRule()]);
  const currencyHeading =
    !hasHeader &&
    random.drawBoolean(0.22) &&
    printer.layoutLine(random.pick([formats.currency.code, formats.currencyMarker]), END);
  return stackBlocks([
    header,
    currencyHeading,
    stackBlocks(blocks, random.drawBoolean(0.15) ? printer.font.size * 0.4 : 0),
  ]);
}
