import { makeEntity } from '@relayout/document';
import { generateInvoices } from '@relayout/synthetic';
import { describe, expect, it } from 'vitest';
import { decodeInvoices, fillFields, findSpecs } from '../src/index.js';
import { createPage } from './page.js';

const MARKUP = /\[([^\]|]+)\|([^\]]+)\]/g;

/** Builds pages and candidates from lines in which `[text|label:probability,label]` marks a group of words. */
function parseMarkup(...pageTexts) {
  const pages = [];
  const candidates = [];
  for (const [page, text] of pageTexts.entries()) {
    const lines = text.trim().split('\n');
    pages.push(createPage(...lines.map((line) => line.replace(MARKUP, '$1'))));
    for (const [row, line] of lines.entries()) {
      for (const { 1: value, 2: labels, index } of line.matchAll(MARKUP)) {
        const left = 8 * line.slice(0, index).replace(MARKUP, '$1').length;
        const words = pages[page].words.flatMap(({ box }, word) =>
          box[1] === 20 * row && box[0] >= left && box[0] < left + 8 * value.length ? word : [],
        );
        for (const [label, printed = '0.99'] of labels.split(',').map((entry) => entry.split(':'))) {
          const score = Number(printed);
          const entity = makeEntity(pages[page], { id: 0, label, page, words });
          candidates.push({ ...entity, probability: score, score, isMostProbable: score > 0.5 });
        }
      }
    }
  }
  return { pages, candidates };
}

const toRecord = (fields) => Object.fromEntries(fields.map(({ key, value }) => [key, value]));

function decode(...pageTexts) {
  const { pages, candidates } = parseMarkup(...pageTexts);
  const result = decodeInvoices({ pages }, candidates);
  const getScore = (key) => result.fields.find((field) => field.key === key).score;
  return { ...result, values: toRecord(result.fields), rows: result.items.map(toRecord), getScore };
}

describe('totals', () => {
  it('prefers the amounts that add up to those that the model ranks first', () => {
    const { values, checks } = decode(`
Goods [120.00|subtotal:0.8]
Net [100.00|subtotal:0.3]
VAT [19.00|tax]
Total [119.00|total]`);
    expect(values).toMatchObject({ subtotal: 100, tax: 19, total: 119 });
    expect(checks).toEqual([{ name: 'totals', passed: true, fields: ['subtotal', 'tax', 'total'] }]);
  });

  it('reports a misprinted total and lowers its score, without changing it', () => {
    const createText = (total) => `Net [100.00|subtotal]\nVAT [19.00|tax]\nTotal [${total}|total]`;
    const misprinted = decode(createText('191.00'));
    expect(misprinted.values.total).toBe(191);
    expect(misprinted.checks[0]).toMatchObject({ passed: false, message: expect.stringContaining('191') });
    expect(misprinted.getScore('total')).toBeLessThan(0.75);
    expect(decode(createText('119.00')).getScore('total')).toBeGreaterThan(0.95);
  });

  it('sums the tax of several rates, and allows for shipping', () => {
    const { values, checks } = decode(`
Net [200.00|subtotal]
Shipping [5.00|adjustment]
VAT 7% [7.00|tax_part]
VAT 19% [19.00|tax_part]
Total [231.00|total]`);
    expect(values.tax).toBe(26);
    expect(checks[0].passed).toBe(true);
  });

  it('gives null for a tie, and for a number that OCR cut in two', () => {
    const { values } = decode('Net [8,4T8.96|subtotal]\nTax [5.00|tax:0.9] [6.00|tax:0.9]\nTotal [90.00|total]');
    expect(values).toMatchObject({ subtotal: null, tax: null, total: 90 });
  });
});

describe('locale', () => {
  it.each([
    ['Rechnung vom', '10,00 €', '2026-02-01'],
    ['Invoice date, Austin, TX 78701', '$10.00', '2026-01-02'],
    ['Invoice date', '£10.00', '2026-02-01'],
    ['Invoice date', '10.00', null],
  ])('reads 01/02/2026 after "%s" with a total of %s as %s', (key, total, expected) => {
    expect(decode(`${key} [01/02/2026|date]\nTotal [${total}|total]`).values.date).toBe(expected);
  });

  it('orders day and month by the payment term', () => {
    const { values } = decode('Invoice date [03/02/2026|date]\nDue [04/01/2026|due_date]\nTotal [10.00|total]');
    expect(values).toMatchObject({ date: '2026-03-02', due_date: '2026-04-01' });
  });

  it.each([
    ['Gesamt', '1.234 €', 1234, 'EUR'],
    ['Invoice total', 'KWD 1.234', 1.234, 'KWD'],
    ['ABN 51 824 753 556 Invoice total', '$1,234', 1234, 'AUD'],
    ['ALL items total', '12.00', 12, null],
  ])('reads "%s %s"', (key, text, total, currency) => {
    expect(decode(`${key} [${text}|total]`).values).toMatchObject({ total, currency });
  });
});

describe('line items', () => {
  it('gives a column one role, and continues a table on the next page', () => {
    const createRow = (name, price = 'item.unit_price') =>
      `[${name}|item.description]   [2|item.quantity]   [5.00|${price}]   [10.00|item.amount]`;
    const { rows, checks } = decode(
      [createRow('Nuts'), createRow('Pins', 'item.amount:0.6,item.unit_price:0.4'), createRow('Rods')].join('\n'),
      `${createRow('Caps')}\nTotal [40.00|total]`,
    );
    const cells = { quantity: 2, unit_price: 5, amount: 10 };
    expect(rows).toEqual(['Nuts', 'Pins', 'Rods', 'Caps'].map((description) => ({ description, ...cells })));
    expect(checks.map(({ name, passed }) => [name, passed])).toEqual([
      ['items_sum', true],
      ['item_products', true],
    ]);
  });

  it('recovers a doubtful row that the sum needs, and drops one that it refutes', () => {
    const createText = (probability, total) => `
[Tea|item.description]    [3.00|item.amount]
[Cake|item.description:${probability}]   [4.00|item.amount:${probability}]
Total  [${total}|total]`;
    expect(decode(createText(0.3, '7.00')).rows).toHaveLength(2);
    expect(decode(createText(0.7, '3.00')).rows).toEqual([{ description: 'Tea', amount: 3 }]);
  });
});

it.each([
  ['iban', 'DE89 3704 0044 0532 0130 00', true],
  ['iban', 'DE89 3704 0044 0532 0130 01', false],
  ['supplier_tax_id', 'DE136695976', true],
  ['supplier_tax_id', 'DE136695977', false],
])('checks the digits of the %s %s', (label, text, passed) => {
  expect(decode(`[${text}|${label}]\nTotal [1.00|total]`).checks).toMatchObject([{ fields: [label], passed }]);
});

it('splits a file at each new invoice, but not at a continuation page or a copy', () => {
  const createText = (number, day, total) =>
    `No. [${number}|invoice_number] [2026-03-${day}|date]\n[Work|item.description] [${total}|item.amount]\nTotal [${total}|total]`;
  const first = createText('A-100', 11, '10.00');
  const { documents } = decode(first, 'Terms of [A-100|invoice_number]', first, createText('A-101', 12, '20.00'));
  expect(
    documents.map(({ pages, fields, items }) => [pages, toRecord(fields).date, toRecord(fields).total, items.length]),
  ).toEqual([
    [[0, 1, 2], '2026-03-11', 10, 1],
    [[3], '2026-03-12', 20, 1],
  ]);
  expect(documents[1].fields.find(({ key }) => key === 'total').page).toBe(3);
});

it('gives only nulls for a letter and for a blank page', () => {
  for (const text of ['[Acme Ltd|supplier:0.8]\n[3 May 2026|date:0.9]\nWe raised the fee to $5.00', ' ']) {
    const { values, rows } = decode(text);
    expect([new Set(Object.values(values)), rows]).toEqual([new Set([null]), []]);
  }
});

it('flags embedded XML that contradicts the print, and completes the print from it', () => {
  const { pages, candidates } = parseMarkup('Total [119.00|total]');
  const xmlFields = [
    { key: 'total', value: 191 },
    { key: 'invoice_number', value: 'R-7' },
  ];
  const embeddedInvoice = { format: 'cii', fields: xmlFields, items: [] };
  const { fields, checks } = decodeInvoices({ pages, embeddedInvoice }, candidates);
  expect(toRecord(fields)).toMatchObject({ total: 119, invoice_number: 'R-7' });
  expect(checks).toMatchObject([{ name: 'embedded_xml', passed: false, fields: ['total'] }]);
});

it("recovers generated invoices' totals and item amounts from their labels", () => {
  const options = { seed: 7, count: 60, languages: ['en', 'de', 'fr'], kinds: ['invoice'], ocrNoise: false };
  for (const { source, pages, entities, fields, items } of generateInvoices(options)) {
    const candidates = entities.map((entity) => ({ ...entity, probability: 0.99, score: 0.99, isMostProbable: true }));
    const result = decodeInvoices({ pages }, candidates);
    const summarize = (header, rows) => [toRecord(header).total, rows.map((row) => toRecord(row).amount)];
    expect(summarize(result.fields, result.items), source).toEqual(summarize(fields, items));
  }
});

it("infers the currency type for a user's field, and fills it from a symbol", () => {
  const specs = findSpecs(['EUR', 'USD'].map((value) => ({ pages: [], fields: [{ key: 'paid_in', value }] })));
  const { fields } = fillFields([createPage('Total 12,00 zł')], specs, [], { getOrder: () => [0, 1, 2] });
  expect(fields).toMatchObject([{ key: 'paid_in', value: 'PLN', text: 'zł' }]);
});
