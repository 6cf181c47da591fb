// The decoding, calibration and metrics that the two entity tasks share.
import { type Entity, makeEntity, OTHER } from '@relayout/document';
import { CONFIDENCE_THRESHOLD, formatPercent, formatScores, judge, type Scores, scoreEntities } from '@relayout/eval';
import { InputError } from '@relayout/utils';
import { hasEntities } from './annotations.js';
import { calibrate, fitPlattParameters, getPlattParameters } from './calibration.js';
import type { ModelConfig } from './config.js';
import { computeMeanF1, unzipRecords } from './metrics.js';
import type { PagePrediction, Task } from './task.js';

/** Fitted on documents held out of FUNSD's training split. */
export const DEFAULT_ENTITY_CALIBRATION = { slope: 0.54, intercept: -0.54 };

/** Returns the class index of `label`. Labels count from 1; `other` and unknown labels are 0. */
export function getLabelId({ labels }: ModelConfig, label: string): number {
  return labels.indexOf(label) + 1;
}

/** Returns the entity id of each group of each page. A group labeled `other` has none. */
export function assignEntityIds(pagePredictions: readonly PagePrediction[]): (number | undefined)[][] {
  let nextId = 0;
  return pagePredictions.map(({ groups }) => groups.map(({ label }) => (label === OTHER ? undefined : nextId++)));
}

export const ENTITY_TASK_METHODS: Omit<Task<never, object, Scores>, 'name' | 'buildTargets' | 'createObjectives'> = {
  decode({ config, pages, pagePredictions }, document) {
    const ids = assignEntityIds(pagePredictions);
    const calibration = getPlattParameters(config, 'entities');
    const entities = pagePredictions.flatMap(({ groups }, page) =>
      groups.flatMap(({ label, words, score }, groupIndex): Entity | [] => {
        const id = ids[page][groupIndex];
        if (id === undefined) return [];
        return makeEntity(document.pages[page], {
          id,
          label,
          page,
          words: words.map((word) => pages[page].words[word]),
          score: calibrate(score, calibration),
        });
      }),
    );
    return { entities };
  },

  prepareDataset(dataset) {
    const { name, labels, fields, validation } = dataset;
    if (labels.length === 0) throw new InputError(`${name}: has no labelled entities to learn from`);
    // Without targets in the validation set every epoch would score 0, so it could not select one.
    const hasTargets =
      fields || validation.some(({ entities }) => entities?.some(({ label }) => labels.includes(label)));
    return hasTargets ? dataset : { ...dataset, validation: [] };
  },

  monitor: { name: 'entity F1', compute: (records) => computeMeanF1(scoreEntities(...unzipRecords(records)).entities) },

  fitCalibration(records) {
    const [gold, predicted] = unzipRecords(records);
    const results = hasEntities(gold) ? judge(gold, predicted).entities : [];
    return { entities: fitPlattParameters(results, DEFAULT_ENTITY_CALIBRATION) };
  },

  computeMetrics(records) {
    const [gold, predicted] = unzipRecords(records);
    return hasEntities(gold) ? scoreEntities(gold, predicted) : undefined;
  },

  formatMetrics(metrics) {
    if (!metrics.entities) return undefined;
    const table = formatScores(metrics as Scores);
    if (!metrics.sure?.count) return table;
    const { count, precision } = metrics.sure;
    return `${table}\n\nOf the ${count} entities scored ${CONFIDENCE_THRESHOLD} or more, ${formatPercent(precision)}% are correct.`;
  },
};
