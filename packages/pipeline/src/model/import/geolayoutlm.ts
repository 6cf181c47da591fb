// Loads GeoLayoutLM's checkpoints: one `.pt` file, from whose tensor shapes the configuration is inferred.

import { encoderSchema } from '@relayout/processor';
import { createBaseConfig, type ModelConfig } from '@relayout/tasks';
import { InputError, validateSchema } from '@relayout/utils';
import type { ModelSource } from '../source.js';
import { type Checkpoint, readTensors } from './weights.js';

/** In the order of the released classifier's rows. */
const FUNSD_LABELS = ['header', 'question', 'answer'];
const STAGES = [0, 1, 2, 3];

const normalizeTensorName = (name: string): string =>
  name.replace(/^(net\.)?(ptm_head\.)?(geolayoutlm_model\.)?(text_encoder\.)?/, '');

export async function openGeoLayoutLm(source: ModelSource, path: string): Promise<Checkpoint> {
  const tensors = await readTensors(path, normalizeTensorName);
  const getTensor = (name: string): Checkpoint['tensors'][string] => {
    if (tensors[name]) return tensors[name];
    throw new InputError(`${path}: tensor ${name} is missing; without a config.json, a .pt file must be GeoLayoutLM's`);
  };
  const countLayers = (name: (index: number) => string): number => {
    let count = 0;
    while (tensors[name(count)]) count++;
    return count;
  };

  const [fpnHiddenSize, topLevelSize] = getTensor('visual_encoder.pos_emb1').shape;
  const [vocabularySize, hiddenSize] = getTensor('embeddings.word_embeddings.weight').shape;
  const [headSize, sinusoidSize] = getTensor('embeddings.bbox_projection.weight').shape;
  const encoder = {
    vocabularySize,
    hiddenSize: hiddenSize,
    numLayers: countLayers((layer) => `encoder.layer.${layer}.output.dense.weight`),
    numHeads: hiddenSize / headSize,
    intermediateSize: getTensor('encoder.layer.0.intermediate.dense.weight').shape[0],
    maxPositionEmbeddings: getTensor('embeddings.position_embeddings.weight').shape[0],
    positionOffset: 0,
    numTokenTypes: getTensor('embeddings.token_type_embeddings.weight').shape[0],
    layerNormEpsilon: 1e-12,
    dropout: 0.1,
    attentionDropout: 0.1,
  };
  const config: ModelConfig = {
    ...createBaseConfig('geolayoutlm', validateSchema(encoderSchema, encoder, path), [await source.licence()]),
    variant: {
      numFrequencies: sinusoidSize / 16,
      imageSize: 32 * topLevelSize,
      imageMean: [...getTensor('visual_encoder.img_mean').data],
      imageStd: [...getTensor('visual_encoder.img_std').data],
      depths: STAGES.map((stage) => countLayers((block) => `visual_encoder.cnn.stages.${stage}.${block}.gamma`)),
      stageSizes: STAGES.map((stage) => getTensor(`visual_encoder.in${stage + 2}.weight`).shape[1]),
      fpnHiddenSize,
    },
    ...(tensors['bio_classifier.weight'] && {
      labels: FUNSD_LABELS,
      tasks: [
        { name: 'entity-tagging' },
        ...(tensors['pair_geometric_head.bilinear.weight']
          ? [{ name: 'relation-extraction', head: 'geolayoutlm' }]
          : []),
      ],
    }),
  };
  return { config, path, tensors };
}
