import type { Calendar } from './months.js';

/** Two-digit years from this one on are in the 1900s. */
const CENTURY_PIVOT = 50;
const MIN_YEAR = 1800;
const MAX_YEAR = 2199;
const BUDDHIST_ERA_OFFSET = 543;

/** The Gregorian year before each era's first year. Japanese eras are also written as their initial. */
// biome-ignore format: a table
export const ERA_OFFSETS: Record<string, number> = {
  令和: 2018, 平成: 1988, 昭和: 1925, 大正: 1911, 明治: 1867, 民國: 1911, 民国: 1911,
  '㋿': 2018, '㍻': 1988, '㍼': 1925, R: 2018, H: 1988, S: 1925,
};

/** The Gregorian year for a printed year of two or four digits. Years from 2400 on are Thai Buddhist years. */
export function parseYear(digits: string): number {
  const year = Number(digits);
  if (digits.length === 2) return year + (year < CENTURY_PIVOT ? 2000 : 1900);
  if (digits.length !== 4) return Number.NaN;
  return year >= 2400 && year < 2650 ? year - BUDDHIST_ERA_OFFSET : year;
}

/** The calendar in which `year` is a present-day year. Solar Hijri 1420 is 2041 and lunar Hijri 1420 is 1999. */
export function inferCalendar(year: number): Calendar {
  if (year < 1350 || year >= 1480) return 'gregory';
  return year < 1420 ? 'persian' : 'islamic-umalqura';
}

/** The date as `YYYY-MM-DD`, or undefined if it does not exist or is outside the years 1800 to 2199. */
export function formatIsoDate(year: number, month: number, day: number, calendar: Calendar): string | undefined {
  if (!(year > 1000 && month >= 1 && month <= 12 && day >= 1 && day <= 31)) return undefined;
  const date = Temporal.PlainDate.from({ calendar, year, month, day });
  const isoDate = date.withCalendar('iso8601');
  return date.day === day && isoDate.year >= MIN_YEAR && isoDate.year <= MAX_YEAR ? isoDate.toString() : undefined;
}

/** Parses ASCII digits or a Chinese numeral: `二〇二五`, `二十八`, or `元` for an era's first year. */
export function parseHanNumber(text: string): number {
  const digits = text
    .replace('元', '1')
    .replace(/^十/, '一十')
    .replace(/十$/, '〇')
    .replace('十', '')
    .replace(/[零○]/g, '〇')
    .replace(/\D/g, (numeral) => String('〇一二三四五六七八九'.indexOf(numeral)));
  return Number(digits);
}
