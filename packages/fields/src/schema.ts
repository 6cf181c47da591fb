export type FieldType = 'text' | 'date' | 'amount' | 'currency';

/** Whether values of `type` are compared and located as text, without parsing. */
export const isTextual = (type: FieldType): type is 'text' | 'currency' => type === 'text' || type === 'currency';

/** The order of a date's numbers, or an amount's decimal mark. */
export type Style = 'dmy' | 'mdy' | 'ymd' | '.' | ',';

/** One interpretation of a date (`YYYY-MM-DD`) or an amount. `style` is the format that it assumes, if any. */
export interface Reading {
  value: string | number;
  style?: Style;
}

/** A date or an amount at the character offsets `from` (inclusive) to `to` (exclusive). */
export interface ParsedValue {
  from: number;
  to: number;
  readings: Reading[];
}

/** The specification of one of a model's fields. */
export interface FieldSpec {
  key: string;
  /** The entity label of the field's words. */
  label: string;
  type: FieldType;
  /** `item` is a line item column. `parts` is one value that is labeled as several entities, such as address lines. */
  kind: 'single' | 'item' | 'parts';
  /** The ratio of training documents that have the field. */
  presence: number;
  /** The style for ambiguous values, and the probability that a new document has it. */
  defaultStyle?: { style: Style; probability: number };
  /** The weights of the linear model, for a header field that is a date, an amount or a code. */
  featureWeights?: Record<string, number>;
  /** The shapes of affixes that are not part of the value, such as `no.` or `#`. */
  prefixes?: string[];
  suffixes?: string[];
}

/** Separates the header fields from the line item columns. */
export function splitSpecs(specs: readonly FieldSpec[]): Record<'singles' | 'columns', FieldSpec[]> {
  return { singles: specs.filter(({ kind }) => kind !== 'item'), columns: specs.filter(({ kind }) => kind === 'item') };
}
