import { getHeadParameterPrefixes, type ModelConfig, ROAP_PREFIX } from '@relayout/tasks';

export const LEARNING_RATE_KEYS = ['learningRate', 'headLearningRate', 'roapLearningRate'] as const;

/** A parameter's learning rate is the setting named `learningRateKey`, multiplied by `scale`. */
export interface ParameterGroup {
  learningRateKey: (typeof LEARNING_RATE_KEYS)[number];
  scale: number;
}

/**
 * Assigns each parameter its learning rate. The encoder has layer-wise decay: its scale falls geometrically from 1 in
 * the top layer to `depthShare` in the embeddings.
 */
export function assignParameterGroups(
  names: readonly string[],
  config: ModelConfig,
  depthShare: number,
): Record<string, ParameterGroup> {
  const { numLayers } = config.encoder;
  // Like the heads, the geometry inputs are absent from a pre-trained text encoder.
  const headPrefixes = ['geometry.', ...getHeadParameterPrefixes(config)];
  const getGroup = (name: string): ParameterGroup => {
    if (name.startsWith(ROAP_PREFIX)) return { learningRateKey: 'roapLearningRate', scale: 1 };
    if (headPrefixes.some((prefix) => name.startsWith(prefix)))
      return { learningRateKey: 'headLearningRate', scale: 1 };
    const layer = Number(/^layers\.(\d+)/.exec(name)?.[1] ?? (name.startsWith('embeddings.') ? -1 : numLayers - 1));
    return { learningRateKey: 'learningRate', scale: depthShare ** ((numLayers - 1 - layer) / numLayers) };
  };
  return Object.fromEntries(names.map((name) => [name, getGroup(name)]));
}
