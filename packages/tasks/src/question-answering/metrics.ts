import {
  anls,
  computeReviewRates,
  formatPercent,
  formatReview,
  type MatchResult,
  type ReviewRates,
} from '@relayout/eval';
import { meanBy } from 'es-toolkit';
import { DEFAULT_TARGET_PRECISION } from '../metrics.js';
import type { PredictionRecord, ScoreOptions, ValueComparison } from '../task.js';

export interface AnswerMetrics {
  /** `exact` is the exact match rate, and `printed` the fraction of gold answers that occur in the text. */
  answers: { questions: number; anls: number; exact: number; printed: number; review: ReviewRates };
}

/** Returns the normalized Levenshtein similarity of the best answer to the nearest reference. */
export function computeSimilarity({ gold, predicted }: PredictionRecord): number {
  return anls(predicted.answers?.[0]?.text ?? '', gold.questions?.[0].answers ?? []);
}

/** An answer is correct if it equals a reference, ignoring case and whitespace. */
const isExactMatch = (record: PredictionRecord): boolean => computeSimilarity(record) === 1;

export function matchAnswer(record: PredictionRecord): MatchResult {
  return { isCorrect: isExactMatch(record), score: record.predicted.answers?.[0]?.score ?? 0 };
}

export function computeAnswerMetrics(
  records: readonly PredictionRecord[],
  { targetPrecision = DEFAULT_TARGET_PRECISION }: ScoreOptions,
): AnswerMetrics | undefined {
  if (records.length === 0) return undefined;
  return {
    answers: {
      questions: records.length,
      anls: meanBy(records, computeSimilarity),
      exact: meanBy(records, (record) => Number(isExactMatch(record))),
      printed: meanBy(records, ({ gold }) => gold.entities?.length ?? 0),
      review: computeReviewRates(records.map(matchAnswer), targetPrecision),
    },
  };
}

export function formatAnswerMetrics({ answers }: Partial<AnswerMetrics>): string | undefined {
  return (
    answers &&
    `ANLS is ${formatPercent(answers.anls)} over ${answers.questions} questions. ` +
      `${formatPercent(answers.exact)}% of the answers are exact, and ${formatPercent(answers.printed)}% can be found in the text.\n` +
      formatReview(answers.review, 'answers')
  );
}

export function compareAnswers(record: PredictionRecord): ValueComparison[] {
  const answer = record.predicted.answers?.[0];
  return (record.gold.questions ?? []).map(({ text, answers }) => ({
    key: text,
    expected: answers.join(' or '),
    isCorrect: isExactMatch(record),
    ...(answer && { predicted: answer.text, score: answer.score, page: answer.page, box: answer.box }),
  }));
}
