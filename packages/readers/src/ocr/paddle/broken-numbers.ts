// PP-OCR skips a smudged digit without losing confidence in the others: it breaks the number in two instead.
import { getHeight, getHorizontalGap, getVerticalOverlap } from '@relayout/document';
import type { RecognizedCharacter } from './recognition.js';

/** The maximum confidence of the characters on both sides of a doubtful break. Lower ones are dropped as noise. */
const BROKEN_CONFIDENCE = 0.6;
/** A real space has at least this gap in the ink, in line heights. */
const MIN_SPACE_GAP = 0.15;
/** Two detected lines with a smaller gap between them, in line heights, are parts of one. */
const MAX_LINE_GAP = 0.8;

type Line = readonly RecognizedCharacter[];

/** Lowers the confidence at doubtful breaks in numbers. `isSpace` tells whether a character starts a new word. */
export function flagBrokenNumbers(
  lines: readonly Line[],
  isSpace: (character: RecognizedCharacter) => boolean,
): Line[] {
  const doubtful = new Set<RecognizedCharacter>();
  const leadingDigits = lines.flatMap((line) => line.slice(0, 1)).filter(({ text }) => /\d/.test(text));
  for (const line of lines) {
    for (const [i, character] of line.entries()) {
      const previous = line[i - 1];
      if (!previous || !/^[\d.,]{2}$/.test(previous.text + character.text)) continue;
      const isClearSpace = character.spaceProbability >= 0.5 && character.gap >= MIN_SPACE_GAP;
      if (isSpace(character) && !isClearSpace) doubtful.add(previous).add(character);
      if (i < line.length - 1 || /\d/.test(character.text)) continue;
      // The line ends in a separator, so the detector may have split the number.
      const height = getHeight(character.box);
      const continuation = leadingDigits.find(
        ({ box }) =>
          box[2] > character.box[2] &&
          getHorizontalGap(box, character.box) < MAX_LINE_GAP * height &&
          getVerticalOverlap(box, character.box) > height / 2,
      );
      if (continuation) doubtful.add(character).add(continuation);
    }
  }
  return lines.map((line) =>
    line.map((character) =>
      doubtful.has(character)
        ? { ...character, confidence: Math.min(character.confidence, BROKEN_CONFIDENCE) }
        : character,
    ),
  );
}
