import type { Document, Entity, Link } from '@relayout/document';
import type { PreparedPage } from '@relayout/processor';
import { type HostTensor, hostTensor, type Session } from '@relayout/runtime';
import type { ModelConfig } from '../config.js';
import { encodePage } from '../encoder.js';
import { getLabelId } from '../entities.js';
import { getGoldGroups } from '../entity-graph/gold-groups.js';
import { predictEntityGraph } from '../entity-graph/predict.js';
import { gatherRows, getRow, sigmoid } from '../math.js';
import { getPairwiseHead, usesGraphLinkHead } from './heads.js';

/** The maximum number of entities that a pairwise head scores at once. Its cost is quadratic in this. */
export const MAX_PAIRWISE_ENTITIES = 256;
const LINK_THRESHOLD = 0.5;

export interface LinkCandidate extends Pick<Entity, 'id' | 'label'> {
  /** The word whose hidden state represents the entity. */
  firstWord: number;
}

/** Returns the entities that have words, sorted by first word. */
export function getLinkCandidates(entities: readonly Pick<Entity, 'id' | 'label' | 'words'>[]): LinkCandidate[] {
  return entities
    .filter(({ words }) => words.length > 0)
    .map(({ id, label, words }) => ({ id, label, firstWord: words.reduce((a, b) => Math.min(a, b)) }))
    .sort((a, b) => a.firstWord - b.firstWord);
}

/** Returns the parents of `child` whose probability reaches the threshold and is within `margin` of the best. */
function selectParents(logits: Float32Array, child: number, margin: number): { parent: number; score: number }[] {
  const parents = [...logits].map((logit, parent) => ({ parent, score: parent === child ? 0 : sigmoid(logit) }));
  const minScore = Math.max(LINK_THRESHOLD, Math.max(...parents.map(({ score }) => score)) - margin);
  return parents.filter(({ score }) => score >= minScore);
}

/** Links one page's entities with the pairwise head, in sliding windows if there are more than it takes at once. */
export async function predictPairwiseLinks(
  session: Session,
  config: ModelConfig,
  { shape: [, hiddenSize], data: wordStates }: HostTensor,
  candidates: readonly LinkCandidate[],
): Promise<Required<Link>[]> {
  const head = getPairwiseHead(config);
  if (!head) return [];
  const links: Required<Link>[] = [];
  const stride = candidates.length > MAX_PAIRWISE_ENTITIES ? MAX_PAIRWISE_ENTITIES / 2 : MAX_PAIRWISE_ENTITIES;
  for (let firstChild = 0; firstChild < candidates.length; firstChild += stride) {
    const start = Math.max(0, firstChild - (MAX_PAIRWISE_ENTITIES - stride) / 2);
    const entities = candidates.slice(start, start + MAX_PAIRWISE_ENTITIES);
    const words = entities.map(({ firstWord }) => firstWord);
    const { logits } = await session.run('links', {
      states: hostTensor(gatherRows(wordStates, words, hiddenSize), hiddenSize),
      classes: hostTensor(Int32Array.from(entities, ({ label }) => getLabelId(config, label))),
    });
    for (let child = firstChild - start; child < Math.min(entities.length, firstChild - start + stride); child++) {
      const row = getRow(logits.data as Float32Array, child, entities.length);
      for (const { parent, score } of selectParents(row, child, head.margin))
        links.push({ from: entities[parent].id, to: entities[child].id, score });
    }
  }
  return links;
}

async function linkGoldEntities(session: Session, config: ModelConfig, page: PreparedPage): Promise<Link[]> {
  const wordStates = await encodePage(session, config, page);
  if (!usesGraphLinkHead(config))
    return predictPairwiseLinks(session, config, wordStates, getLinkCandidates(page.entities));
  const groups = getGoldGroups(page);
  const members = groups.map(({ words }) => words);
  const { links } = await predictEntityGraph(session, config, wordStates, page.geometry ?? [], members);
  return links.flatMap((link) => {
    const from = groups[link.from].id;
    const to = groups[link.to].id;
    return from === undefined || to === undefined ? [] : { from, to, score: link.score };
  });
}

/** Returns `document` with its links replaced by those that the model predicts between its own entities. */
export async function predictLinks(
  session: Session,
  config: ModelConfig,
  document: Document,
  pages: readonly PreparedPage[],
): Promise<Document> {
  const links: Link[][] = [];
  for (const page of pages) if (page.words.length > 0) links.push(await linkGoldEntities(session, config, page));
  return { ...document, links: links.flat() };
}
