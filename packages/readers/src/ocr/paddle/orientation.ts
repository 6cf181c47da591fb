// Text orientation, decided by the recognizer's confidence, so that no angle classifier has to run on every line.
import { computeMeanConfidence } from '../confidence.js';
import { computeWeightedMedian } from '../preprocessing/components.js';
import type { LineRecognizer, RecognizedCharacter } from './recognition.js';
import { type RotatedRect, reorientRect } from './rotated-rect.js';

/** A smaller skew does not affect the search for rules and checkboxes. */
const MIN_SKEW_DEGREES = 1;
/** The number of lines that decide whether a page is upside down. */
const SAMPLE_LINE_COUNT = 4;
/** The aspect ratio of the preferred sample line: long enough to be decisive, and short enough to be cheap. */
const SAMPLE_ASPECT_RATIO = 10;
/** Above this mean confidence, no other orientation is tried. */
const SUFFICIENT_CONFIDENCE = 0.95;
/** The gain in confidence that is required to rotate a page by 180 degrees. */
const UPSIDE_DOWN_MARGIN = 0.05;

/** Returns the clockwise rotation that makes most of the detected lines upright. */
export async function estimatePageRotation(rects: readonly RotatedRect[], recognize: LineRecognizer): Promise<number> {
  const horizontal = rects.filter(({ width, height }) => width > 2 * height);
  const vertical = rects.filter(({ width, height }) => height > 2 * width).map((rect) => reorientRect(rect, 90));
  const sumWidths = (lines: RotatedRect[]): number => lines.reduce((sum, { width }) => sum + width, 0);
  const isSideways = sumWidths(vertical) > sumWidths(horizontal);
  const lines = isSideways ? vertical : horizontal;
  const quarterDegrees = isSideways ? 90 : 0;
  const lineDegrees = computeWeightedMedian(lines.map(({ degrees, width }) => [degrees, width ** 2])) ?? 0;
  const skew = Math.round(10 * (lineDegrees - quarterDegrees)) / 10;

  const getAspectError = ({ width, height }: RotatedRect): number => Math.abs(width / height - SAMPLE_ASPECT_RATIO);
  const sample = lines.toSorted((a, b) => getAspectError(a) - getAspectError(b)).slice(0, SAMPLE_LINE_COUNT);
  const measureConfidence = async (candidates: RotatedRect[]): Promise<number> =>
    computeMeanConfidence((await Array.fromAsync(candidates, recognize)).flat());
  const confidence = await measureConfidence(sample);
  const isUpsideDown =
    confidence < SUFFICIENT_CONFIDENCE &&
    (await measureConfidence(sample.map((rect) => reorientRect(rect, 180)))) >
      confidence + (isSideways ? 0 : UPSIDE_DOWN_MARGIN);
  return (isUpsideDown ? 180 : 0) - quarterDegrees - (Math.abs(skew) < MIN_SKEW_DEGREES ? 0 : skew);
}

/** Recognizes a line of an upright page. A tall rectangle is either a single character or vertical text. */
export async function recognizeInBestDirection(
  rect: RotatedRect,
  recognize: LineRecognizer,
): Promise<RecognizedCharacter[]> {
  if (rect.height <= 1.5 * rect.width) return recognize(rect);
  let best = rect.height > 3 * rect.width ? [] : await recognize(rect);
  for (const degrees of [90, -90]) {
    if (computeMeanConfidence(best) > SUFFICIENT_CONFIDENCE) break;
    const line = await recognize(reorientRect(rect, degrees));
    if (line.length > 1 && computeMeanConfidence(line) > computeMeanConfidence(best)) best = line;
  }
  return best;
}
