import { concatenateInline, getPlainText, type Inline } from '../layout/text.js';
import { formatDate, roundTo } from './formats.js';
import type { Locale } from './locale.js';
import { drawCity, drawPersonName } from './parties.js';

export type Placeholders = Record<string, () => Inline>;

/** Replaces each `{name}` of `template`. Punctuation next to a placeholder stays attached to its value. */
export function fillTemplate(template: string, placeholders: Placeholders): Inline {
  if (!template.includes('{')) return template;
  return template
    .split(' ')
    .map((word) =>
      word.includes('{')
        ? concatenateInline(...word.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? placeholders[part]() : part)))
        : word,
    );
}

/** The placeholders whose values have no label. `day` is the issue date, in days since 1970-01-01. */
export function createDistractors(locale: Locale, day: number): Placeholders {
  const { random, faker, formats, language } = locale;
  const { decimals, priceScale } = formats.currency;
  return {
    digit: () => String(random.drawInteger(1, 4)),
    n: () => String(Math.floor(random.drawLogUniform(2, 60))),
    id: () => random.fillPattern(random.pickVariant('%####|%##|%#####|%#######|0%#')),
    digits: () => random.fillPattern('####'),
    code: () => random.fillPattern(random.pickVariant('??%###|%#####|?-%###|???-%##|%#########')),
    days: () => random.pickVariant('30|14|7|10|15|60'),
    percent: () => formats.formatPercent(random.pick([2, 3, 1.5, 5, 10])),
    price: () => formats.formatAmount(roundTo(random.drawLogUniform(2, 300) * priceScale, decimals), true),
    pastDate: () => formats.formatDay(day - random.drawInteger(1, 45), 1),
    futureDate: () => formats.formatDay(day + random.drawInteger(3, 400), 1),
    range: () => {
      const start = day - random.pick([0, 30, 31, 14, 45, 7]);
      const end = start + random.pick([30, 29, 6, 364, 90]);
      return [formats.formatDay(start, 1), random.pickVariant('-|-|–'), formats.formatDay(end, 1)];
    },
    month: () => formatDate(day - random.int(40), 'LLLL', language),
    year: () => formatDate(day, 'YYYY', language),
    time: () => formats.formatTime(),
    person: () => drawPersonName(locale),
    firstName: () => faker.person.firstName(),
    lastName: () => faker.person.lastName(),
    city: () => drawCity(locale),
    domain: () => faker.internet.domainName(),
    tax: () => locale.taxName,
  };
}

export function fillPlainTemplate(locale: Locale, template: string, day: number): string {
  return template.includes('{') ? getPlainText(fillTemplate(template, createDistractors(locale, day))) : template;
}
