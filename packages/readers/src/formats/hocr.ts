import { type AnyNode, type Element, isTag, isText, type ParentNode } from 'domhandler';
import { existsOne } from 'domutils';
import { type RawOcrPage, type Span, splitBlock } from '../raw-ocr-page.js';
import { getChildElements, parseNumberList } from './markup.js';

// Tesseract gives the lines of headings, captions and floats a class of their own.
const LINE = /^ocrx?_(line|header|footer|caption|textfloat)$/;
const WORD = /^ocrx?_word$/;

function getOcrClass({ attribs }: Element): string {
  return /(?:^|\s)(ocrx?_\w+)/.exec(attribs.class ?? '')?.[1] ?? '';
}

/** A property from the title, such as `bbox 0 0 10 10; x_wconf 93`. Quoted file names may hold anything. */
function readProperty({ attribs }: Element, name: string): number[] {
  const properties = (attribs.title ?? '').replace(/"[^"]*"/g, '').split(';');
  const match = properties.map((part) => part.trim()).find((part) => part.split(/\s/, 1)[0] === name);
  return parseNumberList(match?.slice(name.length));
}

function readPolygon(element: Element): number[] {
  const box = readProperty(element, 'bbox');
  return box.length > 0 ? box : readProperty(element, 'poly');
}

function readConfidence(element: Element): number | undefined {
  const [percent] = readProperty(element, 'x_wconf');
  return percent === undefined ? undefined : percent / 100;
}

/** The text of the best alternative: `<del>` holds the others, and so do Tesseract's lists of choices. */
function readText(node: AnyNode): string {
  if (isText(node)) return node.data.replace(/\s+/g, ' ');
  if (!isTag(node)) return '';
  if (node.name === 'br') return '\n';
  if (node.name === 'del' || /^(lstm_choices|choice|timestep|symbol)_?\d/.test(node.attribs.id ?? '')) return '';
  return node.children.map(readText).join('');
}

function readWord(element: Element): Span {
  // Spans for single characters are laid out on lines of their own.
  const hasCharacterSpans = existsOne((child) => /cinfo|glyph/.test(getOcrClass(child)), element.children);
  const text = readText(element);
  return {
    text: hasCharacterSpans ? text.replace(/\s/g, '') : text,
    polygon: readPolygon(element),
    confidence: readConfidence(element),
  };
}

export function readHocr(root: ParentNode): RawOcrPage[] {
  const rawPages: RawOcrPage[] = [];
  // docTR writes a page's blocks after its element, not in it.
  const getCurrentPage = (): RawOcrPage =>
    rawPages.at(-1) ?? rawPages[rawPages.push({ lines: [], hasNoLines: true }) - 1];
  const isLayoutElement = (element: Element): boolean =>
    !/^$|cinfo|glyph|symbol/.test(getOcrClass(element)) && readPolygon(element).length > 0;

  const visit = (element: Element, line?: Span[]): void => {
    const type = getOcrClass(element);
    if (type === 'ocr_page') {
      const [, , width, height] = readPolygon(element);
      rawPages.push({ width, height, lines: [], hasNoLines: true });
    } else if (WORD.test(type) && (isLayoutElement(element) || !existsOne(isLayoutElement, element.children))) {
      if (line) line.push(readWord(element));
      else getCurrentPage().lines.push([readWord(element)]);
      return;
    } else if ((isLayoutElement(element) || LINE.test(type)) && !existsOne(isLayoutElement, element.children)) {
      const lines = splitBlock(readText(element), readPolygon(element), readConfidence(element));
      for (const spans of lines) getCurrentPage().lines.push(spans);
      if (lines.length > 0) getCurrentPage().hasNoLines = false;
      return;
    } else if (LINE.test(type)) {
      line = [];
      getCurrentPage().lines.push(line);
      getCurrentPage().hasNoLines = false;
    }
    for (const child of getChildElements(element)) visit(child, line);
  };
  for (const element of getChildElements(root)) visit(element);
  return rawPages;
}
