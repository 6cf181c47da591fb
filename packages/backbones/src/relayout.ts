import { relayout } from '@relayout/relayout-model';
import type { BackboneEntry } from './backbone.js';

/** A BERT or RoBERTa text encoder loads as ReLayout, with new 2D position embeddings. */
export const reLayout: BackboneEntry = {
  name: 'relayout',
  encode: relayout,
  separatorBox: 0,
  transformers: {
    modelTypes: {
      bert: { positionsAfterPadding: false },
      camembert: { positionsAfterPadding: true },
      roberta: { positionsAfterPadding: true },
      'xlm-roberta': { positionsAfterPadding: true },
    },
  },
};
