// Proportions with confidence intervals, and the score threshold for human review.
import type { MatchResult } from './scores.js';

/** A proportion and its 95% confidence interval, from 0 to 1. */
export interface Proportion {
  share: number;
  low: number;
  high: number;
}

/**
 * The fraction of predictions (`passed`) that can skip review: those with a score of at least `threshold`, if it is not
 * null.
 */
export interface ReviewRates {
  /** The target precision. */
  target: number;
  threshold: number | null;
  passed: number;
  precision: Proportion;
}

const Z_95 = 1.959964;

/** The proportion of true `results`, with its Wilson score interval. */
export function computeProportion(results: readonly boolean[]): Proportion {
  const [n, correctCount] = [results.length, results.filter(Boolean).length];
  if (n === 0) return { share: 0, low: 0, high: 1 };
  const center = (correctCount + Z_95 ** 2 / 2) / (n + Z_95 ** 2);
  const halfWidth = (Z_95 * Math.sqrt((correctCount * (n - correctCount)) / n + Z_95 ** 2 / 4)) / (n + Z_95 ** 2);
  return { share: correctCount / n, low: Math.max(0, center - halfWidth), high: Math.min(1, center + halfWidth) };
}

/** Finds the lowest score threshold at which the accepted results have a precision of at least `target`. */
export function computeReviewRates(results: readonly MatchResult[], target: number): ReviewRates {
  const ranked = results.toSorted((a, b) => b.score - a.score);
  let [correctCount, count] = [0, 0];
  for (const [i, { isCorrect, score }] of ranked.entries()) {
    correctCount += Number(isCorrect);
    if (score !== ranked[i + 1]?.score && correctCount >= target * (i + 1)) count = i + 1;
  }
  return {
    target,
    threshold: ranked[count - 1]?.score ?? null,
    passed: count / Math.max(1, ranked.length),
    precision: computeProportion(ranked.slice(0, count).map(({ isCorrect }) => isCorrect)),
  };
}
