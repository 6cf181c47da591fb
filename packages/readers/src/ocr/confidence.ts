/** Returns the mean confidence of `words`, weighted by text length; 0 if there are none. */
export function computeMeanConfidence(words: readonly { text: string; confidence?: number }[]): number {
  const length = words.reduce((sum, { text }) => sum + text.length, 0);
  return words.reduce((sum, { text, confidence = 0 }) => sum + (confidence * text.length) / length, 0);
}
