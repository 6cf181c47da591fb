// Prefixes and suffixes that are printed in a value's words but are not part of it, such as the `No.` of `No.1234`.
import type { ValueMatch } from '../alignment/label.js';
import type { FieldSpec } from '../schema.js';
import { getFieldText } from '../values.js';

const splitCharacterRuns = (word: string): string[] => word.match(/\p{L}+|\d+|./gu) ?? [];

/** Replaces numbers and single letters, which vary between documents, with placeholders. */
const getShape = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\d+/g, '0')
    .replace(/(?<!\p{L})\p{L}(?!\p{L})/gu, 'a');

/** Returns the prefixes of the first word, or the suffixes of the last word, longest first. */
function listAffixes(text: string, side: 'prefix' | 'suffix'): string[] {
  const pieces = splitCharacterRuns(text.split(' ').at(side === 'prefix' ? 0 : -1) ?? '').slice(0, 50);
  const cut = (count: number): string[] => (side === 'prefix' ? pieces.slice(0, count) : pieces.slice(-count));
  return pieces.map((_, i) => cut(pieces.length - i).join('')).filter((end) => end !== text);
}

/**
 * Returns the affix shapes that were excluded from a field's values at least two more times than they were included.
 */
export function learnAffixes(matches: readonly ValueMatch[]): Pick<FieldSpec, 'prefixes' | 'suffixes'> {
  const [prefixes, suffixes] = (['prefix', 'suffix'] as const).map((side) => {
    const votes = new Map<string, number>();
    const vote = (affix: string, count: number): unknown =>
      votes.set(getShape(affix), (votes.get(getShape(affix)) ?? 0) + count);
    for (const { field, match } of matches) {
      if (match?.[side]) vote(match[side], 1);
      for (const end of listAffixes(getFieldText(field), side)) vote(end, -1);
    }
    return [...votes].flatMap(([shape, count]) => (count > 1 ? shape : [])).sort();
  });
  return { ...(prefixes.length > 0 && { prefixes }), ...(suffixes.length > 0 && { suffixes }) };
}

export function trimAffixes(text: string, { prefixes = [], suffixes = [] }: FieldSpec): string {
  const prefix = listAffixes(text, 'prefix').find((end) => prefixes.includes(getShape(end))) ?? '';
  const rest = text.slice(prefix.length).trim();
  const suffix = listAffixes(rest, 'suffix').find((end) => suffixes.includes(getShape(end))) ?? '';
  return rest.slice(0, rest.length - suffix.length).trim();
}
