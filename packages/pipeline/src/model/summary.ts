import { countElements } from '@relayout/runtime';
import { getModelTasks, listUnfittedEntries, type ModelConfig } from '@relayout/tasks';
import { sumBy } from 'es-toolkit';
import { getParameterSpecs } from './parameters.js';

const NAME_COLUMN_WIDTH = 12;

export interface ModelSummary extends ModelConfig {
  /** The number of parameters. */
  parameters: number;
}

export function describeModel(config: ModelConfig): ModelSummary {
  return {
    ...config,
    parameters: sumBy(Object.values(getParameterSpecs(config)), ({ shape }) => countElements(shape)),
  };
}

export function formatLicences({ licences }: Pick<ModelConfig, 'licences'>): string {
  return licences.map(({ source, licence }) => `${source}: ${licence}`).join('; ') || 'none recorded';
}

function formatCalibration({ calibration }: ModelConfig): string {
  if (!calibration) return 'none';
  const unfitted = listUnfittedEntries(calibration);
  return unfitted.length > 0 ? `default parameters, not fitted, for ${unfitted.join(', ')}` : 'fitted';
}

export function formatModel(summary: ModelSummary): string {
  const { backbone, encoder, roap, geometry, input, labels, parameters } = summary;
  const tasks = getModelTasks(summary);
  const size = `${encoder.numLayers} layers, hidden size ${encoder.hiddenSize}, ${encoder.numHeads} heads`;
  const rows = [
    ['backbone', `${backbone}: ${size}${geometry ? ', with geometry' : ''}`],
    ['ROAP', [roap?.orderLayers && 'RO-RPB', roap?.priorLayers && 'TT-Prior'].filter(Boolean).join(' and ')],
    ['parameters', parameters.toLocaleString('en')],
    ['vocabulary', `${encoder.vocabularySize.toLocaleString('en')} tokens`],
    ['tasks', tasks.map(({ name }) => name).join(', ') || 'none'],
    ['labels', labels.join(', ')],
    ...tasks.flatMap((task) => task.describe?.(summary) ?? []),
    ['calibration', formatCalibration(summary)],
    [
      'input',
      `${input.protocol}, ${input.layout}; windows of ${input.maxTokens} tokens that overlap by ${input.overlap}`,
    ],
    ['licences', formatLicences(summary)],
  ];
  return rows
    .filter(([, value]) => value)
    .map(([name, value]) => `${name.padEnd(NAME_COLUMN_WIDTH - 1)} ${value}`)
    .join('\n');
}
