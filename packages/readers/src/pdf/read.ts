import { createHash } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { type Document, type EmbeddedInvoice, type Page, rotatePage } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { mapPages } from '@relayout/utils/node';
import { checkPages } from '../limits.js';
import type { ReadOptions } from '../options.js';
import { convertRawOcrPage, estimateQuarterTurns, type Span } from '../raw-ocr-page.js';
import type { PageAnnotations } from './annotations.js';
import type { PageContent } from './content.js';
import { PdfFile } from './file.js';
import { createBoxSearch, shrinkBox } from './geometry.js';
import { isGarbled, isLayerWorse } from './hidden-layer.js';
import { discardPdfium, loadPdfium } from './pdfium.js';

const MAX_ATTACHMENT_BYTES = 32 * 2 ** 20;

/** Reads the text that each page shows: from the PDF where it can be trusted, and by OCR elsewhere. */
export async function readPdf(data: Uint8Array, source: string, options: ReadOptions): Promise<Document> {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.length);
  checkComplete(bytes, source);
  try {
    const file = new PdfFile(await loadPdfium(), bytes, source);
    try {
      checkPages(source, file.pageCount);
      const pages = await mapPages(file.pageCount, createPageReader(file, bytes, source, options));
      const embeddedInvoice = options.embeddedXml === false ? undefined : await readEmbeddedInvoice(file);
      return { source, pages, ...(embeddedInvoice && { embeddedInvoice }) };
    } finally {
      file.close();
    }
  } catch (error) {
    if ((error as Error).name !== 'RuntimeError') throw error;
    discardPdfium();
    throw new InputError(`${source}: the PDF is damaged, or needs too much memory`);
  }
}

/** PDFium would repair a truncated file, and return some of its pages as if they were all. */
function checkComplete(bytes: Buffer, source: string): void {
  const end = bytes.lastIndexOf('startxref');
  if (end < 0 || bytes.includes(' obj', end)) throw new InputError(`${source}: the PDF is truncated`);
}

async function readEmbeddedInvoice(file: PdfFile): Promise<EmbeddedInvoice | undefined> {
  for (const { bytes } of file.readAttachments(/\.xml$/i, MAX_ATTACHMENT_BYTES)) {
    const invoice = (await import('../formats/e-invoice.js')).parseEInvoice(bytes);
    if (invoice) return invoice;
  }
  return undefined;
}

function createPageReader(
  file: PdfFile,
  bytes: Buffer,
  fileSource: string,
  options: ReadOptions,
): (index: number) => Promise<Page> {
  let fileHash: string | undefined;
  /** The verdict on the file's first hidden text layer. If that one is good, later ones are not compared with OCR. */
  let isFirstLayerWorse: Promise<boolean> | undefined;

  return async (index) => {
    // PDFium is synchronous, so yield to the event loop between pages.
    await setImmediate();
    const source = `${fileSource}: page ${index + 1}`;
    const content = file.readPage(index);
    const textPage = createTextPage(content, content.lines, source);
    const orient = (page: Page, lines: Span[][]): Page =>
      options.upright ? rotatePage(page, -90 * estimateQuarterTurns(lines.flat())) : page;
    if (content.ocrRegions.length === 0) return orient(textPage, content.lines);

    const recognize = async (): Promise<Page> => {
      fileHash ??= createHash('sha256').update(bytes).digest('hex');
      const reference = { file, index, source, id: `${fileHash} ${index}` };
      return (await import('./recognize.js')).recognizePage(reference, content, textPage, options);
    };
    if (content.hiddenLines.length === 0) return recognize();

    const layerLines = [...content.hiddenLines, ...content.lines];
    const layerPage = orient(createTextPage(content, layerLines, source), layerLines);
    if (isFirstLayerWorse && !(await isFirstLayerWorse) && !isGarbled(layerPage.words)) return layerPage;
    const ocrPage = recognize();
    const isWorse = ocrPage.then(({ words }) => isLayerWorse(layerPage.words, words));
    isFirstLayerWorse ??= isWorse;
    return (await isWorse) ? ocrPage : layerPage;
  };
}

function createTextPage(content: PageContent & PageAnnotations, textLines: PageContent['lines'], source: string): Page {
  const { width, height, rules, widgets, fieldLines } = content;
  // A form often prints an empty box beneath the widget of a checkbox.
  const searchCheckboxes = createBoxSearch(widgets.filter(({ checked }) => checked !== undefined));
  const isPrintedBox = ({ text, box }: PageContent['lines'][number][number]): boolean =>
    /^[^\p{L}\p{N}]$/u.test(text) && searchCheckboxes(shrinkBox(box, 0)).length > 0;
  const lines = [...textLines.map((line) => line.filter((word) => !isPrintedBox(word))), ...fieldLines];
  // A PDF has no lines of its own. They are kept for sideways text only, whose direction boxes alone do not show.
  const hasNoLines = estimateQuarterTurns(lines.flat()) === 0;
  return {
    ...convertRawOcrPage({ width, height, lines, hasNoLines }, source, false),
    ...(rules.length > 0 && { rules }),
    ...(widgets.length > 0 && { widgets }),
  };
}
