import { type Document, type Entity, getPolygonBox, makeEntity, OTHER, type Page, scaleBox } from '@relayout/document';
import {
  isLabelStudioTask,
  type LabelStudioTask,
  parseLabelStudioTask,
  type LabelStudioRegion as Region,
  readDocument,
  splitLine,
} from '@relayout/readers';
import { InputError } from '@relayout/utils';
import { JSON_FILE, readRecords } from '../io/records.js';
import { BoxIndex } from '../overlap.js';
import type { DatasetFormat, ReadContext } from './format.js';
import { createPage, normalizeLabel } from './groups.js';
import { createImageFinder, type TaskImage } from './label-studio-images.js';

/** The JSON export: a list of tasks, or one task. */
export const labelStudio: DatasetFormat = {
  name: 'label-studio',
  recognizes: ({ record }) => 'annotation_id' in record || isLabelStudioTask(record),
  pathPattern: JSON_FILE,
  async *read(files, context) {
    for (const file of files) {
      const tasks: (LabelStudioTask & { source: string; isListItem: boolean })[] = [];
      for await (const { value, source, isListItem } of readRecords(file)) {
        if ('annotation_id' in Object(value)) {
          throw new InputError(`${file}: JSON-MIN does not say which text belongs to which region; export as JSON`);
        }
        tasks.push({ ...parseLabelStudioTask(value, source), source, isListItem });
      }
      // In a project with annotations, the remaining predictions are unreviewed.
      const hasAnnotations = tasks.some(({ isPredicted }) => !isPredicted);
      const { findImages, hasImages } = await createImageFinder(file);
      for (const { data, isPredicted, regions, links, source, isListItem } of tasks) {
        if (regions.length === 0) context.repairs.count('tasks without regions');
        else if (isPredicted && hasAnnotations) context.repairs.count('tasks with predictions alone');
        else {
          const document = await createDocument(regions, findImages(data, source), hasImages, source, context);
          yield [context.getSplit(file, isListItem), { ...document, links }];
        }
      }
    }
  },
};

async function createDocument(
  regions: readonly Region[],
  images: readonly TaskImage[],
  hasImages: boolean,
  source: string,
  { repairs, readOptions }: ReadContext,
): Promise<Document> {
  const pages: Page[] = [];
  const entities: Entity[] = [];
  for (const index of [...new Set(regions.map(({ page }) => page))].sort((a, b) => a - b)) {
    const pageRegions = regions.filter(({ page }) => page === index);
    const { size } = pageRegions[0];
    const { name: imageName, path: image } = images[index] ?? {};
    const transcribedWords = pageRegions.map(({ text, polygon }) => splitLine(text, polygon));
    const words = transcribedWords.flat();
    if (words.length === 0 && !image) {
      throw new InputError(`${source}: the regions have no text, and their image is not beside the export for OCR`);
    }
    // If only labeled regions were transcribed, the rest of the page comes from OCR.
    const needsOcr = !pageRegions.some(
      ({ label = OTHER }, r) => normalizeLabel(label) === OTHER && transcribedWords[r].length > 0,
    );
    if (needsOcr && imageName && !image && hasImages) {
      throw new InputError(`${source}: image "${imageName}" is not beside the export or in images/`);
    }
    if (imageName && !image) repairs.count('images not found');
    if (needsOcr && image) {
      // The regions were drawn on the original image, so it must not be rotated or deskewed.
      const [scan] = (await readDocument(image, { ...readOptions, upright: false })).pages;
      const transcribedBoxes = new BoxIndex(
        pageRegions.flatMap(({ polygon }, r) => (transcribedWords[r].length > 0 ? [getPolygonBox(polygon)] : [])),
      );
      for (const word of scan.words) {
        const box = scaleBox(word.box, scan, size);
        if (transcribedBoxes.findCoveringBox(box) < 0) words.push({ ...word, box });
      }
    }
    const page = await createPage(words, { source, size, image }, repairs);
    const members = assignWordsToRegions(pageRegions, transcribedWords, page);
    for (const [r, { id, label, polygon }] of pageRegions.entries()) {
      if (label === undefined) continue;
      const entity = makeEntity(page, { id, label: normalizeLabel(label), page: pages.length, words: members[r] });
      entities.push(members[r].length > 0 ? entity : { ...entity, box: getPolygonBox(polygon) });
    }
    pages.push(page);
  }
  return { source, pages, entities };
}

/** Returns each region's word indices: its transcription or, if it has none, the unlabeled words that it covers. */
function assignWordsToRegions(
  regions: readonly Region[],
  transcribedWords: readonly unknown[][],
  page: Page,
): number[][] {
  const members = regions.map((): number[] => []);
  const untranscribed = [...regions.keys()].filter(
    (r) => regions[r].label !== undefined && transcribedWords[r].length === 0,
  );
  const index = new BoxIndex(untranscribed.map((r) => getPolygonBox(regions[r].polygon)));
  const regionByWord = transcribedWords.flatMap((words, r) => words.map(() => r));
  for (const [w, { box }] of page.words.entries()) {
    const owner =
      regions[regionByWord[w]]?.label !== undefined ? regionByWord[w] : untranscribed[index.findCoveringBox(box)];
    members[owner]?.push(w);
  }
  return members;
}
