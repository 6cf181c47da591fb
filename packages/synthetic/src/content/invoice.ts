import { annotateText, type Inline, type Span } from '../layout/text.js';
import { REGIONS } from '../locales/regions.js';
import type { WordingKey } from '../locales/wording.js';
import { splitVariants } from '../sampler.js';
import { DAY_MS, roundTo, toIsoDate } from './formats.js';
import { drawDocumentNumber, drawIban } from './identifiers.js';
import { type Catalog, drawItems } from './items.js';
import { createFaker, drawRegion, type Locale } from './locale.js';
import { drawParty, type Party } from './parties.js';
import { createDistractors, fillTemplate, type Placeholders } from './templates.js';
import { type AdjustmentProbabilities, drawTransaction, type Transaction } from './transaction.js';

export type InvoiceKind = 'invoice' | 'credit-note' | 'bill' | 'receipt' | 'other';

/** The facts of one document, before layout. Dates are days since 1970-01-01. */
export interface Invoice extends Locale, Transaction {
  kind: InvoiceKind;
  catalog: Catalog;
  supplier: Party;
  customer: Party;
  number: string;
  orderNumber: string;
  day: number;
  dueDay?: number;
  iban?: string;
  /** Whether the layout can omit quantities, because each is 1. */
  hasUnitQuantities: boolean;
}

const FIRST_DAY = Date.UTC(2008, 0, 1) / DAY_MS;
const LAST_DAY = Date.UTC(2030, 11, 31) / DAY_MS;

function drawCatalog({ random }: Locale, kind: InvoiceKind): Catalog {
  if (kind === 'receipt') return random.pickWeighted({ groceries: 38, dishes: 32, goods: 16, fuel: 7, tickets: 7 });
  return random.pickWeighted<Catalog>(
    kind === 'bill' ? { utility: 65, hotel: 35 } : { services: 58, goods: 39, groceries: 3 },
  );
}

function drawItemCount({ random }: Locale, kind: InvoiceKind, catalog: Catalog): number {
  if (catalog === 'fuel' || catalog === 'tickets') return random.pickSkewed([1, 1, 1, 2, 3]);
  if (random.drawBoolean(kind === 'receipt' ? 0.18 : 0.06))
    return Math.round(random.drawLogUniform(8, kind === 'receipt' ? 26 : 42));
  return Number(random.pickWeighted({ 1: kind === 'receipt' ? 16 : 27, 2: 25, 3: 21, 4: 12, 5: 8, 6: 4, 7: 3 }));
}

function drawTaxRates({ random, region }: Locale, kind: InvoiceKind): number[] {
  const isUnitedStates = region.country === 'US';
  if (random.drawBoolean(kind === 'receipt' ? 0.12 : isUnitedStates ? 0.4 : 0.17)) return [0];
  if (!isUnitedStates && random.drawBoolean(kind === 'receipt' ? 0.4 : 0.2))
    return [...region.taxRates, ...(random.drawBoolean(0.3) ? [0] : [])];
  return [random.pickSkewed(region.taxRates)];
}

function getAdjustmentProbabilities({ region }: Locale, kind: InvoiceKind, catalog: Catalog): AdjustmentProbabilities {
  const { country } = region;
  const roundsTotals = ['MY', 'IN', 'CH', 'SE', 'CZ', 'AU', 'ID'].includes(country);
  if (kind === 'receipt') {
    const isRestaurant = catalog === 'dishes';
    return {
      rebate: 0.1,
      fee: isRestaurant ? 0.18 : 0,
      tip: isRestaurant ? (country === 'US' ? 0.35 : 0.05) : 0,
      rounding: roundsTotals ? 0.55 : 0.02,
    };
  }
  return {
    rebate: 0.13,
    shipping: catalog === 'goods' ? 0.3 : 0.03,
    fee: 0.04,
    withholding: catalog === 'services' && ['ES', 'IT', 'PT', 'MX', 'CO'].includes(country) ? 0.25 : 0.005,
    rounding: roundsTotals ? 0.3 : 0.005,
  };
}

export function drawInvoice(locale: Locale, kind: InvoiceKind): Invoice {
  const { random, region } = locale;
  const isReceipt = kind === 'receipt';
  const catalog = drawCatalog(locale, kind);
  const day = Math.round(LAST_DAY - (LAST_DAY - FIRST_DAY) * (random.next() + random.next() * random.next()) * 0.5);
  const isForeignSale = !isReceipt && random.drawBoolean(locale.language === region.language ? 0.1 : 0.6);
  const countryProbability = isReceipt ? 0.04 : isForeignSale ? 0.9 : 0.28;
  const supplier = drawParty(locale, {
    type: catalog === 'hotel' ? 'hotel' : !isReceipt ? 'trade' : catalog === 'dishes' ? 'restaurant' : 'shop',
    personProbability: catalog === 'services' ? 0.22 : 0.01,
    legalFormProbability: isReceipt ? 0.35 : 0.7,
    countryProbability,
  });
  const customerRegion = isForeignSale
    ? drawRegion(
        random,
        REGIONS.filter(({ weight }) => weight > 1),
      )
    : region;
  const customer = drawParty(
    { ...locale, region: customerRegion, faker: isForeignSale ? createFaker(random, customerRegion) : locale.faker },
    {
      type: 'trade',
      personProbability: kind === 'bill' || isReceipt ? 0.7 : 0.33,
      legalFormProbability: 0.7,
      countryProbability,
    },
  );
  const hasUnitQuantities = random.drawBoolean(isReceipt ? 0.12 : 0.16);
  const items = drawItems(locale, {
    catalog,
    count: drawItemCount(locale, kind, catalog),
    day,
    taxRates: drawTaxRates(locale, kind),
    isRetail: isReceipt || (catalog === 'goods' && random.drawBoolean(0.3)),
    detailProbability: isReceipt ? 0 : random.pick([0, 0, 0, 0, 0.3, 0.6, 1]),
    discountProbability: !isReceipt && !hasUnitQuantities && random.drawBoolean(0.12) ? 0.55 : 0,
    hasUnitQuantities,
    negatedFactor:
      kind === 'credit-note' ? random.pick([undefined, undefined, 'quantity', 'unitPrice'] as const) : undefined,
  });
  const addsSalesTax = ['US', 'CA'].includes(region.country);
  const includesTax =
    !addsSalesTax &&
    random.drawBoolean(
      isReceipt ? (['IN', 'ID', 'MY', 'SG'].includes(region.country) ? 0.45 : 0.9) : catalog === 'hotel' ? 0.7 : 0.11,
    );
  const hasDueDate = !isReceipt && random.drawBoolean(kind === 'credit-note' ? 0.2 : 0.68);
  return {
    ...locale,
    ...drawTransaction(locale, items, includesTax, getAdjustmentProbabilities(locale, kind, catalog)),
    kind,
    catalog,
    supplier,
    customer,
    number:
      isReceipt && random.drawBoolean(0.7)
        ? random.fillPattern(
            random.pickVariant(
              '%###|%#####|%####|000%###|%##|%#########|??000%####|%###-##-####|00%/%####|?%#-%#####|%###/###/###|%#',
            ),
          )
        : drawDocumentNumber(locale, day, kind === 'credit-note' ? 'CN|CR|GS|AV|NC' : undefined),
    orderNumber: drawDocumentNumber(locale, day - 9, 'PO|PO|SO|ORD|B|BC|P'),
    day,
    dueDay: hasDueDate ? day + random.pickSkewed([30, 14, 30, 7, 15, 10, 0, 21, 31, 60, 45, 28]) : undefined,
    iban: region.hasIban && !isReceipt && random.drawBoolean(0.85) ? drawIban(locale) : undefined,
    hasUnitQuantities,
  };
}

/** The placeholders of `invoice`. Each call of one creates a new entity. */
export function createPlaceholders(invoice: Invoice): Placeholders {
  const { formats, supplier, customer, day, dueDay = day, total } = invoice;
  return {
    ...createDistractors(invoice, day),
    number: () => annotateText(invoice.number, 'invoice_number'),
    order: () => annotateText(invoice.orderNumber, 'order_number'),
    date: () => annotateText(formats.formatDay(day), 'date', toIsoDate(day)),
    due: () => annotateText(formats.formatDay(dueDay), 'due_date', toIsoDate(dueDay)),
    total: () => formats.formatAmount(total, true, 'total'),
    reducedTotal: () => formats.formatAmount(roundTo(total * 0.98, formats.currency.decimals), true),
    iban: () => annotateIban(invoice),
    supplier: () => annotateText(supplier.name, 'supplier'),
    customer: () => annotateText(customer.name, 'customer'),
    email: () => supplier.email,
    phone: () => supplier.phone,
    website: () => supplier.website,
    ...(invoice.dueDay !== undefined && dueDay > day && { days: () => String(dueDay - day) }),
  };
}

export function annotateIban({ iban = '' }: Invoice): Span {
  return annotateText(iban, 'iban', iban.replaceAll(' ', ''));
}

/** One of the phrases of `key` for which `invoice` has all values, with its placeholders filled. */
export function drawPhrase(invoice: Invoice, key: WordingKey, overrides?: Placeholders): Inline {
  const isApplicable = (template: string): boolean =>
    (invoice.dueDay !== undefined || !template.includes('{due}')) && (!!invoice.iban || !template.includes('{iban}'));
  const templates = splitVariants(invoice.wording[key]).filter(isApplicable);
  return (
    templates.length > 0 &&
    fillTemplate(invoice.random.pickSkewed(templates), { ...createPlaceholders(invoice), ...overrides })
  );
}
