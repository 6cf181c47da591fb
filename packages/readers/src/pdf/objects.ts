// The page's graphics objects, with form XObjects expanded.
import { type Box, getPolygonBox, type Matrix, type Size } from '@relayout/document';
import { composeMatrices, intersectBoxes, mapBox } from './geometry.js';
import type { PdfPage } from './page.js';
import { type Pdfium, readOutputs } from './pdfium.js';

const OBJECT_TYPES = { 1: 'text', 2: 'path', 3: 'image', 4: 'shading', 5: 'form' } as const;
/** Clipping paths with more segments are ignored. They are artwork, not cells. */
const MAX_CLIP_SEGMENTS = 64;

/** Red, green, blue and alpha, from 0 to 255. */
export type Color = readonly number[];

export interface PageObject {
  handle: number;
  type: 'text' | 'path' | 'image' | 'shading';
  /** Position in painting order. */
  index: number;
  /** The bounds in view coordinates, before clipping. */
  box: Box;
  /** The bounds of the clipping region in view coordinates, within the page. */
  clip: Box;
  /** From the space of the page or form that contains the object to view coordinates. */
  parentMatrix: Matrix;
  /** The object may belong to an optional content group (a layer), which may be off. */
  isOptional: boolean;
  /** Set for text and for filled paths. */
  fillColor?: Color;
}

/** Lists the objects in painting order. `hasOptionalForms` says that a form XObject of the file may have an /OC entry. */
export function listPageObjects(page: PdfPage, hasOptionalForms: boolean): PageObject[] {
  const { pdfium } = page;
  const objects: PageObject[] = [];
  const visit = (handle: number, parentMatrix: Matrix, parentClip: Box, isParentOptional: boolean): void => {
    const type = OBJECT_TYPES[pdfium._FPDFPageObj_GetType(handle) as keyof typeof OBJECT_TYPES];
    const clip = readClip(pdfium, handle, parentMatrix, parentClip);
    const isOptional = isParentOptional || hasOptionalContentMark(pdfium, handle);
    if (type === 'form') {
      const matrix = composeMatrices(readObjectMatrix(pdfium, handle), parentMatrix);
      for (let i = 0, count = pdfium._FPDFFormObj_CountObjects(handle); i < count; i++)
        visit(pdfium._FPDFFormObj_GetObject(handle, i), matrix, clip, isOptional || hasOptionalForms);
      return;
    }
    const box = mapBox(parentMatrix, readObjectBounds(pdfium, handle));
    if (!box.every(Number.isFinite)) return;
    const isFilled = type === 'text' || (type === 'path' && readDrawMode(pdfium, handle).isFilled);
    const fillColor = isFilled
      ? readOutputs(pdfium, 'HEAPU32', 4, (r, g, b, a) => pdfium._FPDFPageObj_GetFillColor(handle, r, g, b, a))
      : undefined;
    objects.push({ handle, type, index: objects.length, box, clip, parentMatrix, isOptional, fillColor });
  };
  for (let i = 0, count = pdfium._FPDFPage_CountObjects(page.handle); i < count; i++)
    visit(pdfium._FPDFPage_GetObject(page.handle, i), page.viewMatrix, [0, 0, page.width, page.height], false);
  return objects;
}

export const getClippedBox = ({ box, clip }: PageObject): Box => intersectBoxes(box, clip);

export function readObjectMatrix(pdfium: Pdfium, handle: number): Matrix {
  const matrix = readOutputs(pdfium, 'HEAPF32', 6, (pointer) => pdfium._FPDFPageObj_GetMatrix(handle, pointer));
  return matrix as unknown as Matrix;
}

export function readObjectBounds(pdfium: Pdfium, handle: number): Box {
  return readOutputs(pdfium, 'HEAPF32', 4, (left, bottom, right, top) =>
    pdfium._FPDFPageObj_GetBounds(handle, left, bottom, right, top),
  ) as Box;
}

export function readDrawMode(pdfium: Pdfium, path: number): { isFilled: boolean; isStroked: boolean } {
  const [fillRule, stroke] = readOutputs(pdfium, 'HEAPU32', 2, (first, second) =>
    pdfium._FPDFPath_GetDrawMode(path, first, second),
  );
  return { isFilled: fillRule !== 0, isStroked: stroke !== 0 };
}

export function readSegmentPoint(pdfium: Pdfium, segment: number): number[] {
  return readOutputs(pdfium, 'HEAPF32', 2, (x, y) => pdfium._FPDFPathSegment_GetPoint(segment, x, y));
}

/** An image's size in pixels. */
export function readImageSize(pdfium: Pdfium, image: number): Size {
  const [width, height] = readOutputs(pdfium, 'HEAPU32', 2, (first, second) =>
    pdfium._FPDFImageObj_GetImagePixelSize(image, first, second),
  );
  return { width, height };
}

/** Includes `objects` in later renderings of the loaded page, or excludes them. */
export function setActive(pdfium: Pdfium, objects: readonly PageObject[], isActive: boolean): void {
  for (const { handle } of objects) pdfium._FPDFPageObj_SetIsActive(handle, Number(isActive));
}

function readClip(pdfium: Pdfium, handle: number, matrix: Matrix, parentClip: Box): Box {
  const clipPath = pdfium._FPDFPageObj_GetClipPath(handle);
  let clip = parentClip;
  for (let path = 0, pathCount = pdfium._FPDFClipPath_CountPaths(clipPath); path < pathCount; path++) {
    const segmentCount = pdfium._FPDFClipPath_CountPathSegments(clipPath, path);
    if (segmentCount < 1 || segmentCount > MAX_CLIP_SEGMENTS) continue;
    const points: number[] = [];
    for (let i = 0; i < segmentCount; i++)
      points.push(...readSegmentPoint(pdfium, pdfium._FPDFClipPath_GetPathSegment(clipPath, path, i)));
    clip = intersectBoxes(clip, mapBox(matrix, getPolygonBox(points)));
  }
  return clip;
}

function hasOptionalContentMark(pdfium: Pdfium, handle: number): boolean {
  for (let i = 0, count = pdfium._FPDFPageObj_CountMarks(handle); i < count; i++) {
    const mark = pdfium._FPDFPageObj_GetMark(handle, i);
    const name = readOutputs(pdfium, 'HEAPU8', 8, (buffer) =>
      pdfium._FPDFPageObjMark_GetName(mark, buffer, 8, buffer + 8),
    );
    if (String.fromCharCode(...name).startsWith('O\0C\0\0\0')) return true;
  }
  return false;
}
