/** Removes CSV quoting from `cell`, if it is validly quoted. */
export function unquote(cell: string): string {
  const inner = cell.slice(1, -1);
  const quoted =
    cell.length > 1 && cell.startsWith('"') && cell.endsWith('"') && !inner.replaceAll('""', '').includes('"');
  return quoted ? inner.replaceAll('""', '"') : cell;
}

/** True for a row with nothing in it but separators. */
export function isEmptyRow(row: string): boolean {
  return /^[\s,;]*$/.test(row);
}
