import { getPolygonBox, type Page, rotatePage, roundCoordinate, type Size, type Word } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { createPageFromLines, createPageFromWords } from './page.js';
import { splitLine } from './split.js';

/** A word from an OCR engine, or a whole line if `kind` is set. */
export interface Span {
  text: string;
  /** A box or a polygon, as `x, y, x, y, …`. */
  polygon: readonly number[];
  /** From 0 to 1. Any other value means that there is none. */
  confidence?: number;
  kind?: 'line';
}

/** A page of OCR output, before validation. */
export interface RawOcrPage extends Partial<Size> {
  lines: Span[][];
  /** The source has no lines, so the grouping in `lines` is ignored. */
  hasNoLines?: boolean;
  /** Quadrilaterals start at the text's own top left corner, and so give the page's orientation. */
  hasOrientedPolygons?: boolean;
}

/** The word for a checkbox, whichever engine found it. */
export const formatCheckbox = (isChecked: boolean): string => (isChecked ? '☑' : '☐');

/** Splits a block of text into lines of equal height. */
export function splitBlock(text: string, polygon: readonly number[], confidence?: number): Span[][] {
  const rows = text.split(/\r\n?|\n/).filter((row) => row.trim() !== '');
  if (rows.length === 1) return [[{ text, polygon, confidence, kind: 'line' }]];
  if (polygon.length === 0) return rows.map((row) => [{ text: row, polygon }]);
  const [x0, y0, x1, y1] = getPolygonBox(polygon);
  const getRowTop = (row: number): number => roundCoordinate(y0 + ((y1 - y0) * row) / rows.length);
  return rows.map((row, r) => [
    { text: row, polygon: [x0, getRowTop(r), x1, getRowTop(r + 1)], confidence, kind: 'line' },
  ]);
}

/** `polygon`, given in fractions of the page, in the page's units. */
export function scalePolygon(polygon: readonly number[], { width, height }: Size): number[] {
  return polygon.map((value, i) => roundCoordinate(value * (i % 2 ? height : width)));
}

export function convertRawOcrPage(rawPage: RawOcrPage, source: string, upright: boolean): Page {
  const toWords = ({ text, polygon, confidence, kind }: Span): Word[] => {
    const word = text.trim();
    if (word === '') return [];
    if (polygon.length < 4 || polygon.length % 2 === 1 || !polygon.every(Number.isFinite)) {
      throw new InputError(`${source}: ${JSON.stringify(word.slice(0, 40))} has no valid coordinates`);
    }
    const validConfidence =
      confidence !== undefined && confidence >= 0 && confidence <= 1 ? roundCoordinate(confidence) : undefined;
    if (kind === 'line' || /\s/.test(word)) return splitLine(word, polygon, validConfidence);
    return [
      {
        text: word,
        box: getPolygonBox(polygon),
        ...(validConfidence !== undefined && { confidence: validConfidence }),
      },
    ];
  };
  const lines = rawPage.lines.map((line) => line.flatMap(toWords));
  const page = rawPage.hasNoLines
    ? createPageFromWords(lines.flat(), source, rawPage)
    : createPageFromLines(lines, source, rawPage);
  return upright && rawPage.hasOrientedPolygons
    ? rotatePage(page, -90 * estimateQuarterTurns(rawPage.lines.flat()))
    : page;
}

/** The rotation of most of the text, in clockwise quarter turns. */
export function estimateQuarterTurns(spans: readonly Span[]): number {
  const votes = [0, 0, 0, 0];
  for (const { text, polygon } of spans) {
    const angle = polygon.length === 8 ? Math.atan2(polygon[3] - polygon[1], polygon[2] - polygon[0]) : 0;
    votes[(Math.round(angle / (Math.PI / 2)) + 4) % 4] += text.length;
  }
  return votes.indexOf(Math.max(...votes));
}
