import { type Box, getHeight, getHorizontalGap, getVerticalOverlap, getWidth, mergeBoxes } from '@relayout/document';
import { type Component, computeQuantile } from '../preprocessing/components.js';

/** A row of components without a wide gap: a line of a paragraph, a label or a table cell. */
export interface Phrase {
  components: Component[];
  /** Spans all components horizontally, and from the ascender line to the baseline at the phrase's center. */
  band: Box;
  /** The slope of the baseline, dy/dx. */
  slope: number;
}

/** The maximum gap within a phrase, in letter heights. A monospaced period plus a space is about 2. */
const MAX_PHRASE_GAP = 2;
/** The maximum gap within vertical text, in letter widths. */
const MAX_COLUMN_GAP = 0.8;

const getCenterX = (box: Readonly<Box>): number => (box[0] + box[2]) / 2;

/** Shifts `box` vertically to cancel the slope of a phrase. */
export function deskewBox(box: Readonly<Box>, { band, slope }: Omit<Phrase, 'components'>): Box {
  const shift = slope * (getCenterX(box) - getCenterX(band));
  return [box[0], box[1] - shift, box[2], box[3] - shift];
}

/** Groups the letters of an upright page into phrases. */
export function findPhrases(letters: readonly Component[]): Phrase[] {
  return mergeFragments(chainLetters(letters, MAX_PHRASE_GAP));
}

/** Groups letters into vertical text lines, such as those in a margin. */
export function findColumns(letters: readonly Component[]): Component[][] {
  const transpose = ({ box, runs }: Component): Component => ({ box: [box[1], box[0], box[3], box[2]], runs });
  const originals = new Map(letters.map((letter) => [transpose(letter), letter]));
  return mergeFragments(chainLetters([...originals.keys()], MAX_COLUMN_GAP))
    .filter(({ components, band }) => components.length >= 3 && getWidth(band) >= 3 * getHeight(band))
    .map(({ components }) => components.flatMap((component) => originals.get(component) ?? []));
}

/** `components` must be sorted from left to right. */
function createPhrase(components: Component[]): Phrase {
  const boxes = components.map(({ box }) => box);
  const bounds = mergeBoxes(boxes);
  const half = boxes.length >= 12 ? boxes.length >> 1 : 0;
  const slopes = boxes
    .slice(0, half)
    .map((box, i) => (boxes[i + half][3] - box[3]) / Math.max(1, getCenterX(boxes[i + half]) - getCenterX(box)));
  const slope = half ? computeQuantile(slopes, 0.5) : 0;
  const deskewed = boxes.map((box) => deskewBox(box, { band: bounds, slope }));
  const [tops, bottoms] = [1, 3].map((side) => deskewed.map((box) => box[side]));
  return { components, band: [bounds[0], computeQuantile(tops, 0.2), bounds[2], computeQuantile(bottoms, 0.6)], slope };
}

/** Sweeps from left to right, and appends each letter to the chain whose last letters have the highest vertical IoU. */
function chainLetters(letters: readonly Component[], maxGap: number): Phrase[] {
  const chains: Component[][] = [];
  let openChains: { components: Component[]; tail: Box }[] = [];
  for (const letter of letters.toSorted((a, b) => a.box[0] - b.box[0])) {
    const { box } = letter;
    openChains = openChains.filter(({ tail }) => box[0] - tail[2] <= maxGap * getHeight(tail));
    let best: (typeof openChains)[number] | undefined;
    let bestIou = 0.4;
    for (const candidate of openChains) {
      const overlap = getVerticalOverlap(candidate.tail, box);
      const iou = overlap / (getHeight(candidate.tail) + getHeight(box) - overlap);
      if (iou > bestIou) [best, bestIou] = [candidate, iou];
    }
    if (best) {
      best.components.push(letter);
      best.tail = createPhrase(best.components.slice(-8)).band;
    } else {
      const components = [letter];
      chains.push(components);
      openChains.push({ components, tail: box });
    }
  }
  return chains.map(createPhrase);
}

/** Merges the short chains that broken letters, commas, quotes and brackets form into the phrases that contain them. */
function mergeFragments(chains: Phrase[]): Phrase[] {
  const phrases: Phrase[] = [];
  chains.sort((a, b) => b.components.length - a.components.length || getWidth(b.band) - getWidth(a.band));
  for (const chain of chains) {
    const parent = phrases.find((phrase) => isFragmentOf(chain, phrase));
    if (parent) {
      parent.components.push(...chain.components);
      const [x0, , x1] = mergeBoxes([parent.band, chain.band]);
      const shift = parent.slope * ((x0 + x1) / 2 - getCenterX(parent.band));
      parent.band = [x0, parent.band[1] + shift, x1, parent.band[3] + shift];
    } else phrases.push(chain);
  }
  return phrases;
}

function isFragmentOf(chain: Phrase, parent: Phrase): boolean {
  const [parentHeight, height] = [getHeight(parent.band), getHeight(chain.band)];
  const gap = getHorizontalGap(parent.band, chain.band);
  if (gap >= 0.6 * parentHeight || height > 2.5 * parentHeight) return false;
  const overlap = getVerticalOverlap(parent.band, deskewBox(chain.band, parent));
  const isShort = chain.components.length <= 2;
  if (isShort && height <= parentHeight && getWidth(chain.band) <= parentHeight) return overlap > 0.25 * height;
  return (isShort || gap < 0) && overlap > 0.6 * Math.min(parentHeight, height) && parentHeight < 2.5 * height;
}
