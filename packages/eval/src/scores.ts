import { type Document, type Entity, isBlank, type Link, OTHER } from '@relayout/document';

/** Precision, recall and F1, from 0 to 1, and the number of gold items. An empty denominator gives 0. */
export interface Prf {
  precision: number;
  recall: number;
  f1: number;
  support: number;
}

export interface Scores {
  /** Micro-averaged over entities. */
  entities: Prf;
  labels: Record<string, Prf>;
  /** Micro-averaged over the words inside entities, regardless of entity boundaries. */
  words: Prf;
  /** The count and precision of the predicted entities with a score of at least CONFIDENCE_THRESHOLD. */
  sure: { count: number; precision: number };
}

export const CONFIDENCE_THRESHOLD = 0.9;

/** A prediction's confidence score, and whether it is correct. */
export interface MatchResult {
  score: number;
  isCorrect: boolean;
}

/** Which links count: all, only those from a question to an answer, or those that touch no OTHER group. */
export type LinkPairs = 'all' | 'question-answer' | 'no-other';

/** An entity, word or link to score. Two items match if their keys are equal. */
interface Item<Subject = unknown> {
  label: string;
  key: string;
  score?: number;
  subject: Subject;
}

/**
 * Scores entities. A prediction is correct if its label, page and set of non-blank words match a gold entity's. OTHER
 * and all-blank entities are ignored. A gold entity with no words, which OCR lost, is a false negative. Documents are
 * paired by index, and each pair must have the same word indices.
 */
export function scoreEntities(gold: readonly Document[], predicted: readonly Document[]): Scores {
  const [expected, actual] = collectItems(gold, predicted, getEntityItems);
  const confident = actual.filter(({ score = 0 }) => score >= CONFIDENCE_THRESHOLD);
  const words = collectItems(gold, predicted, (document) =>
    getLabeledEntities(document).flatMap(({ label, page, words }) =>
      words.map((word) => ({ label, key: getEntityKey({ label, page, words: [word] }), subject: word })),
    ),
  );
  const labels = [...new Set([...expected, ...actual].map(({ label }) => label))].sort();
  const filterByLabel = (label: string, items: Item[]): Item[] => items.filter((item) => item.label === label);
  return {
    entities: scoreItems(expected, actual),
    labels: Object.fromEntries(
      labels.map((label) => [label, scoreItems(filterByLabel(label, expected), filterByLabel(label, actual))]),
    ),
    words: scoreItems(...words),
    sure: { count: confident.length, precision: scoreItems(expected, confident).precision },
  };
}

/**
 * Returns the match result of each predicted entity (its id is the `subject`) and link, as `scoreEntities` and
 * `scoreLinks` count them.
 */
export function judge(
  gold: readonly Document[],
  predicted: readonly Document[],
): { entities: (MatchResult & { subject: number })[]; links: (MatchResult & { subject: Link })[] } {
  return {
    entities: matchItems(...collectItems(gold, predicted, getEntityItems)),
    links: matchItems(...collectItems(gold, predicted, createLinkItemGetter('all'))),
  };
}

function getEntityItems(document: Document): Item<number>[] {
  return getLabeledEntities(document).map((entity) => ({
    label: entity.label,
    key: getEntityKey(entity),
    score: entity.score,
    subject: entity.id,
  }));
}

/**
 * Scores links. A prediction is correct if it has the same direction and both of its entities match the gold link's,
 * whatever their ids, so it works for gold and for predicted entities. Links to an all-blank entity are ignored.
 */
export function scoreLinks(
  gold: readonly Document[],
  predicted: readonly Document[],
  { pairs }: { pairs: LinkPairs },
): Prf {
  return scoreItems(...collectItems(gold, predicted, createLinkItemGetter(pairs)));
}

function createLinkItemGetter(pairs: LinkPairs): (document: Document) => Item<Link>[] {
  const isScored = (from: string, to: string): boolean =>
    pairs === 'question-answer'
      ? from.toLowerCase() === 'question' && to.toLowerCase() === 'answer'
      : pairs === 'all' || (from !== OTHER && to !== OTHER);
  return (document) => {
    const entities = new Map(getNonBlankEntities(document).map((entity) => [entity.id, entity]));
    const items = new Map<string, Item<Link>>();
    for (const link of document.links ?? []) {
      const [from, to] = [entities.get(link.from), entities.get(link.to)];
      if (!from || !to || !isScored(from.label, to.label)) continue;
      items.set(`${from.id} ${to.id}`, {
        label: from.label,
        key: getEntityKey(from) + getEntityKey(to),
        score: link.score,
        subject: link,
      });
    }
    return [...items.values()];
  };
}

/** Returns the entities without their blank words, and omits those that have only blank words. */
function getNonBlankEntities({ pages, entities = [] }: Document): Entity[] {
  return entities.flatMap((entity) => {
    const words = [...new Set(entity.words)].filter((word) => !isBlank(pages[entity.page].words[word]));
    return words.length === 0 && entity.words.length > 0 ? [] : { ...entity, words: words.sort((a, b) => a - b) };
  });
}

function getLabeledEntities(document: Document): Entity[] {
  return getNonBlankEntities(document).filter(({ label }) => label !== OTHER);
}

function getEntityKey({ label, page, words }: Pick<Entity, 'label' | 'page' | 'words'>): string {
  return JSON.stringify([label, page, words]);
}

function collectItems<Subject>(
  gold: readonly Document[],
  predicted: readonly Document[],
  getItems: (document: Document) => Item<Subject>[],
): [Item<Subject>[], Item<Subject>[]] {
  if (gold.length !== predicted.length) {
    throw new RangeError(`${gold.length} gold documents cannot be paired with ${predicted.length} predicted ones`);
  }
  const getAllItems = (documents: readonly Document[]): Item<Subject>[] =>
    documents.flatMap((document, d) => getItems(document).map((item) => ({ ...item, key: d + item.key })));
  // A prediction without words must not match a gold entity that OCR lost.
  const predictedWithWords = predicted.map((document) => ({
    ...document,
    entities: document.entities?.filter(({ words }) => words.length > 0),
  }));
  return [getAllItems(gold), getAllItems(predictedWithWords)];
}

/** Each expected item matches at most one prediction. */
function matchItems<Subject>(
  expected: readonly Item[],
  actual: readonly Item<Subject>[],
): (MatchResult & { subject: Subject })[] {
  const unmatchedCounts = new Map<string, number>();
  for (const { key } of expected) unmatchedCounts.set(key, (unmatchedCounts.get(key) ?? 0) + 1);
  return actual.map(({ key, score = 1, subject }) => {
    const remaining = unmatchedCounts.get(key) ?? 0;
    unmatchedCounts.set(key, remaining - 1);
    return { score, isCorrect: remaining > 0, subject };
  });
}

function scoreItems(expected: readonly Item[], actual: readonly Item[]): Prf {
  return computePrf(
    matchItems(expected, actual).filter(({ isCorrect }) => isCorrect).length,
    actual.length,
    expected.length,
  );
}

export function computePrf(truePositives: number, predictedCount: number, expectedCount: number): Prf {
  const divide = (part: number, whole: number): number => (whole > 0 ? part / whole : 0);
  return {
    precision: divide(truePositives, predictedCount),
    recall: divide(truePositives, expectedCount),
    f1: divide(2 * truePositives, predictedCount + expectedCount),
    support: expectedCount,
  };
}
