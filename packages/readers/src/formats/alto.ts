import type { Element, ParentNode } from 'domhandler';
import type { RawOcrPage, Span } from '../raw-ocr-page.js';
import { getChildElements, getDescendants, getNumberAttribute, parseNumberList } from './markup.js';

/** ALTO 1 to 4. Boxes stay in the file's MeasurementUnit, which the page's size shares. */
export function readAlto(root: ParentNode): RawOcrPage[] {
  return getDescendants(root, 'Page').map((page) => ({
    width: getNumberAttribute(page, 'WIDTH'),
    height: getNumberAttribute(page, 'HEIGHT'),
    lines: getDescendants(page, 'TextLine').map(readLineSpans),
  }));
}

function readPolygon(element: Element): number[] {
  const [x, y, width, height] = ['HPOS', 'VPOS', 'WIDTH', 'HEIGHT'].map((name) => getNumberAttribute(element, name));
  if (Number.isFinite(x + y + width + height)) return [x, y, x + width, y + height];
  const [polygon] = getChildElements(element, 'Shape').flatMap((shape) => getChildElements(shape, 'Polygon'));
  return parseNumberList(polygon?.attribs.POINTS);
}

function readLineSpans(line: Element): Span[] {
  const words = getChildElements(line, 'String').map((word): Span => {
    const confidence = getNumberAttribute(word, 'WC');
    // CONTENT is what is printed; SUBS_CONTENT would repeat a word that is broken over two lines.
    return {
      text: word.attribs.CONTENT ?? '',
      polygon: readPolygon(word),
      confidence: confidence > 1 ? confidence / 100 : confidence,
    };
  });
  const last = words.at(-1);
  if (last && getChildElements(line, 'HYP').length > 0 && !/[-\u00ac\u2010\u2e17]$/.test(last.text)) last.text += '-';
  if (words.every(({ polygon }) => polygon.length > 0)) return words;
  const confidence = words.length === 1 ? words[0].confidence : undefined;
  return [{ text: words.map(({ text }) => text).join(' '), polygon: readPolygon(line), confidence, kind: 'line' }];
}
