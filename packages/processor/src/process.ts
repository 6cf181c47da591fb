// Converts a document's pages to token windows. Training, evaluation and extraction all use this code.
import { BACKBONES, setSpecialTokenBoxes } from '@relayout/backbones';
import {
  type Document,
  type Entity,
  isBlank,
  type Link,
  mergeBoxes,
  type Page,
  scaleBoxToGrid,
} from '@relayout/document';
import { getLayoutLines, rotatePageUpright } from '@relayout/layout';
import { insertPrefix, type Tokenizer, tokenizePage, type Window } from '@relayout/tokenizer';
import { InputError } from '@relayout/utils';
import { getImageSpec, type ProcessorConfig } from './config.js';
import { computePageGeometry, type WordGeometry } from './geometry/page.js';
import { sortSegments, sortWordsByAlgorithm1 } from './reading-order.js';

/** One encoder input sequence. In pre-training, a position of −1 is masked. */
export interface ModelWindow extends Window {
  /** For ROAP: each token's rank in the reading order, and −1 for CLS and SEP. */
  ranks?: Int32Array;
  /** For a backbone with an image input: the path of the page image. */
  image?: string;
  /** The geometry of the whole page. */
  geometry?: WordGeometry[];
}

/** A page in model order. Word indices in `geometry`, `windows` and `entities` are indices into `words`. */
export interface PreparedPage {
  /** The indices in `Page.words` of the non-blank words, in the order in which the model reads them. */
  words: number[];
  /** Present if the encoder or a head uses geometry features. */
  geometry?: WordGeometry[];
  windows: ModelWindow[];
  /** The gold entities on the page. */
  entities: Entity[];
  /** The gold links whose source entity is on the page. */
  links: Link[];
}

/** What a task requires of the inputs, beyond the model's configuration. */
export interface ProcessOptions {
  /** Token ids to insert after CLS in every window, such as a question. */
  prefixIds?: number[];
  /** Computes `geometry` even if the encoder does not use it (default: false). */
  includeGeometry?: boolean;
  /** Under the `gold-segments` protocol, uses the gold entities as text segments (default: true). */
  useGoldSegments?: boolean;
  /** Under the `gold-segments` protocol, replaces each word's box by its segment's (default: true). */
  useSegmentBoxes?: boolean;
}

/** Orders, tokenizes and windows each page of `document`. */
export function processDocument(
  document: Document,
  tokenizer: Tokenizer,
  config: ProcessorConfig,
  options: ProcessOptions = {},
): PreparedPage[] {
  const entitiesByPage = Map.groupBy(document.entities ?? [], ({ page }) => page);
  const pageByEntityId = new Map(document.entities?.map(({ id, page }) => [id, page]));
  const linksByPage = Map.groupBy(document.links ?? [], ({ from }) => pageByEntityId.get(from));

  return document.pages.map((page, pageIndex) => {
    if (getImageSpec(config) && !page.image && !page.words.every(isBlank)) {
      throw new InputError(
        `${document.source ?? 'the document'}: page ${pageIndex + 1} has no image, which a ${config.backbone} model requires`,
      );
    }
    const entities = entitiesByPage.get(pageIndex) ?? [];
    return {
      ...processPage(rotatePageUpright(page), entities, tokenizer, config, options),
      links: linksByPage.get(pageIndex) ?? [],
    };
  });
}

function processPage(
  page: Page,
  goldEntities: Entity[],
  tokenizer: Tokenizer,
  config: ProcessorConfig,
  { prefixIds = [], includeGeometry = false, useGoldSegments = true, useSegmentBoxes = true }: ProcessOptions,
): Omit<PreparedPage, 'links'> {
  const { input } = config;
  const backbone = BACKBONES[config.backbone];
  const layoutLines = getLayoutLines(page);
  const lines = layoutLines.map((line) => line.words);
  const orderedWords = input.readingOrder === 'algorithm1' ? sortWordsByAlgorithm1(page) : lines.flat();
  const isGoldProtocol = input.protocol === 'gold-segments';
  const keepsFileOrder = isGoldProtocol || input.protocol === 'file-order';
  const words = keepsFileOrder ? page.words.flatMap((word, index) => (isBlank(word) ? [] : index)) : orderedWords;
  const modelIndexByWord = getRanks(words);
  const toModelIndices = (indices: number[]): number[] => indices.flatMap((word) => modelIndexByWord.get(word) ?? []);

  const hasGoldSegments = isGoldProtocol && useGoldSegments && goldEntities.length > 0;
  const segments = (hasGoldSegments ? goldEntities.map((entity) => entity.words) : (page.lines ?? lines)).map(
    toModelIndices,
  );
  const gridWords = words.map((word) => ({
    text: page.words[word].text,
    box: scaleBoxToGrid(page.words[word].box, page),
  }));
  if ((isGoldProtocol && useSegmentBoxes && !backbone.segmentInputs) || input.layout === 'layoutmask') {
    for (const segment of segments) {
      const box = mergeBoxes(segment.map((word) => gridWords[word].box));
      for (const word of segment) gridWords[word].box = box;
    }
  }

  const wordRanks =
    config.roap &&
    getRanks(
      toModelIndices([
        ...(hasGoldSegments
          ? sortSegments(
              page,
              goldEntities.map((entity) => entity.words),
              input.readingOrder,
            )
          : []),
        ...orderedWords,
      ]),
    );
  const geometryByWord = config.geometry || includeGeometry ? computePageGeometry(page, layoutLines) : undefined;
  const geometry = geometryByWord && words.map((word) => geometryByWord.get(word) as WordGeometry);
  const windows: ModelWindow[] = tokenizePage(tokenizer, gridWords, segments, {
    ...input,
    maxTokens: input.maxTokens - prefixIds.length,
  }).map((window) => (prefixIds.length > 0 ? insertPrefix(window, prefixIds) : window));
  for (const window of windows) {
    setSpecialTokenBoxes(window.boxes, backbone, config.variant);
    if (input.layout === 'layoutmask') window.positions = getLocalPositions(window.segments);
    if (wordRanks) window.ranks = getTokenRanks(window, wordRanks);
    if (backbone.image) window.image = page.image;
    if (geometry) window.geometry = geometry;
  }
  const entities = goldEntities.map((entity) => ({ ...entity, words: toModelIndices(entity.words) }));
  return { words, geometry, windows, entities };
}

/** Maps each distinct item of `order` to its rank by first occurrence, from 0. */
function getRanks(order: number[]): Map<number, number> {
  return new Map([...new Set(order)].map((item, rank) => [item, rank]));
}

function getTokenRanks({ words }: Window, wordRanks: Map<number, number>): Int32Array {
  const getWordRank = (token: number): number => wordRanks.get(words[token]) as number;
  const tokens = [...words.keys()].filter((token) => words[token] >= 0);
  const ranks = getRanks(tokens.sort((a, b) => getWordRank(a) - getWordRank(b)));
  return words.map((_, token) => ranks.get(token) ?? -1);
}

/** Returns each token's position within its segment. */
function getLocalPositions(segments: Int32Array): Int32Array {
  const tokenCounts = new Map<number, number>();
  return segments.map((segment) => {
    const position = tokenCounts.get(segment) ?? 0;
    if (segment >= 0) tokenCounts.set(segment, position + 1);
    return position;
  });
}

/**
 * Returns the words that `window` predicts, each with the index of its first token. A word that occurs in several
 * windows is owned by the one in which it has the most context.
 */
export function getOwnedWords({ starts, owned, words }: Window): { word: number; token: number }[] {
  return [...starts].flatMap((token, index) => (owned[index] ? { word: words[token], token } : []));
}
