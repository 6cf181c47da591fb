// Loads checkpoints saved by Hugging Face transformers.
import { BACKBONES, type TransformersMapping, type Variant } from '@relayout/backbones';
import { encoderSchema } from '@relayout/processor';
import { createBaseConfig, getLabelsFromTags } from '@relayout/tasks';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { type ModelSource, readJson } from '../source.js';
import { type Checkpoint, readTensors } from './weights.js';

const WEIGHT_FILES = ['model.safetensors', 'pytorch_model.bin'];

const configSchema = z.object({
  architectures: z.array(z.string()).nullish(),
  id2label: z.record(z.string().regex(/^\d+$/), z.string()).nullish(),
  hidden_act: z.literal('gelu').optional(),
  position_embedding_type: z.literal('absolute').optional(),
  vocab_size: z.int(),
  hidden_size: z.int(),
  num_hidden_layers: z.int(),
  num_attention_heads: z.int(),
  intermediate_size: z.int(),
  max_position_embeddings: z.int(),
  type_vocab_size: z.int().default(2),
  pad_token_id: z.int().nullish(),
  layer_norm_eps: z.number().default(1e-12),
  hidden_dropout_prob: z.number().default(0.1),
  attention_probs_dropout_prob: z.number().default(0.1),
});

const shardIndexSchema = z.object({
  weight_map: z.record(z.string(), z.string().regex(/^[^/\\]+$/, 'expected a file name without a directory')),
});

/** Finds the registered backbone that loads the checkpoint's `model_type`. */
function findBackbone(json: object, path: string): { name: string; modelType: string; mapping: TransformersMapping } {
  const backbones = Object.values(BACKBONES).flatMap(({ name, transformers: mapping }) =>
    mapping ? Object.keys(mapping.modelTypes).map((modelType) => ({ name, modelType, mapping })) : [],
  );
  const modelTypes = backbones.map(({ modelType }) => modelType);
  const { model_type } = validateSchema(z.object({ model_type: z.enum(modelTypes) }), json, path);
  return backbones[modelTypes.indexOf(model_type)];
}

/** Reads the backbone's own settings from the configurations of the model, the tokenizer and the image processor. */
async function readVariant(source: ModelSource, mapping: TransformersMapping): Promise<Variant | undefined> {
  const files: [string, z.ZodType<Variant> | undefined][] = [
    ['config.json', mapping.configSchema],
    ['tokenizer_config.json', mapping.tokenizerSchema],
    ['preprocessor_config.json', mapping.imageProcessorSchema],
    // Since transformers 5, a processor nests its image processor's configuration in its own.
    [
      'processor_config.json',
      mapping.imageProcessorSchema &&
        z
          .object({ image_processor: mapping.imageProcessorSchema.optional() })
          .transform((config) => config.image_processor ?? {}),
    ],
  ];
  let variant: Variant | undefined;
  for (const [file, schema] of files) {
    const path = schema && (await source.find(file));
    if (path) variant = { ...variant, ...validateSchema(schema, await readJson(path), path) };
  }
  return variant;
}

/**
 * Removes the prefixes of `DistributedDataParallel`, `torch.compile` and the task wrapper, and converts the legacy names
 * of BERT's layer normalization and of BROS's box embeddings.
 */
function normalizeTensorName(name: string, modelType: string): string {
  return name
    .replace(/(?<=^|\.)_orig_mod\./g, '')
    .replace(/^(module\.)+/, '')
    .replace(new RegExp(`^(bert|roberta|${RegExp.escape(modelType)})\\.`), '')
    .replace(/LayerNorm\.gamma$/, 'LayerNorm.weight')
    .replace(/LayerNorm\.beta$/, 'LayerNorm.bias')
    .replace(/^bbox_embeddings\./, 'embeddings.');
}

/** Reads a single weight file, or all the shards that its index lists. */
async function readWeights(source: ModelSource, modelType: string): Promise<Pick<Checkpoint, 'path' | 'tensors'>> {
  const rename = (name: string): string => normalizeTensorName(name, modelType);
  for (const file of WEIGHT_FILES) {
    const path = await source.find(file);
    if (path) return { path, tensors: await readTensors(path, rename) };
    const indexPath = await source.find(`${file}.index.json`);
    if (!indexPath) continue;
    const { weight_map } = validateSchema(shardIndexSchema, await readJson(indexPath), indexPath);
    const tensors: Checkpoint['tensors'] = {};
    for (const shard of new Set(Object.values(weight_map))) {
      Object.assign(tensors, await readTensors(await source.require(shard), rename));
    }
    return { path: indexPath, tensors };
  }
  throw new InputError(`${source.name}: this model has no ${WEIGHT_FILES.join(' or ')}`);
}

/** `json` is the content of the `config.json` at `path`. */
export async function openTransformers(source: ModelSource, json: object, path: string): Promise<Checkpoint> {
  const { name: backbone, modelType, mapping } = findBackbone(json, path);
  const hubConfig = validateSchema(configSchema, json, path);
  const encoder = {
    vocabularySize: hubConfig.vocab_size,
    hiddenSize: hubConfig.hidden_size,
    numLayers: hubConfig.num_hidden_layers,
    numHeads: hubConfig.num_attention_heads,
    intermediateSize: hubConfig.intermediate_size,
    maxPositionEmbeddings: hubConfig.max_position_embeddings,
    positionOffset: mapping.modelTypes[modelType].positionsAfterPadding ? (hubConfig.pad_token_id ?? 1) + 1 : 0,
    numTokenTypes: hubConfig.type_vocab_size,
    layerNormEpsilon: hubConfig.layer_norm_eps,
    dropout: hubConfig.hidden_dropout_prob,
    attentionDropout: hubConfig.attention_probs_dropout_prob,
  };
  const tags = Object.values(hubConfig.id2label ?? {});
  const isTokenClassifier = hubConfig.architectures?.some((name) =>
    /(?<!SpadeE[EL])ForTokenClassification$/.test(name),
  );
  // transformers writes `LABEL_0`, `LABEL_1`, … for a model that was created with `num_labels` alone.
  const hasUnnamedLabels = isTokenClassifier && tags.every((tag) => /^LABEL_\d+$/.test(tag));
  const variant = await readVariant(source, mapping);
  const config = {
    ...createBaseConfig(backbone, validateSchema(encoderSchema, encoder, path), [await source.licence()]),
    ...(variant && { variant }),
    ...(isTokenClassifier &&
      !hasUnnamedLabels && { tasks: [{ name: 'entity-tagging' }], labels: getLabelsFromTags(tags), tags }),
  };
  return { config, hasUnnamedLabels, ...(await readWeights(source, modelType)) };
}
