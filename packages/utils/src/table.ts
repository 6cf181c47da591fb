/** Formats rows as a text table. The first column is left-aligned, and the others are right-aligned. */
export function formatTable(rows: readonly (readonly (string | number)[])[]): string {
  const widths: number[] = [];
  for (const row of rows) for (const [c, cell] of row.entries()) widths[c] = Math.max(widths[c] ?? 0, `${cell}`.length);
  const pad = (cell: string | number, c: number): string =>
    c === 0 ? `${cell}`.padEnd(widths[c]) : `${cell}`.padStart(widths[c]);
  return rows.map((row) => row.map(pad).join('  ').trimEnd()).join('\n');
}
