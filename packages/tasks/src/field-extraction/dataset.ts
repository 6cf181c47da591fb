// Derives field specs and entity labels from labeled words, or from the fields' values alone (distant supervision).
import type { Document } from '@relayout/document';
import { formatPercent } from '@relayout/eval';
import {
  type FieldSpec,
  findSpecs,
  getFieldText,
  getValuesFromEntities,
  inferLabelKinds,
  labelByValues,
  learnPrinting,
  type ValueMatch,
} from '@relayout/fields';
import { getReadingOrder } from '@relayout/layout';
import { InputError } from '@relayout/utils';
import { hasEntities } from '../annotations.js';
import type { TaskDataset, TaskOptions } from '../task.js';
import { formatFieldSpec } from './describe.js';

/** A document without annotations is unlabeled, and not an example of absent fields. */
const isAnnotated = ({ entities, fields, items }: Document): boolean => Boolean(entities ?? fields ?? items);

/** Returns the annotated documents with their gold values: those given, or else those derived from their entities. */
export function addGoldValues(
  documents: readonly Document[],
  specs: readonly Pick<FieldSpec, 'key' | 'label' | 'kind'>[],
): Document[] {
  return documents
    .filter(isAnnotated)
    .map((document) => (document.fields || document.items ? document : getValuesFromEntities(document, specs)));
}

/** Returns the fraction of a field's values that were found in the text, or NaN if it has no values. */
export function computeMatchedRatio(matches: readonly ValueMatch[], spec: FieldSpec): number {
  const fieldMatches = matches.filter((match) => match.spec.label === spec.label);
  return fieldMatches.filter((match) => match.match).length / fieldMatches.length;
}

export function prepareFieldDataset(dataset: TaskDataset, { types }: TaskOptions): TaskDataset {
  const { name } = dataset;
  const annotated = dataset.train.filter(isAnnotated);
  const hasWordLabels = hasEntities(annotated);
  const kinds = hasWordLabels ? inferLabelKinds(annotated) : undefined;
  const labelSpecs = [...(kinds ?? [])].map(([label, kind]) => ({ key: label, label, kind }));
  // Among documents with labeled words, one with only values would be an example in which no word is a field.
  const train = hasWordLabels
    ? annotated.filter(({ entities }) => entities).map((document) => getValuesFromEntities(document, labelSpecs))
    : annotated;
  const specs = findSpecs(train, types, kinds);
  if (specs.length === 0) throw new InputError(`${name}: has no values or labelled entities to learn from`);

  const aligned = labelByValues(train, specs, getReadingOrder);
  const fields = learnPrinting(specs, aligned, getReadingOrder);
  const result = {
    ...dataset,
    labels: fields.map(({ label }) => label).sort(),
    fields,
    validation: addGoldValues(dataset.validation, fields),
  };
  if (hasWordLabels) {
    const notes = fields.map((spec) => `Field ${formatFieldSpec(spec)}`);
    const skippedCount = annotated.length - train.length;
    if (skippedCount > 0)
      notes.push(`Skipped ${skippedCount} of the documents, which have values but no labelled words`);
    return { ...result, train, notes: [...dataset.notes, ...notes] };
  }

  const matches = aligned.flatMap((document) => document.matches);
  if (!matches.some((match) => match.match))
    throw new InputError(`${name}: none of its values can be found in the text of its documents`);
  const notes = fields.map(
    (spec) => `Field ${formatFieldSpec(spec)}; ${formatPercent(computeMatchedRatio(matches, spec))}% found in the text`,
  );
  return {
    ...result,
    train: aligned.map(({ document }) => document),
    notes: [...dataset.notes, ...notes],
    unmatched: aligned.flatMap(({ document: { source }, matches: documentMatches }) =>
      documentMatches
        .filter((match) => !match.match)
        .map(({ spec, field }) => ({ source, key: spec.label, value: getFieldText(field) })),
    ),
  };
}
