import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import type { RawOcrPage, Span } from '../raw-ocr-page.js';
import { isEmptyRow, unquote } from './csv.js';
import { type JsonFormat, readEachPart } from './json-format.js';

const COLUMNS = [
  'level',
  'pageNum',
  'blockNum',
  'parNum',
  'lineNum',
  'wordNum',
  'left',
  'top',
  'width',
  'height',
  'conf',
  'text',
] as const;
type Column = (typeof COLUMNS)[number];
const PAGE_LEVEL = 1;
const WORD_LEVEL = 5;

/** The header, or a first row of Tesseract's own. pandas saves the same table with commas. */
export const TESSERACT_START = /^\s*(?:(?:.*[\t,;])?[ "]*page[_ ]?num[ "]*([\t,;])|[1-5](\t)(?:-?\d+\t){9}-?\d)/i;

export function readTesseractTable(rows: readonly string[], source: string): RawOcrPage[] {
  const first = rows.findIndex((row) => row.trim() !== '');
  const [, separator = '\t', isHeaderless] = TESSERACT_START.exec(rows[first]) ?? [];
  const splitCells = (row: string): string[] => {
    // Tesseract quotes nothing, so a cell is unquoted only if another program has evidently quoted it.
    if (separator === '\t')
      return row.split('\t').map((cell) => (row.startsWith('"') || cell.includes('""') ? unquote(cell) : cell));
    const cells = new RegExp(`${separator}(?:("(?:[^"]|"")*")(?=${separator}|$)|([^${separator}]*))`, 'g');
    return Array.from(`${separator}${row}`.matchAll(cells), ([, quoted, plain]) => plain ?? unquote(quoted));
  };
  const normalizeName = (name: string): string => name.replace(/["_\s]/g, '').toLowerCase();
  const header = (isHeaderless ? COLUMNS : splitCells(rows[first])).map(normalizeName);
  const columnIndices = new Map(COLUMNS.map((name) => [name, header.indexOf(normalizeName(name))]));
  const missing = COLUMNS.find((name) => columnIndices.get(name) === -1 && name !== 'wordNum');
  if (missing)
    throw new InputError(`${source}: line ${first + 1}: the header has no column "${missing.replace('Num', '_num')}"`);

  const table = new TableReader();
  for (let r = isHeaderless ? first : first + 1; r < rows.length; r++) {
    // Concatenated tables repeat their header.
    if (isEmptyRow(rows[r]) || (!isHeaderless && rows[r] === rows[first])) continue;
    const cells = splitCells(rows[r]);
    const location = `${source}: line ${r + 1}`;
    if (cells.slice(header.length).some((cell) => cell.trim() !== '')) {
      throw new InputError(`${location}: has ${cells.length} cells, but the table has ${header.length} columns`);
    }
    table.addRow((name) => cells[columnIndices.get(name) ?? -1], location);
  }
  return table.rawPages;
}

/** pytesseract's `image_to_data(…, output_type=DICT)`: the same table, column by column. */
export const tesseractColumns: JsonFormat = {
  name: 'Tesseract',
  matches: (part) => Array.isArray(part.level) && Array.isArray(part.pageNum),
  read: readEachPart((part, source) => {
    const columns = validateSchema(
      z.object(Object.fromEntries(COLUMNS.map((name) => [name, z.array(z.coerce.string())]))),
      part,
      source,
    );
    const table = new TableReader();
    for (const r of columns.level.keys()) table.addRow((name) => columns[name][r], `${source}: row ${r + 1}`);
    return table.rawPages;
  }),
};

class TableReader {
  readonly rawPages: RawOcrPage[] = [];
  #pages = new Map<number, { rawPage: RawOcrPage; lines: Map<string, Span[]> }>();

  addRow(getCell: (name: Column) => string | undefined, location: string): void {
    const parseNumber = (name: Column): number => {
      const text = getCell(name)?.trim() ?? '';
      if (text !== '' && Number.isFinite(Number(text))) return Number(text);
      throw new InputError(
        `${location}: ${name.replace('Num', '_num')} should be a number, not ${JSON.stringify(text.slice(0, 20))}`,
      );
    };
    const [level, pageNumber, left, top, width, height] = (
      ['level', 'pageNum', 'left', 'top', 'width', 'height'] as const
    ).map(parseNumber);
    let page = this.#pages.get(pageNumber);
    if (!page || level === PAGE_LEVEL) {
      page = {
        rawPage: { lines: [], ...(level === PAGE_LEVEL && { width: left + width, height: top + height }) },
        lines: new Map(),
      };
      this.#pages.set(pageNumber, page);
      this.rawPages.push(page.rawPage);
    }
    if (level !== WORD_LEVEL) return;
    const key = (['blockNum', 'parNum', 'lineNum'] as const).map(parseNumber).join();
    const line = page.lines.getOrInsert(key, []);
    if (line.length === 0) page.rawPage.lines.push(line);
    line.push({
      text: getCell('text') ?? '',
      polygon: [left, top, left + width, top + height],
      confidence: parseNumber('conf') / 100,
    });
  }
}
