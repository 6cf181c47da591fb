// Named, typed fields and line items, selected from the word groups of an entity task.
import { formatFieldScores, matchFields, scoreFields } from '@relayout/eval';
import type { FieldSpec } from '@relayout/fields';
import { fitPlattParameters, type PlattParameters } from '../calibration.js';
import { DEFAULT_ENTITY_CALIBRATION } from '../entities.js';
import { computeMeanF1, unzipRecords } from '../metrics.js';
import type { Task } from '../task.js';
import { addGoldValues, prepareFieldDataset } from './dataset.js';
import { decodeFields } from './decoding.js';
import { formatFieldSpec } from './describe.js';
import { compareFieldValues, computeFieldMetrics, type FieldMetrics } from './metrics.js';

// Fitted on documents held out of the training splits of SROIE and RVL-CDIP.
const DEFAULT_CALIBRATION = { slope: 0.57, intercept: -0.94 };
const DEFAULT_CALIBRATION_WITH_FEATURES = { slope: 1.5, intercept: 1.5 };

function getDefaultCalibration(spec: FieldSpec): PlattParameters {
  if (spec.kind === 'item') return DEFAULT_ENTITY_CALIBRATION;
  return spec.featureWeights ? DEFAULT_CALIBRATION_WITH_FEATURES : DEFAULT_CALIBRATION;
}

export const fieldExtraction: Task<object, object, FieldMetrics> = {
  name: 'field-extraction',
  shortName: 'fields',
  requiresEntities: true,
  describe: ({ fields = [] }) => fields.map((spec) => ['field', formatFieldSpec(spec)]),

  decode: decodeFields,

  minDocumentsForValidation: 100,
  prepareDataset: prepareFieldDataset,
  monitor: {
    name: 'field F1',
    compute(records, { fields = [] }) {
      const { all, items } = scoreFields(fields, ...unzipRecords(records));
      return computeMeanF1(all, items?.cells);
    },
  },
  fitCalibration(records, { fields = [] }) {
    const results = Map.groupBy(matchFields(fields, ...unzipRecords(records)), ({ label }) => label);
    const fit = (spec: FieldSpec): PlattParameters =>
      fitPlattParameters(results.get(spec.label) ?? [], getDefaultCalibration(spec));
    return { fields: Object.fromEntries(fields.map((spec) => [spec.label, fit(spec)])) };
  },

  prepareEvaluation: (documents, { fields = [] }) => addGoldValues(documents, fields),
  computeMetrics: computeFieldMetrics,
  formatMetrics: ({ values }) => values && formatFieldScores(values, values.printed),
  compareValues: compareFieldValues,
};
