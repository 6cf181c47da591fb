// read-excel-file returns error cells and uncalculated formulas as empty, and ignores number formats. This rewrites a
// worksheet's XML beforehand, where that would silently change a value.

/** The built-in number formats that matter here, by `numFmtId`. */
const BUILT_IN_FORMATS: Record<string, string> = { 9: '0%', 10: '0.00%', 14: 'mm-dd-yy', 15: 'd-mmm-yy' };
/** An element's prefix, attributes and content. The content stops at the next cell, which keeps matching linear. */
const CELL_ELEMENT = /<(\w+:|)c(\s[^<>]*?|)(?:\/>|>((?:(?!<\1c[\s>]).)*?)<\/\1c>)/gs;
/** read-excel-file allocates the whole rectangle up to the last cell. */
const MAX_CELL_COUNT = 20e6;

const getAttribute = (attributes: string, name: string): string | undefined =>
  new RegExp(`\\s${name}=(["'])(.*?)\\1`).exec(attributes)?.[2];

/** Returns the number format of each cell style in `styles.xml`, without its quoted, escaped and bracketed parts. */
export function parseNumberFormats(stylesXml: string): string[] {
  const formats = { ...BUILT_IN_FORMATS };
  for (const [element] of stylesXml.matchAll(/<(?:\w+:)?numFmt\s[^<]*/g)) {
    formats[getAttribute(element, 'numFmtId') ?? ''] = getAttribute(element, 'formatCode') ?? '';
  }
  const [, cellStyles = ''] = stylesXml.split(/<\/?(?:\w+:)?cellXfs\b/);
  return Array.from(cellStyles.matchAll(/<(?:\w+:)?xf\b[^<]*/g), ([element]) =>
    (formats[getAttribute(element, 'numFmtId') ?? ''] ?? '').replace(/&quot;.*?&quot;|\\.|\[.*?]/g, ''),
  );
}

/** Converts a number to text at Excel's precision of 15 digits, which removes floating-point noise. */
export const formatNumber = (value: number): string => String(Number(value.toPrecision(15)));

function getColumnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 64, 0);
}

/** Rewrites the cells of a worksheet as they are displayed, and removes empty ones. Throws past `MAX_CELL_COUNT`. */
export function normalizeCells(sheetXml: string, numberFormats: readonly string[]): string {
  let rowCount = 0;
  let columnCount = 0;
  return sheetXml.replace(CELL_ELEMENT, (element, prefix: string, attributes: string, content = '') => {
    const [, letters = '', rowNumber = 0] = /^([A-Z]+)(\d+)$/.exec(getAttribute(attributes, 'r') ?? '') ?? [];
    if (!content && letters) return '';
    rowCount = Math.max(rowCount, Number(rowNumber));
    columnCount = Math.max(columnCount, getColumnNumber(letters));
    if (rowCount * columnCount > MAX_CELL_COUNT) throw new Error(`a sheet spans more than ${MAX_CELL_COUNT} cells`);

    const createCell = (type: 'str' | 'n', text: string | number): string =>
      `<${prefix}c${attributes.replace(/\st=["']\w+["']/, '')} t="${type}"><${prefix}v>${text}</${prefix}v></${prefix}c>`;
    const type = getAttribute(attributes, 't') ?? 'n';
    const value = /<(?:\w+:)?v>([^<]+)/.exec(content)?.[1];
    if (type === 'e') return createCell('str', value ?? '#ERROR!');
    if (type !== 'n') return element;
    if (!value) return /<(\w+:)?f\b/.test(content) ? createCell('str', '#UNCALCULATED!') : element;
    const format = numberFormats[Number(getAttribute(attributes, 's') ?? 0)] ?? '';
    if (format.includes('%')) return createCell('str', `${formatNumber(100 * Number(value))}%`);
    if (/^00+$/.test(format) && /^\d+$/.test(value)) return createCell('str', value.padStart(format.length, '0'));
    const hidesTime = /y/i.test(format) && !/h/i.test(format);
    return hidesTime ? createCell('n', Math.floor(Number(value))) : element;
  });
}
