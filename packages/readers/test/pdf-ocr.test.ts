import { describe, expect, it } from 'vitest';
import { isLayerWorse } from '../src/pdf/hidden-layer.js';
import { makePdf, read, texts } from './helpers.js';
import { createMappedFont, createScan, drawOutlines, readFixture, readPage, showText } from './pdf-helpers.js';

const FULL_PAGE_IMAGE = 'q 300 0 0 200 0 0 cm /I Do Q ';
const RECEIPT = showText('Harbor Chandlery Limited', 20, 160) + showText('Total payable 4728.15', 20, 135);
const FOOTER = [50, 40, 30, 20, 10]
  .map((y) => showText('this copy was filed by the office of the clerk on request', 20, y, '/F 8 Tf'))
  .join('');
const getRecognized = ({ words }) =>
  words
    .filter((word) => 'confidence' in word)
    .map(({ text }) => text)
    .join(' ');

describe('OCR by region', () => {
  it('reads a scan beneath a long typed footer, and keeps the footer as it is', async () => {
    const page = await readPage(FULL_PAGE_IMAGE + FOOTER, await createScan(RECEIPT));
    expect(getRecognized(page)).toBe('Harbor Chandlery Limited Total payable 4728.15');
    expect(page.words).toHaveLength(66);
  });

  it('does not read a background image that shows no text', async () => {
    const page = await readPage(
      FULL_PAGE_IMAGE + FOOTER + showText('hidden', 20, 100, '3 Tr'),
      await createScan('.7 g 20 120 200 50 re f'),
    );
    expect(page.words).toHaveLength(60);
  });

  it('reads text that is drawn as outlines', async () => {
    const page = await readPage((await drawOutlines('Delivery charge 38.60', 20, 150)) + showText('Page 1', 20, 20));
    expect([getRecognized(page), page.words.length]).toEqual(['Delivery charge 38.60', 5]);
  });

  it('takes the text of outlines from the invisible text on them', async () => {
    const page = await readPage(
      (await drawOutlines('Delivery charge', 20, 150)) + showText('Delivery charge', 20, 150, '/F 14 Tf 3 Tr'),
    );
    expect([getRecognized(page), ...texts(page)]).toEqual(['', 'Delivery', 'charge']);
  });

  it('reads a font whose map gives private-use characters', async () => {
    const font = createMappedFont(Array.from({ length: 26 }, (_, i) => String.fromCharCode(0xe000 + i)));
    const page = await readPage(`BT /G 14 Tf 20 150 Td (PAYMENT TERMS) Tj ET ${FOOTER}`, font);
    expect([getRecognized(page), page.words.length]).toEqual(['PAYMENT TERMS', 62]);
  });

  it('reads an embedded font whose codes are glyph indices', async () => {
    const page = await readFixture('no-tounicode.pdf');
    expect(getRecognized(page)).toBe('Payment Terms');
  });
});

describe("a scanner's hidden text layer", () => {
  const hide = (content) => `q 3 Tr ${content}Q `;

  it('is replaced by OCR if it is worse', async () => {
    const page = await readPage(FULL_PAGE_IMAGE + hide(RECEIPT.replace('4728', '4723')), await createScan(RECEIPT));
    expect(texts(page).join(' ')).toBe('Harbor Chandlery Limited Total payable 4728.15');
  });

  it('is kept if it is good, whether it is transparent or beneath the image', async () => {
    const pdf = makePdf(
      [{ content: FULL_PAGE_IMAGE + hide(RECEIPT) }, { content: RECEIPT + FULL_PAGE_IMAGE }],
      await createScan(RECEIPT),
    );
    for (const page of (await read(pdf)).pages) expect([getRecognized(page), page.words.length]).toEqual(['', 6]);
  });

  it('is kept if it is in a script that OCR cannot read', () => {
    const layer = 'Счёт на оплату товаров и услуг 2025'.split(' ').map((text) => ({ text }));
    const recognized = [
      { text: 'Cuer', confidence: 0.4 },
      { text: 'onnaty', confidence: 0.9 },
      { text: 'ToBapos', confidence: 0.5 },
    ];
    expect(isLayerWorse(layer, recognized)).toBe(false);
  });
});
