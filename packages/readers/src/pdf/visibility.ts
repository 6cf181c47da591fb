// Which glyphs a viewer shows. Geometry and color select the few runs that may be hidden, and rendering decides.
import { type Box, getHeight, getWidth, mergeBoxes } from '@relayout/document';
import {
  type BoxSearch,
  containsBox,
  containsCenter,
  createBoxSearch,
  getArea,
  intersectBoxes,
  mapBox,
  shrinkBox,
} from './geometry.js';
import { getExtent, isSpace, readRuns } from './glyphs.js';
import { type Color, getClippedBox, type PageObject, setActive } from './objects.js';
import { type PdfPage, type Rendering, renderRegion } from './page.js';
import type { Glyph, Run } from './text-run.js';

const INVISIBLE_MODE = 3;
/** The text is not painted, but clips what is painted next, such as a gradient. */
const CLIP_MODE = 7;
const WHITE: Color = [255, 255, 255, 255];
/** Text whose channels all differ from the background's by less than this is checked by rendering. */
const LOW_CONTRAST = 12;
/** Text shows through a fill that is less opaque. */
const MIN_COVER_ALPHA = 240;
/** The smallest change in a channel of a rendered pixel that counts as ink. */
const MIN_PIXEL_DIFFERENCE = 6;
/** Pixels per point. */
const RENDER_SCALE = 1.5;
const MAX_RENDER_PIXELS = 4e6;
/** Bounds the renderings per page. Runs that overlap more deeply share the last one. */
const MAX_BATCHES = 6;
/** Bounds how often a page's text is read. Each pass uncovers one more correction of the same value. */
const MAX_PASSES = 4;
const OFF_PAGE_OFFSET = 1e6;

export interface VisibleText {
  visible: Run[];
  /** Transparent text, and text beneath an image: the two ways in which OCR programs store their results. */
  hiddenLayer: Run[];
}

interface Fill {
  box: Box;
  object: PageObject;
}

/**
 * Reads the page's text without the glyphs that are clipped, covered, in a layer that is off, or painted in the color
 * of their background.
 */
export function readVisibleText(page: PdfPage, objects: readonly PageObject[]): VisibleText {
  const settled: VisibleText = { visible: [], hiddenLayer: [] };
  let remaining = objects;
  for (let pass = 1; ; pass++) {
    const runs = readRuns(page, remaining);
    const { visible, hiddenLayer } = selectVisibleText(page, remaining, runs);
    settled.hiddenLayer = settled.hiddenLayer.concat(hiddenLayer);
    const glyphCounts = new Map(visible.map(({ object, glyphs }) => [object, glyphs.length]));
    const obscured = new Set(
      runs
        .filter(({ object, glyphs }) => glyphCounts.get(object) !== glyphs.length && !glyphs.every(isSpace))
        .map(({ object }) => object),
    );
    if (pass === MAX_PASSES || !isOverprinted(obscured, remaining)) {
      if (settled.visible.length === 0) return { ...settled, visible };
      return { ...settled, visible: settled.visible.concat(visible).sort((a, b) => a.object.index - b.object.index) };
    }
    // PDFium omits characters that repeat earlier ones in the same position, even if those are hidden: 60.00 typed over
    // a covered 80.00 loses all but its 6. So the hidden text is moved off the loaded page, which is then read again.
    for (const { handle } of obscured) page.pdfium._FPDFPageObj_Transform(handle, 1, 0, 0, 1, 0, OFF_PAGE_OFFSET);
    settled.visible = settled.visible.concat(visible.filter(({ object }) => obscured.has(object)));
    remaining = remaining.filter((object) => !obscured.has(object));
  }
}

/** Whether other text is painted later on top of any of the `obscured` text objects. */
function isOverprinted(obscured: ReadonlySet<PageObject>, objects: readonly PageObject[]): boolean {
  if (obscured.size === 0) return false;
  const search = createBoxSearch([...obscured]);
  return objects.some(
    (object) =>
      object.type === 'text' &&
      !obscured.has(object) &&
      search(shrinkBox(object.box, 0.7)).some(({ index }) => index < object.index),
  );
}

function selectVisibleText(page: PdfPage, objects: readonly PageObject[], runs: readonly Run[]): VisibleText {
  const fills = objects
    .filter(({ type, fillColor }) => type !== 'text' && (type !== 'path' || fillColor))
    .map((object) => ({ box: getClippedBox(object), object }));
  const searchFills = createBoxSearch(fills.filter(({ box }) => getArea(box) > 0));
  const isTransparent = ({ renderMode, object }: Run): boolean =>
    renderMode === INVISIBLE_MODE || (renderMode === 0 && object.fillColor?.[3] === 0);

  const unclipped = runs.flatMap((run) => {
    const { box, clip } = run.object;
    return containsBox(clip, box) ? run : filterGlyphs(run, (glyph) => isInsideClip(page, run, glyph));
  });
  const suspects = unclipped.filter((run) => !isTransparent(run) && mayBeHidden(run, searchFills));
  const hiddenGlyphs = findHiddenGlyphs(page, objects, suspects);

  const result: VisibleText = { visible: [], hiddenLayer: [] };
  for (const run of unclipped) {
    const { box, index, isOptional } = run.object;
    const isImageAbove = ({ object }: Fill): boolean => object.type === 'image' && object.index > index;
    if (isTransparent(run)) result.hiddenLayer.push(run);
    else if (!run.glyphs.some((glyph) => hiddenGlyphs.has(glyph))) result.visible.push(run);
    else {
      const remainder = filterGlyphs(run, (glyph) => !hiddenGlyphs.has(glyph));
      if (remainder.length > 0) result.visible.push(...remainder);
      else if (!isOptional && searchFills(box).some(isImageAbove)) result.hiddenLayer.push(run);
    }
  }
  return result;
}

/** `run` with only the glyphs that pass `test`, or nothing if only spaces would remain. */
export function filterGlyphs(run: Run, test: (glyph: Glyph) => boolean): Run[] {
  const glyphs = run.glyphs.filter(test);
  return glyphs.every(isSpace) ? [] : [{ ...run, glyphs }];
}

/** Tests the font's center line and baseline, not the ink, so that a cut along the line keeps all of it or none. */
function isInsideClip({ width, height }: PdfPage, { matrix, object }: Run, glyph: Glyph): boolean {
  const baseline = mapBox(matrix, [glyph.start, glyph.baseline, glyph.end, glyph.baseline]);
  return (
    containsCenter(object.clip, mapBox(matrix, getExtent([glyph]))) && containsCenter([0, 0, width, height], baseline)
  );
}

function mayBeHidden({ object, renderMode, glyphs }: Run, searchFills: BoxSearch<Fill>): boolean {
  if (renderMode === CLIP_MODE || glyphs.every(isSpace)) return false;
  if (object.isOptional) return true;
  const core = shrinkBox(object.box, 0.8);
  const thickness = Math.min(getWidth(core), getHeight(core));
  let background: Fill | undefined;
  for (const fill of searchFills(core)) {
    const overlap = intersectBoxes(fill.box, core);
    // An underline or a ruling line hides nothing.
    if (Math.min(getWidth(overlap), getHeight(overlap)) < 0.3 * thickness) continue;
    if (fill.object.index > object.index) {
      if ((fill.object.fillColor?.[3] ?? 255) > MIN_COVER_ALPHA) return true;
    } else if (!background || fill.object.index > background.object.index) background = fill;
  }
  const color = object.fillColor ?? WHITE;
  const hasLowContrast = (other: Color): boolean =>
    [0, 1, 2].every((channel) => (Math.abs(color[channel] - other[channel]) * color[3]) / 255 < LOW_CONTRAST);
  const backgroundColor = background?.object.fillColor;
  if (backgroundColor && hasLowContrast(backgroundColor)) return true;
  const isOnSolidFill = background && backgroundColor?.[3] === 255 && containsBox(background.box, core);
  return !isOnSolidFill && hasLowContrast(WHITE);
}

/** Renders the page without text and then with the suspects. A glyph is hidden if it changes no pixels. */
function findHiddenGlyphs(page: PdfPage, objects: readonly PageObject[], suspects: readonly Run[]): Set<Glyph> {
  const hidden = new Set<Glyph>();
  if (suspects.length === 0) return hidden;
  const { pdfium } = page;
  const [x0, y0, x1, y1] = mergeBoxes(suspects.map(({ object }) => object.box));
  const region = intersectBoxes([x0 - 1, y0 - 1, x1 + 1, y1 + 1], [0, 0, page.width, page.height]);
  const scale = Math.min(RENDER_SCALE, Math.sqrt(MAX_RENDER_PIXELS / getArea(region)));
  const textObjects = objects.filter(({ type }) => type === 'text');
  setActive(pdfium, textObjects, false);
  const background = renderRegion(page, region, scale);
  for (const batch of splitIntoDisjointBatches(suspects)) {
    const batchObjects = batch.map(({ object }) => object);
    setActive(pdfium, batchObjects, true);
    const foreground = renderRegion(page, region, scale);
    setActive(pdfium, batchObjects, false);
    for (const glyph of batch.flatMap((run) => run.glyphs))
      if (!isSpace(glyph) && !hasInk(glyph, background, foreground)) hidden.add(glyph);
  }
  setActive(pdfium, textObjects, true);
  return hidden;
}

/** Greedy graph coloring, so that the ink of one run is not attributed to another in the same position. */
function splitIntoDisjointBatches(runs: readonly Run[]): Run[][] {
  const items = runs.map((run) => ({ run, box: shrinkBox(run.object.box, 0.7), batch: -1 }));
  const search = createBoxSearch(items);
  const batches: Run[][] = [];
  for (const item of items) {
    const taken = new Set(search(item.box).map(({ batch }) => batch));
    item.batch = 0;
    while (taken.has(item.batch) && item.batch < MAX_BATCHES - 1) item.batch++;
    batches[item.batch] ??= [];
    batches[item.batch].push(item.run);
  }
  return batches;
}

/** Whether the changed pixels span over 40% of the glyph in both directions. A sliver that shows beside a cover does not. */
function hasInk({ inkBox }: Glyph, background: Rendering, foreground: Rendering): boolean {
  const { width, height, matrix } = background;
  const [x0, y0, x1, y1] = intersectBoxes(mapBox(matrix, inkBox), [0, 0, width, height]);
  const columns = new Set<number>();
  let rowCount = 0;
  for (let y = Math.floor(y0); y < y1; y++) {
    let hasChanged = false;
    for (let x = Math.floor(x0); x < x1; x++) {
      for (let i = 4 * (y * width + x), end = i + 3; i < end; i++) {
        if (Math.abs(foreground.data[i] - background.data[i]) < MIN_PIXEL_DIFFERENCE) continue;
        columns.add(x);
        hasChanged = true;
        break;
      }
    }
    if (hasChanged) rowCount++;
  }
  // A font that has no glyph for the character, or no bounds for it, gives no evidence.
  return getArea(inkBox) === 0 || (rowCount > 0.4 * (y1 - y0) && columns.size > 0.4 * (x1 - x0));
}
