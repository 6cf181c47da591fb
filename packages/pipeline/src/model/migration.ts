// Converts files saved in format version 1 to format version 2.
import { mapKeys, pick } from 'es-toolkit';

type Json = Record<string, unknown>;

/** Version 1 keys of the encoder's configuration, and their names in version 2. */
const ENCODER_KEYS: Record<string, string> = {
  width: 'hiddenSize',
  layers: 'numLayers',
  heads: 'numHeads',
  feedForward: 'intermediateSize',
  positions: 'maxPositionEmbeddings',
  firstPosition: 'positionOffset',
  tokenTypes: 'numTokenTypes',
  epsilon: 'layerNormEpsilon',
};

/** The same for the keys of a backbone's `variant`. */
const VARIANT_KEYS: Record<string, string> = {
  boxTables: 'use2dPositionEmbeddings',
  shrink: 'channelShrinkRatio',
  frequencies: 'numFrequencies',
  imageSide: 'imageSize',
  patchSide: 'patchSize',
  buckets1d: 'numBuckets1d',
  distance1d: 'maxDistance1d',
  buckets2d: 'numBuckets2d',
  distance2d: 'maxDistance2d',
  imageDeviation: 'imageStd',
  widths: 'stageSizes',
  pyramidWidth: 'fpnHiddenSize',
};

/** The same for a field specification and its default style. */
const FIELD_KEYS: Record<string, string> = { custom: 'defaultStyle', clues: 'featureWeights', chance: 'probability' };

/** The same for the name prefixes of AdamW's moments in a checkpoint. */
const MOMENT_PREFIXES: Record<string, string> = { 'mean/': 'expAvg/', 'square/': 'expAvgSq/' };

/** The Platt parameters, as `slope intercept`, that version 1 saved when it had no predictions to fit. */
const UNFITTED_CALIBRATIONS = ['0.54 -0.54', '0.72 -0.58', '0.3 -0.07', '0.57 -0.94', '1.5 1.5'];

const isJson = (value: unknown): value is Json => typeof value === 'object' && value !== null;
const isNonEmptyArray = (value: unknown): boolean => Array.isArray(value) && value.length > 0;

function renameKeys(value: unknown, names: Record<string, string>): Json {
  return Object.fromEntries(
    Object.entries(value ?? {}).map(([key, entry]) => [Object.hasOwn(names, key) ? names[key] : key, entry]),
  );
}

/** Migrates the `variant` of a configuration or of a run's settings. */
function migrateVariant(json: Json): Json {
  if (!json.variant) return json;
  const variant = renameKeys(json.variant, VARIANT_KEYS);
  if ('use2dPositionEmbeddings' in variant) variant.use2dPositionEmbeddings = variant.use2dPositionEmbeddings !== 0;
  return { ...json, variant };
}

/** Replaces version 1's task flags by the list of tasks. */
function migrateTaskFlags({ pretraining, qa, chains, links, ...rest }: Json): Json {
  const tasks = [
    pretraining && { name: 'pretraining' },
    qa && { name: 'question-answering' },
    isNonEmptyArray(rest.labels) && { name: chains ? 'entity-graph' : 'entity-tagging' },
    links && { name: 'relation-extraction', head: links },
    rest.fields && { name: 'field-extraction' },
  ].filter(Boolean);
  return { ...rest, tasks, ...(pretraining ? { input: { ...(rest.input as Json), positionMask: true } } : {}) };
}

function markUnfittedCalibration(value: unknown): unknown {
  if (!isJson(value)) return value;
  if (UNFITTED_CALIBRATIONS.includes(`${value.slope} ${value.intercept}`)) return { ...value, sampleCount: 0 };
  return Object.fromEntries(Object.entries(value).map(([key, entry]) => [key, markUnfittedCalibration(entry)]));
}

function migrateFieldSpec(json: unknown): Json {
  const spec = renameKeys(json, FIELD_KEYS);
  return spec.defaultStyle ? { ...spec, defaultStyle: renameKeys(spec.defaultStyle, FIELD_KEYS) } : spec;
}

/** Migrates the contents of `config.json`. Other versions are returned unchanged. */
export function migrateConfig(config: Json): Json {
  if (config.formatVersion !== 1) return config;
  return {
    ...migrateTaskFlags(migrateVariant(config)),
    formatVersion: 2,
    encoder: renameKeys(config.encoder, ENCODER_KEYS),
    ...(Array.isArray(config.fields) && { fields: config.fields.map(migrateFieldSpec) }),
    ...(isJson(config.calibration) && { calibration: markUnfittedCalibration(config.calibration) }),
  };
}

/** A pre-training run saved its whole config. A fine-tuning run saved the same keys flattened, and its field specs. */
function migrateRunConfig(runConfig: Json): Json {
  if (runConfig.pretraining) return migrateConfig(runConfig);
  const { fields, ...rest } = migrateTaskFlags(migrateVariant(renameKeys(runConfig, ENCODER_KEYS)));
  return { ...rest, ...(Array.isArray(fields) && { fields: fields.map((spec) => pick(spec, ['key', 'kind'])) }) };
}

function migrateProgress(progress: unknown): unknown {
  return isJson(progress) && progress.best
    ? { ...progress, best: renameKeys(progress.best, { f1: 'score' }) }
    : progress;
}

/** Migrates a checkpoint's `run` metadata and tensor names. Other versions are returned unchanged. */
export function migrateCheckpoint<Tensor>(
  formatVersion: number,
  run: Json,
  tensors: Record<string, Tensor>,
): { run: Json; tensors: Record<string, Tensor> } {
  if (formatVersion !== 1) return { run, tensors };
  return {
    run: { ...run, progress: migrateProgress(run.progress) },
    tensors: mapKeys(tensors, (_, name) => name.replace(/^\w+\//, (prefix) => MOMENT_PREFIXES[prefix] ?? prefix)),
  };
}

/** Migrates the contents of `run.json`. Other versions are returned unchanged. */
export function migrateRun(run: Json): Json {
  if (run.formatVersion !== 1) return run;
  return {
    formatVersion: 2,
    runConfig: migrateRunConfig(Object(run.identity)),
    finished: migrateProgress(run.finished),
  };
}

/** The order in which version 1 serialized the keys of a config, its encoder and its field specs. */
const VERSION_1_KEY_ORDER = {
  config:
    'formatVersion backbone encoder variant roap geometry chains pretraining labels tags links fields qa calibration input licences',
  encoder:
    'vocabularySize width layers heads feedForward positions firstPosition tokenTypes epsilon dropout attentionDropout',
  field: 'key label type kind presence custom clues prefixes suffixes',
};

/**
 * Returns a version 1 config as that version hashed it, or undefined for another version. Job journals record the
 * model's fingerprint, so it must not change with the migration.
 */
export function serializeVersion1Config(config: Json): string | undefined {
  if (config.formatVersion !== 1) return undefined;
  const sortKeys = (value: unknown, order: string): Json => pick(value as Json, order.split(' '));
  const encoder = sortKeys(config.encoder, VERSION_1_KEY_ORDER.encoder);
  const fields = (config.fields as Json[] | undefined)?.map((spec) => sortKeys(spec, VERSION_1_KEY_ORDER.field));
  return JSON.stringify(sortKeys({ ...config, encoder, fields }, VERSION_1_KEY_ORDER.config));
}
