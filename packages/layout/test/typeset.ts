/**
 * A page of 50 monospaced lines. A line that starts with `^` is set 1.3 times as large, and with `^^` 1.6 times.
 * `footer` goes in the bottom margin.
 */
export function typesetPage(text, footer = '') {
  const lines = text.split('\n');
  lines[47] = footer;
  const words = lines.flatMap((line, row) => {
    const markerLength = /^\^*/.exec(line)[0].length;
    const scale = 1 + 0.3 * markerLength;
    const baseline = 40 + 13 * row;
    return [...line.slice(markerLength).matchAll(/\S+/g)].map(({ 0: word, index }) => ({
      text: word,
      box: [40 + 5 * scale * index, baseline - 10 * scale, 40 + 5 * scale * (index + word.length), baseline],
    }));
  });
  return { width: 500, height: 690, words };
}

export const LEDGER_HEADER = 'Date        Details                 Amount';

/** Rows `from` to `to`, exclusive, of a ledger. */
export const createLedgerRows = (from, to) =>
  Array.from(
    { length: to - from },
    (_, i) => `2031-04     Entry ${String(from + i).padEnd(14)}${`${(from + i) * 7}.50`.padStart(10)}`,
  ).join('\n');
