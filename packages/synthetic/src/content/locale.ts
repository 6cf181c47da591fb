import { createRequire } from 'node:module';
import type { Faker } from '@faker-js/faker';
import { type CurrencyCode, getCurrency } from '../locales/currencies.js';
import { type Language, WORDINGS } from '../locales/index.js';
import { REGIONS, type Region } from '../locales/regions.js';
import type { Wording, WordingKey } from '../locales/wording.js';
import { type Sampler, splitVariants } from '../sampler.js';
import { Formats } from './formats.js';

/** The language, the country and the random source of one document. */
export interface Locale {
  random: Sampler;
  /** Seeded for this document. */
  faker: Faker;
  language: Language;
  region: Region;
  wording: Wording;
  /** The second language of bilingual keys. */
  secondWording?: Wording;
  formats: Formats;
  taxName: string;
}

const fakerCache = new Map<string, Faker>();

/** A private instance, so that seeding it does not affect the caller's. The library loads on first use: it is large. */
export function createFaker(random: Sampler, { fakerLocale }: Region): Faker {
  const faker = fakerCache.getOrInsertComputed(fakerLocale, () => {
    const library: typeof import('@faker-js/faker') = createRequire(import.meta.url)('@faker-js/faker');
    const baseLanguage = fakerLocale.slice(0, 2) as Region['fakerLocale'];
    const chain = new Set([fakerLocale, baseLanguage, 'en', 'base'] as const);
    return new library.Faker({ locale: [...chain].map((name) => library.allLocales[name]).filter(Boolean) });
  });
  faker.seed(random.int(2 ** 32));
  return faker;
}

export function drawRegion(random: Sampler, regions: readonly Region[]): Region {
  return regions[Number(random.pickWeighted(Object.fromEntries(regions.map(({ weight }, index) => [index, weight]))))];
}

const EXPORTING_REGIONS = REGIONS.filter(({ language, hasIban }) => language !== 'en' && hasIban);
const EXPORT_CURRENCIES: CurrencyCode[] = ['EUR', 'USD', 'EUR', 'USD', 'GBP', 'CHF'];

export function drawLocale(random: Sampler, language: Language, isReceipt: boolean): Locale {
  // Suppliers in every country write English invoices for foreign customers.
  const isExport = language === 'en' && random.drawBoolean(isReceipt ? 0.05 : 0.2);
  const region = drawRegion(
    random,
    isExport ? EXPORTING_REGIONS : REGIONS.filter((entry) => entry.language === language),
  );
  const hasForeignCurrency = !isReceipt && random.drawBoolean(isExport ? 0.4 : 0.05);
  const currency = getCurrency(hasForeignCurrency ? random.pickSkewed(EXPORT_CURRENCIES) : region.currency);
  const secondLanguage = language === 'en' ? region.language : 'en';
  const isBilingual = secondLanguage !== language && random.drawBoolean(isReceipt ? 0.015 : isExport ? 0.12 : 0.05);
  return {
    random,
    faker: createFaker(random, region),
    language,
    region,
    wording: WORDINGS[language],
    secondWording: isBilingual ? WORDINGS[secondLanguage as Language] : undefined,
    formats: new Formats(random, region, language, currency, isReceipt),
    taxName: random.pickVariant(isExport ? 'VAT|VAT|Tax' : region.taxNames),
  };
}

const NET_PRICE_PATTERN = /\bnet|excl|\bHT\b|\bbez\b|без|eks\.|fără|veroton|imponibile|líquido|^base$/i;

/**
 * One synonym of a key or heading, in both languages if the document is bilingual. If `isGross`, the key is for an
 * amount that includes tax, and synonyms that say otherwise are excluded.
 */
export function pickKey(
  { random, wording, secondWording, taxName, formats }: Locale,
  key: WordingKey,
  isGross = false,
): string {
  const synonyms = splitVariants(wording[key]);
  const first = random.pickSkewed(isGross ? synonyms.filter((synonym) => !NET_PRICE_PATTERN.test(synonym)) : synonyms);
  const second = secondWording && random.pickVariant(secondWording[key]);
  return (second && !second.includes('{') ? `${first} / ${second}` : first)
    .replaceAll('{tax}', taxName)
    .replace('{currency}', formats.currency.code);
}
