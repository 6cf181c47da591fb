// A window's geometry inputs: per-token features, and per-pair bucket indices into the attention bias tables.
import { getBucketIndex, MAX_BUCKET_OFFSET } from '@relayout/relayout-model';
import type { InputSpecs, InputTensors } from '../tensors.js';
import { getCenter } from './features.js';
import { WORD_FEATURE_COUNT, type WordGeometry } from './page.js';

/** One input per bias table: relative word position, relative line position and relative reading order. */
export const BUCKET_INPUT_NAMES = ['wordCells', 'lineCells', 'orderCells'] as const;

export const GEOMETRY_SPECS: InputSpecs = {
  features: { dtype: 'float32', shape: ['tokens', WORD_FEATURE_COUNT] },
  ...Object.fromEntries(BUCKET_INPUT_NAMES.map((name) => [name, { dtype: 'int32', shape: ['tokens', 'tokens'] }])),
};

/** Logarithmic buckets, three per doubling, indexed by distance in eighths of a word height. */
const BUCKET_OFFSETS = new Int32Array(512).map((_, eighths) =>
  Math.min(MAX_BUCKET_OFFSET, Math.round(3 * Math.log2(1 + eighths / 8))),
);

function getBucketOffset(distance: number): number {
  const eighths = (Math.abs(distance) * 8 + 0.5) | 0;
  const magnitude = eighths < BUCKET_OFFSETS.length ? BUCKET_OFFSETS[eighths] : MAX_BUCKET_OFFSET;
  return distance < 0 ? -magnitude : magnitude;
}

const getBucket = (dx: number, dy: number): number => getBucketIndex(getBucketOffset(dx), getBucketOffset(dy));

/**
 * Builds the tensors of GEOMETRY_SPECS.
 *
 * @param tokenWords Each token's word. Special tokens have none, and get a bucket combination that no word pair has.
 */
export function buildGeometryInputs(tokenWords: readonly (WordGeometry | undefined)[]): InputTensors {
  const tokenCount = tokenWords.length;
  const features = new Float32Array(tokenCount * WORD_FEATURE_COUNT);
  const tables = [
    getBucketIndex(0, 0),
    getBucketIndex(MAX_BUCKET_OFFSET, MAX_BUCKET_OFFSET),
    getBucketIndex(MAX_BUCKET_OFFSET, -MAX_BUCKET_OFFSET),
  ].map((bucket) => new Int32Array(tokenCount ** 2).fill(bucket));
  const [wordBuckets, lineBuckets, orderBuckets] = tables;
  const tokens = Int32Array.from(tokenWords.keys()).filter((token) => tokenWords[token]);
  const words = tokenWords.filter((word) => word !== undefined);

  // The quadratic loop reads typed arrays only.
  const left = Float64Array.from(words, ({ box }) => box[0]);
  const right = Float64Array.from(words, ({ box }) => box[2]);
  const centerY = Float64Array.from(words, ({ box }) => getCenter(box, 1));
  const lineLeft = Float64Array.from(words, ({ line }) => line.box[0]);
  const lineCenterY = Float64Array.from(words, ({ line }) => getCenter(line.box, 1));
  const rank = Float64Array.from(words, (word) => word.rank);
  const lineIndex = Float64Array.from(words, ({ line }) => line.index);

  for (let a = 0; a < tokens.length; a++) {
    const rowOffset = tokens[a] * tokenCount;
    features.set(words[a].features, tokens[a] * WORD_FEATURE_COUNT);
    if (words[a] === tokenWords[tokens[a] - 1]) {
      for (const table of tables) table.copyWithin(rowOffset, rowOffset - tokenCount, rowOffset);
      continue;
    }
    for (let b = 0; b < tokens.length; b++) {
      const offset = rowOffset + tokens[b];
      // The signed horizontal gap from `a` to `b`, or 0 if they overlap.
      const gap = left[b] > right[a] ? left[b] - right[a] : right[b] < left[a] ? right[b] - left[a] : 0;
      wordBuckets[offset] = getBucket(gap, centerY[b] - centerY[a]);
      lineBuckets[offset] = getBucket(lineLeft[b] - lineLeft[a], lineCenterY[b] - lineCenterY[a]);
      if (rank[a] >= 0 && rank[b] >= 0)
        orderBuckets[offset] = getBucket(rank[b] - rank[a], lineIndex[b] - lineIndex[a]);
    }
  }
  return {
    features: { shape: [tokenCount, WORD_FEATURE_COUNT], data: features },
    ...Object.fromEntries(
      BUCKET_INPUT_NAMES.map((name, index) => [name, { shape: [tokenCount, tokenCount], data: tables[index] }]),
    ),
  };
}
