import { type Box, getPolygonBox, type Matrix, roundCoordinate, type Size } from '@relayout/document';
import { InputError } from '@relayout/utils';
import type { Pixels } from '../image/decode.js';
import { composeMatrices } from './geometry.js';
import { type Pdfium, readOutputs } from './pdfium.js';

const RENDER_ANNOTATIONS = 1;
const RGB_BYTE_ORDER = 16;
const OPAQUE_WHITE = -1;

/**
 * A loaded page. View coordinates are points from the top left of the page as a viewer shows it: within its crop box
 * and rotated by its /Rotate.
 */
export interface PdfPage extends Size {
  pdfium: Pdfium;
  handle: number;
  /** The file and page number, for error messages. */
  source: string;
  /** From the page's user space to view coordinates. */
  viewMatrix: Matrix;
}

export function describePage(pdfium: Pdfium, handle: number, source: string): PdfPage {
  const width = roundCoordinate(pdfium._FPDF_GetPageWidthF(handle));
  const height = roundCoordinate(pdfium._FPDF_GetPageHeightF(handle));
  const [left, bottom, right, top] = getPolygonBox(
    readOutputs(pdfium, 'HEAPF32', 4, (rect) => pdfium._FPDF_GetPageBoundingBox(handle, rect)),
  );
  const quarterTurns = pdfium._FPDFPage_GetRotation(handle);
  const s = (quarterTurns % 2 ? height : width) / (right - left);
  const matrices: Matrix[] = [
    [s, 0, 0, -s, -s * left, s * top],
    [0, s, s, 0, -s * bottom, -s * left],
    [-s, 0, 0, s, s * right, -s * bottom],
    [0, -s, -s, 0, s * top, s * right],
  ];
  return { pdfium, handle, source, width, height, viewMatrix: matrices[quarterTurns] };
}

/** Part of a page as RGBA pixels, with the transform from view coordinates to those pixels. */
export interface Rendering extends Pixels {
  matrix: Matrix;
}

/** Renders `region` of the page's active objects, at `scale` pixels per point. */
export function renderRegion(page: PdfPage, region: Box, scale: number, withAnnotations = false): Rendering {
  const { pdfium, handle } = page;
  const [pageWidth, pageHeight] = [page.width, page.height].map((side) => Math.max(1, Math.round(side * scale)));
  const [left, top, right, bottom] = region.map((edge) => Math.round(edge * scale));
  const width = Math.max(1, right - left);
  const height = Math.max(1, bottom - top);
  const bitmap = pdfium._FPDFBitmap_Create(width, height, 1);
  if (!bitmap) throw new InputError(`${page.source}: not enough memory to render ${width} × ${height} pixels`);
  pdfium._FPDFBitmap_FillRect(bitmap, 0, 0, width, height, OPAQUE_WHITE);
  const flags = RGB_BYTE_ORDER | (withAnnotations ? RENDER_ANNOTATIONS : 0);
  pdfium._FPDF_RenderPageBitmap(bitmap, handle, -left, -top, pageWidth, pageHeight, 0, flags);
  const start = pdfium._FPDFBitmap_GetBuffer(bitmap);
  const data = pdfium.HEAPU8.slice(start, start + 4 * width * height);
  pdfium._FPDFBitmap_Destroy(bitmap);
  const pageMatrix: Matrix = [pageWidth / page.width, 0, 0, pageHeight / page.height, 0, 0];
  return { data, width, height, matrix: composeMatrices(pageMatrix, [1, 0, 0, 1, -left, -top]) };
}
