import { describe, expect, it } from 'vitest';
import { loadPdfium } from '../src/pdf/pdfium.js';
import { expectNear, makePdf, read, stream, texts } from './helpers.js';

const show = (operators) => `BT /F 10 Tf 50 150 Td ${operators} ET`;
const createPage = async (content, extra?, options?) => (await read(makePdf([{ content, extra }]), options)).pages[0];

// By Adobe's metrics for Helvetica, "Total" is 2.223 em long; the ascent is 0.718 em and the descent 0.207 em.
const [x0, y0, x1, y1] = [50, 42.82, 72.23, 52.07];

describe('PDF text', () => {
  it.each([
    [0, [300, 200], [x0, y0, x1, y1]],
    [90, [200, 300], [200 - y1, x0, 200 - y0, x1]],
    [180, [300, 200], [300 - x1, 200 - y1, 300 - x0, 200 - y0]],
    [270, [200, 300], [y0, 300 - x1, y1, 300 - x0]],
  ])('places words on a page turned by %i degrees', async (degrees, size, box) => {
    const content = show('(To) Tj (tal due) Tj');
    const page = await createPage(content, `/Rotate ${degrees}`);
    expect([page.width, page.height, ...texts(page)]).toEqual([...size, 'Total', 'due']);
    expectNear(page.words[0].box, box, 0.02);
    expectNear(
      (await createPage(content, `/Rotate ${degrees}`, { upright: true })).words[0].box,
      [x0, y0, x1, y1],
      0.02,
    );
  });

  it('measures from the crop box, and leaves out what it hides', async () => {
    const page = await createPage(show('(Total) Tj 0 -100 Td (hidden) Tj'), '/CropBox [40 100 240 180]');
    expect([page.width, page.height, ...texts(page)]).toEqual([200, 80, 'Total']);
    expectNear(page.words[0].box, [x0 - 40, y0 - 20, x1 - 40, y1 - 20], 0.02);
  });

  it.each([
    ['ligatures', '(of\\256ce \\257ow) Tj', ['office', 'flow']],
    ['ActualText', '(of) Tj /Span << /ActualText (fi) >> BDC (\\256) Tj EMC (ce) Tj', ['office']],
    [
      'kerning and gaps',
      '[(W) 80 (a) -30 (ve) -250 (for) -250 (a) -250 (C) -250 (file)] TJ',
      ['Wave', 'for', 'a', 'C', 'file'],
    ],
    ['letter spacing', '3 Tc (TAX INVOICE) Tj', ['TAX', 'INVOICE']],
    ['raised cents', '($12) Tj /F 6 Tf 3 Ts (50) Tj', ['$12', '50']],
    ['a hyphen at the end of a line', '(in-) Tj 0 -12 Td (voice) Tj', ['in-', 'voice']],
  ])('finds words despite %s', async (_, operators, words) => {
    expect(texts(await createPage(show(operators)))).toEqual(words);
  });

  it('reads what was typed into a form', async () => {
    const field =
      '<< /Type /Annot /Subtype /Widget /FT /Tx /T (n) /V (Jane Doe) /F 4 /DA (/F 10 Tf) /Rect [100 145 200 160] >>';
    const catalog = '/AcroForm << /Fields [4 0 R] /NeedAppearances true /DR << /Font << /F 3 0 R >> >> >>';
    const pdf = makePdf([{ content: show('(Total) Tj'), extra: '/Annots [4 0 R]' }], { objects: [field], catalog });
    const [page] = (await read(pdf)).pages;
    expect([page.width, page.height, ...texts(page)]).toEqual([300, 200, 'Total', 'Jane', 'Doe']);
    expectNear(page.words[0].box, [x0, y0, x1, y1], 0.02);
  });

  it('reads 500 pages without growing its heap', async () => {
    const pages = (count) =>
      Array.from({ length: count }, (_, p) => ({
        content: show(`(Page ${p}) Tj ${'0 -9 Td (some more words on a line) Tj '.repeat(12)}`),
      }));
    await read(makePdf(pages(5)));
    const heap = (await loadPdfium()).HEAPU8.length;
    const document = await read(makePdf(pages(500)));
    expect(document.pages.map((page) => page.words[1].text)).toEqual(pages(500).map((_, p) => `${p}`));
    expect((await loadPdfium()).HEAPU8.length).toBe(heap);
  });
});

describe('bad PDFs', () => {
  const good = makePdf([{ content: show('(Total) Tj') }]);

  it('refuses a truncated file, and one whose update is truncated', async () => {
    await expect(read(good.subarray(0, 400))).rejects.toThrow('in: the PDF is truncated');
    await expect(read(Buffer.concat([good, Buffer.from('9 0 obj\n<< /Le')]))).rejects.toThrow('truncated');
  });

  it('refuses a file that needs a password', async () => {
    const key = `<${'ab'.repeat(32)}>`;
    const encrypt = `/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >> /ID [<ab> <ab>] /Root`;
    await expect(read(Buffer.from(good.toString('latin1').replace('/Root', encrypt), 'latin1'))).rejects.toThrow(
      'in: the PDF is encrypted',
    );
  });

  it("refuses a dynamic XFA form, whose page is not the form's", async () => {
    const catalog = '/NeedsRendering true /AcroForm << /Fields [] /XFA 4 0 R >>';
    const pdf = makePdf([{ content: show('(Please wait...) Tj') }], { objects: [stream('', '<xdp/>')], catalog });
    await expect(read(pdf)).rejects.toThrow('in: the PDF is a dynamic XFA form');
  });

  it('refuses an image bomb before drawing it', async () => {
    const image = stream('/Subtype /Image /Width 30000 /Height 30000 /ColorSpace /DeviceGray /BitsPerComponent 8', 'x');
    const pdf = makePdf([{ content: '300 0 0 200 0 0 cm /I Do' }], {
      objects: [image],
      resources: '/XObject << /I 4 0 R >>',
    });
    await expect(read(pdf)).rejects.toThrow('in: page 1: an image of 30000 × 30000 pixels is over the limit');
  });

  it('refuses too many pages', async () => {
    await expect(read(makePdf(Array(10_001).fill({ content: '' })))).rejects.toThrow(
      'has 10001 pages; the limit is 10000',
    );
  });
});
