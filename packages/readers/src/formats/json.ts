import { type Document, parseDocument } from '@relayout/document';
import { InputError, parseJson } from '@relayout/utils';
import type { RawOcrPage } from '../raw-ocr-page.js';
import { azure } from './azure.js';
import { readDetections } from './detections.js';
import { doctr } from './doctr.js';
import { documentAi } from './document-ai.js';
import { funsd } from './funsd.js';
import { googleVision } from './google-vision.js';
import { formatFailure, getFirstObject, isObject, normalizeKeys } from './json-format.js';
import { labelStudio } from './label-studio.js';
import { paddle3 } from './paddle.js';
import { tesseractColumns } from './tesseract.js';
import { textract } from './textract.js';

const FORMATS = [azure, textract, doctr, documentAi, googleVision, paddle3, tesseractColumns, labelStudio, funsd];

/** Reads a ReLayout Document, or else an OCR engine's pages. */
export function readJson(text: string, source: string): Document | { format: string; rawPages: RawOcrPage[] } {
  const raw = parseValues(text, source);
  if (isDocument(raw)) return parseDocument(raw, source);
  if (isDocument(getFirstObject(raw))) {
    const documents = raw as unknown[];
    if (documents.length === 1) return parseDocument(documents[0], source);
    throw new InputError(`${source}: holds ${documents.length} Documents; save each in its own file`);
  }

  const value = normalizeKeys(raw);
  const parts: unknown[] = Array.isArray(value) ? value : [value];
  // A blank page's response may be an empty object.
  const sample = parts.filter(isObject).find((part) => Object.keys(part).length > 0) ?? {};
  const format = FORMATS.find(({ matches }) => matches(sample));
  if (format) return { format: format.name, rawPages: format.read(parts, source) };
  const rawPages = readDetections(value, source);
  if (rawPages) return { format: 'JSON', rawPages };

  if (isObject(raw) && 'pages' in raw) return parseDocument(raw, source);
  if (isObject(sample.error)) throw new InputError(formatFailure(source, 'OCR', String(sample.error.message)));
  throw new InputError(`${source}: holds no OCR: this JSON is neither a Document nor the output of a known engine`);
}

/** A Document may have extra keys, so it is identified by the shape of its words. */
function isDocument(value: unknown): boolean {
  const pages = isObject(value) && Array.isArray(value.pages) ? value.pages : [];
  return pages.some((page) => isObject(page) && 'box' in getFirstObject(page.words));
}

/** One JSON value, or JSON Lines as a list. */
function parseValues(text: string, source: string): unknown {
  try {
    return parseJson(text, source);
  } catch (error) {
    if (!/^\s*[[{].*[\]}]\s*[\r\n][[{]/.test(text)) throw error;
    return text
      .split(/\r\n?|\n/)
      .flatMap((row, r) => (row.trim() === '' ? [] : [parseJson(row, `${source}: line ${r + 1}`)]));
  }
}
