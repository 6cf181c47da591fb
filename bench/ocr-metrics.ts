// OCR accuracy: matches by text and position, matches by text alone, and how well confidences rank errors.
import { type Box, getHeight, getHorizontalGap, getVerticalOverlap, getWidth, type Word } from '@relayout/document';

export interface PagePair {
  expected: Word[];
  predicted: Word[];
}

const toPercent = (ratio: number): number => Math.round(1000 * ratio) / 10;
const isNumber = ({ text }: Word): boolean => /\d/.test(text);

/** Returns true if at least half of the smaller box is inside the other. Annotated boxes are looser than an engine's. */
function isOverlapping(a: Box, b: Box): boolean {
  const intersection = Math.max(0, -getHorizontalGap(a, b)) * Math.max(0, getVerticalOverlap(a, b));
  return intersection > 0 && intersection >= Math.min(getWidth(a) * getHeight(a), getWidth(b) * getHeight(b)) / 2;
}

/** Matches words one to one, and returns the predicted words that have a match. */
export function matchWords({ expected, predicted }: PagePair, isMatch: (a: Word, b: Word) => boolean): Set<Word> {
  const matched = new Set<Word>();
  for (const word of expected) {
    const match = predicted.find((candidate) => !matched.has(candidate) && isMatch(word, candidate));
    if (match) matched.add(match);
  }
  return matched;
}

export const hasSameText = (a: Word, b: Word): boolean => a.text.toUpperCase() === b.text.toUpperCase();
export const hasSameTextAndPosition = (a: Word, b: Word): boolean => a.text === b.text && isOverlapping(a.box, b.box);

function computeF1(pages: readonly PagePair[], isMatch: (a: Word, b: Word) => boolean): number {
  const matchCount = pages.reduce((sum, page) => sum + matchWords(page, isMatch).size, 0);
  const wordCount = pages.reduce((sum, page) => sum + page.expected.length + page.predicted.length, 0);
  return toPercent((2 * matchCount) / wordCount);
}

/**
 * Compares the digits of each predicted number with those of the one annotated word at its position. Pairs with different
 * digit counts are skipped, since most of those differ in tokenization.
 */
function scoreDigitConfidence(pages: readonly PagePair[]): Record<string, number> {
  const getDigits = ({ text }: Word): string => text.replace(/\D/g, '');
  const [correct, misread]: number[][] = [[], []];
  for (const { expected, predicted } of pages) {
    for (const word of predicted.filter(isNumber)) {
      const targets = expected.filter(({ box }) => isOverlapping(box, word.box)).map(getDigits);
      if (word.confidence === undefined || targets.length !== 1 || targets[0].length !== getDigits(word).length)
        continue;
      (targets[0] === getDigits(word) ? correct : misread).push(word.confidence);
    }
  }
  const getConfidentPercent = (confidences: number[]): number =>
    toPercent(confidences.filter((confidence) => confidence >= 0.9).length / confidences.length);
  if (misread.length === 0) return {};
  return {
    correctNumbers: correct.length,
    correctConfident: getConfidentPercent(correct),
    misreadNumbers: misread.length,
    misreadConfident: getConfidentPercent(misread),
  };
}

/** `hasWordBoxes` enables the metrics that need annotated word positions. */
export function computeOcrMetrics(pages: readonly PagePair[], hasWordBoxes: boolean): Record<string, number> {
  const numbers = pages.map(({ expected, predicted }) => ({
    expected: expected.filter(isNumber),
    predicted: predicted.filter(isNumber),
  }));
  const extractValues = (words: Word[]): Word[] =>
    words.flatMap((word) => (word.text.match(/\d+(?:[.,]\d+)*/g) ?? []).map((text) => ({ ...word, text })));
  const values = pages.map((page) => ({
    expected: extractValues(page.expected),
    predicted: extractValues(page.predicted),
  }));
  const textMetrics = {
    numberF1: computeF1(values, hasSameText),
    tokenF1: computeF1(pages, hasSameText),
    digitTokenF1: computeF1(numbers, hasSameText),
  };
  if (!hasWordBoxes) return textMetrics;
  return { wordF1: computeF1(pages, hasSameTextAndPosition), ...textMetrics, ...scoreDigitConfidence(pages) };
}
