import { expect, it } from 'vitest';
import { findAmounts } from '../src/parsing/amounts.js';
import { findDates } from '../src/parsing/dates.js';

/** The distinct values of the longest matches. */
function getValues(matches) {
  const length = Math.max(...matches.map(({ from, to }) => to - from));
  const longest = matches.filter(({ from, to }) => to - from === length);
  return [...new Set(longest.flatMap(({ readings }) => readings.map(({ value }) => value)))];
}

// biome-ignore format: a table
it.each([
  ['-R$ 18,25', -18.25], ['-US$7.10', -7.1], ['-CHF 3.50', -3.5], ['CHF-3.50', -3.5], ['€ -3,50', -3.5], ['−kr 12,00', -12],
  ['($980)', -980], ['$(1,980.00)', -1980], ['(1.234.567)', -1234567], ['(75 €)', -75], ['(USD 40)', -40], ['(7)', 7],
  ['- $9.99', -9.99], ['– 9,99 €', -9.99], ['‑9.99', -9.99], ['Discount: - 9.99', -9.99], ['Total - 9.99', 9.99],
  ['9.99 -', -9.99], ['9,99 €-', -9.99], ['▲500', -500], ['500,-', 500], ['Rs. 500/-', 500], ['¥500-', 500],
  ['12.00CR', -12], ['$12.00 Cr', -12], ['12.00 DR', 12], ['12.00 CREAM', 12],
  ['7€05', 7.05], ['1 250€00', 1250], ['1`250.75', 1250.75], ['1´250´000', 1250000], ['12·50', 12.5],
  ['۱۲٬۵۰۰', 12500], ['٣٫٥٠٠', 3.5], ['१,२३,४५६.५०', 123456.5], ['๑๒.๕๐', 12.5],
])('parses the amount %s', (text, value) => expect(getValues(findAmounts(text))).toEqual([value]));

// biome-ignore format: a table
it.each([
  ['Fri Nov  6 23:05:41 CET 2020', '2020-11-06'], ['Mon Feb 3 10:15:00 +0000 2025', '2025-02-03'], ['3 Feb 10:15 2025', '2025-02-03'],
  ['令和元年5月1日', '2019-05-01'], ['昭和64年1月7日', '1989-01-07'], ['R7.4.30', '2025-04-30'], ['民國113年2月29日', '2024-02-29'],
  ['113年2月29日', '2024-02-29'], ['二〇二五年十月二十四日', '2025-10-24'], ['5 มกราคม 2568', '2025-01-05'], ['۱۴۰۳/۰۱/۰۱', '2024-03-20'],
  ['3. Feber 2024', '2024-02-03'], ['3. Mrz. 2024', '2024-03-03'], ['3. Maerz 2024', '2024-03-03'], ['3. Jän. 24', '2024-01-03'],
  ['9 listopada 2023 r.', '2023-11-09'], ['9. listopada 2023.', '2023-10-09'], ['«9 мая 2023 г.»', '2023-05-09'], ['9 ΜΑΪΟΥ 2023', '2023-05-09'],
  ['ngày 09 tháng 05 năm 2023', '2023-05-09'], ['the 2nd day of June, 2021', '2021-06-02'], ['1º de março de 2022', '2022-03-01'],
])('parses the date %s', (text, value) => expect(getValues(findDates(text, true))).toEqual([value]));

it.each(['2 items 2024', '10 Net 30', '3 Box 12', '1 of 2', '12 pcs 2000', 'Mar 17 09:41'])(
  'finds no date in %s',
  (text) => expect(findDates(text, false)).toEqual([]),
);

it('gives offsets into the original text', () => {
  const getSpans = (text, matches) => new Set(matches.map(({ from, to }) => text.slice(from, to)));
  const amount = 'Total \u200f𞥑𞥒.𞥕𞥐 due';
  expect(getSpans(amount, findAmounts(amount))).toEqual(new Set(['𞥑𞥒.𞥕𞥐']));
  const date = 'Payment is due in full, without any deduction, no later than March 3, 2021 at noon';
  expect(getSpans(date, findDates(date, false))).toEqual(new Set(['March 3, 2021']));
});

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const LANGUAGES = Intl.DateTimeFormat.supportedLocalesOf(LETTERS.flatMap((a) => LETTERS.map((b) => a + b)));

it('parses the long dates and the negative amounts of every two-letter language in Intl', () => {
  const failures = [];
  for (const locale of [...LANGUAGES, 'ar-EG', 'ar-SY', 'ar-MA', 'de-AT', 'de-CH', 'sr-Latn', 'zh-TW', 'fil']) {
    const { format } = new Intl.DateTimeFormat(locale, { dateStyle: 'long', timeZone: 'UTC' });
    for (let month = 0; month < 12; month++) {
      const date = new Date(Date.UTC(2024, month, 17));
      const values = getValues(findDates(format(date), true));
      if (!values.includes(date.toISOString().slice(0, 10))) failures.push(`${locale}: ${format(date)}`);
    }
    const amount = (-1234567.5).toLocaleString(locale, { style: 'currency', currency: 'EUR' });
    if (!getValues(findAmounts(amount)).includes(-1234567.5)) failures.push(`${locale}: ${amount}`);
  }
  expect(failures).toEqual([]);
});
