import { BACKBONES } from '@relayout/backbones';
import { bioTags, toTags } from '@relayout/eval';
import { crossEntropy } from '@relayout/ops';
import { getOwnedWords, getPackedTokenIndices, type ModelWindow, type PreparedPage } from '@relayout/processor';
import { hostTensor } from '@relayout/runtime';
import * as tf from '@tensorflow/tfjs-core';
import { sumBy } from 'es-toolkit';
import type { ModelConfig } from '../config.js';
import type { Example, Objective } from '../objective.js';
import { computeTagLogits } from './heads.js';

/** The labeled tokens of a window, and their tag ids. */
export interface TagTargets {
  tokens: number[];
  tags: number[];
}

export function buildTagTargets(page: PreparedPage, config: ModelConfig): (window: ModelWindow) => TagTargets {
  const tagIds = new Map(bioTags(config.labels).map((tag, id) => [tag, id]));
  const wordTags = toTags(page.words.length, page.entities);
  const { labelAllTokens } = BACKBONES[config.backbone];
  return (window) => {
    const targets: TagTargets = { tokens: [], tags: [] };
    for (const { word, token: firstToken } of getOwnedWords(window)) {
      for (let token = firstToken; token === firstToken || (labelAllTokens && window.words[token] === word); token++) {
        const tag = token === firstToken ? wordTags[word] : wordTags[word].replace(/^B/, 'I');
        targets.tokens.push(token);
        targets.tags.push(tagIds.get(tag) as number);
      }
    }
    return targets;
  };
}

/** Cross-entropy, averaged over the labeled tokens of the batch. */
export function createTagObjective(config: ModelConfig): Objective<Example & TagTargets> {
  return {
    getInputSpecs: () => ({
      rows: { dtype: 'int32', shape: ['words'] },
      tags: { dtype: 'int32', shape: ['words'] },
      tagWeights: { dtype: 'float32', shape: ['words'] },
    }),
    buildInputs({ examples, windows, batch }) {
      const tokens = examples.map((example) => example.tokens);
      const rows = getPackedTokenIndices(windows, tokens).flat();
      return {
        rows: hostTensor(Int32Array.from(rows)),
        tags: hostTensor(Int32Array.from(examples.flatMap(({ tags }) => tags))),
        tagWeights: hostTensor(new Float32Array(rows.length).fill(1 / sumBy(batch, ({ tags }) => tags.length))),
      };
    },
    computeLosses: (context, hiddenStates, { rows, tags, tagWeights }) => ({
      tags: crossEntropy(computeTagLogits(context, config, tf.gather(hiddenStates, rows)), tags, tagWeights),
    }),
  };
}
