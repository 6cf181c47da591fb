// Places detected tables in the gap tree's order.
import { getBounds, getInputIndices, type Item, mergeItems, type Rect, xOverlap } from '../item.js';
import type { DetectedTable } from './detect.js';

/**
 * Replaces the lines of each table with the table, at the position of its first line. The other lines keep their order,
 * except that a caption which the gap tree read among the table's columns moves before it.
 */
export function insertTables(
  lines: Item[],
  tables: readonly DetectedTable[],
  words: readonly Item[],
): (DetectedTable | Item[])[] {
  if (tables.length === 0) return lines.length > 0 ? [lines] : [];
  const tableIndices = new Int32Array(words.length).fill(-1);
  tables.forEach(({ cells }, index) => {
    for (const { phrases } of cells) {
      for (const phrase of phrases) for (const word of phrase.words) tableIndices[word.source as number] = index;
    }
  });
  const parts: (DetectedTable | Item[])[] = [[]];
  /** For each table that has been placed: its bounds, and the text before it. */
  const placed: { bounds: Rect; before: Item[] }[] = [];
  let pending: Item[] = [];
  const flush = (table?: { bounds: Rect; before: Item[] }): void => {
    for (const line of pending) {
      const isAbove = table && line.y0 < table.bounds.y0 && xOverlap(line, table.bounds) > 0;
      (isAbove ? table.before : (parts[parts.length - 1] as Item[])).push(line);
    }
    pending = [];
  };
  for (const line of lines) {
    const indices = getInputIndices([line]);
    const outside = indices.filter((index) => tableIndices[index] < 0);
    if (outside.length > 0) {
      pending.push(outside.length === indices.length ? line : mergeItems(outside.map((index) => words[index])));
    }
    for (const index of indices) {
      const table = tableIndices[index];
      if (table < 0) continue;
      flush(placed[table]);
      if (placed[table]) continue;
      placed[table] = { bounds: getBounds(tables[table].cells), before: parts[parts.length - 1] as Item[] };
      parts.push(tables[table], []);
    }
  }
  flush();
  return parts.filter((part) => !Array.isArray(part) || part.length > 0);
}
