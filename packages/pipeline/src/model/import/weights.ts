// Maps the tensors of another library's checkpoint to our parameters.
import { BACKBONES } from '@relayout/backbones';
import { getBackboneConfig } from '@relayout/processor';
import { buildCheckpointNames } from '@relayout/relayout-model';
import { countElements, type HostTensor, type HostTensors, readPytorch, readSafetensors } from '@relayout/runtime';
import type { ModelConfig } from '@relayout/tasks';
import { InputError } from '@relayout/utils';
import { getParameterSpecs, requireTensor } from '../parameters.js';

export interface Checkpoint {
  config: ModelConfig;
  /** The weight file. */
  path: string;
  /** By their checkpoint names, without wrapper prefixes. */
  tensors: HostTensors;
  /** True for a token classifier whose `id2label` does not name its labels. Its head is not imported. */
  hasUnnamedLabels?: boolean;
}

/** Buffers that some releases save, and BERT's and RoBERTa's pre-training heads. */
const IGNORED_TENSORS = /(^|\.)(position_ids|token_type_ids|inv_freq|visual_bbox)$|^(pooler|cls|lm_head)\./;

export async function readTensors(path: string, rename: (name: string) => string): Promise<HostTensors> {
  const tensors = path.endsWith('.safetensors') ? readSafetensors(path).tensors : await readPytorch(path);
  return Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [rename(name), tensor]));
}

function concatRows(parts: HostTensor[], shape: number[]): HostTensor {
  if (parts.length === 1) return parts[0];
  const data = new Float32Array(parts.length * parts[0].data.length);
  for (const [i, part] of parts.entries()) data.set(part.data, i * part.data.length);
  return { shape, data };
}

/** Imports the tensors of RoBERTa's or BERT's MLM head that are present and have the expected shapes. */
function importMaskedTokenHead(
  { encoder: { hiddenSize, vocabularySize } }: ModelConfig,
  tensors: HostTensors,
): HostTensors {
  const parts: [name: string, roberta: string, bert: string, shape: number[]][] = [
    ['dense.weight', 'dense.weight', 'transform.dense.weight', [hiddenSize, hiddenSize]],
    ['dense.bias', 'dense.bias', 'transform.dense.bias', [hiddenSize]],
    ['norm.weight', 'layer_norm.weight', 'transform.LayerNorm.weight', [hiddenSize]],
    ['norm.bias', 'layer_norm.bias', 'transform.LayerNorm.bias', [hiddenSize]],
    ['bias', 'bias', 'bias', [vocabularySize]],
  ];
  return Object.fromEntries(
    parts.flatMap(([name, roberta, bert, shape]) => {
      const tensor = tensors[`lm_head.${roberta}`] ?? tensors[`cls.predictions.${bert}`];
      return tensor?.shape.join() === shape.join() ? [[`pretraining.tokens.${name}`, tensor]] : [];
    }),
  );
}

const getModuleName = (name: string): string => name.split('.')[0];

/**
 * Returns the checkpoint's tensors by our names, and the names of those that belong to other tasks' heads. An unused
 * tensor in a used module is an error, because the imported model would differ from the saved one.
 */
export function importWeights({ config, path, tensors, hasUnnamedLabels }: Checkpoint): {
  hasUnnamedLabels?: boolean;
  weights: HostTensors;
  unused: string[];
  maskedTokenHead: HostTensors;
} {
  const { weightNames, getIgnoredWeights } = BACKBONES[config.backbone];
  const weights: HostTensors = {};
  const used = new Set<string>();
  for (const [name, { shape }] of Object.entries(getParameterSpecs(config))) {
    if (config.backbone === 'relayout' && name.startsWith('embeddings.layout.')) {
      // A text encoder has no 2D position embeddings. Zero tables leave a fine-tuned one's predictions unchanged.
      if (config.labels.length > 0) weights[name] = { shape, data: new Float32Array(countElements(shape)) };
      continue;
    }
    const sources = buildCheckpointNames(name, weightNames);
    const partShape = shape.with(0, shape[0] / sources.length);
    weights[name] = concatRows(
      sources.map((part) => requireTensor(tensors, part, partShape, path)),
      shape,
    );
    for (const part of sources) used.add(part);
  }

  const ignoredPattern = getIgnoredWeights?.(getBackboneConfig(config));
  const unused = Object.keys(tensors).filter(
    (name) => !used.has(name) && !IGNORED_TENSORS.test(name) && !ignoredPattern?.test(name),
  );
  const modules = new Set([...used].map(getModuleName));
  const unexpected = unused.find((name) => modules.has(getModuleName(name)));
  if (unexpected)
    throw new InputError(`${path}: tensor ${unexpected} is unexpected in a ${config.backbone} of this size`);
  return { weights, unused, hasUnnamedLabels, maskedTokenHead: importMaskedTokenHead(config, tensors) };
}
