import writeExcelFile from 'write-excel-file/node';
import type { Cell, Column, ResultTable } from './tables.js';

/** Excel's limit, less the header row. Further rows continue on another worksheet. */
const MAX_DATA_ROWS = 1_048_575;
/** Excel's serial dates are off by one before this day, and it has none before 1900. */
const MIN_DATE = '1900-03-01';
/** Column widths, in characters. */
const MIN_WIDTH = 12;
const MAX_WIDTH = 50;

/** A string is stored as a string cell, so it is never evaluated as a formula. */
function convertCell(cell: Cell, { isDate }: Column): Cell | Date {
  if (cell === '') return null;
  const isIsoDate = isDate && typeof cell === 'string' && /^\d{4}-\d\d-\d\d$/.test(cell) && cell >= MIN_DATE;
  return isIsoDate ? new Date(cell) : cell;
}

/** Builds a workbook from the output of `createRowSerializer`. */
export function renderWorkbook(header: string, records: Iterable<string>): Promise<Uint8Array> {
  const tables = (JSON.parse(header) as Omit<ResultTable, 'getRows'>[]).map((table) => ({
    ...table,
    rows: [] as (Cell | Date)[][],
    widths: table.columns.map(({ name }) => name.length),
  }));
  for (const record of records) {
    for (const [tableIndex, newRows] of (JSON.parse(record) as Cell[][][]).entries()) {
      const { columns, rows, widths } = tables[tableIndex];
      for (const row of newRows) {
        for (const [i, cell] of row.entries()) widths[i] = Math.max(widths[i], String(cell ?? '').length);
        rows.push(row.map((cell, i) => convertCell(cell, columns[i])));
      }
    }
  }
  const sheets = tables.flatMap(({ name, columns, rows, widths }) =>
    Array.from({ length: Math.ceil(rows.length / MAX_DATA_ROWS) || 1 }, (_, i) => ({
      sheet: i === 0 ? name : `${name} ${i + 1}`,
      data: [
        columns.map((column) => ({ value: column.name, fontWeight: 'bold' as const })),
        ...rows.slice(i * MAX_DATA_ROWS, (i + 1) * MAX_DATA_ROWS),
      ],
      columns: widths.map((width) => ({ width: Math.min(Math.max(width + 2, MIN_WIDTH), MAX_WIDTH) })),
      dateFormat: 'yyyy-mm-dd',
      stickyRowsCount: 1,
    })),
  );
  return writeExcelFile(sheets).toBuffer();
}
