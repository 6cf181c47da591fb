// Word shape features (case, digits, punctuation), which an uncased or subword vocabulary discards.
import type { FeatureWriter } from './features.js';

const SHAPE_PATTERNS = [
  /\p{Lu}/u,
  /\p{Ll}/u,
  /^\P{L}*\p{Lu}/u,
  /\p{N}/u,
  /^\p{N}+$/u,
  /^[^\p{L}\p{N}]+$/u,
  /[:：]$/u,
  /[.。]$/u,
  /[,;，、]$/u,
  /[?？]$/u,
  /[-–—/&]$/u,
  /^[([（]/u,
  /[)\]）]$/u,
  /[☐☑☒□■✓✔]/u,
  /\p{N}[-/:]\p{N}/u,
  /\p{N}[.,]\p{N}/u,
  /[\p{Sc}%]/u,
  /^\(?\w{1,2}[.)]$/u,
];

export const WORD_SHAPE_FEATURE_COUNT = SHAPE_PATTERNS.length + 1;

export function writeWordShapeFeatures(writer: FeatureWriter, text: string): void {
  for (const pattern of SHAPE_PATTERNS) writer.write(pattern.test(text));
  writer.write(Math.log(1 + text.length) - 1.5);
}
