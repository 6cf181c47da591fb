import type { Box } from '@relayout/document';
import Flatbush from 'flatbush';

/** The fraction of `box` inside `cover`. Along an axis on which `box` has zero extent, it is 0 or 1. */
export function getCoverageRatio(box: Readonly<Box>, cover: Readonly<Box>): number {
  const getAxisRatio = (axis: number): number => {
    const intersection = Math.min(box[axis + 2], cover[axis + 2]) - Math.max(box[axis], cover[axis]);
    const extent = box[axis + 2] - box[axis];
    return intersection < 0 ? 0 : extent === 0 ? 1 : intersection / extent;
  };
  return getAxisRatio(0) * getAxisRatio(1);
}

/** A spatial index of boxes, with logarithmic-time queries. */
export class BoxIndex {
  private readonly tree?: Flatbush;

  constructor(private readonly boxes: readonly Readonly<Box>[]) {
    if (boxes.length === 0) return;
    this.tree = new Flatbush(boxes.length);
    for (const box of boxes) this.tree.add(...box);
    this.tree.finish();
  }

  /** The boxes that overlap `box`, in index order, each with the fraction of `box` that it covers. */
  findOverlaps(box: Readonly<Box>): { index: number; ratio: number }[] {
    return (this.tree?.search(...box) ?? [])
      .sort((a, b) => a - b)
      .map((index) => ({ index, ratio: getCoverageRatio(box, this.boxes[index]) }))
      .filter(({ ratio }) => ratio > 0);
  }

  /** The index of the box that covers most of `box` (the smallest, on a tie), or −1 if none covers half of it. */
  findCoveringBox(box: Readonly<Box>): number {
    const getArea = ([x0, y0, x1, y1]: Readonly<Box>): number => (x1 - x0) * (y1 - y0);
    const [best] = this.findOverlaps(box).sort(
      (a, b) => b.ratio - a.ratio || getArea(this.boxes[a.index]) - getArea(this.boxes[b.index]),
    );
    return best?.ratio >= 0.5 ? best.index : -1;
  }
}
