// Derives the configuration of the model to train from the initial model and the options.
import { BACKBONES, type BackboneEntry, type BackboneName, resolveBackbone } from '@relayout/backbones';
import type { Model } from '@relayout/pipeline';
import { getWindowSettings, type InputSettings } from '@relayout/processor';
import { ROAP_DEFAULTS } from '@relayout/roap-attention';
import { getModelTasks, type ModelConfig, type TaskSelection } from '@relayout/tasks';
import { InputError } from '@relayout/utils';

/** The memory of attention is quadratic in the window length. */
const MAX_WINDOW_TOKENS = 4096;
const DEFAULT_PROTOCOL = 'geometry';
export const ROAP_COMPONENTS = ['ro-rpb', 'tt-prior'] as const;

export const READING_ORDERS = ['learned', 'algorithm1'] as const;

export interface ModelOptions extends TaskSelection, Partial<Pick<InputSettings, 'protocol' | 'layout' | 'maxTokens'>> {
  /** A name or an implementation. If it differs from the initial model's, only that model's text layers are kept. */
  backbone?: BackboneName | BackboneEntry<never>;
  /** axg-tree's learned reading order, or the ROAP paper's Algorithm 1 (default: as in the initial model). */
  readingOrder?: (typeof READING_ORDERS)[number];
  /** Adds the geometry inputs (default: true). A model that has them keeps them. */
  geometry?: boolean;
  /** Both components of ROAP, one of them, or neither (default: as in the initial model). */
  roap?: boolean | (typeof ROAP_COMPONENTS)[number];
  /** The sequence length boundaries by which TT-Prior selects a network. */
  lengthBuckets?: number[];
}

/** Returns `labels` in the letter case that they have in `datasetLabels`, since checkpoints and datasets differ in it. */
export function matchLabelCase(labels: readonly string[], datasetLabels: readonly string[]): string[] {
  return labels.map((label) =>
    datasetLabels.includes(label)
      ? label
      : (datasetLabels.find((other) => other.toLowerCase() === label.toLowerCase()) ?? label),
  );
}

/** If the initial model has the dataset's labels, keeps their order, so that its classifier can be reused. */
function selectLabels(base: ModelConfig, labels: string[]): Pick<ModelConfig, 'labels' | 'tags'> {
  const baseLabels = matchLabelCase(base.labels, labels);
  const isSameSet = baseLabels.length === labels.length && labels.every((label) => baseLabels.includes(label));
  return isSameSet ? { labels: baseLabels, tags: base.tags } : { labels };
}

function selectRoap(base: ModelConfig, { roap, lengthBuckets }: ModelOptions): ModelConfig['roap'] {
  if (roap === undefined) return base.roap;
  if (!roap) return undefined;
  return {
    orderLayers: roap === 'tt-prior' ? 0 : ROAP_DEFAULTS.orderLayers,
    priorLayers: roap === 'ro-rpb' ? 0 : ROAP_DEFAULTS.priorLayers,
    lengthBuckets: lengthBuckets ?? (base.roap ?? ROAP_DEFAULTS).lengthBuckets,
  };
}

/** The geometry inputs replace ReLayout's 2D position embeddings, unless those have been trained. */
function selectVariant({ config, weights }: Model, backbone: BackboneName, geometry: boolean): ModelConfig['variant'] {
  const isSameBackbone = backbone === config.backbone;
  if (backbone === 'relayout' && geometry && !(isSameBackbone && 'embeddings.layout.x' in weights))
    return { use2dPositionEmbeddings: false };
  return isSameBackbone ? config.variant : BACKBONES[backbone].variant?.(config.encoder);
}

/** Returns the configuration of the backbone and its inputs, without tasks. */
export function configureEncoder(model: Model, options: ModelOptions): ModelConfig {
  const base = model.config;
  const { protocol = DEFAULT_PROTOCOL, layout = base.input.layout, maxTokens } = options;
  const { readingOrder = base.input.readingOrder ?? 'learned' } = options;
  const backbone = resolveBackbone(options.backbone ?? base.backbone).name;
  if (!READING_ORDERS.includes(readingOrder))
    throw new InputError(`\`readingOrder\` must be one of ${READING_ORDERS.join(', ')}, got "${readingOrder}"`);
  if (maxTokens !== undefined && !(Number.isInteger(maxTokens) && maxTokens >= 3 && maxTokens <= MAX_WINDOW_TOKENS))
    throw new InputError(`\`maxTokens\` must be an integer from 3 to ${MAX_WINDOW_TOKENS}, got ${maxTokens}`);
  // The overlap is not inherited, since pre-training uses none.
  const input = {
    protocol,
    layout,
    ...(readingOrder !== 'learned' && { readingOrder }),
    ...getWindowSettings(maxTokens ?? base.input.maxTokens),
  };
  // Position embeddings are extended by tiling, as in ROOR, which ROAP follows.
  const { maxPositionEmbeddings, positionOffset } = base.encoder;
  const tileCount = Math.ceil((positionOffset + input.maxTokens) / maxPositionEmbeddings);
  const encoder = { ...base.encoder, maxPositionEmbeddings: tileCount * maxPositionEmbeddings };
  const geometry = base.geometry || (options.geometry ?? true);
  return {
    formatVersion: base.formatVersion,
    backbone,
    // The geometry bias trains better without attention dropout.
    encoder: geometry ? { ...encoder, attentionDropout: 0 } : encoder,
    variant: selectVariant(model, backbone, geometry),
    roap: selectRoap(base, options),
    geometry,
    tasks: [],
    labels: [],
    input,
    licences: base.licences,
  };
}

/** Adds the tasks and their outputs to `encoderConfig`. `base` is the initial model's configuration. */
export function configureTasks(
  base: ModelConfig,
  encoderConfig: ModelConfig,
  { tasks, labels, fields }: Pick<ModelConfig, 'tasks' | 'labels' | 'fields'>,
): ModelConfig {
  const [baseHead, head] = [base, { tasks }].map((config) => getModelTasks(config).find((task) => task.entityHead));
  const keepsClassifier = encoderConfig.backbone === base.backbone && head === baseHead;
  return { ...encoderConfig, tasks, ...(keepsClassifier ? selectLabels(base, labels) : { labels }), fields };
}
