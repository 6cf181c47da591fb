/** A page in a fixed-width type, with a row for each line. */
export function createPage(...lines) {
  const words = lines.flatMap((line, row) =>
    [...line.matchAll(/\S+/g)].map(({ 0: text, index }) => ({
      text,
      box: [8 * index, 20 * row, 8 * (index + text.length), 20 * row + 14],
    })),
  );
  return { width: 800, height: 20 * lines.length + 20, words };
}
