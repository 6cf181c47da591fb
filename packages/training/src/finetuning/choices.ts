import { BACKBONES } from '@relayout/backbones';
import { inputSchema } from '@relayout/processor';
import { getTaskChoices } from '@relayout/tasks';
import { READING_ORDERS, ROAP_COMPONENTS } from './model-options.js';

export type TrainChoices = ReturnType<typeof getTaskChoices> &
  Record<'backbone' | 'layout' | 'readingOrder' | 'roap', readonly string[]>;

/** Returns the valid values of the enumerated options of `train`, from the registries. */
export function getTrainChoices(): TrainChoices {
  return {
    ...getTaskChoices(),
    backbone: Object.keys(BACKBONES),
    layout: inputSchema.shape.layout.options,
    readingOrder: READING_ORDERS,
    roap: ROAP_COMPONENTS,
  };
}
