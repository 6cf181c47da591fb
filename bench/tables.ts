// Usage: tsx bench/tables.ts structure ICDAR.jsonl.gz | line-items INVOICES
// structure: ICDAR 2013 adjacency F1, averaged over documents. Each line of the file is a Document with gold `tables`.
// line-items: the ratio of line items whose description and amount are in one table row. INVOICES has truth.json, which
// maps each file's relative path to its `items`. Only PDFs with a text layer count.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import type { Page, TableCell } from '@relayout/document';
import { orderDocument } from '@relayout/layout';
import { readDocument } from '@relayout/readers';

type ScoredCell = Omit<TableCell, 'isHeader' | 'words'>;
/** Row and column ranges are inclusive. */
type GoldCell = { rows: [number, number]; columns: [number, number]; text: string };
type GoldItem = { description?: string; amount?: number | null };

const normalizeText = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
const formatMean = (values: number[]): string =>
  ((100 * values.reduce((sum, value) => sum + value)) / values.length).toFixed(1);

/** Each non-empty cell paired with its nearest non-empty neighbors to the right and below (Göbel et al., 2012). */
function listAdjacencies(allCells: ScoredCell[]): string[] {
  const cells = allCells.filter(({ text }) => normalizeText(text) !== '');
  const listOnAxis = (axis: 'row' | 'column', cross: 'row' | 'column'): string[] =>
    cells.flatMap((cell) => {
      const overlaps = (other: ScoredCell): boolean =>
        other[cross] < cell[cross] + cell[`${cross}Span`] && cell[cross] < other[cross] + other[`${cross}Span`];
      const byPosition = Map.groupBy(
        cells.filter((other) => other[axis] > cell[axis] && overlaps(other)),
        (other) => other[axis],
      );
      const nearest = byPosition.get(Math.min(...byPosition.keys())) ?? [];
      return nearest.map((other) => [axis, normalizeText(cell.text), normalizeText(other.text)].join());
    });
  return [...listOnAxis('row', 'column'), ...listOnAxis('column', 'row')];
}

function scoreStructure(path: string): void {
  const convertCell = ({ rows, columns, text }: GoldCell): ScoredCell => ({
    row: rows[0],
    rowSpan: rows[1] - rows[0] + 1,
    column: columns[0],
    columnSpan: columns[1] - columns[0] + 1,
    text,
  });
  const scores = gunzipSync(readFileSync(path))
    .toString()
    .trim()
    .split('\n')
    .map((line) => {
      const gold: { pages: Page[]; tables: { cells: GoldCell[] }[] } = JSON.parse(line);
      const expected = gold.tables.flatMap(({ cells }) => listAdjacencies(cells.map(convertCell)));
      const { tables = [] } = orderDocument({
        pages: gold.pages.map(({ width, height, words }) => ({ width, height, words })),
      });
      const predicted = tables.flatMap(({ cells }) => listAdjacencies(cells));
      const remaining = Map.groupBy(expected, String);
      return (2 * predicted.filter((pair) => remaining.get(pair)?.pop()).length) / (expected.length + predicted.length);
    });
  const [even, odd] = [0, 1].map((parity) => formatMean(scores.filter((_, i) => i % 2 === parity)));
  console.log(`adjacency F1: ${formatMean(scores)}; even documents ${even}; odd documents ${odd}`);
}

function hasAmount(text: string, amount: number): boolean {
  const getSignificantDigits = (value: string): string => value.replace(/\D/g, '').replace(/^0+|0+$/g, '');
  return [text, ...text.split(' ')].some(
    (part) => /\d/.test(part) && getSignificantDigits(part) === getSignificantDigits(amount.toFixed(3)),
  );
}

async function scoreLineItems(directory: string): Promise<void> {
  const gold: Record<string, { items?: GoldItem[] }> = JSON.parse(readFileSync(join(directory, 'truth.json'), 'utf8'));
  const results: number[] = [];
  for (const [file, { items = [] }] of Object.entries(gold)) {
    if (!file.endsWith('.pdf') || items.length === 0) continue;
    const document = await readDocument(join(directory, file));
    if (document.pages.every(({ words }) => words.length === 0 || words[0].confidence !== undefined)) continue;
    const rows = (orderDocument(document).tables ?? []).flatMap(({ cells }) => [
      ...Map.groupBy(cells, ({ row }) => row).values(),
    ]);
    for (const { description, amount } of items) {
      if (!description || amount == null) continue;
      const index = rows.findIndex((row) =>
        row.some(
          (cell) =>
            normalizeText(cell.text).includes(normalizeText(description)) &&
            row.some((other) => other !== cell && hasAmount(other.text, amount)),
        ),
      );
      if (index >= 0) rows.splice(index, 1);
      else console.error(`${file}: no row has "${description}" and ${amount}`);
      results.push(Number(index >= 0));
    }
  }
  console.log(`line items in one row: ${formatMean(results)}% of ${results.length}`);
}

const [mode, path] = process.argv.slice(2);
if (mode === 'structure') scoreStructure(path);
else if (mode === 'line-items') await scoreLineItems(path);
else throw new Error(`expected structure or line-items, got ${mode}`);
