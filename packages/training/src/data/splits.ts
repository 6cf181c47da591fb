// Grouped splits: the documents of one group, such as a supplier, are never separated.
import type { Document } from '@relayout/document';
import { getFieldText } from '@relayout/fields';
import { InputError, Random } from '@relayout/utils';

/** The letters and digits of a document's field, or of its first entity with that label. */
function getGroupKey({ fields, entities }: Document, key: string): string | undefined {
  const field = fields?.find((candidate) => candidate.key === key);
  const text = field ? getFieldText(field) : entities?.find(({ label }) => label === key)?.text;
  return text?.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '') || undefined;
}

/** Groups the documents by the field `key`, in a deterministic order. A document without a value is its own group. */
function getShuffledGroups(documents: readonly Document[], key?: string): Document[][] {
  const groups = Map.groupBy(documents, (document) => (key && getGroupKey(document, key)) ?? document);
  if (key && !documents.some((document) => getGroupKey(document, key)))
    throw new InputError(`no document has a field ${key} to group by`);
  return new Random(documents.length).shuffled([...groups.values()]);
}

/** Holds out whole groups, up to `count` documents. The split does not depend on the seed, so runs are comparable. */
export function splitValidationSet(
  documents: readonly Document[],
  count: number,
  key?: string,
): [train: Document[], validation: Document[]] {
  const heldOut = new Set<Document>();
  for (const group of getShuffledGroups(documents, key))
    if (heldOut.size + group.length <= count) for (const document of group) heldOut.add(document);
  return [documents.filter((document) => !heldOut.has(document)), [...heldOut]];
}

/** `count` folds of whole groups, balanced greedily by size. */
export function createFolds(documents: readonly Document[], count: number, key?: string): Document[][] {
  const groups = getShuffledGroups(documents, key).sort((a, b) => b.length - a.length);
  if (count < 2 || groups.length < count) {
    throw new InputError(
      `${groups.length} ${key ? `values of ${key}` : 'documents'} cannot make ${count} folds; there must be 2 or more, and one for each`,
    );
  }
  const folds = Array.from({ length: count }, (): Document[] => []);
  for (const group of groups) folds.reduce((a, b) => (b.length < a.length ? b : a)).push(...group);
  return folds;
}

/** Returns the documents whose group does not occur in `seen`. */
export function filterUnseenGroups(documents: readonly Document[], seen: readonly Document[], key: string): Document[] {
  const seenKeys = new Set(getShuffledGroups(seen, key).map(([first]) => getGroupKey(first, key)));
  seenKeys.delete(undefined);
  return documents.filter((document) => !seenKeys.has(getGroupKey(document, key)));
}
