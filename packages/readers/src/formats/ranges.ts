/** A half-open range of a document's text. */
export type Range = readonly [start: number, end: number];

/** Groups words into the lines whose ranges hold their offsets. A word outside every line is a line by itself. */
export function groupByRange<Item>(
  words: readonly Item[],
  getOffset: (word: Item) => number,
  lines: readonly Range[][],
): Item[][] {
  const ranges = lines
    .flatMap((parts, line) => parts.map(([start, end]) => ({ start, end, line })))
    .sort((a, b) => a.start - b.start);
  const groups = new Map<number | Item, Item[]>();
  let r = 0;
  for (const word of words.toSorted((a, b) => getOffset(a) - getOffset(b))) {
    while (r < ranges.length && ranges[r].end <= getOffset(word)) r++;
    const key = r < ranges.length && ranges[r].start <= getOffset(word) ? ranges[r].line : word;
    groups.getOrInsert(key, []).push(word);
  }
  return [...groups.values()];
}
