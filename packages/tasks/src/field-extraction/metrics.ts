import type { Document } from '@relayout/document';
import { compareFields, type FieldScores, type MatchedValueRatios, scoreFields } from '@relayout/eval';
import { type FieldSpec, getFieldText, labelByValues, splitSpecs } from '@relayout/fields';
import { getReadingOrder } from '@relayout/layout';
import { hasValues } from '../annotations.js';
import type { ModelConfig } from '../config.js';
import { DEFAULT_TARGET_PRECISION, unzipRecords } from '../metrics.js';
import type { PredictionRecord, ScoreOptions, ValueComparison } from '../task.js';
import { computeMatchedRatio } from './dataset.js';

export interface FieldMetrics {
  /** `printed` is the fraction of each field's gold values that occur in the text. */
  values: FieldScores & { printed: MatchedValueRatios };
}

function computeMatchedRatios(specs: readonly FieldSpec[], gold: readonly Document[]): MatchedValueRatios {
  const matches = labelByValues(gold, specs, getReadingOrder).flatMap((document) => document.matches);
  const getRatios = (subset: readonly FieldSpec[]): Record<string, number> =>
    Object.fromEntries(
      subset.map((spec) => [spec.key, computeMatchedRatio(matches, spec)]).filter(([, ratio]) => !Number.isNaN(ratio)),
    );
  const { singles, columns } = splitSpecs(specs);
  return { fields: getRatios(singles), columns: getRatios(columns) };
}

export function computeFieldMetrics(
  records: readonly PredictionRecord[],
  { fields = [] }: ModelConfig,
  { targetPrecision = DEFAULT_TARGET_PRECISION }: ScoreOptions,
): FieldMetrics | undefined {
  const [gold, predicted] = unzipRecords(records);
  if (!hasValues(gold)) return undefined;
  const scores = scoreFields(fields, gold, predicted, targetPrecision);
  return { values: { ...scores, printed: computeMatchedRatios(fields, gold) } };
}

/** Lists each field and line item cell that is expected or predicted. A cell's key ends in its row number. */
export function compareFieldValues(record: PredictionRecord, config: ModelConfig): ValueComparison[] {
  const { fields, rows } = compareFields(config.fields ?? [], record.gold, record.predicted);
  const cells = rows.flatMap((row, index) => row.map((cell) => ({ ...cell, key: `${cell.key} ${index + 1}` })));
  return [...fields, ...cells].flatMap(({ key, expected, actual: predicted, isCorrect }) => {
    if (!expected && !predicted) return [];
    const { score, page, box } = predicted ?? {};
    return {
      key,
      isCorrect,
      expected: expected && getFieldText(expected),
      ...(predicted && { predicted: getFieldText(predicted), score, page, box }),
    };
  });
}
