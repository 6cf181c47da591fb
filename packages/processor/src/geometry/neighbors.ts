// Finds the boxes adjacent to each box, with a constant number of comparisons per box.
import type { Box } from '@relayout/document';
import { type FeatureWriter, getCenter, getGap, getOverlapRatio, signedLog1p } from './features.js';

/** Each box is compared with this many boxes above it and as many below, which covers all of most forms. */
const SEARCH_RADIUS = 160;
/** The distance, in word heights, that is encoded for a missing neighbor. */
const MISSING_NEIGHBOR_DISTANCE = 40;

/** The number of values that `writeAdjacencyFeatures` writes. */
export const ADJACENCY_FEATURE_COUNT = 16;

/** The indices of the nearest box to the left, to the right, above and below, or −1 where there is none. */
export type AdjacentBoxes = number[];

/** Returns the indices of `boxes`, sorted by vertical center. */
export function sortTopToBottom(boxes: readonly Box[]): Int32Array {
  return Int32Array.from(boxes.keys()).sort((a, b) => getCenter(boxes[a], 1) - getCenter(boxes[b], 1) || a - b);
}

/** Returns, for each box, the indices of the boxes to compare it with, including its own. */
export function findNeighborCandidates(boxes: readonly Box[]): Int32Array[] {
  const order = sortTopToBottom(boxes);
  const candidates = new Array<Int32Array>(boxes.length);
  for (const [rank, index] of order.entries())
    candidates[index] = order.subarray(Math.max(0, rank - SEARCH_RADIUS), rank + SEARCH_RADIUS + 1);
  return candidates;
}

export function findAdjacentBoxes(boxes: readonly Box[]): AdjacentBoxes[] {
  return findNeighborCandidates(boxes).map((candidates, i) => {
    const a = boxes[i];
    const adjacent = [-1, -1, -1, -1];
    const minGaps = [Infinity, Infinity, Infinity, Infinity];
    for (const j of candidates) {
      const b = boxes[j];
      const axis = getGap(a, b, 1) < 0 && getOverlapRatio(a, b, 1) > 0.4 ? 0 : 1;
      if (j === i || (axis === 1 && getGap(a, b, 0) >= 0)) continue;
      const side = 2 * axis + Number(getCenter(b, axis) > getCenter(a, axis));
      if (getGap(a, b, axis) >= minGaps[side]) continue;
      minGaps[side] = getGap(a, b, axis);
      adjacent[side] = j;
    }
    return adjacent;
  });
}

/** Writes the distance to, and the alignment with, the adjacent box on each side of `box`. */
export function writeAdjacencyFeatures(
  writer: FeatureWriter,
  box: Box,
  adjacent: AdjacentBoxes,
  boxes: readonly Box[],
): void {
  for (const [side, index] of adjacent.entries()) {
    const [axis, crossAxis] = side < 2 ? [0, 1] : [1, 0];
    const other = boxes[index];
    writer.write(!other);
    writer.write(signedLog1p(other ? getGap(box, other, axis) : MISSING_NEIGHBOR_DISTANCE) - 1);
    writer.write(other ? signedLog1p(other[crossAxis] - box[crossAxis]) : 0);
    writer.write(other ? signedLog1p(other[crossAxis + 2] - box[crossAxis + 2]) : 0);
  }
}
