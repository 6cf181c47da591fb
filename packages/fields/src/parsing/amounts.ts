import type { ParsedValue, Reading, Style } from '../schema.js';
import { findWithAsciiDigits } from './digits.js';

/** A double holds no more decimal digits exactly. */
const MAX_DIGITS = 15;
/** How many characters on each side of a number are searched for its sign and currency. */
const CONTEXT_LENGTH = 16;

const CURRENCY_ABBREVIATIONS = String.raw`RM|R[sp]\.?|[Kk]r\.?|S?Fr\.|zł|Kč|Ft|lei|лв\.?|руб\.?|грн\.?|TL|S/\.?|円|元|원`;
const CURRENCY_CODES = Intl.supportedValuesOf('currency').join('|');
const CURRENCY = String.raw`(?:(?:(?<!\p{L})[A-Z]{1,3})?\p{Sc}|(?<!\p{L})(?:${CURRENCY_CODES}|${CURRENCY_ABBREVIATIONS})(?!\p{L}))`;
const DASH = '[-‐‑‒–—―−﹣－]';
/** Characters that are a minus in any context. Japanese accounts use the triangles. */
const MINUS = '[−▲△]';
const APOSTROPHES = "'’‘´`ʼ′";

const NUMBER_PATTERNS = [
  // Digit groups with separators.
  String.raw`\d+(?:[.,·٫٬${APOSTROPHES}]\d+){0,8}`,
  // Groups of three with spaces between them.
  String.raw`\d{1,3}(?:\s\d{3}){1,5}(?:[.,٫]\d+)?`,
  // An amount that OCR split at a separator.
  String.raw`\d{1,3}(?: ?[.,] ?\d{3}){0,5}(?: ?[.,] ?\d\d)`,
  // A fraction alone.
  String.raw`(?<![\p{L}.])\.\d\d?`,
  // The currency sign as the decimal separator: 24€90.
  String.raw`(?:\d{1,3}(?:[.\s]\d{3}){1,5}|\d+)\p{Sc}\d\d|^\d+ € \d\d$`,
].map((number) => new RegExp(String.raw`(?<!\d[.,]?)(?:${number})(?![.,]?\d)`, 'gu'));

/** A dash followed by a space is a minus only where it cannot separate a label from its value, as in `Total - 5.00`. */
const LEADING_SIGN = String.raw`(?<![\p{L}\d]|${DASH})(?:${DASH}|${MINUS}\s?)|(?<=^\s*|[:=(]\s*)${DASH}\s`;
const PREFIX = new RegExp(
  String.raw`(?<bracket>[(（]\s?)?(?<sign>${LEADING_SIGN})?(?:(?<currency>${CURRENCY})\s?(?<innerSign>${DASH}\s?|${MINUS})?(?<innerBracket>[(（])?)?$`,
  'u',
);
const TRAILING_SIGN = String.raw`${DASH}(?![\p{L}\d]|${DASH})|\s${DASH}$`;
const SUFFIX = new RegExp(
  String.raw`^(?<currency>\s?${CURRENCY})?(?:(?<bracket>\s?[)）])|(?<sign>${TRAILING_SIGN})|(?<credit>\s?(?:CR|[Cc]r)(?![\p{L}\d])))?`,
  'u',
);

/** The decimal separator that goes with each thousands separator. */
const DECIMAL_STYLES: Record<string, Style | undefined> = { '.': ',', ',': '.' };

/** Thousands are grouped in threes or, in India, in twos before the last three. */
function isValidGrouping([first, ...rest]: string[]): boolean {
  if (rest.length === 0) return true;
  return (
    /^[1-9]\d{0,2}$/.test(first) && rest.every(({ length }, i) => length === 3 || (length === 2 && i < rest.length - 1))
  );
}

/** Reads `number` as an integer with thousands separators, and with its last separator as the decimal one. */
function parseNumber(number: string): Reading[] {
  const groups = number.split(/\D/);
  const separators = [...number.replace(/\d/g, '')];
  if (number.length - separators.length > MAX_DIGITS) return [];
  const lastSeparator = separators.at(-1) ?? '';
  const lastGroup = groups[groups.length - 1];
  const isAlwaysDecimal = /[·٫\p{Sc}]/u.test(lastSeparator);
  const readings: Reading[] = [];
  if (!isAlwaysDecimal && isValidGrouping(groups) && separators.every((separator) => separator === lastSeparator))
    readings.push({ value: Number(groups.join('')), style: DECIMAL_STYLES[lastSeparator] });
  // OCR confuses periods and commas, so 1.234.50 is accepted too.
  const isRepeated = separators.indexOf(lastSeparator) < separators.length - 1;
  const canBeDecimal = isAlwaysDecimal || lastSeparator in DECIMAL_STYLES;
  if (canBeDecimal && isValidGrouping(groups.slice(0, -1)) && !(isRepeated && lastGroup.length === 3))
    readings.push({
      value: Number(`${groups.slice(0, -1).join('')}.${lastGroup}`),
      style: isRepeated || isAlwaysDecimal ? undefined : (lastSeparator as Style),
    });
  return readings;
}

/** The sign of the number at `text[start:end]`, and its span with the sign and an adjacent currency. */
function parseAffixes(text: string, start: number, end: number): { from: number; to: number; isNegative: boolean } {
  const number = text.slice(start, end);
  const contextStart = Math.max(0, start - CONTEXT_LENGTH);
  const prefixMatch = PREFIX.exec(text.slice(contextStart, start)) as RegExpExecArray;
  const suffixMatch = SUFFIX.exec(text.slice(end, end + CONTEXT_LENGTH)) as RegExpExecArray;
  const prefix = prefixMatch.groups ?? {};
  const suffix = suffixMatch.groups ?? {};

  // `(5)` is a note's number, `¥1,250-` ends with a terminator and `5 Cr` is five crore, so these signs need evidence.
  const hasFraction = /\D\d\d$/.test(number.replaceAll(' ', ''));
  const isMoney = Boolean(prefix.currency || suffix.currency) || /\D/.test(number);
  const isBracketed = Boolean((prefix.bracket || prefix.innerBracket) && suffix.bracket) && isMoney;
  const hasTrailingSign = Boolean(
    (suffix.sign && hasFraction) || (suffix.credit && (hasFraction || suffix.credit.endsWith('CR'))),
  );
  const hasLeadingSign = Boolean(prefix.sign || prefix.innerSign);

  // The span includes a currency sign, and a code only if that is attached or lies between the number and its sign.
  let from = start;
  if (isBracketed) from = contextStart + prefixMatch.index;
  else if (hasLeadingSign || (!prefix.innerBracket && /\p{Sc}\s?$|\S$/u.test(prefixMatch[0])))
    from = contextStart + prefixMatch.index + (prefix.bracket?.length ?? 0);
  let to = end;
  if (isBracketed || hasTrailingSign) to += suffixMatch[0].length;
  else if (/^\s?\p{Sc}(?! ?\d)/u.test(text.slice(end, end + 4))) to += suffix.currency?.length ?? 0;
  return { from, to, isNegative: isBracketed || hasLeadingSign || hasTrailingSign };
}

/**
 * Finds the amounts in `text`. Matches may overlap. An amount is negative if it has a minus at either end, parentheses
 * or the suffix `CR`.
 */
export function findAmounts(text: string): ParsedValue[] {
  if (!/\p{Nd}/u.test(text)) return [];
  return findWithAsciiDigits(text, (normalized) =>
    NUMBER_PATTERNS.flatMap((pattern) =>
      [...normalized.matchAll(pattern)].flatMap(({ index, 0: number }) => {
        const readings = parseNumber(number.replace(/ ?([.,€]) ?/g, '$1'));
        if (readings.length === 0) return [];
        const { from, to, isNegative } = parseAffixes(normalized, index, index + number.length);
        const sign = isNegative ? -1 : 1;
        return {
          from,
          to,
          readings: readings.map(({ value, style }) => ({ value: sign * Number(value) || 0, style })),
        };
      }),
    ),
  );
}
