// Token representations in two dimensions, as in ReLayout's Figure 4.

import { mergeBoxes, type Page } from '@relayout/document';
import { InputError, Random } from '@relayout/utils';
import { scaleLinear } from 'd3-scale';
import { GRAY, getIndexColor } from './colors.js';
import { renderFigure, renderHtmlFile, renderSvg } from './html.js';
import { type Markup, markup } from './markup.js';
import { PageRenderer } from './page-renderer.js';

/** One model's last hidden states for a page. */
export interface TokenStates {
  name: string;
  /** Each token's word, as an index into the page's. */
  words: readonly number[];
  states: readonly Float32Array[];
}

export interface TokenOptions {
  /** Lists of word indices that share a color, such as entities or lines. Other words are gray. */
  groups: readonly (readonly number[])[];
  /** The page image, as a data URL. */
  picture?: string;
  /** The UMAP seed. Default: 1. */
  seed?: number;
  note?: string;
}

const PLOT_SIZE = 560;
const MARGIN = 16;
const NEIGHBOR_COUNT = 15;
/** Larger than UMAP's default of 0.1, so that the points in a cluster do not overlap. */
const MIN_DISTANCE = 0.6;
const MIN_TOKENS = 4;

/** Projects the L2-normalized states to two dimensions with UMAP (McInnes et al., 2018). Deterministic for a `seed`. */
export async function project(states: readonly Float32Array[], seed = 1): Promise<number[][]> {
  if (states.length < MIN_TOKENS) {
    throw new InputError(`UMAP needs ${MIN_TOKENS} tokens or more, got ${states.length}`);
  }
  const { UMAP } = (await import('umap-js')).default;
  const random = new Random(seed);
  // For unit vectors, Euclidean distance ranks neighbors as cosine similarity does.
  const unitVectors = states.map((state) => {
    const length = Math.hypot(...state) || 1;
    return Array.from(state, (value) => value / length);
  });
  return new UMAP({
    nNeighbors: Math.min(NEIGHBOR_COUNT, states.length - 1),
    minDist: MIN_DISTANCE,
    random: () => random.next(),
  }).fit(unitVectors);
}

function renderScatterPlot(points: number[][], renderPoint: (token: number, x: number, y: number) => Markup): Markup {
  const [x0, y0, x1, y1] = mergeBoxes(points.map(([x, y]) => [x, y, x, y]));
  const halfRange = Math.max(x1 - x0, y1 - y0) / 2;
  const createScale = (middle: number) =>
    scaleLinear([middle - halfRange, middle + halfRange], [MARGIN, PLOT_SIZE - MARGIN]);
  const [xScale, yScale] = [createScale((x0 + x1) / 2), createScale((y0 + y1) / 2)];
  const dots = points.map(([x, y], token) => renderPoint(token, xScale(x), yScale(y)));
  return renderSvg(PLOT_SIZE, PLOT_SIZE, markup`<g stroke="#fff" stroke-width=".6" fill-opacity=".85">${dots}</g>`);
}

/** Renders the page with its groups in color, and each model's tokens in those colors, as one HTML file. */
export async function tokensHtml(page: Page, models: readonly TokenStates[], options: TokenOptions): Promise<string> {
  const { groups, picture, seed, note } = options;
  const groupByWord = new Map(groups.flatMap((words, group) => words.map((word) => [word, group])));
  const renderer = new PageRenderer(page);
  const marks = groups.map(
    (words, group) =>
      markup`<g class="g g${group}">${renderer.highlightWords(words, getIndexColor(group), `group ${group + 1}`)}</g>`,
  );
  const panels = [
    renderFigure('Page', renderSvg(renderer.width, renderer.height, [renderer.renderPage(picture), marks])),
  ];
  for (const { name, words, states } of models) {
    const renderPoint = (token: number, x: number, y: number): Markup => {
      const group = groupByWord.get(words[token]);
      const style =
        group === undefined
          ? markup`class="g" fill="${GRAY}"`
          : markup`class="g g${group}" fill="${getIndexColor(group)}"`;
      return markup`<circle cx="${x}" cy="${y}" r="3.8" ${style}><title>${page.words[words[token]].text}</title></circle>`;
    };
    panels.push(
      renderFigure(
        markup`${name} <small>${states.length} tokens</small>`,
        renderScatterPlot(await project(states, seed), renderPoint),
      ),
    );
  }
  // Groups outnumber distinguishable colors, so hovering over one dims the others.
  const hoverRules = groups.map((_, group) => markup`main:has(.g${group}:hover) .g${group}{opacity:1}`);
  return renderHtmlFile('Token representations', undefined, [
    markup`<style>main:has(.g:hover) :where(.g){opacity:.12}${hoverRules}</style>`,
    markup`<p class="note">${note} Each point is a token's last hidden state, projected by UMAP. Hover over a group to highlight it.</p>`,
    markup`<div class="panels">${panels}</div>`,
  ]);
}
