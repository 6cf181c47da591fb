import { roundTo } from '../content/formats.js';
import type { Item } from '../content/items.js';
import { pickKey } from '../content/locale.js';
import { type Alignment, CENTER, END, START } from '../layout/block.js';
import { concatenateInline, getPlainText, type Inline, type Span } from '../layout/text.js';
import type { WordingKey } from '../locales/wording.js';
import { applyCase, type Context, drawPresence } from './theme.js';

export type ColumnName =
  | 'position'
  | 'code'
  | 'itemDate'
  | 'description'
  | 'quantity'
  | 'unit'
  | 'unitPrice'
  | 'discount'
  | 'taxRate'
  | 'taxAmount'
  | 'amount'
  | 'gross';

export interface Column {
  name: ColumnName;
  heading: string;
  alignment: Alignment;
  /** The content of each item's cell. Empty for the description, which has several lines. */
  cells: Inline[];
}

const COLUMN_ORDERS =
  'position itemDate code description quantity unit unitPrice discount taxRate taxAmount amount gross|position itemDate code description quantity unit unitPrice discount amount taxRate taxAmount gross|position quantity unit code itemDate description unitPrice discount taxRate taxAmount amount gross|position code description itemDate unitPrice quantity unit discount taxRate taxAmount amount gross|position description code itemDate unit quantity unitPrice discount amount taxRate taxAmount gross|position itemDate code description taxRate unitPrice discount quantity unit amount taxAmount gross|position code quantity unit description itemDate taxRate unitPrice discount amount taxAmount gross|itemDate position code description quantity unit taxRate unitPrice discount taxAmount gross amount';

function drawColumnNames(context: Context): ColumnName[] {
  const { random, items, catalog, hasUnitQuantities, includesTax, tax, language, isSplitTax } = context;
  const hasSeveralRates = items.some((item) => item.taxRate !== items[0].taxRate);
  const hasTaxColumns =
    !includesTax &&
    !isSplitTax &&
    (context.region.country === 'PL' ? random.drawBoolean(0.7) : drawPresence(context, 0.11));
  const hasGrossOnly = hasTaxColumns && random.drawBoolean(0.25);
  const hasQuantity = random.drawBoolean(hasUnitQuantities ? 0.2 : 0.99);
  const isPresent: Record<ColumnName, boolean> = {
    position: random.drawBoolean({ de: 0.65, pl: 0.9 }[language as string] ?? 0.24),
    code: drawPresence(context, catalog === 'goods' ? 0.5 : 0.1),
    itemDate: drawPresence(context, catalog === 'hotel' ? 1.5 : catalog === 'goods' ? 0.01 : 0.1),
    description: true,
    quantity: hasQuantity,
    unit: hasQuantity && drawPresence(context, language === 'en' ? 0.16 : 0.36),
    unitPrice: random.drawBoolean(hasQuantity ? 0.94 : 0.1),
    discount: items.some((item) => item.discountPercent > 0) || drawPresence(context, 0.04),
    taxRate: !isSplitTax && (hasTaxColumns || random.drawBoolean(hasSeveralRates ? 0.85 : tax ? 0.24 : 0.07)),
    taxAmount: !isSplitTax && (hasTaxColumns ? random.drawBoolean(0.75) : drawPresence(context, 0.04)),
    amount: !hasGrossOnly,
    gross: hasGrossOnly || (hasTaxColumns && random.drawBoolean(0.8)),
  };
  return (random.pickVariant(COLUMN_ORDERS).split(' ') as ColumnName[]).filter((name) => isPresent[name]);
}

export function annotateQuantity(text: string, item: Item, itemIndex: number): Span {
  return { text, annotation: { label: 'item.quantity', value: item.quantity, itemIndex } };
}

/** The name and the details of `item`, as one entity. */
export function annotateDescription(item: Item, itemIndex: number, detailPrefix = ''): Span[] {
  const annotation = { label: 'item.description', value: [item.name, ...item.details].join(' '), itemIndex } as const;
  return [item.name, ...item.details.map((detail) => detailPrefix + detail)].map((text) => ({ text, annotation }));
}

export function drawColumns(context: Context): Column[] {
  const { random, formats, items, theme, includesTax, catalog, day } = context;
  const names = drawColumnNames(context);
  const hasMarker = random.drawBoolean(0.52);
  const priceHasMarker = hasMarker && random.drawBoolean(0.88);
  const headingCurrency =
    !hasMarker && random.drawBoolean(0.3) && random.pick(['code', 'marker', 'parentheses'] as const);
  const quantitySuffix = names.includes('unit')
    ? 'none'
    : random.pickWeighted({ none: 82, unit: 13, times: 3, attached: 2 });
  const positionStyle = random.pickVariant('1|1|1|1.|01|001|10');
  const priceHasUnit = random.drawBoolean(0.04);
  const showsZeroDiscount = random.drawBoolean(0.5);
  const discountIsAmount = random.drawBoolean(0.2);
  const rateHasName = random.drawBoolean(0.08);
  const hasPercentSign = random.drawBoolean(0.78);
  const formatRate = (rate: number): string =>
    hasPercentSign ? formats.formatPercent(rate) : formats.formatPercent(rate).replace(/ ?%/, '');
  const round = (value: number): number => roundTo(value, formats.currency.decimals);
  const getTax = ({ amount, taxRate }: Item): number => round((amount * taxRate) / (includesTax ? 100 + taxRate : 100));
  const cellFormats: Record<ColumnName, (item: Item, index: number) => Inline> = {
    position: (_, index) =>
      positionStyle === '10'
        ? `${index + 1}0`
        : positionStyle === '1.'
          ? `${index + 1}.`
          : String(index + 1).padStart(positionStyle.length, '0'),
    code: (item) => item.code,
    itemDate: (_, index) => formats.formatDay(day - items.length + index, 1),
    description: () => false,
    quantity: (item, index) => {
      const quantity = annotateQuantity(formats.formatQuantity(item.quantity), item, index);
      return {
        none: quantity,
        unit: [quantity, item.unit],
        times: [quantity, 'x'],
        attached: concatenateInline(quantity, 'x'),
      }[quantitySuffix];
    },
    unit: (item) => item.unit,
    unitPrice: (item, index) => [
      formats.formatAmount(item.unitPrice, priceHasMarker, 'item.unit_price', index),
      priceHasUnit && `/ ${item.unit}`,
    ],
    discount: (item) =>
      (item.discountPercent > 0 || showsZeroDiscount) &&
      (discountIsAmount
        ? formats.formatAmount(round(item.quantity * item.unitPrice - item.amount), priceHasMarker)
        : formatRate(item.discountPercent)),
    taxRate: (item) => [rateHasName && context.taxName, formatRate(item.taxRate)],
    taxAmount: (item) => formats.formatAmount(getTax(item), priceHasMarker),
    amount: (item, index) => formats.formatAmount(item.amount, hasMarker, 'item.amount', index),
    gross: (item, index) =>
      formats.formatAmount(
        round(item.amount + getTax(item)),
        hasMarker,
        names.includes('amount') ? undefined : 'item.amount',
        index,
      ),
  };
  const headingCase = random.drawBoolean(0.15) ? 'upper' : theme.keyCase;
  const numberAlignment = Number(random.pickWeighted({ [END]: 75, [START]: 15, [CENTER]: 10 }));
  const countsHours =
    catalog === 'services' && quantitySuffix === 'none' && !names.includes('unit') && random.drawBoolean(0.2);
  return names.map((name) => {
    const key: WordingKey = name === 'itemDate' ? 'shortDate' : name === 'quantity' && countsHours ? 'hours' : name;
    const isOnlyAmount = name === 'gross' && !names.includes('amount') && random.drawBoolean(0.6);
    const heading = applyCase(
      pickKey(context, isOnlyAmount ? 'amount' : key, includesTax || isOnlyAmount),
      headingCase,
    );
    const isMoney = name === 'unitPrice' || name === 'amount' || name === 'gross';
    const isText =
      name === 'description' || name === 'code' || name === 'itemDate' || name === 'position' || name === 'unit';
    return {
      name,
      heading: isMoney && headingCurrency ? getPlainText(formats.appendCurrency(heading, headingCurrency)) : heading,
      alignment: isText ? START : !isMoney && random.drawBoolean(0.3) ? CENTER : numberAlignment,
      cells: items.map(cellFormats[name]),
    };
  });
}
