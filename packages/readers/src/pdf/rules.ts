// Ruling lines, from stroked paths and from thin or cell-sized filled rectangles.
import {
  type Box,
  getHeight,
  getPolygonBox,
  getWidth,
  type Matrix,
  mergeBoxes,
  normalizeBox,
} from '@relayout/document';
import { composeMatrices, getArea, intersectBoxes, roundBox } from './geometry.js';
import { type PageObject, readDrawMode, readObjectMatrix, readSegmentPoint } from './objects.js';
import type { PdfPage } from './page.js';
import type { Pdfium } from './pdfium.js';

export const BEZIER_SEGMENT = 1;
const MOVE_SEGMENT = 2;
/** A page keeps this many rules at most, the longest. */
const MAX_RULES = 2000;
/** Bounds the time spent on maps and drawings. */
const MAX_SEGMENTS = 100_000;
/** In points. */
const MAX_THICKNESS = 3;
const MIN_LENGTH = 6;
const MAX_ICON_SIZE = 40;
const STROKE_THICKNESS = 0.5;
const ALIGNMENT_TOLERANCE = 0.5;
/** Collinear pieces this close are one rule, in points. Dotted borders and cell borders are drawn in pieces. */
const MAX_JOIN_GAP = 2;

interface Subpath {
  /** `x, y, x, y, …` in view coordinates. */
  points: number[];
  /** The bounds of the horizontal and vertical line segments. */
  edges: Box[];
}

/** The page's horizontal and vertical ruling lines, as thin boxes in view coordinates. */
export function findRules(page: PdfPage, objects: readonly PageObject[]): Box[] {
  const { pdfium } = page;
  const pieces: Box[] = [];
  let segmentBudget = MAX_SEGMENTS;
  for (const { type, handle, box: bounds, parentMatrix, clip, fillColor } of objects) {
    if (type !== 'path') continue;
    const segmentCount = pdfium._FPDFPath_CountSegments(handle);
    // A small path with many segments is a glyph or an icon.
    const isIcon = segmentCount > 20 && Math.max(getWidth(bounds), getHeight(bounds)) < MAX_ICON_SIZE;
    if (isIcon || segmentCount > segmentBudget) continue;
    segmentBudget -= segmentCount;
    const { isStroked } = readDrawMode(pdfium, handle);
    const isShaded = fillColor && fillColor[3] > 0 && fillColor.slice(0, 3).some((channel) => channel < 253);
    if (!isStroked && !isShaded) continue;
    const matrix = composeMatrices(readObjectMatrix(pdfium, handle), parentMatrix);
    for (const { points, edges } of readSubpaths(pdfium, handle, segmentCount, matrix)) {
      const box = intersectBoxes(getPolygonBox(points), clip);
      const thickness = Math.min(getWidth(box), getHeight(box));
      if (thickness < -ALIGNMENT_TOLERANCE) continue;
      if (thickness <= MAX_THICKNESS) {
        if (edges.length > 0) pieces.push(thicken(box));
      } else if (isStroked) pieces.push(...edges.map((edge) => intersectBoxes(thicken(edge), expand(clip))));
      else if (isRectangle(points, edges) && getArea(box) < 0.5 * page.width * page.height) {
        const [x0, y0, x1, y1] = box;
        const sides: Box[] = [
          [x0, y0, x1, y0],
          [x0, y1, x1, y1],
          [x0, y0, x0, y1],
          [x1, y0, x1, y1],
        ];
        if (thickness >= MIN_LENGTH) pieces.push(...sides.map(thicken));
      }
    }
  }
  const drawn = pieces.filter((box) => getArea(box) > 0);
  const getLength = (box: Box): number => Math.max(getWidth(box), getHeight(box));
  return [
    ...joinCollinear(
      drawn.filter((box) => getWidth(box) >= getHeight(box)),
      0,
    ),
    ...joinCollinear(
      drawn.filter((box) => getWidth(box) < getHeight(box)),
      1,
    ),
  ]
    .filter((box) => getLength(box) >= MIN_LENGTH)
    .sort((a, b) => getLength(b) - getLength(a))
    .slice(0, MAX_RULES)
    .map((box) => roundBox(intersectBoxes(box, [0, 0, page.width, page.height])));
}

const expand = ([x0, y0, x1, y1]: Box): Box => [x0 - 1, y0 - 1, x1 + 1, y1 + 1];

/** Gives a box that is thinner than a stroke the thickness of one. */
function thicken([x0, y0, x1, y1]: Box): Box {
  const [dx, dy] = [x1 - x0, y1 - y0].map((side) => Math.max(0, STROKE_THICKNESS - side) / 2);
  return [x0 - dx, y0 - dy, x1 + dx, y1 + dy];
}

/** Whether straight edges make up most of the perimeter of the bounding box. Corners may be rounded. */
function isRectangle(points: readonly number[], edges: readonly Box[]): boolean {
  const box = getPolygonBox(points);
  const edgeLength = edges.reduce((sum, edge) => sum + getWidth(edge) + getHeight(edge), 0);
  return edges.length <= 5 && edges.length >= 3 && edgeLength > 1.2 * (getWidth(box) + getHeight(box)) - MIN_LENGTH;
}

function readSubpaths(pdfium: Pdfium, path: number, segmentCount: number, [a, b, c, d, e, f]: Matrix): Subpath[] {
  const subpaths: Subpath[] = [];
  for (let i = 0; i < segmentCount; i++) {
    const segment = pdfium._FPDFPath_GetPathSegment(path, i);
    const type = pdfium._FPDFPathSegment_GetType(segment);
    const point = readSegmentPoint(pdfium, segment);
    const x = a * point[0] + c * point[1] + e;
    const y = b * point[0] + d * point[1] + f;
    if (type === MOVE_SEGMENT || i === 0) subpaths.push({ points: [], edges: [] });
    const { points, edges } = subpaths[subpaths.length - 1];
    if (points.length > 0 && type !== BEZIER_SEGMENT) {
      const edge = normalizeBox([points[points.length - 2], points[points.length - 1], x, y]);
      if (getWidth(edge) < ALIGNMENT_TOLERANCE !== getHeight(edge) < ALIGNMENT_TOLERANCE) edges.push(edge);
    }
    points.push(x, y);
  }
  return subpaths;
}

/** Merges the pieces that continue one another along `axis`: 0 for x, 1 for y. */
function joinCollinear(pieces: Box[], axis: number): Box[] {
  const getOffset = (box: Box): number => (box[1 - axis] + box[3 - axis]) / 2;
  const tracks: Box[][] = [];
  for (const piece of pieces.sort((a, b) => getOffset(a) - getOffset(b))) {
    const track = tracks.at(-1);
    if (track && getOffset(piece) - getOffset(track[0]) <= 2 * ALIGNMENT_TOLERANCE) track.push(piece);
    else tracks.push([piece]);
  }
  return tracks.flatMap((track) => {
    const rules: Box[] = [];
    for (const piece of track.sort((a, b) => a[axis] - b[axis])) {
      const last = rules.at(-1);
      if (last && piece[axis] - last[axis + 2] <= MAX_JOIN_GAP) rules[rules.length - 1] = mergeBoxes([last, piece]);
      else rules.push(piece);
    }
    return rules;
  });
}
