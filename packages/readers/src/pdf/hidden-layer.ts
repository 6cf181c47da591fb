// Compares the hidden text layer of a scanned page with our own OCR of it.
import type { Word } from '@relayout/document';

/** OCR words of at least this confidence are taken to be correct. */
const HIGH_CONFIDENCE = 0.85;
/** OCR is taken to have failed, as it does on a script that it does not know, below this ratio of confident words. */
const MIN_CONFIDENT_RATIO = 0.3;
/** The ratio of confident words that a good layer may lack. */
const MAX_MISSING_RATIO = 0.05;
const MAX_GARBLED_RATIO = 0.03;

/** Lower-case letters and digits without diacritics, which our OCR may lack for the layer's language. */
const foldText = (text: string): string =>
  text
    .normalize('NFKD')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .toLowerCase();

/** Whether `words` have the typical errors of OCR: invalid characters, mixed scripts, or symbols inside words. */
export function isGarbled(words: readonly Word[]): boolean {
  const patterns = [
    /[\ufffd\p{Co}■]/u,
    /\p{L}[!|^~\\]\p{L}/u,
    /\p{Ll}\d\p{Ll}/u,
    /^(?=.*[a-z]).*[\p{sc=Greek}\p{sc=Cyrillic}\p{sc=Arabic}]/iu,
  ];
  return (
    words.filter(({ text }) => patterns.some((pattern) => pattern.test(text))).length > MAX_GARBLED_RATIO * words.length
  );
}

/** Whether `layer` lacks words or numbers that OCR read with confidence. */
export function isLayerWorse(layer: readonly Word[], recognized: readonly Word[]): boolean {
  const candidates = recognized
    .map(({ text, confidence = 1 }) => ({ text: foldText(text), confidence }))
    .filter(({ text }) => text.length >= 3);
  const confident = candidates.filter(({ confidence }) => confidence >= HIGH_CONFIDENCE).map(({ text }) => text);
  if (confident.length <= MIN_CONFIDENT_RATIO * candidates.length) return false;
  const layerText = foldText(layer.map(({ text }) => text).join(''));
  // A layer that is much longer than what OCR could read is in another script, or the scan is too poor for our OCR.
  if (!isGarbled(layer) && confident.join('').length < MIN_CONFIDENT_RATIO * layerText.length) return false;
  const lacksSome = (texts: string[]): boolean =>
    texts.filter((text) => !layerText.includes(text)).length > MAX_MISSING_RATIO * texts.length;
  return lacksSome(confident) || lacksSome(confident.filter((text) => /^\d+$/.test(text)));
}
