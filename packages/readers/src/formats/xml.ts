import { InputError } from '@relayout/utils';
import type { ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import type { RawOcrPage } from '../raw-ocr-page.js';
import { readAlto } from './alto.js';
import { readHocr } from './hocr.js';
import { getDescendants, getNumberAttribute, parseMarkup } from './markup.js';
import { readPageXml } from './page-xml.js';

/** `<doc><page width height><box l t r b>word</box>`, as in the RVL-CDIP invoices. */
function readBoxes(root: ParentNode): RawOcrPage[] {
  return getDescendants(root, 'page').map((page) => ({
    width: getNumberAttribute(page, 'width'),
    height: getNumberAttribute(page, 'height'),
    lines: [
      getDescendants(page, 'box').map((box) => ({
        text: textContent(box),
        polygon: [...'ltrb'].map((edge) => getNumberAttribute(box, edge)),
      })),
    ],
    hasNoLines: true,
  }));
}

const FORMATS = [
  { format: 'ALTO', pattern: /<(\w+:)?alto[\s>]/, read: readAlto },
  { format: 'PAGE XML', pattern: /<(\w+:)?PcGts[\s>]/, read: readPageXml },
  { format: 'hOCR', pattern: /class\s*=\s*["']?[\w\s-]{0,100}\bocrx?_(page|line|word)/i, read: readHocr },
  { format: 'XML', pattern: /<doc[^<>]*>\s*<page\s/, read: readBoxes },
];

export function readXml(text: string, source: string): { format: string; rawPages: RawOcrPage[] } {
  const match = FORMATS.find(({ pattern }) => pattern.test(text));
  if (!match) throw new InputError(`${source}: holds no OCR: this markup is not hOCR, ALTO or PAGE XML`);
  return { format: match.format, rawPages: match.read(parseMarkup(text, source, match.format !== 'hOCR')) };
}
