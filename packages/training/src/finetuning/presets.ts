import { InputError } from '@relayout/utils';
import type { ModelOptions } from './model-options.js';
import type { Recipe } from './recipe.js';

export type Preset = Partial<Recipe> & ModelOptions;

/** The papers and tutorials have none of the default recipe's additions. */
const STANDARD_RECIPE: Preset = {
  geometry: false,
  entityHead: 'tags',
  augment: false,
  headLearningRate: undefined,
  depthShare: 1,
};

/** ROAP, section IV-A, without its batch rule for TT-Prior, which inference on single pages cannot follow. */
const ROAP_RECIPE: Preset = {
  ...STANDARD_RECIPE,
  warmup: 0.06,
  patience: 50,
  readingOrder: 'algorithm1',
  protocol: 'gold-segments',
};
const FUNSD: Preset = { epochs: 200, batchSize: 16, learningRate: 2e-5 };
const ROAP_TASKS: Record<string, Preset> = {
  funsd: FUNSD,
  cord: { epochs: 100, batchSize: 64, learningRate: 5e-5, lengthBuckets: [64, 96, 128, 160, 192, 224, 256, 288] },
  'funsd-links': { ...FUNSD, task: 'links' },
};
const ROAP_BACKBONES: Preset[] = [
  { backbone: 'lilt', maxTokens: 512 },
  { backbone: 'layoutlmv3', maxTokens: 2048 },
  { backbone: 'geolayoutlm', maxTokens: 1024 },
];
const ROAP_VARIANTS = { '': false, 'roap-': true, 'ro-rpb-': 'ro-rpb', 'tt-prior-': 'tt-prior' } as const;

/** The rows of ROAP's Tables I to IV, as `[roap-|ro-rpb-|tt-prior-]BACKBONE-TASK`. LiLT is in neither ablation. */
function buildRoapPresets(): [string, Preset][] {
  return ROAP_BACKBONES.flatMap((model) =>
    Object.entries(ROAP_TASKS).flatMap(([name, task]) =>
      Object.entries(ROAP_VARIANTS)
        .filter(([, roap]) => model.backbone !== 'lilt' || typeof roap === 'boolean')
        .map(([prefix, roap]): [string, Preset] => [
          `${prefix}${model.backbone}-${name}`,
          { ...ROAP_RECIPE, ...task, ...model, roap },
        ]),
    ),
  );
}

export const PRESETS: Record<string, Preset> = {
  /** The recipe of the usual transformers tutorials. */
  baseline: { ...STANDARD_RECIPE, epochs: 15, batchSize: 4, learningRate: 5e-5, validation: 0 },
  /** ReLayout, section 5.2. */
  'relayout-funsd': {
    ...STANDARD_RECIPE,
    steps: 1000,
    batchSize: 64,
    learningRate: 4.5e-5,
    validation: 0,
    protocol: 'file-order',
  },
  'relayout-cord': {
    ...STANDARD_RECIPE,
    steps: 1000,
    batchSize: 32,
    learningRate: 7e-5,
    validation: 0,
    protocol: 'file-order',
  },
  'relayout-docvqa': {
    ...STANDARD_RECIPE,
    task: 'qa',
    epochs: 40,
    batchSize: 32,
    learningRate: 2e-5,
    protocol: 'file-order',
  },
  ...Object.fromEntries(buildRoapPresets()),
};

export function findPreset(name: string | undefined): Preset {
  if (name === undefined) return {};
  if (Object.hasOwn(PRESETS, name)) return PRESETS[name];
  throw new InputError(`\`preset\` must be one of ${Object.keys(PRESETS).join(', ')}, got "${name}"`);
}
