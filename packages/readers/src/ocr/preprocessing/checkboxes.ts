import { getHeight, getHorizontalGap, getVerticalOverlap, getWidth, type Word } from '@relayout/document';
import { formatCheckbox } from '../../raw-ocr-page.js';
import { type Component, forEachRun } from './components.js';

/** Returns the word ☐ or ☑ for each component that is a checkbox. Text recognizers read those as O, 0 or brackets. */
export function findCheckboxes(components: readonly Component[], letterHeight: number): Word[] {
  return components.flatMap((component) => classifyCheckbox(component, components, letterHeight) ?? []);
}

function classifyCheckbox(
  component: Component,
  components: readonly Component[],
  letterHeight: number,
): Word | undefined {
  const { box } = component;
  const [width, height] = [getWidth(box), getHeight(box)];
  if (height < Math.max(6, 0.7 * letterHeight) || height > 3 * letterHeight) return;
  if (width < 0.8 * height || width > 1.5 * height) return;

  const borderWidth = Math.max(2, Math.round(height / 8));
  const [top, bottom] = [new Uint8Array(width), new Uint8Array(width)];
  const [left, right] = [new Uint8Array(height), new Uint8Array(height)];
  const inset = Math.max(2, Math.round(height / 4));
  // A small O is also square, so a component that is taller than wide must reach its corners exactly.
  const cornerTolerance = Math.max(width >= height ? 1 : 0, height / 8);
  const inkedCorners = new Set<number>();
  let interiorInkCount = 0;
  forEachRun(component, (row, start, end) => {
    const [y, x0, x1] = [row - box[1], start - box[0], end - box[0]];
    if (y < borderWidth) top.fill(1, x0, x1);
    if (y >= height - borderWidth) bottom.fill(1, x0, x1);
    if (x0 < borderWidth) left[y] = 1;
    if (x1 > width - borderWidth) right[y] = 1;
    const edgeDistance = Math.min(y, height - 1 - y);
    const leftCorner = y < height / 2 ? 0 : 2;
    if (edgeDistance + x0 <= cornerTolerance) inkedCorners.add(leftCorner);
    if (edgeDistance + width - x1 <= cornerTolerance) inkedCorners.add(leftCorner + 1);
    if (edgeDistance >= inset) interiorInkCount += Math.max(0, Math.min(x1, width - inset) - Math.max(x0, inset));
  });
  const isComplete = (side: Uint8Array): boolean => side.reduce((sum, ink) => sum + ink, 0) >= 0.75 * side.length;
  if (inkedCorners.size < 4 || ![top, bottom, left, right].every(isComplete)) return;

  // A bold D or B can be equally square, but it has an adjacent letter.
  const neighbors = components.filter(
    ({ box: other }) =>
      other !== box &&
      getVerticalOverlap(other, box) > 0 &&
      getHorizontalGap(other, box) < Math.max(3, height / 4) &&
      getHeight(other) > height / 3,
  );
  const marks = neighbors.filter(({ box: other }) => other[0] > box[0] && other[2] < box[2]);
  if (neighbors.length > marks.length) return;
  const isCrossed = interiorInkCount > 0.2 * (width - 2 * inset) * (height - 2 * inset);
  if (isCrossed && height < 1.3 * letterHeight) return;
  return { text: formatCheckbox(isCrossed || marks.length > 0), box };
}
