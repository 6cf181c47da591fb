import { getPolygonBox } from '@relayout/document';
import type { Element, ParentNode } from 'domhandler';
import { textContent } from 'domutils';
import { type RawOcrPage, type Span, splitBlock } from '../raw-ocr-page.js';
import { getChildElements, getDescendants, getNumberAttribute, parseNumberList } from './markup.js';

/** PRImA's PAGE XML, 2010 to 2019, with regions in the file's ReadingOrder. */
export function readPageXml(root: ParentNode): RawOcrPage[] {
  return getDescendants(root, 'Page').map((page) => {
    const ranks = new Map(
      getChildElements(page, 'ReadingOrder')
        .flatMap(listRegionReferences)
        .map((id, rank) => [id, rank]),
    );
    const regions: { rank: number; lines: Span[][] }[] = [];
    const visit = (parent: Element, parentRank: number): void => {
      // Transkribus has table cells that hold lines as regions do.
      for (const region of getChildElements(parent).filter(({ name }) => /Region$|^TableCell$/.test(name))) {
        const rank = ranks.get(region.attribs.id ?? '') ?? parentRank;
        const before = regions.length;
        visit(region, rank);
        const hasSubregionText = regions.slice(before).some(({ lines }) => lines.length > 0);
        regions.push({ rank, lines: readRegionLines(region, hasSubregionText) });
      }
    };
    visit(page, ranks.size);
    const lines = regions.sort((a, b) => a.rank - b.rank).flatMap((region) => region.lines);
    return { width: getNumberAttribute(page, 'imageWidth'), height: getNumberAttribute(page, 'imageHeight'), lines };
  });
}

const compareByIndex = (a: Element, b: Element): number =>
  (getNumberAttribute(a, 'index') || 0) - (getNumberAttribute(b, 'index') || 0);

function listRegionReferences(group: Element): string[] {
  const { regionRef } = group.attribs;
  return [
    ...(regionRef ? [regionRef] : []),
    ...getChildElements(group).sort(compareByIndex).flatMap(listRegionReferences),
  ];
}

/** An element's text with the lowest index. A polygon may start at any corner, so only its bounding box is kept. */
function toSpan(element: Element): Span {
  const [textEquiv] = getChildElements(element, 'TextEquiv').sort(compareByIndex);
  const texts = textEquiv
    ? [...getChildElements(textEquiv, 'Unicode'), ...getChildElements(textEquiv, 'PlainText')].map(textContent)
    : [];
  const joinGlyphs = (): string =>
    getChildElements(element, 'Glyph')
      .map((glyph) => toSpan(glyph).text)
      .join('');
  const points = getChildElements(element, 'Coords').flatMap((coords) => [
    ...parseNumberList(coords.attribs.points),
    ...getChildElements(coords, 'Point').flatMap((point) => [
      getNumberAttribute(point, 'x'),
      getNumberAttribute(point, 'y'),
    ]),
  ]);
  return {
    text: texts.find((text) => text.trim() !== '') ?? joinGlyphs(),
    polygon: points.length > 0 ? getPolygonBox(points) : [],
    confidence: textEquiv && getNumberAttribute(textEquiv, 'conf'),
  };
}

/** A region's text at the finest level that has any. `hasSubregionText` is true if a nested region has supplied text. */
function readRegionLines(region: Element, hasSubregionText: boolean): Span[][] {
  const lines = getChildElements(region, 'TextLine').map((line): Span[] => {
    const words = getChildElements(line, 'Word')
      .map(toSpan)
      .filter(({ text }) => text.trim() !== '');
    return words.length > 0 && words.every(({ polygon }) => polygon.length > 0)
      ? words
      : [{ ...toSpan(line), kind: 'line' }];
  });
  if (lines.some((line) => line.some(({ text }) => text.trim() !== ''))) return lines;
  if (hasSubregionText) return [];
  const { text, polygon, confidence } = toSpan(region);
  const rows = splitBlock(text, polygon, confidence);
  return rows.length === lines.length ? rows.map(([row], i) => [{ ...row, polygon: lines[i][0].polygon }]) : rows;
}
