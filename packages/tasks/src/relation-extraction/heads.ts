// Links come from entity-graph's group network (`graph`), or from a head that scores all pairs of entities.
import { LINK_HEADS, type LinkHeadName } from '@relayout/backbones';
import type { Context, LinkHead } from '@relayout/relayout-model';
import type { Tensors } from '@relayout/runtime';
import type * as tf from '@tensorflow/tfjs-core';
import { findTaskEntry, type ModelConfig } from '../config.js';
import { getHiddenStatesSpec } from '../encoder.js';
import type { Head } from '../task.js';

export const RELATION_EXTRACTION = 'relation-extraction';
export const GRAPH_LINK_HEAD = 'graph';

export const getPairwiseHeadNames = (): string[] => Object.keys(LINK_HEADS);

/** Returns the name of a model's link head, or undefined if it does not predict links. */
export function getLinkHeadName(config: Pick<ModelConfig, 'tasks'>): string | undefined {
  return findTaskEntry(config, RELATION_EXTRACTION)?.head as string | undefined;
}

export const usesGraphLinkHead = (config: ModelConfig): boolean => getLinkHeadName(config) === GRAPH_LINK_HEAD;

export function getPairwiseHead(config: ModelConfig): LinkHead | undefined {
  return LINK_HEADS[getLinkHeadName(config) as LinkHeadName];
}

/**
 * Returns the logits of each stage of the pairwise head, `[child, parent]`.
 *
 * @param inputs Each entity's hidden state (`states`) and label id (`classes`).
 */
export function computeLinkLogits(context: Context, config: ModelConfig, { states, classes }: Tensors): tf.Tensor2D[] {
  const entities = { states: states as tf.Tensor2D, labels: classes as tf.Tensor1D, classes: config.labels.length + 1 };
  return getPairwiseHead(config)?.score(context, config.encoder, entities) ?? [];
}

export function buildLinkHeads(config: ModelConfig): Record<string, Head> {
  if (!getPairwiseHead(config)) return {};
  return {
    links: {
      inputs: { states: getHiddenStatesSpec(config, 'entities'), classes: { dtype: 'int32', shape: ['entities'] } },
      run: (context, inputs) => ({ logits: computeLinkLogits(context, config, inputs).at(-1) as tf.Tensor }),
    },
  };
}
