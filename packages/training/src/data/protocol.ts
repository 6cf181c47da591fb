import { transferLabels } from '@relayout/datasets';
import type { Document } from '@relayout/document';
import type { Protocol } from '@relayout/pipeline';
import { type ReadOptions, readDocument } from '@relayout/readers';
import { InputError } from '@relayout/utils';

async function replaceWordsWithOcr(gold: Document, options: ReadOptions): Promise<Document> {
  const pages = await Promise.all(
    gold.pages.map(async ({ image }, pageIndex) => {
      if (!image)
        throw new InputError(`${gold.source}: page ${pageIndex + 1} has no image, which the scan protocol needs`);
      // The gold boxes refer to the image as stored, so it must not be rotated.
      const { pages } = await readDocument(image, { ...options, upright: false });
      return pages[pages.length === gold.pages.length ? pageIndex : 0];
    }),
  );
  return transferLabels(gold, { source: gold.source, pages });
}

/** Under `scan`, replaces the words with OCR output and transfers the labels. Other protocols change nothing here. */
export async function applyProtocol(
  documents: Document[],
  protocol: Protocol,
  options: ReadOptions = {},
): Promise<Document[]> {
  return protocol === 'scan'
    ? Promise.all(documents.map((document) => replaceWordsWithOcr(document, options)))
    : documents;
}
