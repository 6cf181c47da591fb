import { createRotationMatrix } from '@relayout/document';
import type { OcrResult } from '../engine.js';
import { type GrayImage, invertImage, rotateImage } from '../preprocessing/gray-image.js';
import { projectPoint, toHomography } from '../preprocessing/homography.js';
import { isMostlyDark } from '../preprocessing/illumination.js';
import { analyzeInk } from '../preprocessing/ink.js';
import { type MeasuredImage, normalizeTextScale } from '../preprocessing/text-scale.js';
import { splitAtRules } from './cells.js';
import { detectLines } from './detection.js';
import type { PaddleModels } from './models.js';
import { estimatePageRotation, recognizeInBestDirection } from './orientation.js';
import { createLineRecognizer } from './recognition.js';
import { assembleWords } from './words.js';

/** Beyond this rotation, detection is repeated on the upright page. */
const MAX_DETECTION_DEGREES = 5;

/** Recognizes a page with PP-OCR: line detection, page orientation, then recognition of each line. */
export async function recognizePage({ detector, recognizer }: PaddleModels, input: GrayImage): Promise<OcrResult> {
  const { image, normalized, letterHeight } = await measureWithDarkText(input);
  const rects = await detectLines(detector, image, letterHeight);
  const recognizeUnrotated = createLineRecognizer(recognizer, image);
  const degrees = await estimatePageRotation(rects, recognizeUnrotated);

  const upright = rotateImage(image, degrees);
  const toUpright = toHomography(createRotationMatrix(degrees, image, upright));
  const uprightRects =
    Math.abs(degrees) > MAX_DETECTION_DEGREES
      ? await detectLines(detector, upright, letterHeight)
      : degrees === 0
        ? rects
        : rects.map((rect) => ({
            ...rect,
            center: projectPoint(toUpright, rect.center),
            degrees: rect.degrees + degrees,
          }));
  const { rules, checkboxes } = analyzeInk(rotateImage(normalized, degrees));
  const recognize = degrees === 0 ? recognizeUnrotated : createLineRecognizer(recognizer, upright);
  const lines = await Array.fromAsync(
    uprightRects.flatMap((rect) => splitAtRules(rect, rules)),
    (rect) => recognizeInBestDirection(rect, recognize),
  );
  return { width: upright.width, height: upright.height, degrees, lines: assembleWords(lines, checkboxes), rules };
}

/** Measures the image, or its negative if it is a dark page with light text. */
async function measureWithDarkText(image: GrayImage): Promise<MeasuredImage> {
  const measured = await normalizeTextScale(image);
  // Normalization whitens a dark surface around the paper, but not the background of light text.
  return isMostlyDark(image) && isMostlyDark(measured.normalized) ? normalizeTextScale(invertImage(image)) : measured;
}
