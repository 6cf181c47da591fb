// Segments the cells of a table into rows.
import { type Box, type Entity, getHeight, getVerticalOverlap } from '@relayout/document';

/** The cost of starting a row. All costs are in line heights of vertical space inside a row. */
const NEW_ROW_COST = 3;
/** No row has more cells, counting each line of a wrapped cell. */
const MAX_ROW_CELLS = 200;

/** Extra costs for `groupRows`. By default a label occurs at most once in a row, and nothing else costs anything. */
export interface RowCosts<Cell> {
  /** Of putting `upper` into a row whose next cell with the same label is `lower`. */
  getRepeatCost?(upper: Cell, lower: Cell): number;
  /** Of a row that has only these labels. */
  getRowCost?(labels: ReadonlyMap<string, Cell>): number;
  /** Of starting a row at each of the `cells`, which are sorted from top to bottom. */
  getCutCosts?(cells: readonly Cell[]): ArrayLike<number>;
}

const getCenterY = ({ box }: Entity): number => (box[1] + box[3]) / 2;

export function areOnSameLine(a: Readonly<Box>, b: Readonly<Box>): boolean {
  return getVerticalOverlap(a, b) > 0.55 * Math.min(getHeight(a), getHeight(b));
}

/**
 * Sorts `entities` from top to bottom and cuts them into rows by dynamic programming: as few rows as possible, cut at the
 * widest gaps. An item can take several lines, with its numbers on any of them. A row stays within a page.
 */
export function groupRows<Cell extends Entity>(
  entities: readonly Cell[],
  { getRepeatCost = () => Infinity, getRowCost, getCutCosts }: RowCosts<Cell> = {},
): Cell[][] {
  const cells = entities.toSorted((a, b) => a.page - b.page || getCenterY(a) - getCenterY(b));
  const lineHeight = cells.map(({ box }) => getHeight(box)).sort((a, b) => a - b)[cells.length >> 2] || 1;
  const cutCosts = getCutCosts?.(cells);
  // For the first `end` cells: the minimum cost, and the index at which their last row starts.
  const costs = [0];
  const starts = [0];
  for (let end = 1; end <= cells.length; end++) {
    const cellByLabel = new Map<string, Cell>();
    const { page } = cells[end - 1];
    let innerCost = 0;
    let top: number | undefined;
    costs[end] = Infinity;
    for (let start = end - 1; cells[start]?.page === page && end - start <= MAX_ROW_CELLS; start--) {
      const cell = cells[start];
      const lower = cellByLabel.get(cell.label);
      if (lower) innerCost += getRepeatCost(cell, lower);
      if (innerCost === Infinity) break;
      cellByLabel.set(cell.label, cell);
      if (top !== undefined) innerCost += Math.max(0, 1 + (top - cell.box[3]) / lineHeight);
      top = Math.min(cell.box[1], top ?? Infinity);
      const cost =
        costs[start] + NEW_ROW_COST + innerCost + (cutCosts?.[start] ?? 0) + (getRowCost?.(cellByLabel) ?? 0);
      if (cost < costs[end]) [costs[end], starts[end]] = [cost, start];
    }
  }
  const rows: Cell[][] = [];
  for (let end = cells.length; end > 0; end = starts[end]) rows.push(cells.slice(starts[end], end));
  return rows.reverse();
}
