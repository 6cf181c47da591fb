// Assigns line item labels by table column, so that a column has one role.
import { getWidth, type Page } from '@relayout/document';
import type { FieldSpec } from '../schema.js';
import type { EntityCandidate } from '../selection/select-value.js';

export interface ItemCell extends EntityCandidate {
  spec: FieldSpec;
  /** The summed probability of this label over the cell's column. It ranks two cells with one label in one row. */
  columnWeight: number;
}

/** Groups with a lower total probability of being a cell are ignored. */
const MIN_CELL_PROBABILITY = 0.01;
/** The weight of a column's mean label distribution against a cell's own, for a long column. */
const COLUMN_WEIGHT = 0.6;

/** A group of words, with one candidate for each item label that it may have. */
type Group = ItemCell[];

const sumProbabilities = (cells: readonly ItemCell[]): number =>
  cells.reduce((sum, { probability }) => sum + probability, 0);
const getBestCell = (group: Group): ItemCell =>
  group.reduce((best, cell) => (cell.probability > best.probability ? cell : best));

/** Clusters groups whose horizontal extents overlap, across pages. */
function clusterColumns(groups: readonly Group[], pages: readonly Page[]): Group[][] {
  const extents = groups
    .map((group) => {
      const [{ box, page }] = group;
      const margin = 0.2 * getWidth(box);
      return { group, left: (box[0] + margin) / pages[page].width, right: (box[2] - margin) / pages[page].width };
    })
    .sort((a, b) => a.left - b.left);
  const columns: Group[][] = [];
  let right = -Infinity;
  for (const extent of extents) {
    if (extent.left > right) columns.push([]);
    columns[columns.length - 1].push(extent.group);
    right = Math.max(right, extent.right);
  }
  return columns;
}

/** Mixes each group's label distribution with its column's, leaving its probability of being a cell unchanged. */
function smoothColumn(column: readonly Group[]): Group[] {
  const byLabel = Map.groupBy(column.flat(), ({ label }) => label);
  const columnTotal = sumProbabilities(column.flat());
  const mixture = (COLUMN_WEIGHT * columnTotal) / (columnTotal + 0.5);
  const roles = [...byLabel.values()].map((cells) => ({ spec: cells[0].spec, columnWeight: sumProbabilities(cells) }));
  return column.map((group) => {
    const [cellProbability, best] = [sumProbabilities(group), getBestCell(group)];
    return roles.map(({ spec, columnWeight }) => {
      const own = group.find(({ label }) => label === spec.label)?.probability ?? 0;
      const probability = (1 - mixture) * own + (mixture * cellProbability * columnWeight) / columnTotal;
      return {
        ...best,
        spec,
        label: spec.label,
        probability,
        score: (probability * best.score) / best.probability,
        columnWeight,
      };
    });
  });
}

/**
 * Returns one cell, under its most probable label, for each group of words whose probability of being a cell is at least
 * `threshold`. Without a threshold, for each group whose most probable label is an item column.
 */
export function assignColumnRoles(
  pages: readonly Page[],
  specs: readonly FieldSpec[],
  candidates: readonly EntityCandidate[],
  threshold?: number,
): ItemCell[] {
  const specByLabel = new Map(specs.map((spec) => [spec.label, spec]));
  const cells = candidates.flatMap((candidate): ItemCell[] => {
    const spec = specByLabel.get(candidate.label);
    return spec ? [{ ...candidate, spec, columnWeight: 0 }] : [];
  });
  const groups = [...Map.groupBy(cells, ({ page, words }) => `${page} ${words[0]}`).values()].filter((group) =>
    threshold === undefined
      ? group.some(({ isMostProbable }) => isMostProbable)
      : sumProbabilities(group) >= Math.max(threshold, MIN_CELL_PROBABILITY),
  );
  // Text cells have ragged widths and can span columns, so only numbers and dates are clustered.
  const { text = [], typed = [] } = Object.groupBy(groups, (group) =>
    getBestCell(group).spec.type === 'text' ? 'text' : 'typed',
  );
  return [...text, ...clusterColumns(typed, pages).flatMap(smoothColumn)].map(getBestCell);
}
