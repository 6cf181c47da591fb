// Removes the geometry features that would leak the targets of pre-training.
import { LINE_FEATURE_OFFSET, TEXT_FEATURE_COUNT, type WordGeometry } from './page.js';

/** Returns a copy of `word` without its text and the features derived from it, such as case and length. */
export function maskTextFeatures(word: WordGeometry): WordGeometry {
  return { ...word, text: '', features: word.features.slice().fill(0, 0, TEXT_FEATURE_COUNT) };
}

/** Returns a copy of a word without its line features and reading order. Its box is kept. */
export function maskOrderFeatures({ text, box, features }: WordGeometry): WordGeometry {
  return {
    text,
    box,
    rank: -1,
    line: { index: -1, block: -1, cell: -1, inTable: false, box },
    isLineStart: false,
    isLineEnd: false,
    features: features.slice().fill(0, LINE_FEATURE_OFFSET),
  };
}
