import type { Box } from '@relayout/document';
import { computeQuantile } from '../preprocessing/components.js';
import { type GrayImage, warpImage } from '../preprocessing/gray-image.js';
import { projectBox } from '../preprocessing/homography.js';
import { locateCharacters } from './character-boxes.js';
import { type DecodedCharacter, decodeCtc } from './ctc.js';
import type { Network, Normalization } from './network.js';
import { createCropTransform, type RotatedRect } from './rotated-rect.js';

export const RECOGNITION_NORMALIZATION: Normalization = { mean: [0.5, 0.5, 0.5], std: [0.5, 0.5, 0.5] };

const INPUT_HEIGHT = 48;
/** The number of input columns per output frame. */
const FRAME_WIDTH = 8;
const MIN_FRAME_COUNT = 4;
/** Bounds the memory of the output, which has 75 kB per frame. Longer lines are compressed. */
const MAX_FRAME_COUNT = 1000;
/** The character pitch, in frames, to which crops are compressed. CTC needs a blank frame between equal characters. */
const TARGET_PITCH = 1.85;
/** A compressed line with digits and a smaller pitch is recognized again at full width. */
const MIN_DIGIT_PITCH = 1.5;
const MIN_WIDTH_SCALE = 0.6;
/** The pitch of a shorter line is too noisy to estimate the page's. */
const MIN_PITCH_CHARACTERS = 5;

export interface Recognizer {
  network: Network;
  alphabet: readonly string[];
}

export interface RecognizedCharacter extends DecodedCharacter {
  /** In the coordinates of the page. */
  box: Box;
  /** The width of the blank columns before the character, as a ratio of the line height. */
  gap: number;
}

export type LineRecognizer = (rect: RotatedRect) => Promise<RecognizedCharacter[]>;

/**
 * Returns a memoized function that recognizes lines of `image`.
 *
 * The cost is proportional to the crop's width, and most text is wider than the network needs. So crops are compressed
 * horizontally, according to the median character pitch of the previous lines.
 */
export function createLineRecognizer(recognizer: Recognizer, image: GrayImage): LineRecognizer {
  const results = new Map<RotatedRect, Promise<RecognizedCharacter[]>>();
  const pitches: number[] = [];
  const recognize: LineRecognizer = async (rect) => {
    const pagePitch = computeQuantile(pitches, 0.5) ?? TARGET_PITCH;
    const widthScale = Math.min(1, Math.max(MIN_WIDTH_SCALE, TARGET_PITCH / pagePitch));
    const line = await recognizeCrop(recognizer, image, rect, widthScale);
    const pitch = measurePitch(line);
    if (pitch && line.length >= MIN_PITCH_CHARACTERS) pitches.push(pitch / widthScale);
    const mayLackDigits = widthScale < 0.9 && pitch < MIN_DIGIT_PITCH && line.some(({ text }) => /\d/.test(text));
    return mayLackDigits ? recognizeCrop(recognizer, image, rect, 1) : line;
  };
  return (rect) => results.getOrInsertComputed(rect, recognize);
}

/** Returns the mean distance in frames between adjacent characters of a word; NaN if there are none. */
function measurePitch(line: readonly DecodedCharacter[]): number {
  const distances = line
    .slice(1)
    .flatMap(({ position, spaceProbability }, i) => (spaceProbability < 0.5 ? position - line[i].position : []));
  return distances.reduce((sum, distance) => sum + distance, 0) / distances.length;
}

/** Runs the network on a batch of one crop: on a CPU, batching gains nothing, and padding costs as much as text. */
async function recognizeCrop(
  { network, alphabet }: Recognizer,
  image: GrayImage,
  rect: RotatedRect,
  widthScale: number,
): Promise<RecognizedCharacter[]> {
  const preferredFrameCount = Math.round((widthScale * INPUT_HEIGHT * rect.width) / rect.height / FRAME_WIDTH);
  const frameCount = Math.min(MAX_FRAME_COUNT, Math.max(MIN_FRAME_COUNT, preferredFrameCount));
  const size = { width: FRAME_WIDTH * frameCount, height: INPUT_HEIGHT };
  const toPage = createCropTransform(rect, size);
  const crop = warpImage(image, toPage, size);
  const characters = decodeCtc((await network.run(crop)).data, alphabet);
  const centers = characters.map(({ position }) => position * FRAME_WIDTH);
  return locateCharacters(crop, centers).map(({ box, gap }, i) => ({
    ...characters[i],
    box: projectBox(toPage, box),
    gap: (gap * rect.width) / size.width / rect.height,
  }));
}
