// Helpers for the tasks' metrics.
import type { Document } from '@relayout/document';
import type { Prf } from '@relayout/eval';
import { meanBy } from 'es-toolkit';
import type { PredictionRecord } from './task.js';

export const DEFAULT_TARGET_PRECISION = 0.95;

export function unzipRecords(records: readonly PredictionRecord[]): [gold: Document[], predicted: Document[]] {
  return [records.map(({ gold }) => gold), records.map(({ predicted }) => predicted)];
}

/** Returns the mean F1 of the scores that have gold instances, or 0 if none has. */
export function computeMeanF1(...scores: (Prf | undefined)[]): number {
  const supported = scores.filter((score): score is Prf => Boolean(score?.support));
  return supported.length > 0 ? meanBy(supported, ({ f1 }) => f1) : 0;
}
