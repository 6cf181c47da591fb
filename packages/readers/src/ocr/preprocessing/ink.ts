import { type Box, getHeight, type Word } from '@relayout/document';
import { findCheckboxes } from './checkboxes.js';
import { type Component, estimateLetterHeight, findConnectedComponents } from './components.js';
import { copyImage, type GrayImage } from './gray-image.js';
import { clearPanels } from './panels.js';
import { extractRules } from './rules.js';

/** The ink of a page, separated into graphics and text. */
export interface PageInk {
  /** The page without filled panels and ruling lines. */
  image: GrayImage;
  /** The typical letter height in pixels; 0 if the page has no letters. */
  letterHeight: number;
  /** The connected components of `image`, except those that are too tall to be text. */
  components: Component[];
  rules: Box[];
  checkboxes: Word[];
}

/** Analyzes an upright page after `normalizeIllumination`. */
export function analyzeInk(normalized: GrayImage): PageInk {
  const image = copyImage(normalized);
  clearPanels(image);
  const componentsWithRules = findConnectedComponents(image);
  const letterHeight = estimateLetterHeight(componentsWithRules, image);
  if (letterHeight === undefined) return { image, letterHeight: 0, components: [], rules: [], checkboxes: [] };
  const rules = extractRules(image, componentsWithRules, letterHeight);
  const components = findConnectedComponents(image).filter(({ box }) => getHeight(box) < 12 * letterHeight);
  return { image, letterHeight, components, rules, checkboxes: findCheckboxes(components, letterHeight) };
}
