import { WORDINGS } from '../locales/index.js';
import type { Wording } from '../locales/wording.js';
import type { Sampler } from '../sampler.js';
import type { Locale } from './locale.js';

export interface Party {
  name: string;
  /** `name` without its legal form, as a logo shows it. */
  brand: string;
  isPerson: boolean;
  contactName: string;
  addressLines: string[];
  city: string;
  taxId: string;
  phone: string;
  email: string;
  website: string;
}

const BRAND_PREFIXES =
  'Nova|Tech|Blue|Green|Alpha|Pro|Eco|Net|Data|Cloud|Bright|North|Sun|Smart|Inter|Euro|Uni|Meta|Opti|Digi|Soft|Red|Star|Prime|Terra|Aqua|Vita|Flex|Pixel|Code|Omni|Zen|Max|Neo|Silver|Iron|Oak|Peak|Swift|True|Open|Hyper|Info|Medi|Agro|Trans|Global|Urban|Apex|Vertex|Summit|Atlas|Orion|Delta|Royal|Golden|Pacific|Metro|Bit|Web';
const BRAND_SUFFIXES =
  'tec|soft|line|works|point|ware|lab|hub|com|link|ify|ly|io|tron|wave|field|stone|bridge|base|box|flow|gate|craft|media|net|sys|plus|form|star|wood|view|port|logic|host|print|care|ix|ora|24|360';
const PLACEHOLDER_NAMES =
  'Acme|ACME|Example|Test|Demo|Sample|My Company|Your Company|Company Name|ABC|XYZ|Client|Customer|Foo Bar|Muster|Business Name|Contoso|Globex|Initech|Test Company|Demo Company|Client Company|Supplier|Buyer|Seller|Lieferant|Kunden|Musterfirma|Beispiel|Ma Société|Mon Client|Mi Empresa|Cliente|Azienda|Bedrijf|Firma|Your Business|Vendor Name|Customer Name';
const PLACEHOLDER_PERSONS =
  'John Doe|Jane Doe|John Smith|Max Mustermann|Erika Musterfrau|Jean Dupont|Mario Rossi|Jan Kowalski|Juan Pérez|Test User|Jan Jansen';
const ENGLISH_STREETS =
  '{number} {name} Street|{number} {name} Road|{number} {name} St|{number} {name} Ave|{number} Main Street|{number} {name} Blvd|{number} {name} Drive|{number} {name} Lane|{number} High Street|{number} N. {name} Rd.|{number} {name} Avenue|{number} W %4th St|PO Box %###|P.O. Box %##|{number} {name} Way|{number} {name} Pkwy|{name} House, {number} Station Road';
const ENGLISH_UNITS = 'Suite %##|Unit %|Level %|Floor %|Apt. %#|Ste %##|Building ?|{name} Business Park|4th Floor';

export const capitalizeText = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function drawCoinedWord(random: Sampler): string {
  if (random.drawBoolean(0.55)) {
    const suffix = random.pickUniform(BRAND_SUFFIXES);
    return random.pickUniform(BRAND_PREFIXES) + (random.drawBoolean(0.25) ? capitalizeText(suffix) : suffix);
  }
  const drawSyllable = (): string =>
    random.pickUniform('b|c|d|f|g|k|l|m|n|p|r|s|t|v|z|h|j|br|tr|st|qu|pl') + random.pickUniform('a|e|i|o|u|a|e|o');
  const stem = Array.from({ length: random.drawInteger(2, 3) }, drawSyllable).join('');
  return capitalizeText(stem + random.pickUniform('|||n|x|s|r|l|nt'));
}

export function drawPersonName({ random, faker, region }: Locale): string {
  if (random.drawBoolean(0.04)) return random.pickVariant(PLACEHOLDER_PERSONS);
  const sex = random.pick(['female', 'male'] as const);
  const [first, last] = [faker.person.firstName(sex), faker.person.lastName(sex)];
  const forms = [
    `${first} ${last}`,
    `${first[0]}. ${last}`,
    `${first} ${random.fillPattern('?')}. ${last}`,
    `${last} ${first}`,
    `${first} ${last.toUpperCase()}`,
  ];
  return forms[Number(random.pickWeighted({ 0: 20, 1: 1.5, 2: 1, 3: 1, 4: region.language === 'fr' ? 6 : 0.2 }))];
}

export function drawCity({ random, faker, region }: Locale): string {
  return region.cities ? random.pickVariant(region.cities) : faker.location.city();
}

export type BusinessType = keyof Pick<Wording, 'trade' | 'shop' | 'restaurant'> | 'hotel';

function drawBrand(locale: Locale, type: BusinessType): string {
  const { random, faker, region } = locale;
  const drawSurname = (): string => faker.person.lastName().split(' ')[0];
  const stems = {
    coined: () => drawCoinedWord(random),
    surname: drawSurname,
    partners: () => drawSurname() + random.pickVariant(' & | & |-| + |, ') + drawSurname(),
    initials: () => random.fillPattern(random.pickVariant('???|??|?&?|????|?.?.|?%')),
    word: () => random.pickUniform(BRAND_PREFIXES),
    words: () => `${random.pickUniform(BRAND_PREFIXES)} ${capitalizeText(faker.word.noun())}`,
    city: () => drawCity(locale).split(',')[0],
    phrase: () => [faker.word.adjective(), faker.word.noun()].map(capitalizeText).join(' '),
    latin: () => faker.lorem.words({ min: 1, max: 2 }).split(' ').map(capitalizeText).join(' '),
    compound: () =>
      `${drawCoinedWord(random)} ${random.pick([drawSurname(), random.pickUniform(BRAND_PREFIXES), random.fillPattern('??')])}`,
    owner: () => faker.person.firstName() + (region.language === 'en' ? "'s" : ''),
    person: () => drawPersonName(locale),
    placeholder: () => random.pickVariant(PLACEHOLDER_NAMES),
  };
  const isTrade = type === 'trade';
  const stemType = random.pickWeighted({
    coined: 7,
    surname: 5,
    partners: 1.5,
    initials: 2,
    word: 1.5,
    words: 1.5,
    phrase: 2,
    latin: 1,
    compound: 1.5,
    city: 1,
    owner: isTrade ? 0.3 : 3,
    person: 0.7,
    placeholder: isTrade ? 2.4 : 0.2,
  });
  const decoration =
    !isTrade && random.drawBoolean(0.2)
      ? random.fillPattern(
          random.pickUniform("Mr. ~|The ~|Dr. ~|La ~|Le ~|El ~|?.?. ~|~ (??)|~ (?)|O'~|L'~|Mr ?.?.?. ~|%# ~"),
        )
      : '~';
  const stem = decoration.replace('~', stems[stemType]());
  if (stemType !== 'city' && random.drawBoolean(stemType === 'coined' || stemType === 'placeholder' ? 0.6 : 0.25)) {
    return stemType === 'coined' && random.drawBoolean(0.15)
      ? stem.toLowerCase() + random.pickVariant('||.com|.io')
      : stem;
  }
  if (type === 'hotel')
    return random.pickVariant('Hotel ~|~ Hotel|Grand Hotel ~|~ Inn|~ Resort & Spa|~ Suites').replace('~', stem);
  const wording = random.drawBoolean(0.15)
    ? WORDINGS.en
    : (WORDINGS[region.language as keyof typeof WORDINGS] ?? locale.wording);
  // `~` marks the position of the stem, which otherwise comes first.
  const pattern = random.pickUniform(wording[type]);
  return pattern.includes('~') ? pattern.replace('~', stem) : `${stem} ${pattern}`;
}

function drawAddressLines(locale: Locale, city: string, countryProbability: number): string[] {
  const { random, faker, region, language } = locale;
  const values: Record<string, () => string> = {
    number: () => String(Math.floor(random.drawLogUniform(1, region.country === 'US' ? 20000 : 400))),
    name: () => faker.person.lastName(),
    city: () => city,
    zip: () =>
      region.country === 'US' && random.drawBoolean(0.85) ? random.fillPattern('#####') : faker.location.zipCode(),
    state: () => faker.location.state({ abbreviated: true }),
    stateName: () => faker.location.state(),
    county: () => faker.location.county(),
  };
  const fill = (pattern: string): string =>
    random.fillPattern(pattern).replace(/\{(\w+)\}/g, (_, name: string) => values[name]());
  const isEnglish = region.language === 'en';
  const streets = region.streets ?? (isEnglish && random.drawBoolean(0.7) ? ENGLISH_STREETS : undefined);
  const lines = [streets ? fill(random.pickVariant(streets)) : faker.location.streetAddress()];
  if (random.drawBoolean(isEnglish ? 0.25 : 0.06)) {
    const unit = isEnglish ? fill(random.pickVariant(ENGLISH_UNITS)) : faker.location.secondaryAddress();
    if (random.drawBoolean(0.5)) lines[0] += `, ${unit}`;
    else lines.splice(random.int(2), 0, unit);
  }
  lines.push(...fill(random.pickVariant(region.localities)).split(';'));
  if (random.drawBoolean(countryProbability)) {
    const country = random.drawBoolean(0.15)
      ? region.country.replace('US', 'USA').replace('GB', 'UK')
      : getCountryName(region.country, language);
    lines.push(random.drawBoolean(0.2) ? `${lines.pop()}, ${country}` : country);
  }
  return lines;
}

const countryNameCache = new Map<string, string>();

function getCountryName(country: string, language: string): string {
  return countryNameCache.getOrInsertComputed(
    country + language,
    () => new Intl.DisplayNames(language, { type: 'region' }).of(country) ?? country,
  );
}

function toSlug(text: string, separator: string): string {
  const words = text
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return words?.slice(0, 2).join(separator) ?? 'mail';
}

export interface PartyOptions {
  type: BusinessType;
  personProbability: number;
  legalFormProbability: number;
  countryProbability: number;
}

export function drawParty(locale: Locale, options: PartyOptions): Party {
  const { random, faker, region } = locale;
  const isPerson = random.drawBoolean(options.personProbability);
  const contactName = drawPersonName(locale);
  let brand = isPerson ? contactName : drawBrand(locale, options.type);
  let name = brand;
  if (!isPerson && random.drawBoolean(options.legalFormProbability)) {
    // A trailing `>` marks a legal form that precedes the name.
    const form = random.pickVariant(region.legalForms);
    const precedes = form.endsWith('>') || (/^(SARL|SAS|EURL)$/.test(form) && random.drawBoolean(0.4));
    name = precedes ? `${form.replace(' >', '')} ${brand}` : `${brand} ${form}`.replace(' ,', ',');
  }
  const city = drawCity(locale);
  let addressLines = drawAddressLines(locale, city, options.countryProbability);
  if (random.drawBoolean(0.14)) {
    [name, brand] = [name.toUpperCase(), brand.toUpperCase()];
    if (random.drawBoolean(0.5)) addressLines = addressLines.map((line) => line.toUpperCase());
  }
  const topLevelDomain = random.drawBoolean(0.5)
    ? region.country.toLowerCase().replace('us', 'com').replace('gb', 'co.uk')
    : random.pickVariant('com|com|com|net|io|org|example');
  const domain = `${toSlug(brand, random.pickVariant('|-'))}.${topLevelDomain}`;
  const mailbox = random.drawBoolean(0.35)
    ? toSlug(contactName, '.')
    : random.pickVariant('info|billing|contact|hello|accounts|office|sales|support|mail');
  return {
    name,
    brand,
    isPerson,
    contactName,
    addressLines,
    city,
    taxId: random.fillPattern(random.pickVariant(region.taxIdPatterns)),
    phone: faker.phone
      .number({ style: random.pickSkewed(['national', 'human', 'international'] as const) })
      .replace(/ x\d+$/, ''),
    email: `${mailbox}@${isPerson && random.drawBoolean(0.5) ? random.pickVariant('gmail.com|example.com|outlook.com') : domain}`,
    website: random.pickVariant('www.|www.||https://www.|https://') + domain,
  };
}
