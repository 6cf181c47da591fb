const BLANK = 0;

export interface DecodedCharacter {
  text: string;
  /** The center of the character's frames, in frames from the left edge. */
  position: number;
  confidence: number;
  /** The highest probability of a space between the previous character and this one. */
  spaceProbability: number;
}

/**
 * Greedy CTC decoding. `probabilities` has the shape `[frameCount, alphabet.length + 2]`: the classes are the blank, the
 * characters of `alphabet`, and the space.
 *
 * A character's confidence is its peak probability. It is lowered if a frame before it gives probability to any other
 * character, since a missed digit or decimal point is as wrong as a misread one.
 */
export function decodeCtc(probabilities: Float32Array, alphabet: readonly string[]): DecodedCharacter[] {
  const classCount = alphabet.length + 2;
  const spaceClass = classCount - 1;
  const frameCount = probabilities.length / classCount;
  const getProbability = (frame: number, label: number): number => probabilities[frame * classCount + label];
  const labels = Array.from({ length: frameCount }, (_, frame) =>
    findArgmax(probabilities.subarray(frame * classCount, (frame + 1) * classCount)),
  );

  const characters: DecodedCharacter[] = [];
  let previous = { label: BLANK, end: 0 };
  for (let start = 0, end = 1; start < frameCount; start = end++) {
    const label = labels[start];
    if (label === BLANK || label === spaceClass || alphabet[label - 1].trim() === '') continue;
    while (labels[end] === label) end++;
    let confidence = 0;
    for (let frame = start; frame < end; frame++) confidence = Math.max(confidence, getProbability(frame, label));
    let spaceProbability = 0;
    const expectedLabels = [...new Set([BLANK, spaceClass, previous.label, label])];
    for (let frame = previous.end; frame < start; frame++) {
      spaceProbability = Math.max(spaceProbability, labels[frame] === BLANK ? getProbability(frame, spaceClass) : 1);
      confidence = Math.min(
        confidence,
        expectedLabels.reduce((sum, other) => sum + getProbability(frame, other), 0),
      );
    }
    characters.push({ text: alphabet[label - 1], position: (start + end) / 2, confidence, spaceProbability });
    previous = { label, end };
  }
  return characters;
}

/** Stops once the unvisited probability mass is below the maximum, which skips most of the 18,710 classes. */
function findArgmax(distribution: Float32Array): number {
  let best = distribution.length - 1;
  let remainingMass = 1 - distribution[best];
  for (let i = 0; i < distribution.length && remainingMass > distribution[best]; i++) {
    if (distribution[i] > distribution[best]) best = i;
    remainingMass -= distribution[i];
  }
  return best;
}
