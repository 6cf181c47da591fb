import { type Item, mergeItems } from '../item.js';
import { computeCutFeatures, type Gaps } from './cuts.js';
import { isWordSpace, joinWords, Links } from './links.js';
import type { Model } from './network.js';
import { analyzePage, type Page } from './page.js';
import { createSplit, growTree, type Tree } from './tree.js';

/** Scores every gap on one axis of a region. */
export function scoreGaps(gaps: Gaps, crossAxisGaps: Gaps, page: Page, model: Model): void {
  const network = model[gaps.axis];
  for (let i = 1; i < gaps.bands.length; i++)
    gaps.bands[i].score = network.score(computeCutFeatures(gaps, i, crossAxisGaps, page));
}

const continuesLine = (a: Tree, b: Tree): boolean => 'source' in a && 'source' in b && isWordSpace(a, b);

/** Merges consecutive leaves of a horizontal split that are only a word space apart. */
function completeLines(tree: Tree): Tree {
  if (!('parts' in tree)) return tree;
  const parts = tree.parts.map(completeLines);
  if (tree.axis === 'y') return createSplit('y', parts);
  const joined: Tree[] = [];
  for (let from = 0, to = 1; to <= parts.length; to++) {
    if (to < parts.length && continuesLine(parts[to - 1], parts[to])) continue;
    joined.push(to - from === 1 ? parts[from] : mergeItems(parts.slice(from, to) as Item[]));
    from = to;
  }
  return createSplit('x', joined);
}

/** Builds the gap tree of upright `items`, sorted by y. Its leaves are text lines, or the input's blocks. */
export function buildGapTree(items: Item[], model: Model): Tree {
  if (items.length === 0) return { axis: 'y', parts: [] };
  const page = joinWords(analyzePage(items), model.join);
  const tree = growTree(page, new Links(page, model), (x, y) => {
    scoreGaps(x, y, page, model);
    scoreGaps(y, x, page, model);
  });
  return completeLines(tree);
}
