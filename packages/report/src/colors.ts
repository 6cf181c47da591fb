import { crc32 } from 'node:zlib';

const BASE_COLORS = ['#1f6feb', '#1a9850', '#e8710a', '#9333ea', '#db2777', '#0e9aa7', '#a16207', '#dc2626'];
const [BLUE, GREEN, ORANGE, PURPLE, PINK, TEAL, BROWN, RED] = BASE_COLORS;

export const GRAY = '#8a93a3';

/** Hashed colors can be similar, so the labels that usually occur together have distinct fixed ones. */
const COMMON_LABEL_COLORS = new Map([
  ['answer', BLUE],
  ['value', BLUE],
  ['header', GREEN],
  ['question', ORANGE],
  ['key', ORANGE],
  ['company', PURPLE],
  ['address', PINK],
  ['date', TEAL],
  ['tax', BROWN],
  ['total', RED],
  ['other', GRAY],
]);

/** Returns a color for any non-negative `index`. After the base colors, the hue advances by the golden angle. */
export function getIndexColor(index: number): string {
  return BASE_COLORS[index] ?? `hsl(${Math.round(137.508 * index) % 360},70%,${32 + 11 * (index % 3)}%)`;
}

/** Depends on `label` alone, so that a label has one color in every document and report. */
export function getLabelColor(label: string): string {
  return COMMON_LABEL_COLORS.get(label.toLowerCase()) ?? getIndexColor(crc32(label));
}
