// Page images for visualizations.
import { stat } from 'node:fs/promises';
import type { Document, Page } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { readInput } from '../files.js';
import { detectBinaryFormat } from '../signature.js';
import { decodePixels, openPageImages, type Pixels } from './decode.js';

/** A letter-size page at about 150 dpi. */
const PREVIEW_PIXELS = 2e6;

/** A missing or corrupt image omits only its own preview. */
function ignoreInputError(error: unknown): undefined {
  if (error instanceof InputError) return undefined;
  throw error;
}

/** A pipe cannot be read a second time, and opening it may block indefinitely. */
async function readRegularFile(path: string): Promise<Uint8Array> {
  if (!(await stat(path).catch(() => undefined))?.isFile()) throw new InputError(`${path}: not a file`);
  return readInput(path);
}

async function encodeDataUrl({ data, width, height }: Pixels): Promise<string> {
  const { default: sharp } = await import('sharp');
  const channels = (data.length / (width * height)) as 3 | 4;
  const jpeg = await sharp(data, { raw: { width, height, channels } }).jpeg({ quality: 70 }).toBuffer();
  return `data:image/jpeg;base64,${jpeg.toString('base64')}`;
}

async function previewImage(path: string, index: number): Promise<string> {
  const images = await openPageImages(await readRegularFile(path), path);
  return encodeDataUrl(await decodePixels(images[index] ?? images[0], 'rgb', PREVIEW_PIXELS));
}

async function previewPdfPages(bytes: Uint8Array, pages: readonly Page[]): Promise<(string | undefined)[]> {
  const [{ PdfFile }, { loadPdfium }] = await Promise.all([import('../pdf/file.js'), import('../pdf/pdfium.js')]);
  const file = new PdfFile(await loadPdfium(), bytes, 'the PDF');
  try {
    const urls: (string | undefined)[] = [];
    for (const [p, { width, height, image }] of pages.entries()) {
      // Reading a page also flattens its form fields. The boxes of a rotated page do not match the rendering.
      const matchesSource = !image && p < file.pageCount && file.flattenPage(p).width === width;
      const scale = Math.sqrt(PREVIEW_PIXELS / (width * height));
      const size = { width: Math.ceil(scale * width), height: Math.ceil(scale * height) };
      urls.push(matchesSource ? await encodeDataUrl(file.renderPage(p, size)) : undefined);
    }
    return urls;
  } finally {
    file.close();
  }
}

/**
 * Returns a JPEG data URL for each page, or undefined if it has no image. The source is `page.image`, or else `file`,
 * the path or bytes of the PDF that the document was read from.
 */
export async function previewPages({ pages }: Document, file?: string | Uint8Array): Promise<(string | undefined)[]> {
  const needsFile = file && pages.some(({ image }) => !image);
  const bytes = needsFile && (typeof file === 'string' ? await readRegularFile(file).catch(ignoreInputError) : file);
  const urls = bytes && detectBinaryFormat(bytes) === 'PDF' ? await previewPdfPages(bytes, pages) : [];
  for (const [p, { image }] of pages.entries())
    urls[p] = image ? await previewImage(image, p).catch(ignoreInputError) : urls[p];
  return urls;
}
