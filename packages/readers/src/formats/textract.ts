import { getHeight, getPolygonBox, getWidth, roundCoordinate } from '@relayout/document';
import { InputError, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { estimateQuarterTurns, formatCheckbox, type RawOcrPage, type Span, scalePolygon } from '../raw-ocr-page.js';
import { formatFailure, getFirstObject, type JsonFormat, list, optionalNumber, polygon } from './json-format.js';
import { createIncompleteError, findMissingPages } from './missing-pages.js';

const blockSchema = z.object({
  blockType: z.string().regex(/^[A-Z_]+$/, 'expected a type such as LINE or WORD'),
  id: z.string().optional(),
  page: z.int().optional(),
  text: z.string().default(''),
  selectionStatus: z.string().optional(),
  confidence: optionalNumber,
  geometry: z
    .object({
      polygon: polygon.optional(),
      boundingBox: z.object({ left: z.number(), top: z.number(), width: z.number(), height: z.number() }).optional(),
    })
    .default({}),
  relationships: list(z.object({ type: z.string(), ids: list(z.string()) })),
});
type Block = z.output<typeof blockSchema>;

const blocks = list(blockSchema);
const responseSchema = z.object({
  jobStatus: z.string().default('SUCCEEDED'),
  statusMessage: z.string().optional(),
  nextToken: z.string().optional(),
  documentMetadata: z.object({ pages: z.int().default(0) }).optional(),
  warnings: list(z.object({ pages: list(z.int()) })),
  blocks,
  expenseDocuments: list(z.object({ blocks })),
  identityDocuments: list(z.object({ blocks })),
});

/** AWS Textract: one response, the list of a long job's responses, or bare blocks. Its coordinates are fractions of the page. */
export const textract: JsonFormat = {
  name: 'Textract',
  matches: (part) =>
    'documentMetadata' in part ||
    'jobStatus' in part ||
    'blockType' in part ||
    'blockType' in getFirstObject(part.blocks),
  read(parts, source) {
    if ('blockType' in getFirstObject(parts)) return convertBlocks(validateSchema(blocks, parts, source));
    const responses = parts.map((part) => validateSchema(responseSchema, part, source));
    const failed = responses.find(({ jobStatus }) => !/^(SUCCEEDED|PARTIAL_SUCCESS)$/.test(jobStatus));
    if (failed) throw new InputError(formatFailure(source, 'Textract', failed.jobStatus, failed.statusMessage));
    const allBlocks = responses
      .flatMap((response) => [response, ...response.expenseDocuments, ...response.identityDocuments])
      .flatMap((container) => container.blocks);
    checkComplete(responses, allBlocks, source);
    return convertBlocks(allBlocks);
  },
};

function checkComplete(
  responses: readonly z.output<typeof responseSchema>[],
  allBlocks: readonly Block[],
  source: string,
): void {
  const pageCount = responses.reduce((max, { documentMetadata }) => Math.max(max, documentMetadata?.pages ?? 0), 0);
  const pageBlocks = allBlocks.filter(({ blockType }) => blockType === 'PAGE');
  const presentPages = [
    ...pageBlocks.map(({ page }, i) => page ?? i + 1),
    ...allBlocks.flatMap(({ page }) => page ?? []),
  ];
  const missingPages = findMissingPages(source, pageCount, presentPages);
  const throwError = (pages: number[], cause: string): never => {
    throw createIncompleteError(source, 'Textract', pages, cause);
  };
  if (responses.some(({ jobStatus }) => jobStatus === 'PARTIAL_SUCCESS')) {
    const failedPages = responses.flatMap(({ warnings }) => warnings.flatMap(({ pages }) => pages));
    throwError([...missingPages, ...failedPages], 'JobStatus is PARTIAL_SUCCESS; run the job again');
  }
  // A script that merges the responses into the first may leave its NextToken in, so the blocks must confirm the loss.
  const ids = new Set(allBlocks.map(({ id }) => id));
  const hasDanglingChild = (block: Block): boolean => getChildIds(block).some((id) => !ids.has(id));
  if (
    responses.every(({ nextToken }) => nextToken) &&
    (missingPages.length > 0 || pageCount === 0 || allBlocks.some(hasDanglingChild))
  )
    throwError(missingPages, 'it has a NextToken; fetch the remaining responses and save them all as one list');
  if (missingPages.length > 0 && presentPages.length > 0)
    throwError(missingPages, `DocumentMetadata.Pages is ${pageCount}`);
}

/** A typical word's width per character, as a ratio of its height. */
const CHARACTER_ASPECT_RATIO = 0.55;
/** Height over width of A4 and US Letter, averaged. */
const PAPER_ASPECT_RATIO = 1.35;

/**
 * Textract gives no page size. This makes the upright page 1 wide, and as high as the shape of its words implies. The estimate
 * varies with the font, so one that is near portrait or landscape paper is replaced by that.
 */
function scaleToAspectRatio(page: RawOcrPage): RawOcrPage {
  const spans = page.lines.flat().filter(({ text, polygon }) => text.length >= 3 && polygon.length >= 4);
  const isSideways = estimateQuarterTurns(spans) % 2 === 1;
  const estimates = spans
    .map(({ text, polygon }) => {
      const box = getPolygonBox(polygon);
      const wordAspectRatio = CHARACTER_ASPECT_RATIO * text.length;
      return (getWidth(box) / getHeight(box)) * (isSideways ? wordAspectRatio : 1 / wordAspectRatio);
    })
    .filter((estimate) => estimate > 0.05 && estimate < 20)
    .sort((a, b) => a - b);
  const median = estimates[estimates.length >> 1] ?? PAPER_ASPECT_RATIO;
  const paper = median >= 1 ? PAPER_ASPECT_RATIO : 1 / PAPER_ASPECT_RATIO;
  const ratio = Math.abs(Math.log(median / paper)) < 0.3 ? paper : median;
  const size = isSideways
    ? { width: roundCoordinate(1 / ratio), height: 1 }
    : { width: 1, height: roundCoordinate(ratio) };
  const lines = page.lines.map((line) => line.map((span) => ({ ...span, polygon: scalePolygon(span.polygon, size) })));
  return { ...page, ...size, lines };
}

function toSpan({ text, confidence, geometry: { polygon, boundingBox: box } }: Block): Span {
  const points = polygon?.length ? polygon : box ? [box.left, box.top, box.left + box.width, box.top + box.height] : [];
  return { text, polygon: points.map(roundCoordinate), confidence: confidence && confidence / 100 };
}

function getChildIds({ relationships }: Block): string[] {
  return relationships.flatMap(({ type, ids }) => (type === 'CHILD' ? ids : []));
}

function convertBlocks(all: readonly Block[]): RawOcrPage[] {
  const words = new Map(all.filter((block) => block.blockType === 'WORD').map((block) => [block.id, block]));
  const getChildWords = (line: Block): Block[] => getChildIds(line).flatMap((id) => words.get(id) ?? []);
  const wordsInLines = new Set(all.filter((block) => block.blockType === 'LINE').flatMap(getChildWords));

  const rawPages: RawOcrPage[] = [];
  // Every single-page response numbers its page 1, so a number refers to the latest page that had it.
  const pagesByNumber = new Map<number | undefined, RawOcrPage>();
  for (const block of all) {
    const { blockType, page } = block;
    let rawPage = page === undefined ? rawPages.at(-1) : pagesByNumber.get(page);
    if (!rawPage || blockType === 'PAGE') {
      rawPage = { lines: [], hasOrientedPolygons: true, hasNoLines: true };
      rawPages.push(rawPage);
      pagesByNumber.set(page, rawPage);
    }
    if (blockType === 'LINE') {
      const children = getChildWords(block);
      // A response may end in the middle of a page, with a line's words in the next one.
      const hasAllWords = children.length > 0 && children.length === getChildIds(block).length;
      rawPage.lines.push(hasAllWords ? children.map(toSpan) : [{ ...toSpan(block), kind: 'line' }]);
      rawPage.hasNoLines = false;
    } else if (blockType === 'SELECTION_ELEMENT') {
      rawPage.lines.push([{ ...toSpan(block), text: formatCheckbox(block.selectionStatus === 'SELECTED') }]);
    } else if (blockType === 'WORD' && !wordsInLines.has(block)) rawPage.lines.push([toSpan(block)]);
  }
  return rawPages.map(scaleToAspectRatio);
}
