// Decodes a model's entities into one value for each field and one row for each line item.
import type { Field, Page } from '@relayout/document';
import { detectCurrency } from './currency.js';
import { decodeItemRows } from './items/decode.js';
import { type FieldSpec, splitSpecs } from './schema.js';
import { createField, createFieldReader, getOcrConfidence, roundScore } from './selection/field-reader.js';
import { createOptionProvider } from './selection/linear-model.js';
import { type EntityCandidate, selectValue } from './selection/select-value.js';

export interface FillOptions {
  /** Returns a page's word indices in reading order. */
  getOrder(page: Page): number[];
  /** Calibrates the probability that a field's words are the correct ones. */
  calibrate?(probability: number, spec: FieldSpec): number;
}

/** Returns the fields and items of a document. The score of a null value is the probability that the field is absent. */
export function fillFields(
  pages: readonly Page[],
  specs: readonly FieldSpec[],
  candidates: readonly EntityCandidate[],
  { getOrder, calibrate = (probability) => probability }: FillOptions,
): { fields: Field[]; items?: Field[][] } {
  const readField = createFieldReader(pages);
  const context = { pages, candidates, readField, getOptions: createOptionProvider(pages, getOrder) };
  const { singles, columns } = splitSpecs(specs);
  const fields = singles.map((spec): Field => {
    if (spec.type === 'currency') return detectCurrency(pages, spec.key);
    const { selected, probability } = selectValue(spec, context);
    if (!selected) return { key: spec.key, value: null, score: roundScore(probability) };
    const { parsed, entity } = selected;
    return createField(spec.key, parsed, entity, calibrate(probability, spec) * getOcrConfidence(pages, entity));
  });
  if (columns.length === 0) return { fields };

  const items = decodeItemRows(pages, columns, candidates).map((row) =>
    row.map(({ spec, ...cell }) =>
      createField(
        spec.key,
        readField(spec, cell.text),
        cell,
        calibrate(cell.score, spec) * getOcrConfidence(pages, cell),
      ),
    ),
  );
  return { fields, items };
}
