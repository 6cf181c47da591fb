import type { ParsedValue, Reading, Style } from '../schema.js';
import { ERA_OFFSETS, formatIsoDate, inferCalendar, parseHanNumber, parseYear } from './calendars.js';
import { findWithAsciiDigits } from './digits.js';
import { isConnector, lookUpMonths, type Month } from './months.js';
import { foldWord, WORD_PATTERN } from './words.js';

/** A date's readings. `trimStart` and `trimEnd` count the matched characters that are not part of the date. */
interface DateMatch {
  readings: Reading[];
  trimStart?: number;
  trimEnd?: number;
}

interface DateFormat {
  pattern: RegExp;
  parse: (groups: string[], isLoose: boolean) => DateMatch;
}

const NO_MATCH: DateMatch = { readings: [] };
/** The most words in a month's name. */
const MAX_NAME_WORDS = 5;

const DAY = String.raw`(?<!\d)(\d\d?)(?!\d)`;
const YEAR = String.raw`(?<!\d)(\d{4}|\d\d)(?!\d)`;
const FULL_YEAR = String.raw`(?<!\d)(\d{4})(?!\d)`;
const TEXT_CHARACTER = String.raw`[\p{L}\p{M}\s,./'’‘()°׳״،་།॰–-]`;
const TEXT = `(${TEXT_CHARACTER}{1,48})`;
const ORDINAL_SUFFIX = '(?:st|nd|rd|th)?';
const ZONE = String.raw`(?:(?:[A-Z]{1,5}|(?:GMT|UTC)?[+-]\d\d(?::?\d\d)?)\s+){0,2}`;
const TIME = String.raw`,?\s+\d\d?:\d\d(?::\d\d(?:\.\d+)?)?\s*${ZONE}`;
const HAN_NUMBER = '([0-9]{1,4}|[元〇○零一二三四五六七八九十]{1,4})';
const ERA = Object.keys(ERA_OFFSETS).join('|');

function createReadings(year: number, month: number, day: number, style?: Style): Reading[] {
  const value = formatIsoDate(year, month, day, 'gregory');
  return value ? [{ value, style }] : [];
}

function parseNumericDate([first, second, third]: string[]): DateMatch {
  const read = (year: string, month: string, day: string, style?: Style): Reading[] =>
    day.length > 2 ? [] : createReadings(parseYear(year), Number(month), Number(day), style);
  if (first.length === 4) return { readings: read(first, second, third) };
  const readings = [
    read(third, second, first, 'dmy'),
    read(third, first, second, 'mdy'),
    read(first, second, third, 'ymd'),
  ];
  return { readings: readings.flat() };
}

function parseHijriDate([first, month, third]: string[]): DateMatch {
  const [year, day] = (first.length === 4 ? [first, third] : [third, first]).map(Number);
  const calendar = inferCalendar(year);
  const value = calendar !== 'gregory' && formatIsoDate(year, Number(month), day, calendar);
  return value ? { readings: [{ value }] } : NO_MATCH;
}

function parseEraDate([era, year, month, day]: string[]): DateMatch {
  const yearNumber = parseHanNumber(year);
  // Taiwanese documents omit the era's name before a three-digit year.
  const offset = ERA_OFFSETS[era ?? (/^1\d\d$/.test(year) ? '民國' : '')];
  if (offset === undefined && yearNumber < 1000) return NO_MATCH;
  return { readings: createReadings(yearNumber + (offset ?? 0), parseHanNumber(month), parseHanNumber(day)) };
}

const splitWords = (text: string): string[] => (text.match(WORD_PATTERN) ?? []).map(foldWord);
const hasOnlyConnectors = (text: string): boolean => splitWords(text).every(isConnector);

/** A month's name in a text, from offset `start` up to `end`. */
interface MonthMatch {
  months: Month[];
  start: number;
  end: number;
}

/** The longest month name in `text` that has only connectors between it and the `anchor` end, or both ends. */
function findMonthName(text: string, anchor: 'start' | 'end' | 'both'): MonthMatch | undefined {
  const matches = [...text.matchAll(WORD_PATTERN)];
  const words = matches.map(([word]) => foldWord(word));
  for (let count = Math.min(MAX_NAME_WORDS, words.length); count > 0; count--) {
    for (let first = 0; first + count <= words.length; first++) {
      const months = lookUpMonths(words.slice(first, first + count));
      if (months.length === 0) continue;
      if (anchor !== 'end' && !words.slice(0, first).every(isConnector)) continue;
      if (anchor !== 'start' && !words.slice(first + count).every(isConnector)) continue;
      const last = matches[first + count - 1];
      return { months, start: matches[first].index, end: last.index + last[0].length };
    }
  }
  return undefined;
}

function readNamedMonth(year: string, months: Month[], day: string, textAfterDay: string, isLoose: boolean): Reading[] {
  // Among thousands of names many are ordinary words elsewhere, so outside the primary languages a two-digit year
  // counts only where a date is expected.
  const allowed = months.filter(({ isPrimary }) => isPrimary || isLoose || year.length === 4);
  const samePunctuation = allowed.filter(({ hasDayPeriod }) => hasDayPeriod === textAfterDay.startsWith('.'));
  const values = (samePunctuation.length > 0 ? samePunctuation : allowed).flatMap(
    ({ month, calendar }) => formatIsoDate(parseYear(year), month, Number(day), calendar) ?? [],
  );
  return [...new Set(values)].map((value) => ({ value }));
}

function parseDayMonthYear([day, text, year]: string[], isLoose: boolean): DateMatch {
  const name = findMonthName(text, 'both');
  return name ? { readings: readNamedMonth(year, name.months, day, text, isLoose) } : NO_MATCH;
}

function parseYearMonthDay([year, text, day]: string[], isLoose: boolean): DateMatch {
  const name = findMonthName(text, 'both');
  return name ? { readings: readNamedMonth(year, name.months, day, '', isLoose) } : NO_MATCH;
}

function parseMonthDayYear([text, day, separator, year]: string[], isLoose: boolean): DateMatch {
  const name = hasOnlyConnectors(separator) && findMonthName(text, 'end');
  if (!name) return NO_MATCH;
  return { readings: readNamedMonth(year, name.months, day, separator, isLoose), trimStart: name.start };
}

function parseYearDayMonth([year, separator, day, text]: string[], isLoose: boolean): DateMatch {
  const name = hasOnlyConnectors(separator) && findMonthName(text, 'start');
  if (!name) return NO_MATCH;
  return { readings: readNamedMonth(year, name.months, day, text, isLoose), trimEnd: text.length - name.end };
}

/** Three numbers with words between them, as in Vietnamese `14 tháng 3 năm 2025`. */
function parseConnectedNumbers([first, firstText, month, secondText, third]: string[]): DateMatch {
  const [year, day] = first.length === 4 ? [first, third] : [third, first];
  const words = splitWords(`${firstText} ${secondText}`);
  if (year.length !== 4 || words.length === 0 || !words.every(isConnector)) return NO_MATCH;
  return { readings: createReadings(parseYear(year), Number(month), Number(day)) };
}

/** The pattern is wrapped in a lookahead, so that a match that is not a date cannot consume one that is. */
function defineFormat(pattern: string, parse: DateFormat['parse']): DateFormat {
  return { pattern: new RegExp(`(?=(${pattern}))`, 'gu'), parse };
}

const OUTER_NUMBER = String.raw`(?<!\d)(\d{4}|\d\d?)(?!\d)`;
/** Makes a leading TEXT start where its run of such characters does, or 48 characters before the day. */
const LEADING_TEXT = String.raw`(?:(?<!${TEXT_CHARACTER})|(?=\D{48}\d))${TEXT}`;

const STRICT_FORMATS = [
  defineFormat(`${OUTER_NUMBER} ?[-/.–年년] ?${DAY} ?[-/.–月월] ?${OUTER_NUMBER}[日일]?`, parseNumericDate),
  defineFormat(
    String.raw`(?:(${ERA}) ?|(?<![\d〇○零一二三四五六七八九十]))${HAN_NUMBER} ?年 ?${HAN_NUMBER} ?月 ?${HAN_NUMBER} ?日`,
    parseEraDate,
  ),
  defineFormat(String.raw`(?<![A-Za-z\d])(${ERA})(\d{1,3})[./]${DAY}[./]${DAY}`, parseEraDate),
  defineFormat(`${DAY}${TEXT}${YEAR}(?!:\\d\\d)`, parseDayMonthYear),
  defineFormat(`${DAY}${TEXT}${TIME}${FULL_YEAR}`, parseDayMonthYear),
  defineFormat(`${LEADING_TEXT}${DAY}${TEXT}${YEAR}(?!:\\d\\d)`, parseMonthDayYear),
  defineFormat(`${LEADING_TEXT}${DAY}(${ORDINAL_SUFFIX})${TIME}${FULL_YEAR}`, parseMonthDayYear),
  defineFormat(`${FULL_YEAR}${TEXT}${DAY}`, parseYearMonthDay),
  defineFormat(`${FULL_YEAR}${TEXT}${DAY}(?!${TEXT_CHARACTER}{1,16}\\d{4})${TEXT}`, parseYearDayMonth),
  defineFormat(`${OUTER_NUMBER}${TEXT}${DAY}${TEXT}${OUTER_NUMBER}`, parseConnectedNumbers),
];

/** Formats that other numbers have too. They apply only where a date is expected. */
const LOOSE_FORMATS = [
  defineFormat(String.raw`${OUTER_NUMBER}[\s,./-]{1,2}${DAY}[\s,./-]{1,2}${YEAR}`, parseNumericDate),
  defineFormat(String.raw`(?<!\d)(\d{4})(\d\d)(\d\d)(?!\d)`, parseNumericDate),
  defineFormat(String.raw`(?<!\d)(\d\d)(\d\d)(\d{4})(?!\d)`, parseNumericDate),
  defineFormat(`${OUTER_NUMBER}/${DAY}/${OUTER_NUMBER}`, parseHijriDate),
  defineFormat(String.raw`(?<!\d)(民國)?(1\d\d)[./]${DAY}[./]${DAY}`, parseEraDate),
];

/**
 * Finds the dates in `text`. Matches may overlap.
 *
 * @param loosely Also accept formats that are dates only where one is expected, such as `20181225`.
 */
export function findDates(text: string, loosely: boolean): ParsedValue[] {
  if (!/[\p{Nd}年]/u.test(text)) return [];
  const formats = loosely ? [...STRICT_FORMATS, ...LOOSE_FORMATS] : STRICT_FORMATS;
  return findWithAsciiDigits(text, (normalized) =>
    formats.flatMap(({ pattern, parse }) =>
      [...normalized.matchAll(pattern)].flatMap((match) => {
        const { readings, trimStart = 0, trimEnd = 0 } = parse(match.slice(2), loosely);
        const [from, to] = [match.index + trimStart, match.index + match[1].length - trimEnd];
        return readings.length > 0 ? { from, to, readings } : [];
      }),
    ),
  );
}
