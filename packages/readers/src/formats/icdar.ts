import type { Page, Size } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { createPageFromLines } from '../page.js';
import { splitLine } from '../split.js';
import { isEmptyRow, unquote } from './csv.js';

/** A first row with enough numbers to identify this format. A spreadsheet may have changed the separator. */
export const ICDAR_START = /^[^\r\n,;\t]*([,;\t])(?: *"?-?[\d.e+]+"? *\1){6}/i;

/** Parses an ICDAR box file, as in SROIE: a row `x1,y1,…,x4,y4,text` for each line of the page. */
export function parseIcdar(text: string, source: string, size?: Size): Page {
  const separator = ICDAR_START.exec(text.trimStart())?.[1] ?? ',';
  const rows = text.split(/\r\n?|\n/);
  const nonEmptyRows = rows.filter((row) => !isEmptyRow(row));
  const hasTrailingSeparators = nonEmptyRows.length > 1 && nonEmptyRows.every((row) => row.endsWith(separator));
  const lines = rows.map((row, r) => {
    if (isEmptyRow(row)) return [];
    const cells = row.split(separator);
    const corners = cells.slice(0, 8).map((cell) => Number(unquote(cell.trim()) || Number.NaN));
    if (cells.length < 9 || !corners.every(Number.isFinite)) {
      throw new InputError(`${source}: line ${r + 1}: expected eight coordinates and then the text`);
    }
    // The text may contain commas. Its quotes are literal, unless a spreadsheet would have needed to add them.
    const rest = cells.slice(8, hasTrailingSeparators ? -1 : undefined).join(separator);
    const line = row.startsWith('"') || rest.includes(separator) || rest.includes('""') ? unquote(rest) : rest;
    // ICDAR marks illegible text with ###.
    return line.trim() === '###' ? [] : splitLine(line, corners);
  });
  return createPageFromLines(lines, source, size);
}
