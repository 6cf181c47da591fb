// Reads one loaded page, and decides which parts of it need OCR.
import type { Box, Size } from '@relayout/document';
import { isOverPixelLimit } from '../limits.js';
import { countDrawnGlyphs, findOutlineCandidates } from './drawn-text.js';
import { removeDuplicates, removeOverlapped } from './duplicates.js';
import { findUnmappedFonts } from './fonts.js';
import { createBoxSearch, getArea } from './geometry.js';
import { isSpace } from './glyphs.js';
import { getClippedBox, type PageObject, readImageSize, setActive } from './objects.js';
import type { PdfPage } from './page.js';
import { findRules } from './rules.js';
import type { Run } from './text-run.js';
import { readVisibleText } from './visibility.js';
import { removeWatermarks } from './watermarks.js';
import { assembleLines, type PdfWord } from './words.js';

/** On a page that has real text, drawn text needs this many glyphs to be read. Most logos have fewer. */
const MIN_DRAWN_GLYPHS = 24;
/** Images that cover less of the page are taken for logos and icons, and are not decoded. */
const MIN_IMAGE_COVERAGE = 0.03;

export interface PageContent extends Size {
  /** The visible text whose characters can be trusted. */
  lines: PdfWord[][];
  /** The hidden text that an OCR program has added to a scan. */
  hiddenLines: PdfWord[][];
  rules: Box[];
  /** Each image's size in pixels, and the fraction of the page that it covers. */
  images: (Size & { coverage: number })[];
  /** The regions that show text which is not in `lines`. */
  ocrRegions: Box[];
  /** The painting-order indices of the text objects in `lines`. */
  trustedObjectIndices: Set<number>;
}

const countGlyphs = (runs: readonly Run[]): number =>
  runs.reduce((sum, { glyphs }) => sum + glyphs.filter((glyph) => !isSpace(glyph)).length, 0);

export function readPageContent(page: PdfPage, objects: readonly PageObject[]): PageContent {
  const { pdfium, width, height } = page;
  const images = objects
    .filter((object) => object.type === 'image' && getArea(getClippedBox(object)) > 0)
    .map((object) => ({
      object,
      ...readImageSize(pdfium, object.handle),
      coverage: getArea(getClippedBox(object)) / (width * height),
    }));
  const oversizedImages = images.filter(isOverPixelLimit).map(({ object }) => object);
  setActive(pdfium, oversizedImages, false);

  const { visible, hiddenLayer } = readVisibleText(page, objects);
  const unmappedFonts = findUnmappedFonts(visible);
  const mapped = visible.filter(({ font }) => !unmappedFonts.has(font));
  const hidden = removeOverlapped(hiddenLayer, mapped);
  const unmapped = visible.filter(({ font }) => unmappedFonts.has(font));

  // Hidden text is the text of what is drawn at its position: an image, outlines or an unmapped font. Elsewhere it is dropped.
  const minGlyphCount = Math.min(MIN_DRAWN_GLYPHS, Math.max(3, countGlyphs(mapped)));
  const outlines = findOutlineCandidates(page, objects, hidden.length > 0 ? 0 : minGlyphCount);
  const shapes = [...outlines, ...unmapped.map(({ object }) => object)];
  const searchImages = createBoxSearch(images.map(({ object }) => object));
  const searchShapes = createBoxSearch(
    shapes.filter(({ type, box }) => type === 'text' || getArea(box) < 0.25 * width * height),
  );
  const onImages = hidden.filter(({ object }) => searchImages(object.box).length > 0);
  const onShapes = hidden.filter(
    ({ object }) => searchImages(object.box).length === 0 && searchShapes(object.box).length > 0,
  );
  const described = new Set(onShapes.flatMap(({ object }) => searchShapes(object.box)));
  // OCR programs can also write the text layer alone, with no image.
  const isTextOnlyLayer = visible.length === 0 && objects.every(({ type }) => type === 'text');
  const trusted = removeDuplicates(isTextOnlyLayer ? hidden : [...mapped, ...onShapes]);
  const trustedCount = countGlyphs(trusted);
  // A few hidden words on the background image of a born-digital page are not an OCR layer.
  const ocrLayer = countGlyphs(onImages) > 0.5 * trustedCount ? removeDuplicates(onImages) : [];

  const findOcrObjects = (): PageObject[] => {
    if (trustedCount === 0 || ocrLayer.length > 0)
      return objects.filter(({ type }) => type !== 'text' || unmapped.length > 0);
    setActive(
      pdfium,
      objects.filter(({ type }) => type === 'text'),
      false,
    );
    const candidates = [...groupImageTiles(images), outlines.filter((object) => !described.has(object))];
    const hasText = (group: PageObject[]): boolean =>
      group.some((object) => oversizedImages.includes(object)) || countDrawnGlyphs(page, group) >= minGlyphCount;
    return [
      ...candidates.filter(hasText).flat(),
      ...unmapped.map(({ object }) => object).filter((object) => !described.has(object)),
    ];
  };

  const rules = findRules(page, objects);
  return {
    width,
    height,
    lines: removeWatermarks(assembleLines(trusted, rules, page)),
    hiddenLines: assembleLines(ocrLayer, [], page),
    rules,
    images: images.map(({ object, ...image }) => image),
    ocrRegions: findOcrObjects()
      .map(getClippedBox)
      .filter((box) => getArea(box) > 0),
    trustedObjectIndices: new Set(mapped.map(({ object }) => object.index)),
  };
}

/** Groups consecutive images that touch, as the strips of one scan do. Returns the groups that are large enough to read. */
function groupImageTiles(images: readonly { object: PageObject; coverage: number }[]): PageObject[][] {
  const groups: { objects: PageObject[]; coverage: number }[] = [];
  for (const [i, { object, coverage }] of images.entries()) {
    const previous = images[i - 1]?.object.box;
    const { box } = object;
    const isTouching =
      previous && [0, 1].every((axis) => box[axis] <= previous[axis + 2] + 1 && previous[axis] <= box[axis + 2] + 1);
    if (!isTouching) groups.push({ objects: [], coverage: 0 });
    groups[groups.length - 1].objects.push(object);
    groups[groups.length - 1].coverage += coverage;
  }
  return groups
    .filter(({ coverage }) => coverage >= MIN_IMAGE_COVERAGE)
    .sort((a, b) => b.coverage - a.coverage)
    .map(({ objects }) => objects);
}
