// Decodes line items from entity candidates, using the table's columns and rows.
import { type Box, getHeight, makeEntity, mergeBoxes, type Page } from '@relayout/document';
import type { FieldSpec } from '../schema.js';
import type { EntityCandidate } from '../selection/select-value.js';
import { assignColumnRoles, type ItemCell } from './columns.js';
import { areOnSameLine, groupRows, type RowCosts } from './rows.js';

/** One line of a cell, with its box deskewed. */
interface CellLine extends ItemCell {
  cell: ItemCell;
}

/** Costs in line heights, as in `groupRows`. */
const COSTS = {
  /** Two text cells that the model is certain are separate, in one row. */
  mergeCells: 4,
  /** A row boundary inside a wrapped cell, or between cells on one line. */
  splitCell: 5,
  splitLine: 2,
  /** A row that lacks a column that nearly every row has. */
  missingColumn: 2,
};

/** Estimates the slope of a page's text from pairs of consecutive words on a line. */
function estimateSlope({ words }: Page): number {
  const slopes = words.slice(1).flatMap(({ box }, index) => {
    const previous = words[index].box;
    const run = box[0] + box[2] - previous[0] - previous[2];
    const isPair = run > 4 * getHeight(box) && areOnSameLine(box, previous);
    return isPair ? (box[1] + box[3] - previous[1] - previous[3]) / run : [];
  });
  return slopes.length < 8 ? 0 : slopes.sort((a, b) => a - b)[slopes.length >> 1];
}

function splitIntoLines(cell: ItemCell, page: Page, slope: number): CellLine[] {
  const getBox = (word: number): Box => {
    const [x0, y0, x1, y1] = page.words[word].box;
    const shift = (slope * (x0 + x1)) / 2;
    return [x0, y0 - shift, x1, y1 - shift];
  };
  const lines: number[][] = [];
  for (const [index, word] of cell.words.entries()) {
    const wraps = index > 0 && cell.spec.type === 'text' && getBox(word)[0] < getBox(cell.words[index - 1])[0];
    if (index === 0 || wraps) lines.push([]);
    lines[lines.length - 1].push(word);
  }
  return lines.map((words) => ({ ...cell, cell, words, box: mergeBoxes(words.map(getBox)) }));
}

function createRowCosts(cells: readonly ItemCell[]): RowCosts<CellLine> {
  const counts = [...Map.groupBy(cells, ({ label }) => label)].map(([label, { length }]) => ({ label, length }));
  const maxCount = Math.max(...counts.map(({ length }) => length));
  const requiredLabels = counts.filter(({ length }) => length >= 0.5 * maxCount).map(({ label }) => label);
  return {
    getRepeatCost(upper, lower) {
      if (upper.cell === lower.cell) return -1;
      if (areOnSameLine(upper.box, lower.box)) return 0;
      if (upper.spec.type !== 'text') return Infinity;
      return COSTS.mergeCells * Math.min(upper.score, lower.score);
    },
    getRowCost: (labels) =>
      (COSTS.missingColumn * requiredLabels.filter((label) => !labels.has(label)).length) / requiredLabels.length,
    getCutCosts(lines) {
      const lastIndices = new Map(lines.map(({ cell }, index) => [cell, index]));
      let openUntil = -1;
      return lines.map((line, index) => {
        const previous = lines[index - 1];
        const splitsLine = previous?.page === line.page && areOnSameLine(previous.box, line.box);
        const cost = (index <= openUntil ? COSTS.splitCell : 0) + (splitsLine ? COSTS.splitLine : 0);
        openUntil = Math.max(openUntil, lastIndices.get(line.cell) ?? -1);
        return cost;
      });
    },
  };
}

/** Reduces the lines with one label in one row to one cell: text is concatenated, and of numbers the best column's is kept. */
function mergeLines(lines: readonly CellLine[], page: Page): ItemCell {
  if (lines[0].spec.type !== 'text')
    return lines.reduce((best, line) =>
      line.columnWeight * line.probability > best.columnWeight * best.probability ? line : best,
    ).cell;
  const ordered = lines.toSorted((a, b) => (areOnSameLine(a.box, b.box) ? a.box[0] - b.box[0] : a.box[1] - b.box[1]));
  const { cell } = ordered[0];
  return { ...cell, ...makeEntity(page, { ...cell, words: ordered.flatMap(({ words }) => words) }) };
}

/** Returns the line items as rows of cells, in the order of `specs`. See `assignColumnRoles` for `threshold`. */
export function decodeItemRows(
  pages: readonly Page[],
  specs: readonly FieldSpec[],
  candidates: readonly EntityCandidate[],
  threshold?: number,
): ItemCell[][] {
  const cells = assignColumnRoles(pages, specs, candidates, threshold);
  const slopes = new Map<Page, number>();
  const lines = cells.flatMap((cell) =>
    splitIntoLines(cell, pages[cell.page], slopes.getOrInsertComputed(pages[cell.page], estimateSlope)),
  );
  return groupRows(lines, createRowCosts(cells)).map((row) => {
    const byLabel = Map.groupBy(row, ({ label }) => label);
    return specs.flatMap(({ label }) => {
      const labelLines = byLabel.get(label);
      return labelLines ? mergeLines(labelLines, pages[row[0].page]) : [];
    });
  });
}
