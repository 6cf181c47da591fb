// Parses a field's printed text, using the rest of the document to resolve ambiguous dates and amounts.
import type { Entity, Field, Page } from '@relayout/document';
import { type FieldSpec, type FieldType, isTextual, type Style } from '../schema.js';
import { filterPlausible, findValues, getDistinctValues, readValue } from '../values.js';
import { trimAffixes } from './affixes.js';

/** `probability` is that of the value, given that the text is correct. */
export type ParsedField = Pick<Field, 'value' | 'readings'> & { text: string; probability: number };

export type FieldReader = (spec: FieldSpec, printed: string) => ParsedField;

/** Returns the styles of the document's dates or amounts that have exactly one reading. */
function findUnambiguousStyles(pages: readonly Page[], type: FieldType): Set<Style> {
  const styles = pages.flatMap(({ words }) =>
    words.flatMap(({ text }) =>
      findValues(type, text, false).flatMap(({ from, to, readings }) => {
        const [{ style }, ...others] = filterPlausible(readings);
        const isWholeWord = !/\d/.test(text.slice(0, from) + text.slice(to));
        // A version number (1.5) or a code (99-01-15) is no evidence of how amounts and dates are formatted.
        const isInformative = type === 'date' ? style !== 'ymd' : /[.,]\d\d\D*$/.test(text);
        return style && others.length === 0 && isWholeWord && isInformative ? style : [];
      }),
    ),
  );
  return new Set(styles);
}

/**
 * Returns a parser for the fields of one document. A text with several readings takes the style of the document's other
 * dates or amounts, or else the field's default style. Otherwise its value is null. Its `readings` are always returned.
 */
export function createFieldReader(pages: readonly Page[]): FieldReader {
  const stylesByType = new Map<FieldType, Set<Style>>();
  return (spec, printed) => {
    const { type, defaultStyle } = spec;
    if (isTextual(type)) {
      const text = trimAffixes(printed, spec);
      return { value: text, text, probability: 1 };
    }
    const parsed = readValue(type, printed);
    if (!parsed) return { value: null, text: printed, probability: 0.25 };
    const text = printed.slice(parsed.from, parsed.to);
    const candidates = filterPlausible(parsed.readings, defaultStyle?.style);
    const readings = getDistinctValues(candidates);
    if (readings.length === 1) return { value: readings[0], text, probability: 1 };

    const documentStyles = [...stylesByType.getOrInsertComputed(type, () => findUnambiguousStyles(pages, type))];
    // Year-first dates with short years can pass for any other style, so they make this evidence unreliable.
    const usesDocumentStyle =
      documentStyles.length > 0 && defaultStyle?.style !== 'ymd' && defaultStyle?.probability !== 1;
    const documentStyle = documentStyles.length === 1 ? { style: documentStyles[0], probability: 1 } : undefined;
    const rule = usesDocumentStyle ? documentStyle : defaultStyle;
    const selected = rule && candidates.find(({ style }) => style === rule.style);
    return {
      value: selected?.value ?? null,
      text,
      readings,
      probability: selected ? rule.probability : 1 / readings.length,
    };
  };
}

export const roundScore = (score: number): number => Number(score.toFixed(4));

/** Returns the lowest OCR confidence among the entity's words. */
export function getOcrConfidence(pages: readonly Page[], { page, words }: Entity): number {
  return words.reduce((minimum, word) => Math.min(minimum, pages[page].words[word].confidence ?? 1), 1);
}

/** Builds an output field. `score` is the probability that `entity` holds the field and was recognized correctly. */
export function createField(
  key: string,
  { probability, ...parsed }: ParsedField,
  { page, box }: Entity,
  score: number,
): Field {
  return { key, ...parsed, page, box, score: roundScore(score * probability) };
}
