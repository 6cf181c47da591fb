// Infers field specifications from training documents: keys, types and formats.
import type { Document, Field, Page } from '@relayout/document';
import { InputError } from '@relayout/utils';
import type { LabeledDocument, ValueMatch } from './alignment/label.js';
import { isCurrencyCode } from './currency.js';
import { type FieldSpec, type FieldType, isTextual, type Style } from './schema.js';
import { learnAffixes } from './selection/affixes.js';
import { createOptionProvider, learnFeatureWeights } from './selection/linear-model.js';
import { filterPlausible, getFieldText, parseExpectedValues, parseSpreadsheetValue, readValue } from './values.js';

/** A field's type, or for a date the order of its numbers. */
export type TypeHint = FieldType | 'dmy' | 'mdy' | 'ymd';

/** The minimum ratio of a field's values that must parse as a type. The rest are assumed to be OCR errors. */
const MIN_TYPE_RATIO = 0.7;
/** A style becomes the default if at least `count` values, and `ratio` of the unambiguous ones, have it. */
const MIN_STYLE_EVIDENCE = { count: 3, ratio: 0.9 };
const MEASURE = /total|amount|price|sum\b|cost|tax|qty|quantity|(?<!ac)count|value|balance/i;
const IDENTIFIER = /(\b|_|(?<=[a-z])(?=[A-Z]))([Nn](o|r|um|umber)|NO|[Ii][dD]|[Cc]ode|[Rr]ef|[Zz]ip|[Pp]hone)\.?$/;

function inferType(key: string, fields: readonly Field[]): FieldType {
  const getRatio = (predicate: (text: string) => boolean): number =>
    fields.map(getFieldText).filter(predicate).length / fields.length;
  const isEntirely = (type: FieldType, text: string): boolean => {
    const isExpected = type !== 'date' || /dat(e|um)|due/i.test(key);
    if (isExpected && parseSpreadsheetValue(type, text) !== undefined) return true;
    const { from, to } = readValue(type, text, isExpected) ?? {};
    // A currency code, a weekday or a time may be printed beside the value.
    const allowedRemainder = type === 'date' ? /^\P{N}{0,12}(\d\d?:\d\d.*)?$/u : /^\P{N}{0,4}$/u;
    return to !== undefined && allowedRemainder.test(text.slice(0, from) + text.slice(to));
  };
  if (getRatio(isCurrencyCode) >= MIN_TYPE_RATIO) return 'currency';
  if (IDENTIFIER.test(key)) return 'text';
  if (getRatio((text) => isEntirely('date', text)) >= MIN_TYPE_RATIO) return 'date';
  // Integers may be identifiers, whose leading zeros are significant.
  const isMeasure =
    MEASURE.test(key) || getRatio((text) => /^\D*\d+([.,]\d{3})*[.,]\d{1,3}\D*$|\p{Sc}/u.test(text)) >= 0.2;
  return isMeasure && getRatio((text) => isEntirely('amount', text)) >= MIN_TYPE_RATIO ? 'amount' : 'text';
}

/**
 * Returns a specification for each key that has a value, in order of first occurrence. `kinds` maps entity labels to
 * kinds, if the values came from labeled entities.
 */
export function findSpecs(
  documents: readonly Document[],
  hints: Readonly<Record<string, TypeHint>> = {},
  kinds?: ReadonlyMap<string, FieldSpec['kind']>,
): FieldSpec[] {
  const specs = (['single', 'item'] as const).flatMap((kind) => {
    const byKey = new Map<string, { fields: Field[]; owners: Set<Document> }>();
    for (const document of documents) {
      for (const field of (kind === 'item' ? document.items?.flat() : document.fields) ?? []) {
        if (getFieldText(field).trim() === '') continue;
        const seen = byKey.get(field.key) ?? { fields: [], owners: new Set() };
        byKey.set(field.key, seen);
        seen.fields.push(field);
        seen.owners.add(document);
      }
    }
    return [...byKey].map(([key, { fields, owners }]): FieldSpec => {
      const hint = Object.hasOwn(hints, key) ? hints[key] : inferType(key, fields);
      return {
        key,
        label: kinds ? key : kind === 'item' ? `item.${key}` : key === 'other' ? 'field.other' : key,
        kind: kinds?.get(key) ?? kind,
        presence: Number((owners.size / (documents.length + 1)).toFixed(4)),
        ...(hint === 'dmy' || hint === 'mdy' || hint === 'ymd'
          ? { type: 'date', defaultStyle: { style: hint, probability: 1 } }
          : { type: hint }),
      };
    });
  });
  const unknownKey = Object.keys(hints).find((key) => !specs.some((spec) => spec.key === key));
  if (unknownKey)
    throw new InputError(`there is no field ${unknownKey}; the fields are ${specs.map(({ key }) => key).join(', ')}`);
  return specs;
}

/** Returns the style under which the matched text has the known value, if exactly one does. */
function inferStyle({ spec: { type }, field, match }: ValueMatch): Style[] {
  const all = readValue(type, match?.text ?? getFieldText(field))?.readings ?? [];
  const given = parseExpectedValues(type, field);
  const readings = filterPlausible(all.filter(({ value }) => given.includes(value)));
  return readings.length === 1 && readings[0].style ? [readings[0].style] : [];
}

function inferDefaultStyle(matches: readonly ValueMatch[]): FieldSpec['defaultStyle'] {
  const styles = matches.flatMap(inferStyle);
  for (const style of new Set(styles)) {
    const count = styles.filter((other) => other === style).length;
    if (count >= MIN_STYLE_EVIDENCE.count && count >= MIN_STYLE_EVIDENCE.ratio * styles.length)
      return { style, probability: Number(((count + 1) / (styles.length + 2)).toFixed(4)) };
  }
  return undefined;
}

/** Enough to fit a few hundred weights. */
const MAX_LINEAR_MODEL_DOCUMENTS = 1000;

/**
 * Adds affixes, default styles and linear-model weights to `specs`. All date fields share one default style, as do all
 * amount fields.
 */
export function learnPrinting(
  specs: readonly FieldSpec[],
  labeled: readonly LabeledDocument[],
  getOrder: (page: Page) => number[],
): FieldSpec[] {
  const printed = labeled.flatMap(({ matches }) => matches.filter(({ match }) => match));
  const [date, amount] = ['date', 'amount'].map((type) =>
    inferDefaultStyle(printed.filter(({ spec }) => spec.type === type)),
  );
  const documents = labeled.flatMap(({ document }, d) =>
    d % Math.ceil(labeled.length / MAX_LINEAR_MODEL_DOCUMENTS) === 0
      ? { fields: document.fields, getOptions: createOptionProvider(document.pages, getOrder) }
      : [],
  );
  return specs
    .map((spec) =>
      isTextual(spec.type)
        ? { ...spec, ...learnAffixes(printed.filter((match) => match.spec === spec)) }
        : { ...spec, defaultStyle: spec.defaultStyle ?? { date, amount }[spec.type] },
    )
    .map((spec) => (spec.kind === 'single' ? { ...spec, featureWeights: learnFeatureWeights(spec, documents) } : spec));
}
