import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import type { RawOcrPage, Span } from '../raw-ocr-page.js';
import { isObject, optionalNumber, polygon } from './json-format.js';

// NumPy's floats are not JSON-serializable, so confidences are often saved as strings.
const score = z.coerce.number().optional();
const easyTuple = z.tuple([polygon, z.string(), score]);
const paddleTuple = z.tuple([polygon, z.tuple([z.string(), score])]);
const record = z.object({
  transcription: z.string().optional(),
  text: z.string().optional(),
  points: polygon.optional(),
  boxes: polygon.optional(),
  textRegion: polygon.optional(),
  confident: optionalNumber,
  confidence: optionalNumber,
  score: optionalNumber,
});

function isDetection(value: unknown): boolean {
  if (isObject(value))
    return 'transcription' in value || ('text' in value && ('boxes' in value || 'textRegion' in value));
  return (
    Array.isArray(value) &&
    Array.isArray(value[0]) &&
    typeof (Array.isArray(value[1]) ? value[1][0] : value[1]) === 'string'
  );
}

function toSpan(value: unknown, source: string): Span {
  if (Array.isArray(value)) {
    const [polygon, text, confidence] = Array.isArray(value[1])
      ? validateSchema(
          paddleTuple.transform(([points, textAndScore]) => [points, ...textAndScore] as const),
          value,
          source,
        )
      : validateSchema(easyTuple, value, source);
    return { text, polygon, confidence, kind: 'line' };
  }
  const { transcription, text, points, boxes, textRegion, confident, confidence, score } = validateSchema(
    record,
    value,
    source,
  );
  if ((transcription ?? text) === undefined) throw new InputError(`${source}: has no text`);
  return {
    // PPOCRLabel marks illegible text with ###.
    text: transcription === '###' ? '' : (transcription ?? text ?? ''),
    polygon: points ?? boxes ?? textRegion ?? [],
    confidence: confident ?? confidence ?? score,
    kind: 'line',
  };
}

/** A page from a list of lines, as EasyOCR, PaddleOCR 2 or PPOCRLabel writes them. */
export function convertDetections(detections: unknown, source: string): RawOcrPage {
  // PaddleOCR gives None for a page without text.
  const lines = validateSchema(z.array(z.unknown()), detections ?? [], source);
  return { lines: lines.map((line, i) => [toSpan(line, `${source}: item ${i + 1}`)]) };
}

/** The pages of `value` if it is a list of detections, or a list of such lists; otherwise undefined. */
export function readDetections(value: unknown, source: string): RawOcrPage[] | undefined {
  // PaddleOCR's HubServing wraps the list.
  const list = isObject(value) ? value.results : value;
  if (!Array.isArray(list)) return isDetection(value) ? [convertDetections([value], source)] : undefined;
  if (isDetection(list[0])) return [convertDetections(list, source)];
  const first = list.find((page) => page !== null && !(Array.isArray(page) && page.length === 0));
  if (first !== undefined && !(Array.isArray(first) && isDetection(first[0]))) return undefined;
  return list.map((page, p) => convertDetections(page, `${source}: page ${p + 1}`));
}
