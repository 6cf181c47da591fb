import { parseDocument } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { describe, expect, test } from 'vitest';
import { drawInvoice } from '../src/content/invoice.js';
import { drawLocale } from '../src/content/locale.js';
import { spellNumber } from '../src/content/number-words.js';
import { generateInvoice, generateInvoices, INVOICE_LABELS } from '../src/index.js';
import { LANGUAGE_WEIGHTS, WORDINGS } from '../src/locales/index.js';
import { Sampler } from '../src/sampler.js';

const clean = [...generateInvoices({ seed: 1, count: 500, ocrNoise: false })];
const noisy = [...generateInvoices({ seed: 1, count: 150, ocrNoise: true })];

const toRecord = (fields) => Object.fromEntries(fields.map(({ key, value }) => [key, value]));
const findEntities = ({ entities }, label) => entities.filter((entity) => entity.label === label);
const countWords = ({ pages }) => pages.reduce((sum, { words }) => sum + words.length, 0);
const sumAmounts = (entries) => entries.reduce((sum, { amount }) => sum + amount, 0);

/** Whether `text` ends with `value`, with either a point or a comma as the decimal separator. */
function printsNumber(text, value) {
  const [number] = /[.,]?\d[\d.,'’ ]*(?=\D*$)/.exec(text) ?? [''];
  const digits = number.replace(/[^\d.,]|[.,]$/g, '');
  const readings = [
    digits.replaceAll(',', ''),
    digits.replaceAll('.', '').replace(',', '.'),
    digits.replace(/^\./, '').replaceAll(',', ''),
  ];
  return readings.map(Number).includes(Math.abs(value)) && (value >= 0 || /[-(]/.test(text));
}

describe('generateInvoice', () => {
  test('depends only on its arguments', () => {
    for (const index of [499, 3, 250]) expect(generateInvoice(1, index, { ocrNoise: false })).toEqual(clean[index]);
    expect(generateInvoice(1, 7, { ocrNoise: true })).toEqual(noisy[7]);
    expect(generateInvoice(2, 3, { ocrNoise: false })).not.toEqual(clean[3]);
  });

  test('covers every kind, language and label', () => {
    const sources = clean.map(({ source }) => /^(.+)-(\w\w)-\d+$/.exec(source));
    expect(new Set(sources.map(([, kind]) => kind)).size).toBe(5);
    expect(new Set(sources.map(([, , language]) => language))).toEqual(new Set(Object.keys(LANGUAGE_WEIGHTS)));
    expect(new Set(clean.flatMap(({ entities }) => entities.map(({ label }) => label)))).toEqual(
      new Set(INVOICE_LABELS),
    );
    expect(clean.some(({ pages }) => pages.length > 2)).toBe(true);
    expect(clean.reduce((sum, document) => sum + countWords(document), 0) / clean.length).toBeLessThan(200);
  });

  test('restricts languages and kinds', () => {
    const documents = [...generateInvoices({ seed: 1, count: 5, languages: ['pl'], kinds: ['receipt'] })];
    expect(documents.map(({ source }) => source)).toEqual([0, 1, 2, 3, 4].map((index) => `receipt-pl-${index}`));
  });

  test.each([
    [{ languages: ['xx'] }, /`languages`.*en, de.*"xx"/],
    [{ kinds: [] }, /`kinds`.*invoice/],
  ])('rejects %j', (options, message) => {
    expect(() => generateInvoice(1, 0, options)).toThrow(InputError);
    expect(() => generateInvoice(1, 0, options)).toThrow(message);
  });

  test('gives a non-invoice no entities and no values', () => {
    for (const document of generateInvoices({ seed: 1, count: 20, kinds: ['other'] })) {
      expect(countWords(document)).toBeGreaterThan(0);
      expect([document.entities, document.items, document.fields.filter(({ value }) => value !== null)]).toEqual([
        [],
        [],
        [],
      ]);
    }
  });
});

describe('layout', () => {
  test('gives valid Documents whose words are within the page', () => {
    for (const document of [...clean.slice(0, 150), ...noisy]) {
      expect(parseDocument(document, 'invoice').entities).toEqual(document.entities);
      for (const { width, height, words } of document.pages) {
        const isInvalid = ({ text, box: [x0, y0, x1, y1] }) =>
          !/^\S+$/.test(text) || !(x0 >= 0 && x0 < x1 && x1 <= width && y0 >= 0 && y0 < y1 && y1 <= height);
        expect(words.filter(isInvalid), document.source).toEqual([]);
      }
    }
  });

  test('has no overlapping words and no unfilled placeholders before noise', () => {
    const overlaps = (a, b) =>
      Math.min(a[2], b[2]) - Math.max(a[0], b[0]) > 0.02 && Math.min(a[3], b[3]) - Math.max(a[1], b[1]) > 0.02;
    for (const { pages, source } of clean) {
      for (const { words } of pages) {
        expect(
          words.filter((word, index) => words.some(({ box }, other) => other < index && overlaps(box, word.box))),
          source,
        ).toEqual([]);
        expect(
          words.filter(({ text }) => /[{}~]|undefined|NaN/.test(text)),
          source,
        ).toEqual([]);
      }
    }
  });

  test('changes words with OCR noise, and not the true values', () => {
    const getText = ({ pages }) => pages.flatMap(({ words }) => words.map(({ text }) => text)).join(' ');
    expect(noisy.filter((document, index) => getText(document) !== getText(clean[index])).length).toBeGreaterThan(120);
    expect(noisy.map(({ fields, items }) => [fields, items])).toEqual(
      clean.slice(0, 150).map(({ fields, items }) => [fields, items]),
    );
  });

  test('has balanced placeholders in every phrase', () => {
    const phrases = Object.values(WORDINGS).flatMap((wording) =>
      Object.values(wording).flatMap((variants) => variants.split('|')),
    );
    expect(phrases.filter((phrase) => phrase === '' || /[{}]/.test(phrase.replace(/\{\w+\}/g, '')))).toEqual([]);
  });
});

describe('labels', () => {
  test.each(['subtotal', 'tax', 'total', 'amount_due'])('every %s entity prints the value of its field', (label) => {
    for (const document of clean) {
      const value = toRecord(document.fields)[label];
      expect(
        findEntities(document, label).filter(({ text }) => !printsNumber(text, value)),
        `${document.source}: ${value}`,
      ).toEqual([]);
    }
  });

  test.each(['invoice_number', 'order_number', 'supplier_tax_id', 'customer', 'iban'])(
    'every %s entity contains its field',
    (label) => {
      const normalize = (text) => text.toUpperCase().replaceAll(' ', '');
      for (const document of clean) {
        const value = toRecord(document.fields)[label];
        const entities = findEntities(document, label);
        expect(entities.length > 0).toBe(value !== null);
        for (const { text } of entities) expect(normalize(text), document.source).toContain(normalize(value));
      }
    },
  );

  test.each(['date', 'due_date'])('every %s entity has the day and year of its field', (label) => {
    for (const document of clean) {
      for (const { text } of findEntities(document, label)) {
        const [year, , day] = toRecord(document.fields)[label].split('-');
        expect(text).toMatch(new RegExp(`(?<!\\d)0?${Number(day)}(?!\\d)`));
        expect(text).toContain(year.slice(2));
      }
    }
  });

  test.each(['quantity', 'unit_price', 'amount'])(
    'the item.%s entities print the values of the items, in order',
    (key) => {
      for (const document of clean) {
        const values = document.items.map((item) => toRecord(item)[key]).filter((value) => value !== null);
        const entities = findEntities(document, `item.${key}`);
        expect(entities.length).toBe(values.length);
        expect(
          entities.filter(({ text }, index) => !printsNumber(text, values[index])),
          document.source,
        ).toEqual([]);
      }
    },
  );

  test('every IBAN has valid check digits', () => {
    const ibans = clean.flatMap(({ fields }) => toRecord(fields).iban ?? []);
    const toInteger = (iban) =>
      BigInt([...(iban.slice(4) + iban.slice(0, 4))].map((character) => Number.parseInt(character, 36)).join(''));
    expect(ibans.length).toBeGreaterThan(50);
    expect(ibans.filter((iban) => toInteger(iban) % 97n !== 1n)).toEqual([]);
  });
});

describe('arithmetic', () => {
  test('holds from the items to the total', () => {
    const languages = Object.keys(LANGUAGE_WEIGHTS);
    for (let seed = 0; seed < 800; seed++) {
      const random = new Sampler(seed);
      const kind = random.pick(['invoice', 'credit-note', 'bill', 'receipt']);
      const invoice = drawInvoice(drawLocale(random, random.pick(languages), kind === 'receipt'), kind);
      const { items, net, tax, total, taxLines, includesTax, taxedAdjustments, untaxedAdjustments } = invoice;
      const unit = 10 ** -invoice.formats.currency.decimals;
      for (const { quantity, unitPrice, discountPercent, amount } of items) {
        expect(Math.abs(quantity * unitPrice * (1 - discountPercent / 100) - amount)).toBeLessThan(unit * 0.501);
      }
      for (const { base, rate, amount } of taxLines) expect(Math.abs((base * rate) / 100 - amount)).toBeLessThan(unit);
      expect(sumAmounts(items) + sumAmounts(taxedAdjustments)).toBeCloseTo(includesTax ? net + tax : net, 4);
      expect(sumAmounts(taxLines)).toBeCloseTo(tax, 4);
      expect(net + tax + sumAmounts(untaxedAdjustments)).toBeCloseTo(total, 4);
    }
  });

  test('holds between the printed subtotal, tax and total', () => {
    const unadjusted = clean
      .filter((document) => findEntities(document, 'adjustment').length === 0)
      .map(({ fields, source }) => ({ ...toRecord(fields), source }))
      .filter(({ subtotal, tax }) => subtotal !== null && tax !== null);
    expect(unadjusted.length).toBeGreaterThan(150);
    for (const { subtotal, tax, total, source } of unadjusted) expect(subtotal + tax, source).toBeCloseTo(total, 4);
  });

  test('spells numbers', () => {
    expect([0, 40, 1_020_315].map(spellNumber)).toEqual([
      'Zero',
      'Forty',
      'One Million Twenty Thousand Three Hundred Fifteen',
    ]);
  });
});
