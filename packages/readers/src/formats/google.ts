import type { Size } from '@relayout/document';
import { z } from 'zod';
import { scalePolygon } from '../raw-ocr-page.js';
import { optionalNumber, polygon } from './json-format.js';

export const boundingPoly = z
  .object({ vertices: polygon.default([]), normalizedVertices: polygon.default([]) })
  .default({ vertices: [], normalizedVertices: [] });
// Protocol buffers cannot tell a confidence of zero from none.
export const confidence = optionalNumber.transform((value) => value || undefined);
export const status = z.object({ message: z.string().optional() }).optional();

export function getPolygon(
  { vertices, normalizedVertices }: z.output<typeof boundingPoly>,
  size: Partial<Size>,
): number[] {
  if (vertices.some(Boolean) || normalizedVertices.length === 0) return vertices;
  return scalePolygon(normalizedVertices, { width: size.width || 1, height: size.height || 1 });
}
