import { readdirSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import sharp from 'sharp';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { imageSize, loadPixels, readDocument } from '../src/index.js';
import { listOcrEngines, registerOcrEngine, resolveOcrEngine } from '../src/ocr/index.js';
import { expectNear, makePdf, read, stream, temporaryFolder, texts } from './helpers.js';
import {
  expectInvoice,
  findBox,
  getCenter,
  getFixturePath,
  INVOICE_PNG,
  INVOICE_WORDS,
  photographInvoice,
  projectToInvoice,
  testEngine,
} from './ocr-support.js';

const directory = temporaryFolder();
beforeAll(() => void vi.stubEnv('RELAYOUT_CACHE', join(directory, 'cache')));
function saveFile(name, bytes) {
  writeFileSync(join(directory, name), bytes);
  return join(directory, name);
}

async function createScannedPdf(pages, ...objects) {
  const gray = (await sharp(INVOICE_PNG).toColourspace('b-w').removeAlpha().raw().toBuffer()).toString('latin1');
  const image = stream('/Subtype /Image /Width 520 /Height 300 /ColorSpace /DeviceGray /BitsPerComponent 8', gray);
  return makePdf(pages, { objects: [image, ...objects], resources: '/XObject << /I 4 0 R >>' });
}

describe('Tesseract', () => testEngine('tesseract', 2.5));

describe('scans', () => {
  it('reads HEIC', async () => expectInvoice((await read(readFileSync(getFixturePath('invoice.heic')))).pages[0]));

  it('makes the pixels of a 204 × 98 dpi fax square, unless `upright` is false', async () => {
    const [page] = (await readDocument(getFixturePath('fax.tif'))).pages;
    expect(texts(page)).toEqual(expect.arrayContaining(['60583968', '8,365.90', '35860-9386']));
    expect([page.width, page.height]).toEqual([1728, Math.round((159 * 204) / 98)]);
    const [stored] = (await readDocument(getFixturePath('fax.tif'), { upright: false })).pages;
    expect([stored.width, stored.height]).toEqual([1728, 159]);
    expectNear([findBox(stored, '8,365.90')[3]], [(findBox(page, '8,365.90')[3] * 98) / 204], 0.5);
  });

  it('reads white text and black text on a transparent background', async () => {
    const white = readFileSync(getFixturePath('white-on-transparent.png'));
    const input = await sharp(INVOICE_PNG)
      .extract({ left: 0, top: 60, width: 520, height: 40 })
      .greyscale()
      .negate({ alpha: false })
      .removeAlpha()
      .toColourspace('b-w')
      .toBuffer();
    const black = await sharp({ create: { width: 520, height: 40, channels: 3, background: 'black' } })
      .joinChannel(input)
      .png()
      .toBuffer();
    const image = await sharp(white)
      .extend({ bottom: 40, background: '#0000' })
      .composite([{ input: black, gravity: 'south' }])
      .toBuffer();
    expect(texts((await read(image)).pages[0]).join(' ')).toMatch(
      /Nightjar Records.*Gift voucher 25\.00.*Payment is due/,
    );
  });

  it('maps the boxes of a rectified photo back to it, and stores a rectified copy', async () => {
    const path = saveFile('photo.png', await photographInvoice());
    const [original] = (await readDocument(path, { upright: false })).pages;
    expect(original).toMatchObject({ width: 900, height: 600, image: path });
    expectNear(projectToInvoice(...getCenter(findBox(original, 'Payment'))), [74, 79.5], 2);

    const [page] = (await readDocument(path)).pages;
    const pixels = await loadPixels(page.image, 52, 30);
    // The table header is dark, and the corners show paper rather than the surface.
    expect(pixels[3 * (12 * 52 + 28)]).toBeLessThan(110);
    for (const index of [53, 2 * 52 - 2, 28 * 52 + 1, 29 * 52 - 2]) expect(pixels[3 * index]).toBeGreaterThan(190);
  });

  it('does not take the edge of a shadow for perspective', async () => {
    const shadow = '<svg width="520" height="300"><path d="M520 0H490L370 300H520Z" opacity="0.55"/></svg>';
    const path = saveFile(
      'shadow.png',
      await sharp(INVOICE_PNG)
        .composite([{ input: Buffer.from(shadow) }])
        .toBuffer(),
    );
    expect((await readDocument(path)).pages[0]).toMatchObject({ width: 520, height: 300, image: path });
  });

  it('applies EXIF rotation in words, size and pixels', async () => {
    const path = saveFile(
      'exif.jpg',
      await sharp(INVOICE_PNG).rotate(270).withMetadata({ orientation: 6 }).jpeg({ quality: 95 }).toBuffer(),
    );
    expectInvoice((await readDocument(path, { upright: false })).pages[0]);
    expect(await imageSize(path)).toEqual({ width: 520, height: 300 });
    const pixels = await loadPixels(path, 52, 30);
    expect(pixels).toHaveLength(52 * 30 * 3);
    expectNear([...pixels.subarray(3 * (12 * 52 + 28)).subarray(0, 3)], [0x22, 0x55, 0xaa], 12);
  });

  it("deskews a photo, or gives boxes on the photo's own pixels", async () => {
    const path = saveFile(
      'tilted.png',
      await sharp(INVOICE_PNG).rotate(12, { background: '#ccc' }).linear(0.7, 10).toBuffer(),
    );
    const [page] = (await readDocument(path)).pages;
    expect(texts(page)).toEqual(expect.arrayContaining(['Invoice', '20-4471', 'Payment', 'days', '$120.50']));
    expect(Math.abs(page.words.find((word) => word.text === 'days').box[3] - findBox(page, 'Payment')[3])).toBeLessThan(
      3,
    );
    const copy = await imageSize(page.image);
    expectNear([copy.width, copy.height], [page.width, page.height], 1);

    const [raw] = (await readDocument(path, { upright: false })).pages;
    expect(raw).toMatchObject({ ...(await imageSize(path)), image: path });
    // The word's center, (74, 79.5), rotated by 12 degrees about the page's.
    const [x0, y0, x1, y1] = findBox(raw, 'Payment');
    expectNear([(x0 + x1 - raw.width) / 2, (y0 + y1 - raw.height) / 2], [-167.3, -107.6], 3);
  });

  it('reads every page of a TIFF', async () => {
    const blank = await sharp(INVOICE_PNG).linear(0, 255).toBuffer();
    const { pages } = await read(
      await sharp([blank, INVOICE_PNG], { join: { animated: true } })
        .tiff({ compression: 'lzw' })
        .toBuffer(),
    );
    expect(pages[0].words).toEqual([]);
    expectInvoice(pages[1]);
  });

  it('reads a scanned PDF page, and keeps the text that was stamped on it', async () => {
    const scan = { content: 'q 260 0 0 150 0 0 cm /I Do Q ', extra: '/MediaBox [0 0 260 150]' };
    const stamped = { ...scan, content: `${scan.content} BT /F 9 Tf 190 8 Td (Il1-0O) Tj ET` };
    const { pages } = await read(await createScannedPdf([scan, stamped]));
    expectInvoice(pages[0], 0.5);
    expect(texts(pages[1]).sort()).toEqual([...INVOICE_WORDS, 'Il1-0O'].sort());
  });

  it("reads a small scan under an app's footer, and a scanned form that was filled in at length", async () => {
    const content = 'q 260 0 0 150 20 30 cm /I Do Q ';
    const small = { content: `${content} BT /F 9 Tf 20 8 Td (Scanned) Tj ET`, extra: '/MediaBox [0 0 300 420]' };
    const note = '<< /Type /Annot /Subtype /FreeText /F 4 /Rect [0 0 300 20] /AP << /N 6 0 R >> >>';
    const typed = stream(
      '/Subtype /Form /BBox [0 0 300 20] /Resources << /Font << /F 3 0 R >> >>',
      `BT /F 3 Tf 5 5 Td (${'no '.repeat(60)}) Tj ET`,
    );
    const { pages } = await read(await createScannedPdf([small, { content, extra: '/Annots [5 0 R]' }], note, typed));
    expect(texts(pages[0])).toEqual(expect.arrayContaining(['Scanned', 'Payment', '$120.50']));
    expect(texts(pages[1])).toEqual(expect.arrayContaining(['Payment', '$120.50']));
    expect(texts(pages[1]).filter((text) => text === 'no')).toHaveLength(60);
  });

  it('caches by content, and recovers from a corrupt entry', async () => {
    vi.stubEnv('RELAYOUT_CACHE', join(directory, 'own'));
    await readDocument(INVOICE_PNG);
    const [entry] = readdirSync(join(directory, 'own'), { recursive: true }).filter((name) => name.endsWith('.json'));
    const path = join(directory, 'own', entry);
    writeFileSync(path, readFileSync(path, 'utf8').replace('Invoice', 'Cached'));
    expect(texts((await readDocument(saveFile('renamed', readFileSync(INVOICE_PNG)))).pages[0])).toContain('Cached');
    writeFileSync(path, '{');
    expectInvoice((await readDocument(INVOICE_PNG)).pages[0]);
  });

  it('names the package of a missing language', async () => {
    await expect(readDocument(INVOICE_PNG, { lang: 'eng+tha' })).rejects.toThrow('npm install @tesseract.js-data/tha');
    await expect(readDocument(INVOICE_PNG, { lang: 'en' })).rejects.toThrow('not a Tesseract language code');
  });
});

describe('the engine registry', () => {
  const createEngine = (version) => ({
    name: 'custom',
    version,
    recognize: vi.fn(async ({ width, height }) => ({
      width: height / 10,
      height: width / 10,
      degrees: 90,
      lines: [[{ text: `v${version}`, box: [1, 2, 3, 4] }]],
    })),
  });

  it('takes an implementation, maps its boxes to the page, and caches by its version', async () => {
    const [first, second] = [createEngine('1'), createEngine('2')];
    const readWords = async (options) => (await readDocument(INVOICE_PNG, options)).pages[0].words;
    expect(await readWords({ ocr: first })).toEqual([{ text: 'v1', box: [10, 20, 30, 40] }]);
    expect(await readWords({ ocr: first, upright: false })).toEqual([{ text: 'v1', box: [20, 270, 40, 290] }]);
    expect(first.recognize).toHaveBeenCalledTimes(1);
    expect(await readWords({ ocr: second })).toMatchObject([{ text: 'v2' }]);
  });

  it('resolves names, and lists the valid ones for an unknown name', () => {
    expect(() => resolveOcrEngine({ ocr: 'custom' })).toThrow('`ocr` must be paddleocr or tesseract, got "custom"');
    expect(() => resolveOcrEngine({ ocr: 'paddleocr' })).toThrow('relayout setup paddleocr');
    const engine = createEngine('1');
    registerOcrEngine(engine);
    expect(resolveOcrEngine({ ocr: 'custom' })).toBe(engine);
    expect(listOcrEngines()).toContain('custom');
  });
});

describe('bad files', () => {
  it('refuses an image bomb by its header', async () => {
    const bomb = readFileSync(INVOICE_PNG);
    for (const offset of [16, 20]) bomb.writeUInt32BE(30_000, offset);
    bomb.writeUInt32BE(crc32(bomb.subarray(12, 29)), 29);
    await expect(read(bomb)).rejects.toThrow('in: an image of 30000 × 30000 pixels is over the limit');
  });

  it.each(['invoice.png', 'invoice.heic'])('refuses a truncated %s', async (name) => {
    await expect(read(readFileSync(getFixturePath(name)).subarray(0, 2000))).rejects.toThrow(/^in: .*truncated/);
  });

  it('refuses a huge file, a directory and a missing file', async () => {
    const huge = saveFile('huge.pdf', '%PDF-1.7');
    truncateSync(huge, 2 ** 28 + 1);
    await expect(readDocument(huge)).rejects.toThrow('larger than the limit of 256 MB');
    await expect(readDocument(directory)).rejects.toThrow('is a directory');
    await expect(readDocument(join(directory, 'none'))).rejects.toThrow('no such file');
  });
});
