// The heads of MLM, 1-LOP and 2-TSC. `pretrain` supplies their masking and objectives, and fine-tuning drops them.
import { clusterPredictor, localOrderLogits, maskedTokenLogits } from '@relayout/pretraining-heads';
import type * as tf from '@tensorflow/tfjs-core';
import { mapValues } from 'es-toolkit';
import { getHiddenStatesSpec } from '../encoder.js';
import type { Head, Task } from '../task.js';

export const pretraining: Task = {
  name: 'pretraining',
  headParameterPrefixes: ['pretraining.'],
  buildHeads: (config) =>
    mapValues(
      { tokens: maskedTokenLogits, order: localOrderLogits, predictor: clusterPredictor },
      (head): Head => ({
        inputs: { states: getHiddenStatesSpec(config) },
        run: (context, { states }) => ({ result: head(context, config.encoder, states as tf.Tensor2D) }),
      }),
    ),
};
