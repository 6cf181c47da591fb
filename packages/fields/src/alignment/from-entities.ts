// Converts labeled entities, as from Label Studio, to fields and line items.
import { type Document, type Entity, type Field, OTHER } from '@relayout/document';
import { groupRows } from '../items/rows.js';
import type { FieldSpec } from '../schema.js';

/** A label is repeating if it has several distinct texts in at least this ratio of the documents that have it. */
const MIN_REPEAT_RATIO = 0.2;

const getLabeledEntities = ({ entities = [] }: Document): Entity[] =>
  entities.filter(({ label, text }) => label !== OTHER && text !== '');

/**
 * Repeating labels that share rows are line item columns. A repeating label that is alone in its rows is a multi-part
 * value.
 */
export function inferLabelKinds(documents: readonly Document[]): Map<string, FieldSpec['kind']> {
  const all = documents.map(getLabeledEntities);
  const labels = [...new Set(all.flatMap((entities) => entities.map(({ label }) => label)))].sort();
  const repeating = labels.filter((targetLabel) => {
    const counts = all.map(
      (entities) => new Set(entities.flatMap(({ label, text }) => (label === targetLabel ? text : []))).size,
    );
    return counts.filter((count) => count > 1).length >= MIN_REPEAT_RATIO * counts.filter((count) => count > 0).length;
  });
  const rows = all.flatMap((entities) => groupRows(entities.filter(({ label }) => repeating.includes(label))));
  const inferKind = (targetLabel: string): FieldSpec['kind'] => {
    if (!repeating.includes(targetLabel)) return 'single';
    const matching = rows.filter((row) => row.some(({ label }) => label === targetLabel));
    return 2 * matching.filter((row) => row.length > 1).length >= matching.length ? 'item' : 'parts';
  };
  return new Map(labels.map((label) => [label, inferKind(label)]));
}

/** Returns `document` with `fields` and `items` built from its entities. */
export function getValuesFromEntities(
  document: Document,
  specs: readonly Pick<FieldSpec, 'key' | 'label' | 'kind'>[],
): Document {
  const entities = getLabeledEntities(document).sort((a, b) => a.page - b.page || a.box[1] - b.box[1]);
  const createField = (key: string, parts: Entity[]): Field => {
    const text = parts.map((part) => part.text).join(' ');
    return { key, value: text, text, page: parts[0].page };
  };
  const fields = specs.flatMap(({ key, label, kind }) => {
    const matching = entities.filter((entity) => entity.label === label);
    return kind === 'item' || matching.length === 0
      ? []
      : createField(key, kind === 'parts' ? matching : matching.slice(0, 1));
  });
  const columns = new Map(specs.filter(({ kind }) => kind === 'item').map(({ label, key }) => [label, key]));
  const rows = groupRows(entities.filter(({ label }) => columns.has(label)));
  return {
    ...document,
    fields,
    items: rows.map((row) => row.map((cell) => createField(columns.get(cell.label) as string, [cell]))),
  };
}
