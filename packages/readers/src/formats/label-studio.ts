// Label Studio's JSON export. It is read for its words here, and for its labels by @relayout/datasets.

import { type Link, roundCoordinate, type Size } from '@relayout/document';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import type { RawOcrPage } from '../raw-ocr-page.js';
import {
  type JsonFormat,
  list,
  normalizeKeys,
  optionalNumber,
  polygon,
  readEachPart,
  sizeShape,
} from './json-format.js';

export interface LabelStudioRegion {
  id: number;
  /** Index of the task's image that it is on. */
  page: number;
  size: Size;
  /** Corners in pixels, as `x, y, x, y, …`. */
  polygon: number[];
  label?: string;
  /** Its transcription. Empty if its parent or its children hold the same words. */
  text: string;
}

export interface LabelStudioTask {
  data: Record<string, unknown>;
  /** The task has no annotation, and the regions come from a prediction. */
  isPredicted: boolean;
  regions: LabelStudioRegion[];
  /** An endpoint that is not a region is −1. */
  links: Link[];
}

const name = z.union([z.string(), z.number()]).transform(String).optional();
const strings = z.union([z.array(z.string()), z.string().transform((text) => [text])]).optional();
const valueSchema = z.object({
  x: optionalNumber,
  y: optionalNumber,
  ...sizeShape,
  rotation: optionalNumber,
  points: polygon.optional(),
  labels: strings,
  rectanglelabels: strings,
  polygonlabels: strings,
  choices: strings,
  text: strings,
});

/** One control tag's result for a region. A region's box, label and text arrive as separate results that percentage its id. */
const resultSchema = z.object({
  id: name,
  parentID: name,
  itemIndex: z.int().min(0).max(9999).default(0),
  originalWidth: z.number().default(0),
  originalHeight: z.number().default(0),
  value: valueSchema.optional(),
  fromId: name,
  toId: name,
  direction: z.string().optional(),
});
type Result = z.output<typeof resultSchema>;

const annotationsSchema = list(
  z.object({ result: list(resultSchema), wasCancelled: z.boolean().optional(), groundTruth: z.boolean().optional() }),
);
const taskSchema = z.object({
  data: z.record(z.string(), z.unknown()).default({}),
  annotations: annotationsSchema,
  predictions: list(z.unknown()),
});

export function isLabelStudioTask(record: object): boolean {
  return ('data' in record || 'id' in record) && ('annotations' in record || 'predictions' in record);
}

/** A task's ground-truth annotation, or else its latest, or if it has none its latest prediction. */
export function parseLabelStudioTask(task: unknown, source: string): LabelStudioTask {
  const { data, annotations, predictions } = validateSchema(taskSchema, normalizeKeys(task), source);
  const isPredicted = annotations.length === 0;
  // An export may list predictions by their ids alone.
  const expandedPredictions = predictions.filter((prediction) => typeof prediction !== 'number');
  const candidates = isPredicted
    ? validateSchema(annotationsSchema, expandedPredictions, `${source}: predictions`)
    : annotations.filter(({ wasCancelled }) => !wasCancelled);
  const results = (candidates.find(({ groundTruth }) => groundTruth) ?? candidates.at(-1))?.result ?? [];
  const regions = collectRegions(results, source);
  const links = results.flatMap(({ fromId, toId = '', direction }): Link | Link[] => {
    if (fromId === undefined) return [];
    const [from, to] = [fromId, toId].map((end) => regions.get(end)?.id ?? -1);
    const backward = { from: to, to: from };
    return direction === 'bi' ? [{ from, to }, backward] : direction === 'left' ? backward : { from, to };
  });
  return { data, isPredicted, regions: [...regions.values()], links };
}

function collectRegions(results: readonly Result[], source: string): Map<string, LabelStudioRegion> {
  const regions = new Map<string, LabelStudioRegion>();
  const parts = new Map<string, Set<LabelStudioRegion>>();
  for (const [r, result] of results.entries()) {
    const { id = `result ${r}`, parentID, value, originalWidth: width, originalHeight: height } = result;
    if (!value) continue;
    if (!regions.has(id) && (value.points || value.height !== undefined)) {
      if (width <= 0 || height <= 0)
        throw new InputError(`${source}: region ${id} lacks original_width or original_height`);
      const polygon = getRegionPolygon(value, { width, height });
      if (!polygon.every(Number.isFinite)) throw new InputError(`${source}: region ${id} lacks x, y or width`);
      regions.set(id, { id: regions.size, page: result.itemIndex, size: { width, height }, polygon, text: '' });
    }
    // A result without geometry applies to the whole task.
    const region = regions.get(id);
    if (!region) continue;
    if (parentID) parts.getOrInsertComputed(parentID, () => new Set()).add(region);
    region.label =
      (value.labels ?? value.rectanglelabels ?? value.polygonlabels)?.[0] ?? region.label ?? value.choices?.[0];
    region.text ||= value.text?.join(' ').trim() ?? '';
  }
  for (const [id, children] of parts) {
    const parent = regions.get(id);
    if (parent?.text) removeDuplicateText(parent, [...children]);
  }
  return regions;
}

/** A region and its children may both be transcribed. The children have tighter boxes, and win if they omit no text. */
function removeDuplicateText(parent: LabelStudioRegion, parts: readonly LabelStudioRegion[]): void {
  const countCharacters = ({ text }: LabelStudioRegion): number => text.replace(/[^\p{L}\p{N}]/gu, '').length;
  const doChildrenCoverText =
    parts.some(({ text }) => text) &&
    parts.reduce((sum, part) => sum + countCharacters(part), 0) >= countCharacters(parent);
  for (const region of doChildrenCoverText ? [parent] : parts) region.text = '';
}

/** Label Studio measures in percent, and rotates a rectangle clockwise about its top left corner. */
function getRegionPolygon(value: z.output<typeof valueSchema>, { width, height }: Size): number[] {
  const toPixels = (percentages: readonly (number | undefined)[]): number[] =>
    percentages.map((percentage = Number.NaN, i) => (percentage * (i % 2 === 0 ? width : height)) / 100);
  if (value.points) return toPixels(value.points).map(roundCoordinate);
  const [x, y, regionWidth, regionHeight] = toPixels([value.x, value.y, value.width, value.height]);
  const [cos, sin] = [Math.cos, Math.sin].map((ratio) => ratio(((value.rotation ?? 0) * Math.PI) / 180));
  const getCorner = (u: number, v: number): number[] => [x + u * cos - v * sin, y + u * sin + v * cos];
  return [
    ...getCorner(0, 0),
    ...getCorner(regionWidth, 0),
    ...getCorner(regionWidth, regionHeight),
    ...getCorner(0, regionHeight),
  ].map(roundCoordinate);
}

/** Each task is a page, and each region with a transcription is a line. */
export const labelStudio: JsonFormat = {
  name: 'Label Studio',
  matches: isLabelStudioTask,
  read: readEachPart((part, source) => {
    const rawPages = new Map<number, RawOcrPage>();
    for (const { page, size, text, polygon } of parseLabelStudioTask(part, source).regions) {
      const rawPage = rawPages.get(page) ?? { ...size, lines: [] };
      rawPages.set(page, rawPage);
      rawPage.lines.push([{ text, polygon, kind: 'line' }]);
    }
    return rawPages.size > 0 ? [...rawPages].sort(([a], [b]) => a - b).map(([, rawPage]) => rawPage) : [{ lines: [] }];
  }),
};
