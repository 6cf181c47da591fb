// Images with known content, and the checks that every OCR engine must pass.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { expectNear, read, texts } from './helpers.js';

export const getFixturePath = (name) => join(import.meta.dirname, 'fixtures', name);
export const INVOICE_PNG = getFixturePath('invoice.png');
export const INVOICE_WORDS =
  'Invoice number: 20-4471 Payment is due within thirty days Description Amount Consulting services $120.50 ☐ Paid by card'.split(
    ' ',
  );
/** The box in which "Payment" was drawn. */
const PAYMENT_BOX = [31, 70, 117, 89];

export const findBox = (page, text) => page.words.find((word) => word.text === text).box;
export const getCenter = ([x0, y0, x1, y1]) => [(x0 + x1) / 2, (y0 + y1) / 2];

export function expectInvoice(page, scale = 1, tolerance = 2.5) {
  expect(texts(page).sort()).toEqual(INVOICE_WORDS.toSorted());
  expect([page.width / scale, page.height / scale]).toEqual([520, 300]);
  expectNear(
    findBox(page, 'Payment').map((edge) => edge / scale),
    PAYMENT_BOX,
    tolerance,
  );
}

const PHOTO = { width: 900, height: 600 };

/** A pinhole camera: maps a pixel of the photo to the invoice, which is rotated and leans away to the right. */
export function projectToInvoice(x, y) {
  const [u, v] = [x - PHOTO.width / 2, y - PHOTO.height / 2];
  const depth = 1.35 - 0.00075 * u + 0.0003 * v;
  return [240 + (u + 0.05 * v) / depth, 150 + (v - 0.05 * u) / depth];
}

/** Returns a PNG of the invoice on a dark surface, as seen through `projectToInvoice`. */
export async function photographInvoice() {
  const scale = 3;
  const pixels = await sharp(INVOICE_PNG)
    .resize(520 * scale)
    .removeAlpha()
    .toColourspace('b-w')
    .raw()
    .toBuffer();
  const photo = Uint8Array.from({ length: PHOTO.width * PHOTO.height }, (_, i) => {
    const [x, y] = projectToInvoice((i % PHOTO.width) + 0.5, Math.floor(i / PHOTO.width) + 0.5);
    const isOnPaper = x >= 0 && y >= 0 && x < 520 && y < 300;
    return isOnPaper ? 0.85 * pixels[Math.floor(scale * y) * 520 * scale + Math.floor(scale * x)] : 70;
  });
  return sharp(photo, { raw: { ...PHOTO, channels: 1 } })
    .png()
    .toBuffer();
}

/** Defines the tests that are common to all engines. `tolerance` is the allowed error of a box, in pixels. */
export function testEngine(ocr, tolerance) {
  const readPage = async (bytes, options?) => (await read(await bytes, { ocr, ...options })).pages[0];

  it('reads a form with ruling lines, a checkbox and white text on color', async () => {
    const page = await readPage(readFileSync(INVOICE_PNG));
    expectInvoice(page, 1, tolerance);
    expect(page.lines[0].map((i) => page.words[i].text)).toEqual(['Invoice', 'number:', '20-4471']);
    const amount = findBox(page, '$120.50');
    expect(
      page.rules.some(([x0, y0, x1, y1]) => x0 < amount[0] && x1 > amount[2] && y0 >= amount[3] && y1 - y0 < 3),
    ).toBe(true);
  });

  it.each([
    ['sideways', () => sharp(INVOICE_PNG).rotate(90).toBuffer()],
    ['upside down, as WebP', () => sharp(INVOICE_PNG).rotate(180).webp({ quality: 95 }).toBuffer()],
    ['inverted', () => sharp(INVOICE_PNG).negate({ alpha: false }).toBuffer()],
  ])('reads the form %s', async (_, createImage) => expectInvoice(await readPage(createImage()), 1, tolerance));

  it('corrects the perspective of a photo', async () => {
    const page = await readPage(photographInvoice());
    expect(texts(page)).toEqual(expect.arrayContaining(['Invoice', '20-4471', 'Payment', 'days', '$120.50']));
    const [x, y] = getCenter(findBox(page, 'Payment'));
    expectNear([(520 * x) / page.width, (300 * y) / page.height], getCenter(PAYMENT_BOX), 5);
    expectNear([getCenter(findBox(page, 'days'))[1]], [y], 4);
  });

  it('lowers the confidence of a number that has one illegible digit', async () => {
    const clean = await readPage(readFileSync(INVOICE_PNG));
    // Blur the "5" of "$120.50".
    const [x0, y0, x1, y1] = findBox(clean, '$120.50');
    const region = {
      left: Math.round(x1 - 0.32 * (x1 - x0)),
      top: Math.round(y0) - 1,
      width: 12,
      height: Math.round(y1 - y0) + 2,
    };
    const input = await sharp(await sharp(INVOICE_PNG).extract(region).toBuffer())
      .blur(3)
      .toBuffer();
    const page = await readPage(
      sharp(INVOICE_PNG)
        .composite([{ input, ...region }])
        .toBuffer(),
    );
    const getConfidence = ({ words }) => words.find(({ text }) => text.startsWith('$12')).confidence;
    expect(getConfidence(clean)).toBeGreaterThan(0.9);
    expect(getConfidence(page)).toBeLessThan(0.8);
  });
}
