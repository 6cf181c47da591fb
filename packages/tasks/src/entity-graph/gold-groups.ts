// Converts a page's gold entities to a partition of its words.
import { OTHER } from '@relayout/document';
import { getCenter, getHeight, type PreparedPage, type WordGeometry } from '@relayout/processor';
import { meanBy, minBy } from 'es-toolkit';

/** A word joins a row if their vertical centers differ by less than this fraction of its height. */
const ROW_TOLERANCE = 0.6;

export interface GoldGroup {
  /** The entity's id, or undefined for a group of unlabeled words. */
  id?: number;
  label: string;
  /** Word indices, in chain order. */
  words: number[];
}

/** Sorts a group's words by the group's own rows, independently of the page's reading order. */
function sortByRows(words: readonly number[], geometry: readonly WordGeometry[]): number[] {
  const getX = (word: number): number => getCenter(geometry[word].box, 0);
  const getY = (word: number): number => getCenter(geometry[word].box, 1);
  const rows: number[][] = [];
  for (const word of words.toSorted((a, b) => getX(a) - getX(b))) {
    const getDistance = (row: number[]): number => Math.abs(getY(row[row.length - 1]) - getY(word));
    const nearestRow = minBy(rows, getDistance);
    const maxDistance = ROW_TOLERANCE * Math.max(1, getHeight(geometry[word].box));
    if (nearestRow && getDistance(nearestRow) < maxDistance) nearestRow.push(word);
    else rows.push([word]);
  }
  return rows.sort((a, b) => meanBy(a, getY) - meanBy(b, getY)).flat();
}

/**
 * Assigns every word to one group, and sorts the groups by first word. A word in several entities is assigned to the
 * first. Consecutive unlabeled words of a line form a group labeled `other`.
 */
export function getGoldGroups({ entities, geometry = [] }: PreparedPage): GoldGroup[] {
  const unassigned = new Set(geometry.keys());
  const groups: GoldGroup[] = [];
  for (const { id, label, words } of entities) {
    const ownWords = words.filter((word) => unassigned.delete(word));
    if (ownWords.length > 0) groups.push({ id, label, words: sortByRows(ownWords, geometry) });
  }
  let previous: WordGeometry | undefined;
  for (const word of [...unassigned].sort((a, b) => geometry[a].rank - geometry[b].rank)) {
    const { line, rank } = geometry[word];
    if (previous?.line === line && previous.rank === rank - 1) groups[groups.length - 1].words.push(word);
    else groups.push({ label: OTHER, words: [word] });
    previous = geometry[word];
  }
  return groups.sort((a, b) => a.words[0] - b.words[0]);
}
