import { WORDINGS } from '../locales/index.js';
import type { Wording } from '../locales/wording.js';
import { roundTo } from './formats.js';
import { PRODUCT_CODE_PATTERNS } from './identifiers.js';
import type { Locale } from './locale.js';
import { capitalizeText } from './parties.js';
import { fillPlainTemplate } from './templates.js';

export type Catalog = keyof Pick<
  Wording,
  'services' | 'goods' | 'utility' | 'hotel' | 'groceries' | 'dishes' | 'fuel' | 'tickets'
>;

/** `amount` is `quantity × unitPrice × (1 − discountPercent / 100)`, rounded to the currency's decimals. */
export interface Item {
  name: string;
  details: string[];
  code: string;
  quantity: number;
  unit: string;
  unitPrice: number;
  discountPercent: number;
  taxRate: number;
  amount: number;
}

export interface ItemOptions {
  catalog: Catalog;
  count: number;
  /** The issue date, in days since 1970-01-01. */
  day: number;
  taxRates: number[];
  detailProbability: number;
  discountProbability: number;
  /** Whether goods are sold to consumers, in small quantities. */
  isRetail: boolean;
  /** Whether every quantity is 1. */
  hasUnitQuantities: boolean;
  /** The factor that is negated, as in some credit notes. */
  negatedFactor?: 'quantity' | 'unitPrice';
}

/** In euros. */
const PRICE_RANGES: Record<Catalog, [min: number, max: number]> = {
  services: [8, 2500],
  goods: [0.8, 900],
  utility: [2, 90],
  hotel: [4, 260],
  groceries: [0.35, 16],
  dishes: [1.8, 32],
  fuel: [1.2, 2.2],
  tickets: [1.5, 45],
};

const GOODS_SPECIFICATIONS =
  '%#0 x %#0 mm|%00 g|% kg|XL|M|?%##|??-%###|%00 ml|A4|%# cm|M%x%#|230V|Pro|Plus|%m|(%#)|%#"|USB-C|%##GB|DN%0|II|Mini|v%.#|%,5 l|%0W|Classic|Premium|Standard|Basic';
const PACKAGE_SIZES = '%00G|%00g|1L|%50ML|1KG|%PK|%X%##G|0,5L|1.5L|%#OZ|%0S|XL|BIO|0.33|%#CT';
const GENERIC_NAMES =
  'Item %|Product ?|Service %|Test product|Sample item|Widget|Product %|Article %|Test|Gadget|Line item %';
const BRANDED_GOODS =
  'Dell Latitude %##0|HP LaserJet Pro M%##|Apple iPhone 1% %28GB|Samsung Galaxy S2%|Logitech MX Master 3S|Lenovo ThinkPad T%#|Bosch GSR 18V-%#|Microsoft 365 Business Standard|Adobe Creative Cloud|Canon PG-%##|SanDisk Ultra %#GB|Makita DHP%##|Cisco Catalyst %#00|Philips Hue E27|MacBook Pro 14"|Google Workspace|Windows 11 Pro|Raspberry Pi %|WD Red %TB|3M Scotch %##|VPS ??%#|Duracell AA';

function drawName(locale: Locale, { catalog, day }: ItemOptions): string {
  const { random, faker, wording, language } = locale;
  const fill = (template: string): string => fillPlainTemplate(locale, template, day);
  const source = language !== 'en' && random.drawBoolean(0.06) ? WORDINGS.en : wording;
  const name = fill(random.pickUniform(source[catalog]));
  const drawCode = (patterns: string): string => random.fillPattern(random.pickUniform(patterns));
  if (catalog === 'groceries') {
    const brand = random.drawBoolean(0.25)
      ? `${random.drawBoolean(0.5) ? drawCode('??|???') : faker.person.lastName()} `
      : '';
    return brand + name + (random.drawBoolean(0.35) ? ` ${drawCode(PACKAGE_SIZES)}` : '');
  }
  if (catalog !== 'services' && catalog !== 'goods') return name;
  const isGoods = catalog === 'goods';
  const variants = {
    plain: () => name,
    specified: () =>
      `${name} ${isGoods ? drawCode(GOODS_SPECIFICATIONS) : fill(random.pickVariant('{month} {year}|({month})|- {month} {year}|{range}|({range})|Q{digit} {year}|{year}|{domain}'))}`,
    extended: () => `${name}${random.pickVariant(' - |, |: | – | / | ')}${fill(random.pickUniform(wording.details))}`,
    branded: () =>
      isGoods
        ? `${faker.person.lastName()} ${name} ${drawCode(GOODS_SPECIFICATIONS)}`
        : `${name} ${random.pickVariant('&|+|/|-')} ${fill(random.pickUniform(source.services))}`,
    known: () => drawCode(BRANDED_GOODS),
    coded: () =>
      random
        .pickVariant('{code} {name}|[{code}] {name}|{code} - {name}|{name} ({code})')
        .replace('{code}', drawCode(PRODUCT_CODE_PATTERNS))
        .replace('{name}', name),
    long: () => [name, ...[0, 1].map(() => fill(random.pickUniform(wording.details)))].join(', '),
    fake: () => (isGoods ? faker.commerce.productName() : capitalizeText(faker.company.buzzPhrase())),
    generic: () => drawCode(GENERIC_NAMES),
    lorem: () => capitalizeText(faker.lorem.words({ min: 1, max: 5 })),
  };
  return variants[
    random.pickWeighted({
      plain: 10,
      specified: 4,
      extended: 2.5,
      branded: 2,
      known: isGoods ? 1.5 : 0.3,
      fake: language === 'en' ? 2.5 : 0.6,
      coded: 1,
      long: 0.8,
      generic: 0.7,
      lorem: 0.5,
    })
  ]();
}

function drawDetail(locale: Locale, day: number): string {
  const { random, faker, wording, language } = locale;
  const type = random.pickWeighted({ detail: 10, range: 2, prose: 1.5, code: 1 });
  if (type === 'prose')
    return language === 'en' && random.drawBoolean(0.6) ? faker.commerce.productDescription() : faker.lorem.sentence();
  if (type === 'code')
    return random.fillPattern(random.pickVariant('SKU: ??-%###|S/N: ??########|EAN: 4############|Ref. %#####'));
  return fillPlainTemplate(locale, type === 'range' ? '{range}' : random.pickUniform(wording.details), day);
}

function drawQuantity({ random }: Locale, catalog: Catalog, isRetail: boolean): number {
  if (catalog === 'fuel') return roundTo(random.drawUniform(8, 70), 2);
  if (catalog === 'utility') return random.drawBoolean(0.6) ? 1 : Math.round(random.drawLogUniform(20, 4000));
  if (catalog === 'groceries' && random.drawBoolean(0.08)) return roundTo(random.drawUniform(0.1, 2.5), 3);
  if (isRetail || (catalog !== 'services' && catalog !== 'goods'))
    return random.drawBoolean(0.68) ? 1 : random.pickSkewed([2, 2, 3, 4, 5, 6]);
  const type = random.pickWeighted({
    one: 38,
    small: 35,
    large: 12,
    round: 8,
    fractional: catalog === 'services' ? 12 : 3,
  });
  if (type === 'fractional') return random.drawInteger(1, 90) / random.pick([2, 4, 10]);
  if (type === 'round') return random.pickSkewed([10, 20, 50, 100, 25, 40, 200, 500, 1000, 2500]);
  return type === 'one'
    ? 1
    : type === 'small'
      ? random.pickSkewed([2, 3, 4, 5, 6, 8, 7, 9])
      : Math.round(random.drawLogUniform(10, 180));
}

function drawUnitPrice({ random, formats }: Locale, catalog: Catalog, quantity: number, isRound: boolean): number {
  const { decimals, priceScale } = formats.currency;
  const isMetered = catalog === 'fuel' || (catalog === 'utility' && quantity > 1);
  const [min, max] = catalog === 'utility' && isMetered ? [0.02, 0.6] : PRICE_RANGES[catalog];
  const price =
    random.drawLogUniform(min, isMetered ? max : Math.max(min * 3, max / Math.max(1, quantity) ** 0.6)) * priceScale;
  if (isMetered) return roundTo(price, decimals + (catalog === 'fuel' ? 1 : 2));
  if (isRound || decimals === 0) return roundTo(Number(price.toPrecision(random.pick([1, 2, 2]))), decimals);
  return roundTo(
    random.drawBoolean(0.45) ? Math.floor(price) + random.pick([0.99, 0.95, 0.5, 0.9, 0.49]) : price,
    decimals,
  );
}

export function drawItems(locale: Locale, options: ItemOptions): Item[] {
  const { random, wording, formats } = locale;
  const { catalog, taxRates, negatedFactor } = options;
  const codePattern = random.pickVariant(PRODUCT_CODE_PATTERNS);
  const hasRoundPrices = random.drawBoolean(
    { services: 0.7, goods: 0.3, dishes: 0.6, hotel: 0.6, tickets: 0.8, groceries: 0.05, utility: 0.1, fuel: 0 }[
      catalog
    ],
  );
  const drawUnit = (): string =>
    random.pickVariant(wording[catalog === 'goods' || catalog === 'groceries' ? 'goodsUnit' : 'serviceUnit']);
  const mainUnit = drawUnit();
  const isUpperCase = random.drawBoolean(catalog === 'goods' ? 0.18 : 0.06);
  let deductionBase = 0;
  return Array.from({ length: options.count }, (_, index): Item => {
    const itemCatalog =
      catalog === 'fuel' && index > 0
        ? 'groceries'
        : catalog === 'services' && random.drawBoolean(0.08)
          ? 'goods'
          : catalog;
    let name = drawName(locale, { ...options, catalog: itemCatalog });
    let quantity =
      options.hasUnitQuantities && itemCatalog !== 'fuel' ? 1 : drawQuantity(locale, itemCatalog, options.isRetail);
    let unitPrice = drawUnitPrice(locale, itemCatalog, quantity, hasRoundPrices);
    const isOrder = (catalog === 'services' || catalog === 'goods') && index > 0;
    if (isOrder && random.drawBoolean(0.02)) unitPrice = 0;
    // A delivery charge that is listed as an item is an item.
    if (isOrder && catalog === 'goods' && index === options.count - 1 && random.drawBoolean(0.1)) {
      [name, quantity, unitPrice] = [random.pickVariant(wording.shipping), 1, drawUnitPrice(locale, 'dishes', 1, true)];
    }
    // So is a discount or a refund that has a row of its own.
    const isDeduction = index > 0 && !negatedFactor && random.drawBoolean(catalog === 'groceries' ? 0.04 : 0.02);
    if (isDeduction)
      [name, quantity, unitPrice] = [
        random.pickVariant(wording.rebate),
        1,
        0 - roundTo(deductionBase * 0.1, formats.currency.decimals),
      ];
    deductionBase = index === 0 ? (quantity * unitPrice) / Math.max(1, options.count / 4) : deductionBase;
    if (negatedFactor === 'quantity') quantity = -quantity;
    if (negatedFactor === 'unitPrice') unitPrice = 0 - unitPrice;
    const discountPercent = random.drawBoolean(options.discountProbability)
      ? random.pick([3, 5, 10, 10, 15, 20, 25, 50])
      : 0;
    const detailCount = random.drawBoolean(options.detailProbability) ? random.pickSkewed([1, 1, 1, 2, 3]) : 0;
    const meteredUnit =
      itemCatalog === 'fuel' ? 'L' : catalog === 'utility' && quantity > 1 && random.pickVariant('kWh|kWh|m³|min|MB');
    return {
      name: isUpperCase ? name.toUpperCase() : name,
      details: Array.from({ length: detailCount }, () => drawDetail(locale, options.day)),
      code: random.fillPattern(codePattern),
      quantity,
      unit:
        meteredUnit ||
        (catalog === 'groceries' && !Number.isInteger(quantity)
          ? 'kg'
          : random.drawBoolean(0.7)
            ? mainUnit
            : drawUnit()),
      unitPrice,
      discountPercent,
      taxRate: random.pickSkewed(taxRates),
      amount: roundTo(quantity * unitPrice * (1 - discountPercent / 100), formats.currency.decimals),
    };
  });
}
