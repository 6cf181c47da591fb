// Data augmentation for fine-tuning: geometric jitter, entity dropout and word masking.
import { type Box, type Document, isBlank, type Page } from '@relayout/document';
import type { PreparedPage } from '@relayout/processor';
import type { Random } from '@relayout/utils';

const WORD_MASK_PROBABILITY = 0.15;
const MEAN_ENTITY_DROP_PROBABILITY = 0.05;

/** Randomly scales, translates and skews the page, and jitters each box. */
function augmentPage(page: Page, random: Random): Page {
  const sampleUniform = (limit: number): number => limit * (2 * random.next() - 1);
  const [scaleX, scaleY] = [0.97 + sampleUniform(0.11), 0.97 + sampleUniform(0.11)];
  const [shiftX, shiftY] = [page.width * sampleUniform(0.04), page.height * sampleUniform(0.04)];
  const [slope, growth, jitter] = [sampleUniform(0.008), sampleUniform(0.08), 0.06 * random.next()];
  const words = page.words.map((word) => {
    const [x0, y0, x1, y1] = word.box;
    const size = Math.min(x1 - x0, y1 - y0);
    const skewOffset = (slope * (x0 + x1 - page.width)) / 2;
    const transformX = (value: number): number => (value - page.width / 2) * scaleX + page.width / 2 + shiftX;
    const transformY = (value: number): number =>
      (value - page.height / 2) * scaleY + page.height / 2 + shiftY + skewOffset;
    const edges = [transformX(x0), transformY(y0) - growth * size, transformX(x1), transformY(y1) + growth * size];
    return { ...word, box: edges.map((edge) => edge + jitter * size * random.normal()) as Box };
  });
  return { ...page, words };
}

/** Returns a copy with augmented boxes, and with the words of some entities blanked, as on a partly filled form. */
export function augmentDocument(document: Document, random: Random): Document {
  const pages = document.pages.map((page) => augmentPage(page, random));
  const dropProbability = 2 * MEAN_ENTITY_DROP_PROBABILITY * random.next();
  // The first entity is never dropped, so that the document is not empty.
  const candidates = (document.entities ?? [])
    .filter(({ page, words }) => words.some((word) => !isBlank(pages[page].words[word])))
    .slice(1);
  for (const { page, words } of candidates.filter(() => random.next() < dropProbability)) {
    for (const word of words) pages[page].words[word].text = '';
  }
  return { ...document, pages };
}

/** Replaces the tokens of random words with `maskTokenId`, in place. Their boxes and shape features are unchanged. */
export function maskWords({ words, windows }: PreparedPage, maskTokenId: number, random: Random): void {
  const isMasked = words.map(() => random.next() < WORD_MASK_PROBABILITY);
  for (const window of windows)
    window.ids = window.ids.map((id, token) => (isMasked[window.words[token]] ? maskTokenId : id));
}
