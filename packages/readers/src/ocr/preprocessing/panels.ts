import { getHeight, getWidth } from '@relayout/document';
import { type Component, computeQuantile, findConnectedComponents, forEachRun } from './components.js';
import { type GrayImage, WHITE } from './gray-image.js';

/** Converts filled areas, such as a table header, to dark text on white, in place. */
export function clearPanels(image: GrayImage): void {
  // Longer than the strokes of an ordinary letter.
  const longRunLength = Math.max(36, Math.sqrt(image.width * image.height) / 25);
  for (const component of findConnectedComponents(image)) {
    const width = getWidth(component.box);
    const isLetter = width < 2 * getHeight(component.box) && width < image.width / 4;
    if (width < longRunLength || isLetter) continue;
    for (const band of findSolidBands(component, longRunLength)) clearPanel(image, band, longRunLength);
  }
}

/** Returns the bands of consecutive rows with much ink, which separates a table header from the attached rules. */
function findSolidBands(component: Component, longRunLength: number): Component[] {
  const top = component.box[1];
  const rowInkCounts = new Uint32Array(getHeight(component.box));
  forEachRun(component, (y, x0, x1) => {
    if (x1 - x0 > longRunLength / 8) rowInkCounts[y - top] += x1 - x0;
  });
  const bands: Component[] = [];
  forEachRun(component, (y, x0, x1) => {
    if (rowInkCounts[y - top] < longRunLength / 2) return;
    const band = bands.at(-1);
    if (band && y <= band.box[3]) {
      band.box = [Math.min(band.box[0], x0), band.box[1], Math.max(band.box[2], x1), y + 1];
      band.runs.push(y, x0, x1);
    } else bands.push({ box: [x0, y, x1, y + 1], runs: [y, x0, x1] });
  });
  return bands;
}

function clearPanel({ data, width }: GrayImage, band: Component, longRunLength: number): void {
  const { box } = band;
  if (getWidth(box) < 1.5 * longRunLength || getHeight(box) < 10) return;

  // The band with the holes of its letters filled.
  const panel: Component = { box, runs: [] };
  let inkCount = 0;
  let longRunInkCount = 0;
  forEachRun(band, (y, x0, x1) => {
    const { runs } = panel;
    if (runs.at(-3) === y && x0 - runs[runs.length - 1] < 2 * longRunLength) runs[runs.length - 1] = x1;
    else runs.push(y, x0, x1);
    inkCount += x1 - x0;
    if (x1 - x0 >= longRunLength) longRunInkCount += x1 - x0;
  });
  let area = 0;
  const columnHeights = new Uint32Array(getWidth(box));
  const samples: number[] = [];
  forEachRun(panel, (y, x0, x1) => {
    area += x1 - x0;
    for (let x = x0; x < x1; x++) columnHeights[x - box[0]]++;
    for (let x = x0 + (y % 7); x < x1; x += 7) samples.push(data[y * width + x]);
  });
  const isSolid = inkCount > 0.65 * area && longRunInkCount > 0.3 * area;
  const minHeight = Math.max(10, longRunLength / 4, getHeight(box) / 10);
  if (!isSolid || computeQuantile([...columnHeights], 0.3) < minHeight) return;

  const fill = computeQuantile(samples, 0.5);
  const hasLightText =
    samples.filter((value) => value > fill + 50).length >= samples.filter((value) => value < fill - 50).length;
  forEachRun(panel, (y, x0, x1) => {
    for (let i = y * width + x0; i < y * width + x1; i++) {
      // The anti-aliased border would otherwise become a dark frame.
      const isBorder = y < box[1] + 1 || y >= box[3] - 1 || i < y * width + x0 + 2 || i >= y * width + x1 - 2;
      const brightness = hasLightText ? (WHITE - data[i]) / (WHITE - fill) : data[i] / fill;
      data[i] = isBorder ? WHITE : Math.min(1, brightness) * WHITE;
    }
  });
}
