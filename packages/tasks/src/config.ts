// The schema of a model's config.json.
import type { BackboneName } from '@relayout/backbones';
import { getWindowSettings, processorConfigSchema } from '@relayout/processor';
import type { EncoderConfig } from '@relayout/relayout-model';
import { z } from 'zod';
import { plattParametersSchema } from './calibration.js';
import { fieldSpecSchema } from './field-extraction/schema.js';

export const FORMAT_VERSION = 2;

const DEFAULT_MAX_TOKENS = 512;

/** A registered task's name. The other keys are that task's settings. */
const taskEntrySchema = z.looseObject({ name: z.string() });

/** Platt parameters by the kind of prediction (`entities`, `links`, `answers`), or by kind and label (`fields`). */
const calibrationSchema = z.record(
  z.string(),
  z.union([plattParametersSchema, z.record(z.string(), plattParametersSchema)]),
);

export const modelConfigSchema = processorConfigSchema.safeExtend({
  formatVersion: z.literal(FORMAT_VERSION),
  /** In execution order: each task receives the predictions of those before it. Empty for a bare encoder. */
  tasks: z.array(taskEntrySchema),
  /** The entity labels, excluding `other`. */
  labels: z.array(z.string()),
  /** The classifier's output tags, if they are not the BIO tags of `labels` in order. */
  tags: z.array(z.string()).optional(),
  /** The named fields and line item columns that the model outputs. */
  fields: z.array(fieldSpecSchema).optional(),
  calibration: calibrationSchema.optional(),
  /** The licenses of the weights and data that the model was trained from. */
  licences: z.array(z.object({ source: z.string(), licence: z.string() })),
});

export type ModelConfig = z.output<typeof modelConfigSchema>;
export type TaskEntry = z.output<typeof taskEntrySchema>;
export type Calibration = z.output<typeof calibrationSchema>;

/** Returns the entry of the task called `name`, or undefined if the model does not have that task. */
export function findTaskEntry({ tasks }: Pick<ModelConfig, 'tasks'>, name: string): TaskEntry | undefined {
  return tasks.find((entry) => entry.name === name);
}

/** Creates the configuration of an encoder without tasks. */
export function createBaseConfig(
  backbone: BackboneName,
  encoder: EncoderConfig,
  licences: ModelConfig['licences'],
): ModelConfig {
  const maxTokens = Math.min(DEFAULT_MAX_TOKENS, encoder.maxPositionEmbeddings - encoder.positionOffset);
  return {
    formatVersion: FORMAT_VERSION,
    backbone,
    encoder,
    tasks: [],
    labels: [],
    input: { protocol: 'geometry', layout: 'words', ...getWindowSettings(maxTokens) },
    licences,
  };
}
