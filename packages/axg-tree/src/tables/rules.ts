// Spatial index of a page's ruling lines.
import { height, type Rect, width } from '../item.js';

/** A page with more segments than this on one axis, after merging, is a drawing, and those rules are ignored. */
const MAX_SEGMENTS = 2000;
/** Collinear pieces are merged across offsets and gaps of up to this many text heights. */
const MERGE_TOLERANCE = 0.25;

/** A rule at `position` on one axis that extends from `start` to `end` on the other. */
export interface Segment {
  position: number;
  start: number;
  end: number;
}

/** Merges collinear pieces, as PDFs often draw each cell's border separately. The result is sorted by position. */
function mergeSegments(pieces: Segment[], textHeight: number): Segment[] {
  const tolerance = MERGE_TOLERANCE * textHeight;
  let position = -Infinity;
  for (const piece of pieces.sort((a, b) => a.position - b.position)) {
    if (piece.position - position > tolerance) position = piece.position;
    piece.position = position;
  }
  const merged: Segment[] = [];
  for (const piece of pieces.sort((a, b) => a.position - b.position || a.start - b.start)) {
    const last = merged.at(-1);
    if (last?.position === piece.position && piece.start - last.end < tolerance)
      last.end = Math.max(last.end, piece.end);
    else merged.push(piece);
  }
  const long = merged.filter(({ start, end }) => end - start > textHeight);
  return long.length > MAX_SEGMENTS ? [] : long;
}

/** The first segment with a position in (from, to) that covers [start, end]. */
function findSegment(segments: Segment[], from: number, to: number, start: number, end: number): Segment | undefined {
  let low = 0;
  for (let high = segments.length; low < high;) {
    const middle = (low + high) >> 1;
    if (segments[middle].position <= from) low = middle + 1;
    else high = middle;
  }
  for (; low < segments.length && segments[low].position < to; low++) {
    if (segments[low].start <= start && segments[low].end >= end) return segments[low];
  }
  return undefined;
}

export class RuleIndex {
  private readonly horizontal: Segment[];
  private readonly vertical: Segment[];

  constructor(rules: readonly Rect[], textHeight: number) {
    const horizontal: Segment[] = [];
    const vertical: Segment[] = [];
    for (const rule of rules) {
      const { x0, y0, x1, y1 } = rule;
      if (width(rule) > height(rule)) horizontal.push({ position: (y0 + y1) / 2, start: x0, end: x1 });
      else vertical.push({ position: (x0 + x1) / 2, start: y0, end: y1 });
    }
    this.horizontal = mergeSegments(horizontal, textHeight);
    this.vertical = mergeSegments(vertical, textHeight);
  }

  /** A horizontal rule between the centers of `upper` and `lower` that covers `x0` to `x1`. */
  findBetweenRows(upper: Rect, lower: Rect, x0: number, x1: number): Segment | undefined {
    return findSegment(this.horizontal, (upper.y0 + upper.y1) / 2, (lower.y0 + lower.y1) / 2, x0, x1);
  }

  /** A vertical rule in the gap between `left` and `right`, at the height of `left`. */
  findBetweenColumns(left: Rect, right: Rect): Segment | undefined {
    const slack = height(left) / 8;
    const y = (left.y0 + left.y1) / 2;
    return findSegment(this.vertical, left.x1 - slack, right.x0 + slack, y, y);
  }
}
