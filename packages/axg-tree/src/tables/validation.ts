// Tells tables from other aligned text: lists, columns of prose, addresses side by side and chart labels.
import { height, width } from '../item.js';
import { median, quantile } from '../statistics.js';
import type { GridCell } from './cells.js';
import type { Column } from './columns.js';
import { isAligned } from './lines.js';
import { continuesSentence, type Phrase, type TableContext } from './phrases.js';

/** A list marker: a symbol, or a short number or letter with optional punctuation. */
const LIST_MARKER = /^(?:[^\p{L}\p{N}]{1,3}|[([]?(?:[\d.]{1,8}|\p{L}|[ivx]{2,5})[.)\]]?)$/iu;
const TICK_LABEL = /^[-−\p{Sc}]*\d[\d.,]*%?$/u;
/** Columns of prose are separated by less than this ratio of their width. */
const MAX_GUTTER_RATIO = 0.2;
/** Tolerances in text heights: for any table, and for one that is accepted on its geometry alone. */
const LOOSE_ALIGNMENT = 0.4;
const EXACT_ALIGNMENT = 0.02;

/** The fraction of `list` that satisfies `predicate`; NaN for an empty list. */
const getRatio = <T>(list: readonly T[], predicate: (element: T, index: number) => unknown): number =>
  list.filter(predicate).length / list.length;

const isValueCell = ({ phrases }: GridCell): boolean => phrases.length === 1 && phrases[0].isValue;

/** Whether the cells hold the tick labels of a chart's y axis: numbers that descend in equal steps. */
function isChartAxis(cells: readonly GridCell[]): boolean {
  const values = cells
    .flatMap(({ phrases }) =>
      phrases.flatMap(({ text }) => text.split(' ').find((word) => TICK_LABEL.test(word)) ?? []),
    )
    .map((label) => Number.parseFloat(label.replace('−', '-').replace(/[^\d.-]/g, '')));
  const steps = values.slice(1).map((value, i) => values[i] - value);
  const step = steps.length > 2 ? median(steps.slice()) : 0;
  const areYears = step === 1 && values[0] > 1900;
  return step > 0 && !areYears && getRatio(steps, (other) => Math.abs(other - step) < step / 100) >= 0.7;
}

function isProseColumn(cells: readonly GridCell[]): boolean {
  const phrases = cells.flatMap((cell) => cell.phrases);
  const isLong = (phrase: Phrase): boolean => width(phrase) > 9 * height(phrase) || phrase.words.length > 3;
  return getRatio(phrases, isLong) > 0.55 && getRatio(phrases, continuesSentence) > 0.3;
}

/** Whether nearly all cells below the first have digits, or nearly none. The lines of an address are mixed. */
function isUniformColumn(cells: readonly GridCell[]): boolean {
  const digitRatio = getRatio(cells.slice(1), ({ phrases }) => phrases.some(({ text }) => /\p{N}/u.test(text)));
  return cells.length > 2 && Math.abs(digitRatio - 0.5) > 0.3;
}

/** A region with its structure, before it is accepted as a table. */
export class TableCandidate {
  private readonly rowCount: number;
  /** The rows that have several cells. */
  private readonly fullRows: GridCell[][];
  private readonly cellsByColumn: GridCell[][];
  /** The fraction of the full rows' grid positions that have a cell. */
  private readonly density: number;
  /** The number of columns, other than the first, that mostly hold values. */
  private readonly valueColumnCount: number;

  /** `cells` are in row-major order. */
  constructor(
    private readonly cells: readonly GridCell[],
    private readonly columns: readonly Column[],
    private readonly context: TableContext,
  ) {
    const rows = [...Map.groupBy(cells, (cell) => cell.firstRow).values()];
    this.rowCount = rows.length;
    this.fullRows = rows.filter((row) => row.length > 1);
    this.cellsByColumn = [...Map.groupBy(cells, (cell) => cell.firstColumn).values()];
    this.density = this.fullRows.flat().length / (this.fullRows.length * columns.length);
    const minCount = Math.min(2, this.fullRows.length - 1);
    this.valueColumnCount = this.cellsByColumn.filter(
      (column) =>
        column[0].firstColumn > 0 && column.filter(isValueCell).length >= Math.max(column.length / 2, minCount),
    ).length;
  }

  isTable(): boolean {
    if (this.fullRows.length < 2) return false;
    if (this.isRuledGrid()) return true;
    const isDenseWithValues = this.valueColumnCount > 1 && this.density > 0.8;
    if (this.density < 0.3 || this.getAlignedRatio(LOOSE_ALIGNMENT) < (isDenseWithValues ? 0.3 : 0.65)) return false;
    if (this.isChart() || this.isList()) return false;
    return this.context.getText ? this.isTableByText() : this.isTableByGeometry();
  }

  private isRuledGrid(): boolean {
    const { rules } = this.context;
    const starts = this.fullRows.map((row) => row.slice(0, 2).map((cell) => cell.phrases[0]));
    const hasRuleAbove = ([left, right]: Phrase[], i: number): unknown =>
      rules.findBetweenRows(starts[i][0], left, left.x0, right.x1);
    return (
      getRatio(starts, ([left, right]) => rules.findBetweenColumns(left, right)) > 0.7 &&
      getRatio(starts.slice(1), hasRuleAbove) > 0.7
    );
  }

  /** The fraction of cells that are aligned with a nearby one in their column. Headings often are not, and do not count. */
  private getAlignedRatio(tolerance: number): number {
    const results = this.cellsByColumn.flatMap((column) =>
      column.flatMap((cell, i) => {
        const isMatch = (other: GridCell): boolean =>
          other !== cell && isAligned(cell, other, tolerance * height(cell.phrases[0]));
        return cell.firstRow === 0 ? [] : column.slice(Math.max(0, i - 2), i + 3).some(isMatch);
      }),
    );
    return getRatio(results, Boolean);
  }

  private isChart(): boolean {
    const axisCount = this.cellsByColumn.filter(isChartAxis).length;
    const isSparse = this.cells.length < 0.75 * this.rowCount * this.columns.length;
    return axisCount > 0 && (axisCount === this.cellsByColumn.length || isSparse);
  }

  private isList(): boolean {
    const startsWithMarker = ([{ phrases }]: GridCell[]): boolean =>
      this.context.getText ? LIST_MARKER.test(phrases[0].text) : width(phrases[0]) < 1.5 * height(phrases[0]);
    return this.columns.length === 2 && this.valueColumnCount === 0 && getRatio(this.fullRows, startsWithMarker) > 0.7;
  }

  /** Whether most gaps between cells are as narrow, relative to the cells, as a gutter or a river in prose. */
  private hasOnlyGutters(): boolean {
    const isNarrow = (left: GridCell, right: GridCell): boolean =>
      right.x0 - left.x1 <
      Math.max(MAX_GUTTER_RATIO * Math.min(width(left), width(right)), 0.8 * height(right.phrases[0]));
    return getRatio(this.fullRows, (row) => row.slice(1).every((cell, i) => isNarrow(row[i], cell))) > 0.5;
  }

  /** The position of the phrase's first word in the gap tree's order. */
  private getRank(phrase: Phrase): number {
    return this.context.ranks[phrase.words[0].source as number];
  }

  private isTableByText(): boolean {
    const { fullRows, columns, cellsByColumn } = this;
    if (this.valueColumnCount > 0) return fullRows.length > 2 || columns.length > 2;
    if (fullRows.length < 3 || cellsByColumn.every(isProseColumn)) return false;
    if (columns.length < 4 && this.hasOnlyGutters() && cellsByColumn.some(isProseColumn)) return false;
    // Side-by-side blocks of "key: value" lines are read one after the other.
    if (
      cellsByColumn.every((column) => getRatio(column, ({ phrases }) => /\p{L}:(?: |$)/u.test(phrases[0].text)) > 0.4)
    )
      return false;
    // The gap tree's networks have learned which layouts are read across.
    const followsRow = (row: GridCell[], i: number): boolean =>
      this.getRank(row[0].phrases[0]) > this.getRank(fullRows[i][fullRows[i].length - 1].phrases[0]);
    if (getRatio(fullRows.slice(1), followsRow) > 0.5) return true;
    const isLarge = fullRows.length > 7 || (columns.length > 3 && fullRows.length > 4);
    return this.density > 0.75 && (isLarge || getRatio(cellsByColumn, isUniformColumn) > 0.6);
  }

  /** Without text, the gap tree's order is overridden only for a table that is typeset exactly. */
  private isTableByGeometry(): boolean {
    const phrases = this.cells.flatMap((cell) => cell.phrases);
    const heights = phrases.map(height);
    if (this.fullRows.length < 3 || quantile(heights, 0.9) > 1.6 * quantile(heights, 0.1)) return false;
    if (this.columns.length < 4 && this.hasOnlyGutters()) return false;
    const keepsOrder = phrases
      .slice(1)
      .every((phrase, i) => this.getRank(phrase) === this.getRank(phrases[i]) + phrases[i].words.length);
    const isWide = (column: GridCell[]): boolean =>
      median(column.map((cell) => width(cell) / height(cell.phrases[0]))) > 12;
    return (
      keepsOrder ||
      (this.fullRows.length > 3 &&
        this.density > 0.5 &&
        this.getAlignedRatio(EXACT_ALIGNMENT) > 0.8 &&
        !this.cellsByColumn.every(isWide))
    );
  }
}
