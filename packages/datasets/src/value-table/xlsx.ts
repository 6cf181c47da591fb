import { readFile } from 'node:fs/promises';
import { InputError } from '@relayout/utils';
import type { GridRow } from './grid.js';
import { formatNumber, normalizeCells, parseNumberFormats } from './xlsx-cells.js';

/** Excludes `~$NAME.xlsx`, the lock file of an open workbook. */
export const WORKBOOK_FILE = /(^|[\\/])(?!~\$)[^\\/]*\.xls[xm]$/i;
const MAX_XML_BYTES = 2 ** 28;
const HEAD_LENGTH = 4096;
/** The signature of an OLE compound file: an encrypted workbook, or a renamed `.xls`. */
const OLE_SIGNATURE = 'd0cf11e0';

export interface Worksheet {
  name: string;
  rows: GridRow[];
}

/** Dates become ISO 8601, with a time only if the cell has one. */
function formatCell(cell: unknown): string {
  if (typeof cell === 'number') return formatNumber(cell);
  if (typeof cell === 'boolean') return cell ? 'TRUE' : 'FALSE';
  if (!(cell instanceof Date))
    return String(cell ?? '')
      .trim()
      .replace(/\r\n?/g, '\n');
  const [date, time] = new Date(Math.round(cell.getTime() / 1000) * 1000).toISOString().split(/[T.]/);
  const shortTime = time.replace(/:00$/, '');
  // A time without a date is stored on day 0.
  if (date < '1900') return shortTime;
  return shortTime === '00:00' ? date : `${date} ${shortTime}`;
}

/** Returns the workbook with its cells normalized and without its media. */
async function normalizeWorkbook(bytes: Buffer): Promise<Buffer> {
  if (bytes.toString('hex', 0, 4) === OLE_SIGNATURE)
    throw new Error('it has a password or is an .xls file; save it as .xlsx without a password');
  const { unzipSync, zipSync } = await import('fflate');
  let xmlBytes = 0;
  const parts = unzipSync(bytes, {
    filter({ name, originalSize }) {
      const isXml = /\.(xml|rels)$/i.test(name);
      if (isXml) xmlBytes += originalSize;
      if (xmlBytes > MAX_XML_BYTES) throw new Error(`its XML exceeds the limit of ${MAX_XML_BYTES / 2 ** 20} MB`);
      return isXml;
    },
  });
  const decoder = new TextDecoder();
  const numberFormats = parseNumberFormats(decoder.decode(parts['xl/styles.xml']));
  for (const name of Object.keys(parts).filter((name) => /^xl\/worksheets\/[^/]+$/.test(name))) {
    parts[name] = Buffer.from(normalizeCells(decoder.decode(parts[name]), numberFormats));
  }
  return Buffer.from(zipSync(parts, { level: 0 }));
}

/** Reads the non-empty rows of every sheet as text. */
export async function readWorkbook(path: string): Promise<Worksheet[]> {
  const { default: readExcelFile } = await import('read-excel-file/node');
  try {
    const sheets = await readExcelFile(await normalizeWorkbook(await readFile(path)));
    return sheets.map(({ sheet: name, data }) => ({
      name,
      rows: data.flatMap((row, index) => {
        const cells = row.map(formatCell);
        return cells.some(Boolean) ? { cells, source: `${path}: sheet ${JSON.stringify(name)}, row ${index + 1}` } : [];
      }),
    }));
  } catch (error) {
    throw new InputError(`${path}: not a readable XLSX workbook (${(error as Error).message.split('\n')[0]})`);
  }
}

/** The first rows of each sheet as tab-separated text, for format detection. */
export async function readWorkbookHead(path: string): Promise<string> {
  const formatHead = ({ rows }: Worksheet): string =>
    rows
      .slice(0, 100)
      .map(({ cells }) => cells.join('\t'))
      .join('\n')
      .slice(0, HEAD_LENGTH);
  return (await readWorkbook(path)).map(formatHead).join('\n');
}
