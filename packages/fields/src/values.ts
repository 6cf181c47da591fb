// Parses printed text into values, and compares values.
import type { Field } from '@relayout/document';
import { findAmounts } from './parsing/amounts.js';
import { findDates } from './parsing/dates.js';
import { type FieldType, isTextual, type ParsedValue, type Reading, type Style } from './schema.js';

/** Replaces letters that OCR confuses with digits, inside numbers. The length of the text is unchanged. */
function correctDigitConfusables(text: string): string {
  return text
    .replace(/[０-９．，／－]/g, (wide) => wide.normalize('NFKC'))
    .replace(/(?<![\p{L}\d])[\dOoIl.,/-]{3,24}(?![\p{L}\d])/gu, (run) =>
      /\d.*\d/.test(run) ? run.replace(/o/gi, '0').replace(/[Il]/g, '1') : run,
    );
}

/** Finds the dates or amounts in `text`. If one `isExpected`, formats that other numbers share are accepted too. */
export function findValues(type: FieldType, text: string, isExpected = true): ParsedValue[] {
  if (isTextual(type)) return [];
  return type === 'date'
    ? findDates(correctDigitConfusables(text), isExpected)
    : findAmounts(correctDigitConfusables(text));
}

/** Returns the longest date or amount in `text`, with all of its readings. */
export function readValue(type: FieldType, text: string, isExpected = true): ParsedValue | undefined {
  const length = ({ from, to }: ParsedValue): number => to - from;
  const [longest, ...others] = findValues(type, text, isExpected).sort((a, b) => length(b) - length(a));
  const twins = others.filter(({ from, to }) => from === longest.from && to === longest.to);
  if (!longest) return undefined;
  const all = [longest, ...twins].flatMap(({ readings }) => readings);
  return { ...longest, readings: [...new Map(all.map((one) => [`${one.value} ${one.style}`, one])).values()] };
}

/** Drops year-first readings of two-digit years, unless that is the default style or the only reading. */
export function filterPlausible(readings: readonly Reading[], defaultStyle?: Style): Reading[] {
  const usual = readings.filter(({ style }) => style !== 'ymd' || defaultStyle === 'ymd');
  return usual.length > 0 ? usual : [...readings];
}

export const getDistinctValues = (readings: readonly Reading[]): Reading['value'][] => [
  ...new Set(readings.map(({ value }) => value)),
];

/** Returns a field's printed text, or else its value as a string. */
export const getFieldText = ({ text, value }: Field): string => text ?? String(value ?? '');

/** Parses a spreadsheet's storage formats: a date as a serial number, or an amount with an exponent. */
export function parseSpreadsheetValue(type: FieldType, text: string): Reading['value'] | undefined {
  if (type === 'date' && /^[2-6]\d{4}(\.\d+)?$/.test(text))
    return new Date(Date.UTC(1899, 11, 30 + Number(text))).toISOString().slice(0, 10);
  return type === 'amount' && /^-?\d([.,]\d+)?e[+-]\d\d$/i.test(text) ? Number(text.replace(',', '.')) : undefined;
}

/** Returns the possible values of a ground-truth field. */
export function parseExpectedValues(type: FieldType, field: Field): Reading['value'][] {
  const text = String(field.value ?? getFieldText(field));
  const plain = type === 'amount' && typeof field.value === 'number' ? field.value : parseSpreadsheetValue(type, text);
  if (plain !== undefined) return [plain];
  return getDistinctValues(filterPlausible(readValue(type, text)?.readings ?? []));
}

const foldCaseAndSpace = (text: string): string => text.normalize('NFKC').toLowerCase().replace(/\s/g, '');

/** Whether two fields have the same text, ignoring case and whitespace. */
export const sameText = (a: Field, b: Field): boolean =>
  foldCaseAndSpace(getFieldText(a)) === foldCaseAndSpace(getFieldText(b));

const buildMatchKeys = (field: Field, values: readonly Reading['value'][]): string[] => [
  `text ${foldCaseAndSpace(getFieldText(field))}`,
  ...values.map((value) => `${typeof value} ${value}`),
];

/** Index keys for a ground-truth field and a predicted one. The fields match if they share a key. */
export const givenKeys = (type: FieldType, given: Field): string[] =>
  buildMatchKeys(given, isTextual(type) ? [] : parseExpectedValues(type, given));
export const foundKeys = (found: Field): string[] => buildMatchKeys(found, found.value === null ? [] : [found.value]);

/** Whether a prediction is correct: it has the expected text, or the date or amount that this text denotes. */
export function sameValue(type: FieldType, given: Field, found: Field): boolean {
  const expectedKeys = givenKeys(type, given);
  return foundKeys(found).some((key) => expectedKeys.includes(key));
}

/** Keeps only letters and digits, lowercased and without accents. */
export const normalizeText = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
