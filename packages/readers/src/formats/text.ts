import type { Document, Page } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { checkPages } from '../limits.js';
import { convertRawOcrPage, type RawOcrPage } from '../raw-ocr-page.js';
import { decodeText } from './decode-text.js';
import { ICDAR_START, parseIcdar } from './icdar.js';
import { readJson } from './json.js';
import { PADDLE_ROW, readPaddleRows } from './paddle.js';
import { readTesseractTable, TESSERACT_START } from './tesseract.js';

type Output = { format: string } & ({ rawPages: RawOcrPage[] } | { pages: Page[] });

const SUPPORTED_INPUTS = 'a PDF, an image, a Document or the output of a known OCR engine';

/** Reads a text format: JSON, XML, HTML or a delimited table. */
export async function readText(bytes: Uint8Array, source: string, upright: boolean): Promise<Document> {
  const text = decodeText(bytes);
  if (text === undefined) throw new InputError(`${source}: not ${SUPPORTED_INPUTS}; if it is text, save it as UTF-8`);
  const result = await parse(text, source);
  if (!('format' in result)) return { ...result, source };
  if ('rawPages' in result) checkPages(source, result.rawPages.length);
  const convertPage = (rawPage: RawOcrPage, p: number, all: RawOcrPage[]): Page =>
    convertRawOcrPage(rawPage, all.length > 1 ? `${source}: page ${p + 1}` : source, upright);
  const pages = 'rawPages' in result ? result.rawPages.map(convertPage) : result.pages;
  if (pages.every(({ words }) => words.length === 0)) {
    throw new InputError(`${source}: holds no OCR: this ${result.format} file has no words with boxes`);
  }
  return { source, pages };
}

async function parse(text: string, source: string): Promise<Document | Output> {
  const head = text.trimStart().slice(0, 4096);
  const splitRows = (): string[] => text.split(/\r\n?|\n/);
  if (head === '') throw new InputError(`${source}: the file is empty`);
  if (/^[[{]/.test(head)) return readJson(text, source);
  if (head.startsWith('<')) return (await import('./xml.js')).readXml(text, source);
  if (TESSERACT_START.test(head)) return { format: 'Tesseract', rawPages: readTesseractTable(splitRows(), source) };
  if (PADDLE_ROW.test(head)) return { format: 'PaddleOCR', rawPages: readPaddleRows(splitRows(), source) };
  if (ICDAR_START.test(head)) return { format: 'ICDAR', pages: [parseIcdar(text, source)] };
  throw new InputError(`${source}: not ${SUPPORTED_INPUTS}`);
}
