// Writes src/parsing/date-vocabulary.json from the CLDR data behind `Intl`. Enumerating every locale takes over a
// second, so it is done here and not at run time. Run it again after a Node.js upgrade that changes ICU:
//   pnpm script packages/fields/scripts/generate-date-vocabulary.ts
import { writeFileSync } from 'node:fs';
import { foldWord, WORD_PATTERN } from '../src/parsing/words.js';

/** Their names win over those of other languages, and may be abbreviated freely. */
const PRIMARY_LOCALES = ['en', 'de', 'de-AT', 'fr', 'es', 'it', 'pt', 'nl', 'sv', 'da', 'id', 'ms'];
const SCRIPTS = ['Latn', 'Cyrl', 'Arab', 'Deva', 'Adlm', 'Hant'];
const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const FORMATS: Intl.DateTimeFormatOptions[] = (['long', 'short'] as const).flatMap((month) => [
  { month },
  { month, day: 'numeric', year: 'numeric' },
]);

const appendLetter = (prefixes: string[]): string[] => prefixes.flatMap((prefix) => LETTERS.map((c) => prefix + c));
const getSupportedLocales = (tags: string[]): string[] => Intl.DateTimeFormat.supportedLocalesOf(tags);

/** `language` and each of its script and region variants that has data of its own. */
function listVariants(language: string): string[] {
  const subtags = [...SCRIPTS, ...appendLetter(LETTERS)];
  const resolve = (tag: string): string => new Intl.NumberFormat(tag).resolvedOptions().locale;
  if (language.includes('-')) return [language];
  return [...new Set([language, ...subtags.map((subtag) => resolve(`${language}-${subtag}`))])];
}

const connectors = new Set<string>();

/** For each month, its folded names. A name ends in `.` if the locale writes a period after the day. */
function collectMonthNames(locales: string[], calendar = 'gregory'): Set<string>[] {
  const names = Array.from({ length: 12 }, () => new Set<string>());
  for (const locale of locales) {
    const hasPeriod = /15\./.test(
      new Date(Date.UTC(2000, 0, 15, 12)).toLocaleDateString(locale, { dateStyle: 'long' }),
    );
    for (const options of FORMATS) {
      const format = new Intl.DateTimeFormat(locale, {
        ...options,
        calendar,
        numberingSystem: 'latn',
        timeZone: 'UTC',
      });
      for (const [index, monthNames] of names.entries()) {
        const date = Temporal.PlainDate.from({ calendar, year: 2000, month: index + 1, day: 15 });
        const parts = format.formatToParts(date.toZonedDateTime('UTC').epochMilliseconds);
        const monthIndex = parts.findIndex(({ type }) => type === 'month');
        const joinParts = (end?: number): string =>
          parts
            .slice(0, end)
            .map(({ value }) => value)
            .join('');
        const [start, end] = [joinParts(monthIndex).length, joinParts(monthIndex + 1).length];
        const isNumeric = /\d/.test(parts[monthIndex].value);
        // An affix that the pattern attaches to the name, as Hebrew and Basque do, becomes part of the name.
        let name = '';
        for (const { 0: word, index: offset } of joinParts().matchAll(WORD_PATTERN)) {
          if (!isNumeric && offset < end && offset + word.length > start) name += foldWord(word);
          else connectors.add(foldWord(word));
        }
        if (name.length > 1) monthNames.add(hasPeriod ? `${name}.` : name);
      }
    }
  }
  return names;
}

const twoLetterCodes = appendLetter(LETTERS);
const isTwoLetterLanguage = (locale: string): boolean => /^[a-z]{2}\b/.test(locale);
const locales = [
  ...new Set(getSupportedLocales([...twoLetterCodes, ...appendLetter(twoLetterCodes)]).flatMap(listVariants)),
];
const serialize = (months: Set<string>[]): string[] => months.map((names) => [...names].sort().join(' '));

const vocabulary = {
  primary: serialize(collectMonthNames(PRIMARY_LOCALES)),
  secondary: serialize(collectMonthNames(locales.filter(isTwoLetterLanguage))),
  tertiary: serialize(collectMonthNames(locales.filter((locale) => !isTwoLetterLanguage(locale)))),
  persian: serialize(collectMonthNames(['fa', 'fa-AF', 'ps', 'en'], 'persian')),
  'islamic-umalqura': serialize(collectMonthNames(['ar', 'en'], 'islamic-umalqura')),
  connectors: [...connectors].filter(Boolean).sort().join(' '),
};
writeFileSync(
  new URL('../src/parsing/date-vocabulary.json', import.meta.url),
  `${JSON.stringify(vocabulary, null, 2)}\n`,
);
console.log(`${locales.length} locales`);
