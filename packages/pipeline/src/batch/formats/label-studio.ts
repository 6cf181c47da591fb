// Results as tasks with pre-annotations, for Label Studio's OCR template.
import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, join, parse } from 'node:path';
import type { Document, Page } from '@relayout/document';
import { previewPages } from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { writeAtomically } from '@relayout/utils/node';
import { getImageDirectory } from '../output/paths.js';
import type { FormatContext, Serializer } from './format.js';
import { listRegions, type Region } from './regions.js';

/** The leading bytes, in hexadecimal, of the image formats that every browser displays. */
const BROWSER_IMAGE_SIGNATURES = { png: '89504e47', jpg: 'ffd8ff' };

function createResults({ box: [x0, y0, x1, y1], text, entity }: Region, id: string, { width, height }: Page): object[] {
  const [scaleX, scaleY] = [100 / width, 100 / height];
  const value = { x: x0 * scaleX, y: y0 * scaleY, width: (x1 - x0) * scaleX, height: (y1 - y0) * scaleY, rotation: 0 };
  const common = {
    id,
    to_name: 'image',
    original_width: width,
    original_height: height,
    image_rotation: 0,
    score: entity?.score,
  };
  return [
    { ...common, from_name: 'bbox', type: 'rectangle', value },
    ...(entity ? [{ ...common, from_name: 'label', type: 'labels', value: { ...value, labels: [entity.label] } }] : []),
    { ...common, from_name: 'transcription', type: 'textarea', value: { ...value, text: [text] } },
  ];
}

/** Returns a task for each page. `imagePaths` are relative to Label Studio's document root, with forward slashes. */
export function createLabelStudioTasks(document: Document, imagePaths: readonly string[]): object[] {
  return listRegions(document).map((regions, pageIndex) => {
    const ids = new Set(regions.map(({ entity }) => entity?.id));
    const relations = (document.links ?? [])
      .filter(({ from, to }) => ids.has(from) && ids.has(to))
      .map(({ from, to }) => ({ type: 'relation', from_id: `e${from}`, to_id: `e${to}`, direction: 'right' }));
    const results = regions.flatMap((region, index) =>
      createResults(region, region.entity ? `e${region.entity.id}` : `t${index}`, document.pages[pageIndex]),
    );
    return {
      data: { ocr: `/data/local-files/?d=${imagePaths[pageIndex].split('/').map(encodeURIComponent).join('/')}` },
      predictions: [
        {
          model_version: 'relayout',
          score: regions.reduce((minScore, { entity }) => Math.min(minScore, entity?.score ?? 1), 1),
          result: [...results, ...relations],
        },
      ],
    };
  });
}

interface EncodedImage {
  bytes: Buffer;
  extension: string;
}

/** Returns the page's own image file, if a browser can display it. */
async function readBrowserImage({ image }: Page): Promise<EncodedImage | undefined> {
  const bytes = image ? await readFile(image).catch(() => undefined) : undefined;
  for (const [extension, signature] of Object.entries(BROWSER_IMAGE_SIGNATURES))
    if (bytes?.toString('hex', 0, 4).startsWith(signature)) return { bytes, extension };
  return undefined;
}

/** Writes an image of each page. A name includes the hash of the content, so no write replaces another image. */
async function writePageImages(document: Document, file: string | Uint8Array, directory: string): Promise<string[]> {
  const stem = parse(document.source ?? 'document').name.slice(0, 48);
  const paths: string[] = [];
  let previews: (string | undefined)[] | undefined;
  for (const [pageIndex, page] of document.pages.entries()) {
    let image = await readBrowserImage(page);
    if (!image) {
      previews ??= await previewPages(document, file);
      const dataUrl = previews[pageIndex];
      if (!dataUrl) throw new InputError(`page ${pageIndex + 1} has no image, which Label Studio requires`);
      image = { bytes: Buffer.from(dataUrl.slice(dataUrl.indexOf(',') + 1), 'base64'), extension: 'jpg' };
    }
    const hash = createHash('sha256').update(image.bytes).digest('hex').slice(0, 12);
    const name = `${stem}-${pageIndex + 1}-${hash}.${image.extension}`;
    await writeAtomically(join(directory, name), image.bytes);
    paths.push(`${basename(directory)}/${name}`);
  }
  return paths;
}

/** Label Studio serves local files only from a subdirectory of its document root, so all images go to one. */
export function createLabelStudioSerializer({ out }: FormatContext): Serializer {
  return {
    header: '[\n',
    separator: ',\n',
    footer: '\n]\n',
    async serialize(document, file) {
      if (document.pages.length === 0) throw new InputError('has no pages for Label Studio to show');
      const imagePaths = await writePageImages(document, file, getImageDirectory(out));
      return JSON.stringify(createLabelStudioTasks(document, imagePaths)).slice(1, -1);
    },
  };
}
