import { isSameColumn, isSameRow } from './gap-tree/page.js';
import { height, type Item, yOverlap } from './item.js';
import { median } from './statistics.js';

/** In line heights: the extra space, or the indent, that starts a paragraph, and the most space within one. */
const PARAGRAPH_SPACE = 0.5;
const INDENT = 0.7;
const MAX_LEADING = 1.5;
/** A line this many times as tall as its neighbor is set in another size. */
const SIZE_CHANGE = 1.5;

const isStacked = (a: Item, b: Item): boolean => b.y0 > a.y0 && isSameColumn(a, b) && !isSameRow(a, b);
const getSpaceBetween = (a: Item, b: Item): number => -yOverlap(a, b) / Math.min(height(a), height(b));

/** Splits consecutive lines at extra space, an indent or a change of size. */
export function splitParagraphs(lines: readonly Item[]): Item[][] {
  const spaces = lines.flatMap((line, i) =>
    i > 0 && isStacked(lines[i - 1], line) ? getSpaceBetween(lines[i - 1], line) : [],
  );
  const maxSpace = Math.min(MAX_LEADING, median(spaces.length > 0 ? spaces : [0]) + PARAGRAPH_SPACE);
  const paragraphs: Item[][] = [[lines[0]]];
  for (let i = 1; i < lines.length; i++) {
    const [before, line, after] = [lines[i - 1], lines[i], lines[i + 1]];
    const size = Math.min(height(before), height(line));
    const isIndentedFrom = (other: Item): boolean => line.x0 - other.x0 > INDENT * size;
    // A first line is indented after a line that ends short; the second line of a list item follows a full one.
    const isIndented = isIndentedFrom(before) && after && isIndentedFrom(after) && line.x1 - before.x1 > size;
    const isResized = Math.max(height(before), height(line)) > SIZE_CHANGE * size;
    const isContinuation =
      isStacked(before, line) && getSpaceBetween(before, line) <= maxSpace && !isIndented && !isResized;
    if (isContinuation) paragraphs[paragraphs.length - 1].push(line);
    else paragraphs.push([line]);
  }
  return paragraphs;
}
