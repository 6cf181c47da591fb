// OCR of the parts of a PDF page that have no trustworthy text.
import { type Page, rotatePage } from '@relayout/document';
import sharp, { type Sharp } from 'sharp';
import { checkPixels } from '../limits.js';
import { readScan } from '../ocr/scan.js';
import type { ReadOptions } from '../options.js';
import { createPageFromWords } from '../page.js';
import { estimateQuarterTurns } from '../raw-ocr-page.js';
import type { PageAnnotations } from './annotations.js';
import type { PageContent } from './content.js';
import type { PdfFile } from './file.js';
import { createBoxSearch } from './geometry.js';

/** 300 dpi, in pixels per point. */
const RENDER_SCALE = 300 / 72;
const MAX_RENDER_PIXELS = 9e6;
/** The least of a page that a scan covers. A till receipt on an A4 sheet does, and a logo does not. */
const MIN_SCAN_COVERAGE = 0.1;
/** With more lines of real text, a page is born-digital, and a full-page image is its background. */
const MAX_STAMP_LINES = 20;
/** Words recognized beside real text need this confidence, because artwork yields spurious ones. */
const MIN_REGION_CONFIDENCE = 0.4;

export interface PageReference {
  file: PdfFile;
  index: number;
  source: string;
  /** Identifies the page's content in the OCR cache. */
  id: string;
}

/** Recognizes the text in `content.ocrRegions`, and adds it to `textPage`, which holds the page's trusted words. */
export async function recognizePage(
  { file, index, source, id }: PageReference,
  content: PageContent & PageAnnotations,
  textPage: Page,
  options: ReadOptions,
): Promise<Page> {
  const { width, height, images, ocrRegions, trustedObjectIndices } = content;
  for (const image of images) checkPixels(source, image);
  const recognize = (upright: boolean, omitted?: ReadonlySet<number>): Promise<Page> => {
    const open = async (): Promise<Sharp> => {
      const scale = getRenderScale(content);
      const { data, ...size } = file.renderPage(index, { width: scale * width, height: scale * height }, omitted);
      return sharp(data, { raw: { ...size, channels: 4 } });
    };
    const cacheId = `${id} ${omitted ? 'regions' : 'page'}`;
    return readScan(
      { source, size: { width, height }, id: cacheId, open, known: textPage.words },
      { ...options, upright },
    );
  };

  // A scan may be turned upright, with any words that were typed on it. A smaller image must not turn the page.
  const isScan = images.some(({ coverage }) => coverage > 0.5) && content.lines.length <= MAX_STAMP_LINES;
  if (content.widgets.length === 0 && (isScan || textPage.words.length === 0))
    return recognize(options.upright ?? true);

  const { words } = await recognize(false, trustedObjectIndices);
  const searchRegions = createBoxSearch(ocrRegions.map((box) => ({ box })));
  // Only recognized words have a confidence.
  const added = words.filter(
    ({ box, confidence = 0 }) => confidence >= MIN_REGION_CONFIDENCE && searchRegions(box).length > 0,
  );
  const { lines, ...page } = textPage;
  const merged =
    added.length === 0 ? textPage : { ...page, ...createPageFromWords([...page.words, ...added], source, page) };
  return options.upright ? rotatePage(merged, -90 * estimateQuarterTurns(content.lines.flat())) : merged;
}

/** A scan's own resolution if the page is one image, since upsampling adds no detail; otherwise 300 dpi. */
function getRenderScale({ width, height, images, ocrRegions }: PageContent): number {
  const [scan] = images;
  const isSingleImage = images.length === 1 && ocrRegions.length === 1 && scan.coverage > MIN_SCAN_COVERAGE;
  const scale = isSingleImage ? Math.sqrt((scan.width * scan.height) / (scan.coverage * width * height)) : RENDER_SCALE;
  return Math.min(Math.max(scale, 1), Math.sqrt(MAX_RENDER_PIXELS / (width * height)));
}
