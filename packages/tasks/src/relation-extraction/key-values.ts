import { type Entity, type Field, isKeyLabel, type Link } from '@relayout/document';

/** Returns the links from a key to a value, with their entities. */
export function getKeyValueLinks(
  entities: readonly Entity[],
  links: readonly Link[],
): { key: Entity; value: Entity; score?: number }[] {
  const entityById = new Map(entities.map((entity) => [entity.id, entity]));
  return links.flatMap(({ from, to, score }) => {
    const key = entityById.get(from);
    const value = entityById.get(to);
    return key && value && isKeyLabel(key.label) && !isKeyLabel(value.label) ? { key, value, score } : [];
  });
}

/** Returns a key's text without its trailing colon. */
export const getKeyText = ({ text }: Entity): string => text.replace(/(?<=.)\s?[:：]$/u, '');

/** Returns a field for each key-value link, with the link's score. */
export function convertLinksToFields(entities: readonly Entity[], links: readonly Link[]): Field[] {
  return getKeyValueLinks(entities, links).map(({ key, value, score }) => ({
    key: getKeyText(key),
    value: value.text,
    page: value.page,
    score,
  }));
}
