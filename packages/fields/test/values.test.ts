import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { fillFields, findSpecs, readValue, sameValue } from '../src/index.js';
import { createPage } from './page.js';

const values = (type, text) => [...new Set(readValue(type, text)?.readings.map(({ value }) => value))];

it.each([
  ['25/12/2018', '2018-12-25'],
  ['12-25-2018', '2018-12-25'],
  ['2018-12-25T00:00:00', '2018-12-25'],
  ['DATE:25.12.2018', '2018-12-25'],
  ['Tuesday, December 25th, 2018', '2018-12-25'],
  ['25 DEC 2018', '2018-12-25'],
  ['25-Dec-18', '2018-12-25'],
  ['3. März 2021', '2021-03-03'],
  ['1er août 1999', '1999-08-01'],
  ['5 de enero de 2020', '2020-01-05'],
  ['2018年12月25日', '2018-12-25'],
  ['25/l2/2O18', '2018-12-25'],
  ['20181225', '2018-12-25'],
])('reads the date %s', (text, value) => expect(values('date', text)).toEqual([value]));

it.each([
  ['1.234,50', 1234.5],
  ['$1,234.50', 1234.5],
  ['1 234,50 €', 1234.5],
  ["CHF 1'234.50", 1234.5],
  ['1,23,456.00', 123456],
  ['1.234.567', 1234567],
  ['RM12.5', 12.5],
  ['0,125', 0.125],
  ['-$5.00', -5],
  ['(5.00)', -5],
  ['5.00-', -5],
  ['(5)', 5],
  ['15.777.95', 15777.95],
  ['15 ,000.00', 15000],
])('reads the amount %s', (text, value) => expect(values('amount', text)).toEqual([value]));

it('finds no date that does not exist, and no amount in a date', () => {
  expect(values('date', '31/02/2019')).toEqual([]);
  expect(values('amount', '25.12.18')).not.toContain(2512.18);
});

it('reads whatever Intl writes', async () => {
  const locale = fc.constantFrom(
    'en-US',
    'en-GB',
    'en-IN',
    'de-DE',
    'de-CH',
    'fr-FR',
    'es-ES',
    'pt-BR',
    'nl-NL',
    'ja-JP',
  );
  const style = fc.constantFrom('short', 'medium', 'long');
  const cents = fc.integer({ min: -1e11, max: 1e11 });
  await fc.assert(
    fc.property(locale, style, fc.integer({ min: 0, max: 25_000 }), cents, (name, dateStyle, day, sum) => {
      const date = new Date(day * 864e5);
      const printed = date.toLocaleDateString(name, { dateStyle, timeZone: 'UTC' });
      expect(values('date', printed), printed).toContain(date.toISOString().slice(0, 10));
      const amount = (sum / 100).toLocaleString(name, { minimumFractionDigits: 2 });
      expect(values('amount', amount), amount).toEqual([sum / 100]);
    }),
    { seed: 1, numRuns: 400 },
  );
});

function filled(spec, ...lines) {
  const page = createPage(...lines);
  const [{ text, box }] = page.words;
  const candidate = {
    id: 0,
    label: 'x',
    text,
    box,
    page: 0,
    words: [0],
    probability: 0.99,
    score: 0.99,
    isMostProbable: true,
  };
  return fillFields([page], [{ key: 'x', label: 'x', kind: 'single', presence: 0.9, ...spec }], [candidate], {})
    .fields[0];
}

it('never guesses silently at what can be read in two ways', () => {
  const readings = ['2018-02-01', '2018-01-02'];
  const defaultStyle = { style: 'dmy', probability: 0.95 };
  const open = filled({ type: 'date' }, '01/02/2018');
  expect(open).toMatchObject({ value: null, text: '01/02/2018', readings });
  expect(open.score).toBeLessThan(0.5);
  expect(filled({ type: 'date', defaultStyle }, '01/02/2018')).toMatchObject({ value: '2018-02-01', readings });
  expect(filled({ type: 'date', defaultStyle }, '01/02/2018', 'Due 01/31/2018')).toMatchObject({
    value: '2018-01-02',
    readings,
  });
  expect(filled({ type: 'date', defaultStyle }, '01/02/2018', '01/31/2018 31/01/2018').value).toBeNull();
  expect(filled({ type: 'date' }, '13/02/2018')).not.toHaveProperty('readings');
  expect(filled({ type: 'amount' }, '1.234')).toMatchObject({ value: null, readings: [1234, 1.234] });
  expect(filled({ type: 'amount' }, '1.234', 'Tax 19,00').value).toBe(1234);
});

it('compares dates and amounts by value, and text by its characters', () => {
  const found = { key: '', value: 1234.5, text: '1.234,50' };
  expect(sameValue('amount', { key: '', value: '1234.5' }, found)).toBe(true);
  expect(sameValue('amount', { key: '', value: '1.2345E+03' }, found)).toBe(true);
  expect(sameValue('date', { key: '', value: '43459' }, { key: '', value: '2018-12-25' })).toBe(true);
  expect(sameValue('amount', { key: '', value: '123.45' }, found)).toBe(false);
  expect(sameValue('text', { key: '', value: 'Acme  Ltd' }, { key: '', value: 'ACME LTD' })).toBe(true);
  expect(sameValue('text', { key: '', value: '007' }, { key: '', value: '7' })).toBe(false);
});

it('works out types, and keeps codes as text', () => {
  const row = { when: '2020-01-31', paid: '12.50', invoice_no: '2020.17', po: '001234', qty: '3', account: '4711' };
  const documents = [{ pages: [], fields: Object.entries(row).map(([key, value]) => ({ key, value })) }];
  expect(findSpecs(documents).map(({ type }) => type)).toEqual(['date', 'amount', 'text', 'text', 'amount', 'text']);
  expect(findSpecs(documents, { po: 'amount' })[3].type).toBe('amount');
  expect(() => findSpecs(documents, { due: 'date' })).toThrow('there is no field due');
});
