import { getHeight, getWidth, type Word } from '@relayout/document';
import { computeMeanConfidence } from '../confidence.js';
import type { OcrResult } from '../engine.js';
import { type GrayImage, invertImage, rotateImage } from '../preprocessing/gray-image.js';
import { isMostlyDark } from '../preprocessing/illumination.js';
import { estimateSkew, sampleLetterCenters } from '../preprocessing/skew.js';
import { normalizeTextScale } from '../preprocessing/text-scale.js';
import { cropComponents, cropPhrase } from './crop.js';
import { recognizeLine } from './line.js';
import { findColumns, type Phrase } from './phrases.js';
import { type Segmentation, segmentPage } from './segmentation.js';
import { type LineRecognizer, withTesseract } from './worker-pool.js';

/** A page at one candidate rotation. */
interface RotatedPage {
  degrees: number;
  segmentation: Segmentation;
  recognizePhrase(phrase: Phrase): Promise<Word[]>;
}

interface ScoredPage {
  page: RotatedPage;
  /** Increases with the number of confidently recognized characters. */
  score: number;
}

/** More phrases than this are image noise. The shortest are skipped. */
const MAX_PHRASE_COUNT = 5000;

/**
 * Recognizes a page. Tesseract's own layout analysis drops entire lines of forms, so the page is segmented into phrases
 * here, and Tesseract receives one phrase at a time.
 */
export function recognizePage(image: GrayImage, lang: string): Promise<OcrResult> {
  return withTesseract(lang, async (recognizer) => {
    let best = await orientPage(recognizer, image, lang);
    if (isMostlyDark(image)) {
      const inverted = await orientPage(recognizer, invertImage(image), lang);
      if (inverted.score > best.score) best = inverted;
    }
    const { degrees, segmentation } = best.page;
    const { width, height } = segmentation.image;
    return { degrees, width, height, lines: await recognizeLines(recognizer, best.page), rules: segmentation.rules };
  });
}

/** Normalizes the image, and finds the rotation at which it is upright. */
async function orientPage(recognizer: LineRecognizer, image: GrayImage, lang: string): Promise<ScoredPage> {
  const { normalized, components, letterHeight } = await normalizeTextScale(image);
  const skew = estimateSkew(sampleLetterCenters(components, letterHeight), letterHeight).degrees;
  const createRotatedPage = (degrees: number): RotatedPage => {
    const segmentation = segmentPage(rotateImage(normalized, degrees), /chi|jpn|kor/.test(lang));
    const results = new Map<Phrase, Promise<Word[]>>();
    const recognizePhrase = (phrase: Phrase): Promise<Word[]> =>
      results.getOrInsertComputed(phrase, () =>
        recognizeLine(recognizer, cropPhrase(segmentation, phrase), (Math.atan(phrase.slope) * 180) / Math.PI),
      );
    return { degrees, segmentation, recognizePhrase };
  };
  // Each phrase is deskewed separately, so a small skew does not justify resampling the page.
  return selectQuarterTurn(createRotatedPage, Math.abs(skew) < 1 ? 0 : skew);
}

function selectLongest(phrases: readonly Phrase[], count: number): Phrase[] {
  const getLength = ({ band, components }: Phrase): number =>
    Math.min(components.length, getWidth(band) / getHeight(band));
  return phrases.toSorted((a, b) => getLength(b) - getLength(a)).slice(0, count);
}

/** Selects the quarter turn at which the longest phrases are recognized best. This needs no orientation model. */
async function selectQuarterTurn(createPage: (degrees: number) => RotatedPage, skew: number): Promise<ScoredPage> {
  let best: ScoredPage | undefined;
  for (const turn of [0, 180, 90, 270]) {
    const page = createPage(skew + turn);
    const words: Word[] = [];
    for (const phrase of selectLongest(page.segmentation.phrases, 6))
      words.push(...(await page.recognizePhrase(phrase)));
    const characterCount = words
      .filter(({ text, confidence = 0 }) => confidence >= 0.7 && /[\p{L}\p{N}]{2}|\p{Lo}/u.test(text))
      .reduce((sum, { text }) => sum + text.length, 0);
    // Most pages are upright, so that hypothesis gets a bonus.
    const score = turn === 0 ? 1.5 * characterCount + 3 : characterCount;
    if (characterCount >= 20 && computeMeanConfidence(words) >= 0.6) return { page, score };
    if (!best || score > best.score) best = { page, score };
  }
  return best as ScoredPage;
}

async function recognizeLines(recognizer: LineRecognizer, page: RotatedPage): Promise<Word[][]> {
  const { image, phrases, letterHeight, checkboxes } = page.segmentation;
  const lines = new Map<Phrase, Word[]>();
  for (const phrase of selectLongest(phrases, MAX_PHRASE_COUNT)) lines.set(phrase, await page.recognizePhrase(phrase));

  // Segmentation splits vertical text into a stack of short phrases.
  const shortPhrases = [...lines.keys()].filter(
    ({ band }) => getWidth(band) < 2.5 * getHeight(band) || getHeight(band) < 6,
  );
  const verticalLines: Word[][] = [];
  for (const column of findColumns(shortPhrases.flatMap((phrase) => phrase.components))) {
    const stack = shortPhrases.filter((phrase) => phrase.components.some((component) => column.includes(component)));
    const horizontalConfidence = computeMeanConfidence(stack.flatMap((phrase) => lines.get(phrase) ?? []));
    if (horizontalConfidence >= 0.8) continue;
    const crop = cropComponents(image, column);
    const candidates = [await recognizeLine(recognizer, crop, 90), await recognizeLine(recognizer, crop, -90)];
    const [words] = candidates.sort((a, b) => computeMeanConfidence(b) - computeMeanConfidence(a));
    if (computeMeanConfidence(words) <= horizontalConfidence) continue;
    if (!words.some(({ text }) => /[\p{L}\p{N}]{4}/u.test(text))) continue;
    for (const phrase of stack) lines.delete(phrase);
    verticalLines.push(words);
  }

  return [...lines.values(), ...verticalLines]
    .map((line) => line.map(postprocessWord).filter((word) => !isNoise(word, line.length === 1, letterHeight)))
    .concat(checkboxes.map((word) => [word]));
}

/** Corrects two Tesseract artifacts: a single letter output in both cases, and the end of a rule attached to a word. */
function postprocessWord(word: Word): Word {
  const text = word.text.replace(/^[_|]+|[_|]+$/g, '');
  const isCasePair = text.length === 2 && text[0] !== text[1] && text[0].toUpperCase() === text[1].toUpperCase();
  return { ...word, text: isCasePair && /[cosuvwxz]/i.test(text) ? text[0].toUpperCase() : text };
}

/** Specks and rule fragments become one or two characters of low confidence. Longer words are kept for their boxes. */
function isNoise({ text, box, confidence = 0 }: Word, isIsolated: boolean, letterHeight: number): boolean {
  const characterCount = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  if (characterCount === 0) return confidence < (isIsolated ? 0.85 : 0.6) || /^[|~_\\.,'"‘’“”]*$/.test(text);
  const height = getHeight(box);
  const hasUnusualSize = height < 0.6 * letterHeight || Math.min(height, 4 * getWidth(box)) > 2.5 * letterHeight;
  if (characterCount > 2) return isIsolated && hasUnusualSize && confidence < 0.4 && !/\d{3}/.test(text);
  if (isIsolated && confidence < 0.9 && (hasUnusualSize || height > 2.5 * letterHeight)) return true;
  if (/^[\d\p{Lo}xX]+$/u.test(text)) return confidence < 0.2;
  return confidence < (isIsolated ? 0.7 : 0.35);
}
