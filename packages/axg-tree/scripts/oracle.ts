// Training targets for links and cuts, derived from the labeled order.
import { getBandIndex, type Region } from '../src/gap-tree/bands.js';
import type { Gaps } from '../src/gap-tree/cuts.js';
import { isSameColumn, isSameRow } from '../src/gap-tree/page.js';
import { getInputIndices, type Item } from '../src/item.js';

/** The true successor of each item that has one. `next` is the successor of each of the caller's boxes. */
export function getGoldLinks(items: readonly Item[], next: Int32Array): Map<Item, Item> {
  const itemByIndex: Item[] = [];
  for (const item of items) for (const id of getInputIndices([item])) itemByIndex[id] = item;
  const links = new Map<Item, Item>();
  for (const item of items) {
    const successor = itemByIndex[next[getInputIndices([item]).at(-1) as number]];
    if (successor && successor !== item) links.set(item, successor);
  }
  return links;
}

/** Whether any tree of cuts must put `a` before `b`. */
const mustPrecede = (a: Item, b: Item): boolean =>
  isSameRow(a, b) ? a.x1 < b.x0 : a.y0 < b.y0 && (a.x0 < b.x0 || isSameColumn(a, b));

/** For each gap, the number of gold links that a cut there breaks. Entry 0 is a placeholder. */
export function computeCutLosses(region: Region, { axis, bands }: Gaps, links: Map<Item, Item>): number[] {
  const forward: Item[][] = bands.map(() => []);
  const backward = bands.map(() => 0);
  for (const item of region.byY) {
    const successor = links.get(item);
    if (successor?.node !== item.node) continue;
    const [from, to] = [getBandIndex(item, axis), getBandIndex(successor, axis)];
    for (let gap = from + 1; gap <= to; gap++) forward[gap].push(item);
    for (let gap = to + 1; gap <= from; gap++) backward[gap]++;
  }
  return bands.map((band, gap) => {
    if (gap === 0) return Infinity;
    // One link survives a cut, if it can run from the last item before it to the first after it.
    const survives = forward[gap].some((from) => {
      const to = links.get(from) as Item;
      return !region.byY.some((item) =>
        getBandIndex(item, axis) < gap
          ? item !== from && mustPrecede(from, item)
          : item !== to && mustPrecede(item, to),
      );
    });
    // Forms leave stamps and footers unlinked, which must not teach that a footer may come first.
    const footerFirst = axis === 'x' && forward[gap].length === 0 && bands[gap - 1].lowBefore > band.highAfter;
    return backward[gap] + forward[gap].length - Number(survives) + Number(footerFirst);
  });
}
