import { InputError } from '@relayout/utils';

/** Inverts `order`, which must be a permutation of the box indices. */
function getRanks(order: readonly number[]): Int32Array {
  const ranks = new Int32Array(order.length).fill(-1);
  order.forEach((box, rank) => {
    if (ranks[box] !== -1) throw new InputError(`order, position ${rank}: box ${box} is repeated or does not exist`);
    ranks[box] = rank;
  });
  return ranks;
}

/** A page's predicted order, and the ground-truth pairs `[i, j]` in which box `j` directly follows box `i`. */
export interface OrderedPage {
  order: readonly number[];
  edges: readonly (readonly [number, number])[];
}

/** The fraction of all ground-truth pairs that are adjacent in the predicted orders, or 1 if there are no pairs. */
export function successorAccuracy(pages: readonly OrderedPage[]): number {
  let adjacentCount = 0;
  let total = 0;
  for (const { order, edges } of pages) {
    const ranks = getRanks(order);
    for (const [i, j] of edges) {
      if (ranks[i] === undefined || ranks[j] === undefined) {
        throw new InputError(`edge [${i}, ${j}]: the order has only ${order.length} boxes`);
      }
      if (ranks[j] === ranks[i] + 1) adjacentCount++;
    }
    total += edges.length;
  }
  return total === 0 ? 1 : adjacentCount / total;
}

/** Kendall's τ of two orders of the same boxes: 1 when they are the same, −1 when one is the other reversed. */
export function kendallTau(order: readonly number[], expected: readonly number[]): number {
  const count = order.length;
  if (count !== expected.length) throw new InputError(`the order has ${count} boxes, expected ${expected.length}`);
  const ranks = getRanks(order);
  getRanks(expected);
  if (count < 2) return 1;
  // A Fenwick tree of the ranks seen so far counts concordant pairs in O(n log n).
  const seen = new Int32Array(count + 1);
  let concordant = 0;
  for (const box of expected) {
    for (let node = ranks[box]; node > 0; node -= node & -node) concordant += seen[node];
    for (let node = ranks[box] + 1; node <= count; node += node & -node) seen[node]++;
  }
  return (4 * concordant) / (count * (count - 1)) - 1;
}
