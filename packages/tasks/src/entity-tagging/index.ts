// Token classification with BIO tags.
import type { Scores } from '@relayout/eval';
import type * as tf from '@tensorflow/tfjs-core';
import { getHiddenStatesSpec } from '../encoder.js';
import { ENTITY_TASK_METHODS } from '../entities.js';
import type { Task } from '../task.js';
import { decodeTags } from './decoding.js';
import { computeTagLogits } from './heads.js';
import { buildTagTargets, createTagObjective, type TagTargets } from './objective.js';

export const entityTagging: Task<TagTargets, object, Scores> = {
  ...ENTITY_TASK_METHODS,
  name: 'entity-tagging',
  entityHead: 'tags',
  headParameterPrefixes: ['head.'],
  describe: () => [['entities', 'BIO tags']],
  buildHeads: (config) => ({
    head: {
      inputs: { words: getHiddenStatesSpec(config) },
      run: (context, { words }) => ({ logits: computeTagLogits(context, config, words as tf.Tensor2D) }),
    },
  }),
  async predictPage({ session, config, getWordStates }) {
    const { logits } = await session.run('head', { words: await getWordStates() });
    return { groups: decodeTags(logits.data as Float32Array, config.labels) };
  },
  buildTargets: buildTagTargets,
  createObjectives: (config) => [createTagObjective(config)],
};
