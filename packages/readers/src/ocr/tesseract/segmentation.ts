import { getHeight, getHorizontalGap, getVerticalOverlap, getWidth, mergeBoxes } from '@relayout/document';
import type { Component } from '../preprocessing/components.js';
import type { GrayImage } from '../preprocessing/gray-image.js';
import { analyzeInk, type PageInk } from '../preprocessing/ink.js';
import { findPhrases, type Phrase } from './phrases.js';

/** More dots than this are halftone shading. */
const MAX_DOT_COUNT = 2000;

export interface Segmentation extends PageInk {
  phrases: Phrase[];
  letters: Component[];
  /** Components that are too small to start a phrase: dots, accents, dashes and noise. */
  specks: Component[];
}

/** Segments an upright page into phrases. Set `hasSquareLetters` for scripts whose letters resemble checkboxes. */
export function segmentPage(normalized: GrayImage, hasSquareLetters: boolean): Segmentation {
  const ink = analyzeInk(normalized);
  const checkboxes = hasSquareLetters ? [] : ink.checkboxes;
  const textComponents = ink.components.filter(
    ({ box }) =>
      !checkboxes.some(
        (word) => getHorizontalGap(word.box, box) < 0 && getVerticalOverlap(word.box, box) >= getHeight(box),
      ),
  );
  const isLetter = ({ box }: Component): boolean => getHeight(box) >= Math.max(4, 0.4 * ink.letterHeight);
  const specks = textComponents.filter((component) => !isLetter(component));
  const letters = [...textComponents.filter(isLetter), ...findColons(specks, ink.letterHeight)];
  const phrases = findPhrases(letters).sort((a, b) => a.band[1] - b.band[1] || a.band[0] - b.band[0]);
  return { ...ink, checkboxes, phrases, letters, specks };
}

/** Merges each vertical pair of dots into a component. A colon can be too far from its label to be cropped with it. */
function findColons(specks: readonly Component[], letterHeight: number): Component[] {
  const dots = specks.filter(({ box }) => getHeight(box) >= letterHeight / 12 && getWidth(box) < 0.4 * letterHeight);
  if (dots.length > MAX_DOT_COUNT) return [];
  return dots.flatMap((upper) => {
    const neighbors = dots.filter(
      ({ box }) =>
        getHorizontalGap(box, upper.box) < letterHeight / 2 && Math.abs(box[1] - upper.box[1]) < letterHeight,
    );
    const lower = neighbors.find(
      ({ box }) => getHorizontalGap(box, upper.box) < 0 && box[1] - upper.box[1] > 0.3 * letterHeight,
    );
    return lower && neighbors.length === 2
      ? { box: mergeBoxes([upper.box, lower.box]), runs: [...upper.runs, ...lower.runs] }
      : [];
  });
}
