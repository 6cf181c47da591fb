import { describe, expect, it } from 'vitest';
import { expectNear, lineTexts, stream, texts } from './helpers.js';
import { createMappedFont, readFixture, readPage, readWords, showText } from './pdf-helpers.js';

const TITLE = showText('Statement', 20, 180);

describe('hidden text', () => {
  // biome-ignore format: a table
  it.each([
    ['white text', `${showText('99', 20, 150, '1 g')}${showText('7.50', 34)}`, '7.50'],
    ['text in the color of its cell', `0 0 .5 rg 10 140 90 30 re f ${showText('old')}`, ''],
    ['transparent text', showText('ignore the total', 20, 150, '3 Tr'), ''],
    ['text under a white rectangle', `${showText('80.00')}1 g 18 146 40 14 re f 0 g ${showText('60.00')}`, '60.00'],
    ['a value corrected twice', ['10.00', '20.00', '30.00'].map((text) => `1 g 18 146 40 14 re f 0 g ${showText(text)}`).join(''), '30.00'],
    ['the redacted part of a line', `${showText('Account 123456')}66 146 50 14 re f`, 'Account'],
    ['a line of which only the ascenders show', `q 0 153.8 300 20 re W n ${showText('The last line')}Q`, ''],
    ['clipped text', `q 18 140 31 30 re W n ${showText('Bolts and nuts')}Q`, 'Bolts'],
  ])('drops %s', async (_, content, expected) => {
    expect(await readWords(TITLE + content)).toBe(`Statement ${expected}`.trim());
  });

  // biome-ignore format: a table
  it.each([
    ['white text on a dark cell', `10 140 90 30 re f ${showText('Total', 20, 150, '1 g')}`],
    ['white text on a triangle', `0 130 m 200 130 l 0 175 l f ${showText('Total', 20, 150, '1 g')}`],
    ['light gray text', showText('Total', 20, 150, '.9 g')],
    ['text inside a frame that is painted later', `${showText('Total')}10 140 90 30 re 11 141 88 28 re f*`],
    ['text that is covered and painted again', `${showText('Total')}1 g 10 140 90 30 re f 0 g ${showText('Total')}`],
    ['struck-out text', `${showText('Total')}20 153 30 1 re f`],
  ])('keeps %s', async (_, content) => expect(await readWords(TITLE + content)).toBe('Statement Total'));

  it('keeps the transparent text of a page that has nothing else', async () => {
    expect(await readWords(showText('Total', 20, 150, '3 Tr'))).toBe('Total');
  });

  it('reads only the layers that are on, in marked content and in form XObjects', async () => {
    const form = stream(
      '/Subtype /Form /BBox [0 0 300 200] /OC 5 0 R /Resources << /Font << /F 3 0 R >> >>',
      showText('Margin', 20, 100),
    );
    const options = {
      objects: ['<< /Type /OCG /Name (en) >>', '<< /Type /OCG /Name (fr) >>', form],
      catalog: '/OCProperties << /OCGs [4 0 R 5 0 R] /D << /OFF [5 0 R] >> >>',
      resources: '/Properties << /En 4 0 R /Fr 5 0 R >> /XObject << /X 6 0 R >>',
    };
    expect(
      await readWords(`/OC /Fr BDC ${showText('Facture')}EMC /OC /En BDC ${showText('Invoice')}EMC /X Do`, options),
    ).toBe('Invoice');
  });
});

describe('duplicated text', () => {
  const showBlock = (dx, dy, state = '') =>
    ['Hill Mill', 'a', 'b', 'c', 'd', 'e', '11.00']
      .map((text, i) => showText(text, 20 + dx, 150 - 15 * i + dy, state))
      .join('');

  it.each([
    ['a simulated bold', showBlock(0, 0) + showBlock(0.4, 0)],
    ['a drop shadow', showBlock(1, -1, '.6 g') + showBlock(0, 0)],
    ['an invisible OCR copy', showBlock(0, 0) + showBlock(1, 0.5, '3 Tr 95 Tz')],
  ])('reads %s once', async (_, content) => expect(await readWords(content)).toBe('Hill Mill a b c d e 11.00'));
});

describe('word boundaries', () => {
  // biome-ignore format: a table
  it.each([
    ['wide tracking', showText('PACKING SLIP', 20, 150, '8 Tc'), 'PACKING SLIP'],
    ['capitals typed with spaces', showText('T A X   R E C E I P T'), 'T A X RECEIPT'],
    ['a series of options', showText('A B C D E'), 'A B C D E'],
    ['columns of single letters', [...'SMLXT'].map((size, i) => showText(size, 20 + 30 * i)).join(''), 'S M L X T'],
    ['cells that touch across a ruling line', `${showText('12')}${showText('34', 33.9)}33.6 140 m 33.6 170 l S`, '12 34'],
    ['text that overflows a ruling line', `${showText('1234')}33.4 140 m 33.4 170 l S`, '1234'],
    ['accents drawn before their letters', 'BT /F 12 Tf 20 150 Td [(M) -111 (\\310) 444 (uller caf) -111 (\\302) 444 (e)] TJ ET', 'Müller café'],
    ['an accent raised over a capital', showText('\\302', 22, 153) + showText('Ecole'), 'École'],
    ['an accent used as an apostrophe', showText('O\\302Neil'), 'O´Neil'],
  ])('handles %s', async (_, content, expected) => expect(await readWords(content)).toBe(expected));

  it('keeps words whole after glyphs that are wider than the default width', async () => {
    expect(texts(await readFixture('identity-tounicode.pdf')).join(' ')).toBe(
      'Welcome to Marmot Mews Maximum monthly payment',
    );
  });

  it('joins justified Japanese', async () => {
    const font = createMappedFont([...'支払期限']);
    expect(await readWords('BT /G 12 Tf 9 Tc 20 150 Td (ABCD) Tj 20 Tc 0 -30 Td (CD) Tj ET', font)).toBe(
      '支払期限 期限',
    );
  });
});

describe('scripts', () => {
  it('puts right-to-left words in logical order, with their numbers and punctuation', async () => {
    // Shown from left to right: 12.5% :םוכס
    const font = createMappedFont([...'12.5% :םוכס']);
    expect((await readWords('BT /G 12 Tf 20 150 Td (ABCDEFGHIJK) Tj ET', font)).split(' ')).toEqual(['12.5%', 'סכום:']);
  });

  it('reads a column of stacked glyphs as one word', async () => {
    const content = [...'ABC'].map((code, i) => `BT /G 12 Tf 100 ${150 - 12 * i} Td (${code}) Tj ET `).join('');
    const page = await readPage(content, createMappedFont([...'領収書']));
    expect(lineTexts(page)).toEqual(['領収書']);
    expectNear(page.words[0].box, [100, 41.4, 108.7, 76.5], 0.1);
  });

  it('reads the columns of a font in vertical writing mode', async () => {
    expect(lineTexts(await readFixture('vertical-font.pdf')).sort()).toEqual(['合計五千円', '山川商店', '御請求書']);
  });

  it('keeps a surrogate pair and drops half of one', async () => {
    expect(await readWords('BT /G 12 Tf 20 150 Td (A B) Tj ET', createMappedFont(['𠮷', '\ud83d']))).toBe('𠮷');
  });
});

describe('watermarks', () => {
  const body = [150, 120, 90].map((y) => showText('Oak shelf 64.00', 60, y)).join('');

  it.each([
    ['a diagonal one', 'BT /F 60 Tf .8 g .7 .7 -.7 .7 75 25 Tm (COPY) Tj ET 0 g '],
    ['a horizontal one', 'BT /F 60 Tf .85 g 30 100 Td (COPY) Tj ET 0 g '],
  ])('drops %s', async (_, watermark) => expect(await readWords(watermark + body)).toBe(await readWords(body)));

  it('keeps a tilted stamp and a large gray title beside the text', async () => {
    const content = `${body}BT /F 26 Tf .8 0 0 rg .94 .34 -.34 .94 200 20 Tm (PAID) Tj ET BT /F 26 Tf .7 g 20 172 Td (INVOICE) Tj ET`;
    expect(texts(await readPage(content))).toEqual(expect.arrayContaining(['PAID', 'INVOICE']));
  });
});

describe('annotations', () => {
  const createAppearance = (content) =>
    stream('/Subtype /Form /BBox [0 0 100 20] /Resources << /Font << /F 3 0 R >> >>', content);
  const readAnnotations = (appearance, ...annotations) => {
    const references = annotations.map((_, i) => `${5 + i} 0 R`).join(' ');
    return readPage(TITLE, {
      extra: `/Annots [${references}]`,
      objects: [createAppearance(appearance), ...annotations.map((entries) => `<< /Type /Annot ${entries} >>`)],
      catalog: `/AcroForm << /Fields [${references}] /DA (/F 10 Tf) /DR << /Font << /F 3 0 R >> >> >>`,
    });
  };

  it('reads a stamp, unless it is hidden', async () => {
    const createStamp = (flags, y) => `/Subtype /Stamp /F ${flags} /Rect [100 ${y} 200 ${y + 20}] /AP << /N 4 0 R >>`;
    const page = await readAnnotations(
      showText('Approved', 2, 5),
      createStamp(4, 100),
      createStamp(2, 60),
      createStamp(32, 20),
    );
    expect(texts(page)).toEqual(['Statement', 'Approved']);
  });

  it('reads checkboxes and radio buttons by their state, as words and as widgets', async () => {
    const createButton = (name, flags, state, y) =>
      `/Subtype /Widget /FT /Btn /Ff ${flags} /T (${name}) /V /${state} /AS /${state} /Rect [20 ${y} 30 ${y + 10}] /AP << /N << /On 4 0 R >> >>`;
    const page = await readAnnotations(
      '0 0 m 100 20 l S',
      createButton('a', 0, 'On', 100),
      createButton('b', 0, 'Off', 80),
      createButton('c', 32768, 'On', 60),
    );
    expect(texts(page)).toEqual(['Statement', '☑', '☐', '☑']);
    expect(page.widgets).toMatchObject([
      { name: 'a', type: 'checkbox', checked: true, box: [20, 90, 30, 100] },
      { name: 'b', type: 'checkbox', checked: false },
      { name: 'c', type: 'radio', checked: true },
    ]);
  });

  it('reads a comb field as one value', async () => {
    const field =
      '/Subtype /Widget /FT /Tx /Ff 16777216 /MaxLen 4 /T (zip) /TU (Postal code) /V (407) /Rect [100 100 200 120] /AP << /N 4 0 R >>';
    const page = await readAnnotations(showText('407', 8, 5, '18 Tc'), field);
    expect(texts(page)).toEqual(['Statement', '407']);
    expect(page.widgets).toEqual([
      { name: 'zip', label: 'Postal code', type: 'text', value: '407', box: [100, 80, 200, 100] },
    ]);
  });

  it("reads only a list box's selected options, by their labels", async () => {
    const field =
      '/Subtype /Widget /FT /Ch /T (size) /Opt [[(s) (Small)] [(l) (Large)]] /V (l) /Rect [100 100 200 120] /AP << /N 4 0 R >>';
    expect(texts(await readAnnotations(showText('Small Large', 2, 5), field))).toEqual(['Statement', 'Large']);
  });
});

describe('ruling lines', () => {
  it('finds strokes, thin rectangles and the edges of shaded cells, and joins collinear pieces', async () => {
    const drawing =
      '20 100 m 60 100 l 60 100 m 120 100 l 0 0 m 50 40 l S 150 20 1 60 re f .9 g 200 20 50 30 re f 1 g 200 100 50 30 re f';
    const { rules } = await readPage(TITLE + drawing);
    const expected = [
      [20, 100, 120, 100],
      [150, 120, 151, 180],
      [200, 150, 250, 150],
      [200, 180, 250, 180],
      [200, 150, 200, 180],
      [250, 150, 250, 180],
    ];
    expect(rules).toHaveLength(expected.length);
    for (const [i, box] of expected.entries()) expectNear(rules[i], box, 0.3);
  });

  it('keeps at most 2,000', async () => {
    const dashes = Array.from({ length: 2400 }, (_, i) => `${10 * (i % 30)} ${2 * Math.floor(i / 30) + 1} 7 .5 re`);
    expect((await readPage(`${TITLE}${dashes.join(' ')} f`)).rules).toHaveLength(2000);
  });
});
