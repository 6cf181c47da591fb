import type { ParsedValue } from '../schema.js';

/** Non-ASCII decimal digits and format characters, such as the bidirectional marks that `Intl` puts round numbers. */
const REPLACED_CHARACTERS = /[[\p{Nd}\p{Cf}]--[0-9]]/v;

let asciiDigits: Map<string, string> | undefined;

function getAsciiDigit(digit: string): string | undefined {
  asciiDigits ??= new Map(
    Intl.supportedValuesOf('numberingSystem').flatMap((numberingSystem) => {
      const digits = [...new Intl.NumberFormat('en', { numberingSystem, useGrouping: false }).format(9876543210)];
      return digits.map((nativeDigit, index) => [nativeDigit, String(9 - index)] as const);
    }),
  );
  return asciiDigits.get(digit);
}

/** Runs `find` on `text` with ASCII digits and no format characters. The returned offsets refer to the original text. */
export function findWithAsciiDigits(text: string, find: (text: string) => ParsedValue[]): ParsedValue[] {
  if (!REPLACED_CHARACTERS.test(text)) return find(text);
  let normalized = '';
  const starts: number[] = [];
  const ends: number[] = [];
  for (const { 0: character, index } of text.matchAll(/\P{Cf}/gu)) {
    normalized += (/\p{Nd}/u.test(character) && getAsciiDigit(character)) || character;
    while (starts.length < normalized.length) {
      starts.push(index);
      ends.push(index + character.length);
    }
  }
  return find(normalized).map(({ from, to, readings }) => ({ from: starts[from], to: ends[to - 1], readings }));
}
