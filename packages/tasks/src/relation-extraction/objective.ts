// Targets and loss of the pairwise link heads, over the entities that begin in each window.
import {
  getPackedTokenIndices,
  type ModelWindow,
  type PreparedPage,
  packInputs,
  packSpecs,
  unpackInputs,
} from '@relayout/processor';
import type { LinkHead } from '@relayout/relayout-model';
import { hostTensor, type TensorSpecs } from '@relayout/runtime';
import * as tf from '@tensorflow/tfjs-core';
import type { ModelConfig } from '../config.js';
import { getLabelId } from '../entities.js';
import type { Example, Objective } from '../objective.js';
import { computeLinkLogits } from './heads.js';
import { getLinkCandidates, MAX_PAIRWISE_ENTITIES } from './predict.js';

export interface LinkTargets {
  /** Each entity's first token and label id, and the links by entity index. Undefined if no entity begins in the window. */
  links?: { tokens: number[]; labelIds: number[]; pairs: [child: number, parent: number][] };
}

/** Used with a loss weight of 0. */
const PADDING_TARGETS: Required<LinkTargets>['links'] = { tokens: [0], labelIds: [0], pairs: [] };

const SPECS: TensorSpecs = {
  entityRows: { dtype: 'int32', shape: ['entities'] },
  entityLabelIds: { dtype: 'int32', shape: ['entities'] },
  linkTargets: { dtype: 'float32', shape: ['entities', 'entities'] },
  inverseEntityCount: { dtype: 'float32', shape: [] },
  linkWeight: { dtype: 'float32', shape: [] },
};

export function buildLinkTargets(page: PreparedPage, window: ModelWindow, config: ModelConfig): LinkTargets {
  const tokenByWord = new Map([...window.starts].map((token) => [window.words[token], token]));
  const entities = getLinkCandidates(page.entities)
    .filter(({ firstWord }) => tokenByWord.has(firstWord))
    .slice(0, MAX_PAIRWISE_ENTITIES);
  if (entities.length === 0) return {};
  const indexById = new Map(entities.map(({ id }, index) => [id, index]));
  return {
    links: {
      tokens: entities.map(({ firstWord }) => tokenByWord.get(firstWord) as number),
      labelIds: entities.map(({ label }) => getLabelId(config, label)),
      pairs: page.links.flatMap(({ from, to }): [number, number][] => {
        const child = indexById.get(to);
        const parent = indexById.get(from);
        return child === undefined || parent === undefined ? [] : [[child, parent]];
      }),
    },
  };
}

/** The head's loss, summed over its stages and averaged over the batch's windows that have entities. */
export function createLinkObjective(config: ModelConfig, head: LinkHead): Objective<Example & LinkTargets> {
  return {
    getInputSpecs: (sequenceCount) => packSpecs(SPECS, sequenceCount),
    buildInputs({ examples, windows, batch }) {
      const weight = 1 / batch.filter(({ links }) => links).length;
      const targets = windows.map((_, index) => examples[index]?.links ?? PADDING_TARGETS);
      const tokens = targets.map((target) => target.tokens);
      const rows = getPackedTokenIndices(windows, tokens);
      return packInputs(
        targets.map(({ labelIds, pairs }, index) => {
          const adjacency = new Float32Array(labelIds.length ** 2);
          for (const [child, parent] of pairs) adjacency[child * labelIds.length + parent] = 1;
          return {
            entityRows: hostTensor(Int32Array.from(rows[index])),
            entityLabelIds: hostTensor(Int32Array.from(labelIds)),
            linkTargets: hostTensor(adjacency, labelIds.length),
            inverseEntityCount: { shape: [], data: Float32Array.of(1 / labelIds.length) },
            linkWeight: { shape: [], data: Float32Array.of(examples[index]?.links ? weight : 0) },
          };
        }),
      );
    },
    computeLosses(context, hiddenStates, inputs, sequenceCount) {
      const losses = unpackInputs(SPECS, inputs, sequenceCount).flatMap(
        ({ entityRows, entityLabelIds, linkTargets, inverseEntityCount, linkWeight }) =>
          computeLinkLogits(context, config, {
            states: tf.gather(hiddenStates, entityRows),
            classes: entityLabelIds,
          }).map((logits) =>
            tf.mul<tf.Scalar>(head.loss(logits, linkTargets as tf.Tensor2D, inverseEntityCount), linkWeight),
          ),
      );
      return { links: losses.reduce((sum, loss) => tf.add(sum, loss)) };
    },
  };
}
