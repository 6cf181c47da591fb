import {
  createRotationMatrix,
  getHeight,
  getHorizontalGap,
  getRotatedSize,
  getWidth,
  type Word,
} from '@relayout/document';
import { findInkBox } from '../preprocessing/components.js';
import { warpImage } from '../preprocessing/gray-image.js';
import { composeHomographies, createTranslation, projectBox, toHomography } from '../preprocessing/homography.js';
import type { LineCrop } from './crop.js';
import type { LineMode, LineRecognizer } from './worker-pool.js';

/** The height in pixels to which the ink of a line is scaled. */
const LINE_HEIGHT = 28;
/** A number with a confidence in this range is recognized a second time, at VERIFICATION_LINE_HEIGHT. */
const VERIFIED_CONFIDENCES = { min: 0.5, max: 0.95 };
const VERIFICATION_LINE_HEIGHT = 20;
/** Tesseract rejects images wider than 32,767 pixels. */
const MAX_WIDTH = 30_000;
/** Horizontal and vertical margins, in line heights. In raw mode, a blank margin is recognized as a quotation mark. */
const MARGINS: Record<LineMode, [number, number]> = { line: [0.5, 0.35], raw: [0.1, 0.15] };

/** Recognizes one line that is rotated clockwise by `degrees`. Boxes are in the coordinates of the page. */
export async function recognizeLine(recognizer: LineRecognizer, crop: LineCrop, degrees: number): Promise<Word[]> {
  const size = getRotatedSize(crop, degrees);
  const rotation = toHomography(createRotationMatrix(degrees, size, crop));
  const inkBox = findInkBox(degrees === 0 ? crop : warpImage(crop, rotation, size));
  if (!inkBox) return [];

  const recognizeInMode = async (mode: LineMode, lineHeight = LINE_HEIGHT): Promise<Word[]> => {
    const pixelSize = Math.max(getHeight(inkBox) / lineHeight, getWidth(inkBox) / MAX_WIDTH);
    const [marginX, marginY] = MARGINS[mode].map((margin) => margin * getHeight(inkBox));
    const toCrop = composeHomographies(
      toHomography([pixelSize, 0, 0, pixelSize, inkBox[0] - marginX, inkBox[1] - marginY]),
      rotation,
    );
    const toPage = composeHomographies(toCrop, createTranslation(crop.left, crop.top));
    const line = warpImage(crop, toCrop, {
      width: Math.ceil((getWidth(inkBox) + 2 * marginX) / pixelSize),
      height: Math.ceil((getHeight(inkBox) + 2 * marginY) / pixelSize),
    });
    const words = await recognizer(line, mode);
    return words.map((word, i) => {
      // Tesseract sometimes extends a word's box over the rest of the line.
      const nextStart = words[i + 1]?.box[0] ?? 0;
      const end = nextStart > word.box[0] ? Math.min(nextStart, word.box[2]) : word.box[2];
      return { ...word, box: projectBox(toPage, findInkBox(line, word.box[0], end) ?? word.box) };
    });
  };
  const words = await recognizeInMode('line');
  // Line mode needs a baseline, and often finds none under a single digit.
  if (words.length === 0) return recognizeInMode('raw');
  if (!words.some(needsVerification) || Math.abs(degrees) > 45) return words;
  const alternatives = await recognizeInMode('line', VERIFICATION_LINE_HEIGHT);
  return words.map((word) => (needsVerification(word) ? verifyNumber(word, alternatives) : word));
}

const getDigits = ({ text }: Word): string => text.replace(/\D/g, '');

function needsVerification(word: Word): boolean {
  const { confidence = 0 } = word;
  return getDigits(word) !== '' && confidence >= VERIFIED_CONFIDENCES.min && confidence <= VERIFIED_CONFIDENCES.max;
}

/** Halves the confidence of a number whose digits change with the scale. Tesseract alone often scores those near 0.9. */
function verifyNumber(word: Word, alternatives: readonly Word[]): Word {
  const digits = alternatives
    .filter(({ box }) => getHorizontalGap(box, word.box) < 0)
    .map(getDigits)
    .join('');
  return digits.includes(getDigits(word)) ? word : { ...word, confidence: (word.confidence ?? 0) / 2 };
}
