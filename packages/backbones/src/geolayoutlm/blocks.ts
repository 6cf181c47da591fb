// GeoLayoutLM's inputs for a window's text segments, which it calls blocks.
import type { BackboneEntry, WindowLayout } from '../backbone.js';
import { FEATURE_STRIDE, type VisionConfig } from './vision.js';

// A token's inner rank: its position in its block.
const FIRST = 1;
const MIDDLE = 2;
const LAST = 3;

/** Returns each block's token indices. A word outside every segment is a block of its own. */
function groupBlocks({ words, segments }: WindowLayout): number[][] {
  const blocks = new Map<number, number[]>();
  for (const [token, word] of words.entries()) {
    if (word < 0) continue;
    const key = segments[token] >= 0 ? segments[token] : -1 - word;
    blocks.getOrInsert(key, []).push(token);
  }
  return [...blocks.values()];
}

/** RoIAlign to 1×1 is a separable weighted mean. Returns one axis's weights for [from, to] on the 0–1000 grid. */
function computeRoiAlignWeights(from: number, to: number, numCells: number): Float32Array {
  const weights = new Float32Array(numCells);
  const [start, size] = [(from * numCells) / 1000, Math.max(1, ((to - from) * numCells) / 1000)];
  const numSamples = Math.ceil(size);
  for (let sample = 0; sample < numSamples; sample++) {
    const coordinate = start + ((sample + 0.5) * size) / numSamples;
    if (coordinate > numCells) continue;
    const [cell, fraction] = [Math.floor(coordinate), coordinate % 1];
    weights[Math.min(cell, numCells - 1)] += (1 - fraction) / numSamples;
    weights[Math.min(cell + 1, numCells - 1)] += fraction / numSamples;
  }
  return weights;
}

export const blockInputs: NonNullable<BackboneEntry<VisionConfig>['segmentInputs']> = {
  specs: ({ imageSize }) => ({
    blocks: { dtype: 'int32', shape: ['tokens'] },
    innerRanks: { dtype: 'int32', shape: ['tokens'] },
    blockBoxes: { dtype: 'int32', shape: ['tokens', 4] },
    rowWeights: { dtype: 'float32', shape: ['regions', imageSize / FEATURE_STRIDE] },
    columnWeights: { dtype: 'float32', shape: ['regions', imageSize / FEATURE_STRIDE] },
  }),

  /** Block indices start at 1. Region 0 is the whole page, and the others are the blocks. */
  values({ imageSize }, window) {
    const [blockTokens, length, numCells] = [groupBlocks(window), window.words.length, imageSize / FEATURE_STRIDE];
    const blocks = new Int32Array(length);
    const innerRanks = new Int32Array(length).fill(FIRST);
    const blockBoxes = window.boxes.slice();
    const [rows, columns] = [0, 1].map(() => new Float32Array((1 + blockTokens.length) * numCells).fill(1 / numCells));
    for (const [index, tokens] of blockTokens.entries()) {
      const box = [Math.min, Math.min, Math.max, Math.max].map((reduce, side) =>
        reduce(...tokens.map((token) => window.boxes[4 * token + side])),
      );
      for (const [i, token] of tokens.entries()) {
        blocks[token] = index + 1;
        if (i > 0) innerRanks[token] = i === tokens.length - 1 ? LAST : MIDDLE;
        blockBoxes.set(box, 4 * token);
      }
      rows.set(computeRoiAlignWeights(box[1], box[3], numCells), (index + 1) * numCells);
      columns.set(computeRoiAlignWeights(box[0], box[2], numCells), (index + 1) * numCells);
    }
    return {
      blocks: { shape: [length], data: blocks },
      innerRanks: { shape: [length], data: innerRanks },
      blockBoxes: { shape: [length, 4], data: blockBoxes },
      rowWeights: { shape: [1 + blockTokens.length, numCells], data: rows },
      columnWeights: { shape: [1 + blockTokens.length, numCells], data: columns },
    };
  },
};
