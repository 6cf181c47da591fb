// Groups consecutive rows of the gap tree that share columns. This is the table structure when `detectTables` is false.
// Trained models take it as an input feature, so its output must not change.
import { getBounds, height, type Item, type Rect } from '../item.js';
import { getLeaves, type Tree } from './tree.js';

/** Parts side by side with more lines than this are columns of text, not cells. */
const MAX_CELL_LINES = 4;
/** Rows further apart than this many line heights belong to different tables. */
const MAX_ROW_GAP = 3;
/** No printed table is wider; the limit keeps the search linear. */
const MAX_COLUMNS = 100;

/** Rows of cells, each cell a list of lines, and the areas of the columns that they make. */
export interface AlignedRows {
  rows: Item[][][];
  columns: Rect[];
}

/** The cells of a part that could be a table's row; none if it could not. */
function getCells(part: Tree): Item[][] {
  const cells = 'parts' in part ? part.parts.map((cell) => getLeaves(cell)) : [[part]];
  return cells.length <= MAX_COLUMNS && cells.every((cell) => cell.length <= MAX_CELL_LINES) ? cells : [];
}

function mergeColumns(areas: Rect[]): Rect[] {
  const columns: Rect[] = [];
  for (const area of areas.sort((a, b) => a.x0 - b.x0)) {
    const last = columns.at(-1);
    if (last && area.x0 < last.x1) columns[columns.length - 1] = getBounds([last, area]);
    else columns.push(area);
  }
  return columns;
}

/** The longest table that begins at `parts[from]`, if there is one. */
function findAlignedRows(parts: readonly Tree[], from: number): AlignedRows | undefined {
  const rows = [getCells(parts[from])];
  let columns = mergeColumns(rows[0].map(getBounds));
  if (columns.length < 2) return undefined;
  for (let i = from + 1; i < parts.length; i++) {
    const cells = getCells(parts[i]);
    if (cells.length === 0) break;
    // A row with one cell belongs only if the table goes on after it.
    if (cells.length === 1 && (i + 1 === parts.length || getCells(parts[i + 1]).length < 2)) break;
    const merged = mergeColumns([...columns, ...cells.map(getBounds)]);
    const sharesColumns = merged.length <= columns.length + cells.length - Math.min(2, cells.length);
    const isNear = cells[0][0].y0 - getBounds(columns).y1 < MAX_ROW_GAP * height(cells[0][0]);
    if (!sharesColumns || !isNear || merged.length < columns.length || merged.length > MAX_COLUMNS) break;
    rows.push(cells);
    columns = merged;
  }
  if (rows[rows.length - 1].length === 1) rows.pop();
  return rows.length > 1 ? { rows, columns } : undefined;
}

/** Splits the tree into groups of aligned rows and the runs of lines between them, in its own order. */
export function groupAlignedRows(tree: Tree, result: (AlignedRows | Item[])[] = []): (AlignedRows | Item[])[] {
  if (!('parts' in tree)) {
    const last = result.at(-1);
    if (Array.isArray(last)) last.push(tree);
    else result.push([tree]);
    return result;
  }
  for (let i = 0; i < tree.parts.length;) {
    const group = tree.axis === 'y' ? findAlignedRows(tree.parts, i) : undefined;
    if (group) result.push(group);
    else groupAlignedRows(tree.parts[i], result);
    i += group?.rows.length ?? 1;
  }
  return result;
}
