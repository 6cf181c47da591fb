// Classifies each entity and link. @relayout/eval decides what matches, so that reports agree with the metrics.
import { type Document, type Entity, type Link, OTHER } from '@relayout/document';
import { judge } from '@relayout/eval';

export type Outcome = 'correct' | 'missed' | 'spurious' | 'mislabeled';

export interface Outcomes {
  /** `gold` is the expected label of a mislabeled entity. */
  entities: { entity: Entity; outcome: Outcome; gold?: string }[];
  links: { from: Entity; to: Entity; outcome: Outcome }[];
}

/** Returns a function that finds the document's entities by id. */
export function createEntityLookup({ entities = [] }: Document): (id: number) => Entity {
  const byId = new Map(entities.map((entity) => [entity.id, entity]));
  return (id) => byId.get(id) as Entity;
}

/** Maps each scored entity and link of `actual` to whether `expected` contains it. */
function matchDocuments(
  expected: Document,
  actual: Document,
): { entities: Map<Entity, boolean>; links: Map<Link, boolean> } {
  const { entities, links } = judge([expected], [actual]);
  const getEntity = createEntityLookup(actual);
  return {
    entities: new Map(entities.map(({ subject, isCorrect }) => [getEntity(subject), isCorrect])),
    links: new Map(links.map(({ subject, isCorrect }) => [subject, isCorrect])),
  };
}

const getUnmatched = <T>(matches: Map<T, boolean>): T[] =>
  [...matches].flatMap(([item, isMatched]) => (isMatched ? [] : [item]));

/** Maps each false positive to the missed entity that has exactly its words, if there is one. */
function pairByWords(gold: Document, missed: Entity[], falsePositives: Entity[]): Map<Entity, Entity> {
  const owners = new Map(missed.flatMap((entity) => entity.words.map((word) => [word, entity])));
  const pairs = new Map<Entity, Entity>();
  for (const falsePositive of falsePositives) {
    const other = falsePositive.words.map((word) => owners.get(word)).find(Boolean);
    if (!other) continue;
    const withOnlyEntity = (entity: Entity): Document => ({
      pages: gold.pages,
      entities: [{ ...entity, label: other.label }],
    });
    if (judge([withOnlyEntity(other)], [withOnlyEntity(falsePositive)]).entities[0].isCorrect)
      pairs.set(falsePositive, other);
  }
  return pairs;
}

/** `gold` and `predicted` are one-page documents with the same word indices. */
export function classifyOutcomes(gold: Document, predicted: Document): Outcomes {
  const predictedMatches = matchDocuments(gold, predicted);
  const goldMatches = matchDocuments(predicted, gold);
  const lost = (gold.entities ?? []).filter(({ label, words }) => label !== OTHER && words.length === 0);
  const missed = [...getUnmatched(goldMatches.entities), ...lost];
  const pairs = pairByWords(gold, missed, getUnmatched(predictedMatches.entities));
  const paired = new Set(pairs.values());

  const resolveLinks = (document: Document, links: [Link, Outcome][]): Outcomes['links'] => {
    const getEntity = createEntityLookup(document);
    return links.map(([{ from, to }, outcome]) => ({ from: getEntity(from), to: getEntity(to), outcome }));
  };
  return {
    entities: [
      ...[...predictedMatches.entities].map(([entity, isCorrect]): Outcomes['entities'][number] => {
        const label = pairs.get(entity)?.label;
        return { entity, outcome: isCorrect ? 'correct' : label ? 'mislabeled' : 'spurious', gold: label };
      }),
      ...missed.filter((entity) => !paired.has(entity)).map((entity) => ({ entity, outcome: 'missed' as const })),
    ],
    links: [
      ...resolveLinks(
        predicted,
        [...predictedMatches.links].map(([link, isCorrect]) => [link, isCorrect ? 'correct' : 'spurious']),
      ),
      ...resolveLinks(
        gold,
        getUnmatched(goldMatches.links).map((link) => [link, 'missed']),
      ),
    ],
  };
}
