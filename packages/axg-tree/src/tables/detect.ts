// Table detection and structure recognition, as a stage on top of the gap tree's lines.
import { getInputIndices, height, type Item, type Rect, width } from '../item.js';
import { quantile, sample } from '../statistics.js';
import { buildBodyCells } from './body.js';
import { type GridCell, resolveOverlaps } from './cells.js';
import { assignColumns } from './columns.js';
import { buildHeaderCells, countHeaderLines } from './header.js';
import type { PhraseLine } from './lines.js';
import { splitIntoPanels } from './panels.js';
import { createPhrases, estimateWordSpace, type Phrase, type TableContext } from './phrases.js';
import { findRegions } from './regions.js';
import { RuleIndex } from './rules.js';
import { TableCandidate } from './validation.js';

/** Text this many times as tall as the page's usual text, such as a watermark or a rotated label, is never in a table. */
const MAX_TEXT_HEIGHT = 2.5;
/** If the upper quartile of the heights exceeds the lower by this factor, the boxes are blocks, not words or lines. */
const MAX_HEIGHT_SPREAD = 2;
/** A ruling line that is typed with characters. */
const TYPED_RULE = /^[-_=─—+| ]{6,}$/;

export interface DetectedTable {
  /** In row-major order. */
  cells: GridCell[];
  headerRowCount: number;
}

function buildTable(region: readonly PhraseLine[], context: TableContext): DetectedTable | undefined {
  // Column assignment replaces phrases, and a rejected region's lines can be part of another.
  const lines = region.map((line) => ({ ...line }));
  const columns = assignColumns(lines, context);
  if (columns.length < 2) return undefined;
  const headerLineCount = countHeaderLines(lines, columns);
  const header = headerLineCount > 0 ? buildHeaderCells(lines.slice(0, headerLineCount), columns, context) : [];
  let headerRowCount = header.reduce((count, cell) => Math.max(count, cell.lastRow + 1), 0);
  const body = buildBodyCells(lines.slice(Math.max(0, headerLineCount)), columns, context);
  for (const cell of body) {
    cell.firstRow += headerRowCount;
    cell.lastRow += headerRowCount;
  }
  const cells = resolveOverlaps(header.concat(body));
  // In a table of text the first row is the header, unless it is a key with its value.
  if (
    headerLineCount < 0 &&
    cells[1]?.firstRow === 0 &&
    !(columns.length === 2 && context.getText && cells[1].phrases[0].isValue) &&
    !cells[0].phrases[0].text.endsWith(':')
  )
    headerRowCount = 1;
  return new TableCandidate(cells, columns, context).isTable() ? { cells, headerRowCount } : undefined;
}

/** Finds the tables among `lines`, the gap tree's leaves. `items` are its input boxes sorted by y, and `words` the same by input index. */
export function detectTables(
  lines: readonly Item[],
  items: readonly Item[],
  words: Item[],
  rules: readonly Rect[],
  getText: TableContext['getText'],
): DetectedTable[] {
  if (items.length < 4) return [];
  const heights = sample(items, 101).map(height);
  // The upper quartile, since small print can have most of a page's words.
  const textHeight = quantile(heights, 0.75);
  if (!getText && quantile(heights, 0.75) > MAX_HEIGHT_SPREAD * quantile(heights, 0.25)) return [];
  const ranks = new Int32Array(items.length);
  getInputIndices(lines).forEach((index, rank) => {
    ranks[index] = rank;
  });
  const context = {
    words,
    getText,
    ranks,
    rules: new RuleIndex(rules, textHeight),
    wordSpace: estimateWordSpace(lines, words),
  };
  const isCandidate = (phrase: Phrase): boolean =>
    height(phrase) < MAX_TEXT_HEIGHT * textHeight &&
    !(phrase.text.length > 2 && width(phrase) < 0.7 * height(phrase)) &&
    !TYPED_RULE.test(phrase.text);
  const phrases = createPhrases(lines, context).filter(isCandidate);
  const tables: DetectedTable[] = [];
  for (const panel of phrases.length > 0 ? splitIntoPanels(phrases, context) : []) {
    findRegions(panel, context, (region) => {
      const table = buildTable(region, context);
      if (table) tables.push(table);
      return !!table;
    });
  }
  return tables;
}
