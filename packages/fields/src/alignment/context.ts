// The context words (printed key) of a match, and filtering of a value's matches by them.
import type { Box, Page, Word } from '@relayout/document';
import type { TextMatch } from './locate.js';

/** A match is kept if its context score is at least this ratio of the best match's. */
const MIN_RELATIVE_SCORE = 0.85;
const CONTEXT_WORD_COUNT = 4;

/** The matches of one field's value in one document. */
export interface FieldOccurrences {
  pages: readonly Page[];
  matches: TextMatch[];
}

const extractTerms = (text: string): string[] => text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
const getOverlap = (a: Box, b: Box, axis: number): number =>
  Math.min(a[axis + 2], b[axis + 2]) - Math.max(a[axis], b[axis]);

export function getMedianWordHeight({ words }: Page): number {
  return words.map(({ box }) => box[3] - box[1]).sort((a, b) => a - b)[words.length >> 1] || 1;
}

/** Returns a function that gives the terms of the nearest words on a match's row or, if there are none, above it. */
export function createContextReader(pages: readonly Page[]): (match: TextMatch) => string[] {
  const wordHeights = pages.map(getMedianWordHeight);
  const getBandIndex = (page: number, box: Box): number => Math.floor((box[1] + box[3]) / 2 / wordHeights[page]);
  const bands = pages.map(({ words }, page) => {
    const byBand = new Map<number, Word[]>();
    for (const word of words.filter(({ text }) => extractTerms(text).length > 0))
      byBand.getOrInsert(getBandIndex(page, word.box), []).push(word);
    return byBand;
  });
  return ({ page, words, prefix }) => {
    const matchWords = words.map((word) => pages[page].words[word]);
    const [{ box }] = matchWords;
    const near = [-3, -2, -1, 0, 1]
      .flatMap((step) => bands[page].get(getBandIndex(page, box) + step) ?? [])
      .filter((word) => !matchWords.includes(word));
    const beside = near
      .filter((word) => getOverlap(word.box, box, 1) > 0.4 * (box[3] - box[1]))
      .sort((a, b) => getOverlap(b.box, box, 0) - getOverlap(a.box, box, 0));
    const context =
      beside.length > 0 ? beside : near.filter((word) => getOverlap(word.box, box, 0) > 0 && word.box[1] < box[1]);
    return [prefix, ...context.slice(0, CONTEXT_WORD_COUNT).map(({ text }) => text)].flatMap(extractTerms);
  };
}

/**
 * Keeps only the matches with the best context, in match. The total may also be printed as the cash paid, but `total`
 * is a context term of the value in most documents that contain it, and `cash` in few.
 */
export function filterMatchesByContext(occurrences: readonly FieldOccurrences[]): void {
  const [contextCounts, documentCounts] = [new Map<string, number>(), new Map<string, number>()];
  const countTerms = (counts: Map<string, number>, terms: string[]): void => {
    for (const term of new Set(terms)) counts.set(term, (counts.get(term) ?? 0) + 1);
  };
  const contexts = occurrences.map(({ pages, matches }) => matches.map(createContextReader(pages)));
  for (const [s, { pages }] of occurrences.entries()) {
    countTerms(contextCounts, contexts[s].flat());
    countTerms(documentCounts, [
      ...contexts[s].flat(),
      ...pages.flatMap(({ words }) => words.flatMap(({ text }) => extractTerms(text))),
    ]);
  }
  // Leave-one-out estimate: subtract the current document from the term's count.
  const estimatePrecision = (term: string): number =>
    ((contextCounts.get(term) ?? 1) - 1) / ((documentCounts.get(term) ?? 0) + 2);
  for (const [s, occurrence] of occurrences.entries()) {
    const scores = contexts[s].map((terms) => {
      const precisions = terms.map(estimatePrecision);
      return terms.length === 0
        ? 0
        : Math.max(...precisions) + precisions.reduce((sum, value) => sum + value) / precisions.length / 2;
    });
    const best = scores.reduce((maximum, score) => Math.max(maximum, score), 0);
    occurrence.matches = occurrence.matches.filter((_, p) => scores[p] >= MIN_RELATIVE_SCORE * best);
  }
}
