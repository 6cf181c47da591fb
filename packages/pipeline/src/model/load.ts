import { join } from 'node:path';
import { type HostTensors, mapValues, readSafetensors, writeSafetensors } from '@relayout/runtime';
import { getInferenceMethod, type ModelConfig } from '@relayout/tasks';
import { Tokenizer } from '@relayout/tokenizer';
import { InputError } from '@relayout/utils';
import { writeAtomically } from '@relayout/utils/node';
import { parseConfig } from './config.js';
import { openGeoLayoutLm } from './import/geolayoutlm.js';
import { openTransformers } from './import/transformers.js';
import { importVocabulary } from './import/vocabulary.js';
import { type Checkpoint, importWeights } from './import/weights.js';
import { serializeVersion1Config } from './migration.js';
import { getParameterSpecs, requireTensor } from './parameters.js';
import { dequantizeWeights, quantizeWeights } from './quantization.js';
import { ModelSource, readJson } from './source.js';

export interface Model {
  /** The directory or Hub id that it was loaded from. */
  name: string;
  config: ModelConfig;
  tokenizer: Tokenizer;
  tokenizerJson: object;
  /** A model imported from a text encoder has no 2D position embeddings until it is trained. */
  weights: HostTensors;
  /** The names of an imported checkpoint's tensors that belong to unsupported heads. */
  unused?: string[];
  /** An imported checkpoint's MLM head, from which pre-training starts. */
  maskedTokenHead?: HostTensors;
  /** For a model saved in format version 1: the serialized config from which its fingerprint is computed. */
  version1Config?: string;
  /** True for a token classifier whose `id2label` does not name its labels. */
  hasUnnamedLabels?: boolean;
}

export const TOKENIZER_FILE = 'tokenizer.json';
export const WEIGHTS_FILE = 'model.safetensors';
/** Saved last, so a directory that has it is complete. */
export const CONFIG_FILE = 'config.json';
export const MODEL_FILES = [TOKENIZER_FILE, WEIGHTS_FILE, CONFIG_FILE];

export async function loadTokenizer(
  source: ModelSource,
  config: ModelConfig,
): Promise<Pick<Model, 'tokenizer' | 'tokenizerJson'>> {
  const vocabulary = (await source.find(TOKENIZER_FILE)) ? undefined : await importVocabulary(source);
  const path = vocabulary?.path ?? (await source.require(TOKENIZER_FILE));
  const tokenizerJson = vocabulary?.json ?? (await readJson(path));
  const tokenizer = new Tokenizer(tokenizerJson, path);
  if (tokenizer.vocabularySize > config.encoder.vocabularySize) {
    throw new InputError(
      `${path}: has ${tokenizer.vocabularySize} tokens, but the model has only ${config.encoder.vocabularySize}`,
    );
  }
  return { tokenizer, tokenizerJson };
}

async function loadWeights(source: ModelSource, config: ModelConfig): Promise<HostTensors> {
  const path = await source.require(WEIGHTS_FILE);
  const tensors = dequantizeWeights(readSafetensors(path).tensors, path);
  const weights = mapValues(getParameterSpecs(config), ({ shape }, name) => requireTensor(tensors, name, shape, path));
  const unexpected = Object.keys(tensors).find((name) => !(name in weights));
  if (unexpected)
    throw new InputError(`${path}: tensor ${unexpected} is not a parameter of the model that config.json describes`);
  return weights;
}

async function loadNetwork(source: ModelSource): Promise<Omit<Model, 'name' | 'tokenizer' | 'tokenizerJson'>> {
  const importCheckpoint = (checkpoint: Checkpoint) => ({ config: checkpoint.config, ...importWeights(checkpoint) });
  const bareCheckpoint = source.findBareCheckpoint();
  if (bareCheckpoint) return importCheckpoint(await openGeoLayoutLm(source, bareCheckpoint));
  const path = await source.require(CONFIG_FILE);
  const json = await readJson(path);
  if (!('formatVersion' in json)) return importCheckpoint(await openTransformers(source, json, path));
  const config = parseConfig(json, path);
  return { config, weights: await loadWeights(source, config), version1Config: serializeVersion1Config(json) };
}

/** Loads a ReLayout model, or a transformers or GeoLayoutLM checkpoint, from a directory or by its Hugging Face id. */
export async function loadModel(name: string): Promise<Model> {
  const source = new ModelSource(name);
  const network = await loadNetwork(source);
  return { name, ...network, ...(await loadTokenizer(source, network.config)) };
}

/** Loads a model unless it is already loaded, and rejects one that has no task with an output. */
export async function loadTrainedModel(nameOrModel: string | Model): Promise<Model> {
  const model = typeof nameOrModel === 'string' ? await loadModel(nameOrModel) : nameOrModel;
  if (getInferenceMethod(model.config)) return model;
  if (model.hasUnnamedLabels) {
    throw new InputError(
      `${model.name}: config.json does not name the labels; set id2label to the model's tags, such as {"0": "O", "1": "B-DATE"}`,
    );
  }
  throw new InputError(`${model.name}: this model has learnt no labels; fine-tune it first with \`relayout train\``);
}

/** Saves a model, replacing each file atomically. `compact` quantizes its matrices to int8. */
export async function saveModel(
  directory: string,
  { config, tokenizerJson, weights }: Omit<Model, 'name' | 'tokenizer'>,
  { compact = false } = {},
): Promise<void> {
  await writeAtomically(join(directory, TOKENIZER_FILE), JSON.stringify(tokenizerJson));
  const tensors = compact ? quantizeWeights(weights) : weights;
  const int8Names = new Set(Object.keys(tensors).filter((name) => tensors[name].data instanceof Int8Array));
  const shapes = mapValues(tensors, ({ shape }) => shape);
  await writeSafetensors(join(directory, WEIGHTS_FILE), shapes, Object.values(tensors), {}, int8Names);
  await writeAtomically(join(directory, CONFIG_FILE), `${JSON.stringify(config, null, 2)}\n`);
}
