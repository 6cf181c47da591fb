// Matches predicted line items to gold ones.
import { sumBy } from 'es-toolkit/math';

/** The match keys of each cell of a row. Two cells of a column match if they share a key. */
export type KeyedRow = readonly (readonly string[])[];

/**
 * Greedily pairs rows by their number of matching cells, most first, and returns `[goldIndex, predictedIndex]` pairs.
 * Ties go to the lowest indices. Rows with no matching cell stay unpaired.
 */
export function pairRows(gold: readonly KeyedRow[], predicted: readonly KeyedRow[]): [number, number][] {
  // An inverted index: for each column and key, the unpaired predicted rows that have it, in order.
  const rowsByKey = (gold[0] ?? []).map(() => new Map<string, Set<number>>());
  for (const [c, byKey] of rowsByKey.entries())
    for (const [p, row] of predicted.entries())
      for (const key of row[c]) byKey.getOrInsertComputed(key, () => new Set()).add(p);

  const findFirstMatch = (row: KeyedRow, minMatches: number): number => {
    const columns = row.map((keys, c) => keys.flatMap((key) => rowsByKey[c].get(key) ?? []));
    const countRows = (sets: Set<number>[]): number => sumBy(sets, (set) => set.size);
    // Prefix filtering: a row with `minMatches` matching columns still has one after the `minMatches − 1` least
    // selective are dropped.
    const selectiveColumns = columns.sort((a, b) => countRows(b) - countRows(a)).slice(minMatches - 1);
    let first = Infinity;
    for (const set of selectiveColumns.flat()) {
      for (const p of set) {
        if (p >= first) break;
        if (columns.filter((sets) => sets.some((rows) => rows.has(p))).length >= minMatches) first = p;
      }
    }
    return first;
  };

  const pairs: [number, number][] = [];
  const unpairedGold = new Set(gold.keys());
  for (let minMatches = rowsByKey.length; minMatches > 0; minMatches--) {
    for (const g of unpairedGold) {
      const p = findFirstMatch(gold[g], minMatches);
      if (p === Infinity) continue;
      pairs.push([g, p]);
      unpairedGold.delete(g);
      for (const [c, byKey] of rowsByKey.entries()) for (const key of predicted[p][c]) byKey.get(key)?.delete(p);
    }
  }
  return pairs;
}
