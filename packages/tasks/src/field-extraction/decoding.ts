import { type Document, makeEntity, OTHER, type Page } from '@relayout/document';
import { type EntityCandidate, fillFields } from '@relayout/fields';
import { getReadingOrder } from '@relayout/layout';
import { calibrate, getPlattParameters } from '../calibration.js';
import type { DecodeContext } from '../task.js';

/** Returns each word group once for every label that it may have. */
export function buildCandidates(
  { pages: preparedPages, pagePredictions }: DecodeContext,
  pages: Page[],
): EntityCandidate[] {
  return pagePredictions.flatMap(({ groups }, page) =>
    groups.flatMap((group) => {
      const { wordsProbability = 1, labelProbabilities = [[group.label, group.score] as const] } = group.factors ?? {};
      const words = group.words.map((word) => preparedPages[page].words[word]);
      return labelProbabilities
        .filter(([label]) => label !== OTHER)
        .map(([label, probability]) => ({
          ...makeEntity(pages[page], { id: 0, label, page, words }),
          probability,
          score: probability * wordsProbability,
          isMostProbable: label === group.label,
        }));
    }),
  );
}

/** Selects a value for each field, and groups the cells of line items into rows. */
export function decodeFields(context: DecodeContext, { pages }: Document): Pick<Document, 'fields' | 'items'> {
  const { config } = context;
  return fillFields(pages, config.fields ?? [], buildCandidates(context, pages), {
    getOrder: getReadingOrder,
    calibrate: (probability, { label }) => calibrate(probability, getPlattParameters(config, 'fields', label)),
  });
}
