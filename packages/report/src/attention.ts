// Attention maps side by side, as in ROAP's Figure 4.
import { interpolateInferno, interpolateRdBu } from 'd3-scale-chromatic';
import { encode } from 'fast-png';
import { renderFigure, renderHtmlFile, renderSvg } from './html.js';
import { type Markup, markup } from './markup.js';

export interface AttentionMap {
  name: string;
  /** The token at each position. */
  tokens: readonly string[];
  /** A row for each query and a column for each key. Each row sums to 1. */
  weights: Float32Array;
}

const MARGIN = 78;
const PLOT_SIZE = 520;
const FOOTER_HEIGHT = 46;
const MAX_LABELS = 52;
const MAX_LABEL_LENGTH = 13;
const PALETTE_SIZE = 255;
const CLIP_QUANTILE = 0.995;

type Colormap = (ratio: number) => string;

/** d3 gives a color as `#rrggbb` or as `rgb(r, g, b)`. */
function parseRgb(color: string): number[] {
  const isHex = color.startsWith('#');
  return (color.match(isHex ? /\w\w/g : /\d+/g) ?? []).map((digits) => Number.parseInt(digits, isHex ? 16 : 10));
}

/** Renders row-major values from 0 to 1 as a PNG, with a pixel for each. */
function renderRaster(ratios: Float32Array, width: number, colormap: Colormap, placement: Markup): Markup {
  const palette = Array.from({ length: PALETTE_SIZE }, (_, level) => parseRgb(colormap(level / (PALETTE_SIZE - 1))));
  const data = new Uint8Array(ratios.map((ratio) => Math.round((PALETTE_SIZE - 1) * ratio)));
  const png = Buffer.from(encode({ width, height: ratios.length / width, data, channels: 1, palette }));
  return markup`<image ${placement} preserveAspectRatio="none" style="image-rendering:pixelated" href="data:image/png;base64,${png.toString('base64')}"/>`;
}

function renderAxes(tokens: readonly string[]): Markup {
  const stride = Math.ceil(tokens.length / MAX_LABELS);
  const labels = tokens.map((token, i) => {
    if (i % stride > 0) return undefined;
    const [position, text] = [MARGIN + (PLOT_SIZE * (i + 0.5)) / tokens.length + 3, token.slice(0, MAX_LABEL_LENGTH)];
    return markup`<text x="${MARGIN - 4}" y="${position}" text-anchor="end">${text}</text><text transform="translate(${position} ${MARGIN - 4})rotate(-90)">${text}</text>`;
  });
  return markup`<g font-size="9" fill="#3a4352">${labels}</g>`;
}

/**
 * Renders values from 0, or from −`limit` if `isSigned`, to `limit`. The scale is a square root, since most weights are
 * small.
 */
function renderHeatmap(tokens: readonly string[], values: Float32Array, limit: number, isSigned: boolean): Markup {
  const colormap: Colormap = isSigned ? (ratio) => interpolateRdBu(1 - ratio) : interpolateInferno;
  const scaleBySqrt = (value: number): number =>
    Math.sign(value) * Math.sqrt(Math.min(1, Math.abs(value) / (limit || 1)));
  const ratios = values.map((value) => (isSigned ? (1 + scaleBySqrt(value)) / 2 : scaleBySqrt(value)));
  const top = MARGIN + PLOT_SIZE + 12;
  const ticks = [0, 0.25, 0.5, 0.75, 1].map((ratio) => {
    const x = isSigned ? 2 * ratio - 1 : ratio;
    return markup`<text x="${MARGIN + PLOT_SIZE * ratio}" y="${top + 24}" font-size="11" text-anchor="middle">${Number((limit * x * Math.abs(x)).toPrecision(2)).toString()}</text>`;
  });
  const scale = new Float32Array(PALETTE_SIZE).map((_, level) => level / (PALETTE_SIZE - 1));
  return renderSvg(MARGIN + PLOT_SIZE + 24, MARGIN + PLOT_SIZE + FOOTER_HEIGHT, [
    renderRaster(
      ratios,
      tokens.length,
      colormap,
      markup`x="${MARGIN}" y="${MARGIN}" width="${PLOT_SIZE}" height="${PLOT_SIZE}"`,
    ),
    renderRaster(scale, PALETTE_SIZE, colormap, markup`x="${MARGIN}" y="${top}" width="${PLOT_SIZE}" height="10"`),
    [renderAxes(tokens), ticks],
  ]);
}

const getMaxMagnitude = (values: Float32Array): number =>
  values.reduce((maximum, value) => Math.max(maximum, Math.abs(value)), 0);

/**
 * The upper limit of the color scale. A few large weights, such as those on CLS, would otherwise leave the rest dark.
 */
function getColorLimit(values: Float32Array): number {
  return values.map(Math.abs).sort()[Math.floor(CLIP_QUANTILE * values.length)];
}

function renderDifference(first: AttentionMap, second: AttentionMap): Markup {
  const changes = second.weights.map((weight, i) => weight - first.weights[i]);
  const caption = markup`Second minus first <small>largest change ${getMaxMagnitude(changes).toPrecision(4)}; red is an increase</small>`;
  return renderFigure(caption, renderHeatmap(first.tokens, changes, getColorLimit(changes), true));
}

/**
 * Renders attention maps on one color scale as one HTML file. Two maps of the same tokens are followed by their
 * difference.
 */
export function attentionHtml(maps: readonly AttentionMap[], { note }: { note?: string } = {}): string {
  const limit = Math.max(...maps.map(({ weights }) => getColorLimit(weights)));
  const panels = maps.map(({ name, tokens, weights }) =>
    renderFigure(
      markup`${name} <small>largest ${getMaxMagnitude(weights).toPrecision(4)}</small>`,
      renderHeatmap(tokens, weights, limit, false),
    ),
  );
  const isPair = maps.length === 2 && maps[0].tokens.join('\n') === maps[1].tokens.join('\n');
  return renderHtmlFile('Attention', undefined, [
    markup`<p class="note">${note} Rows are queries and columns are keys. Brighter is higher, on a square-root scale that clips the top 0.5% of weights.</p>`,
    markup`<div class="panels">${panels}${isPair && renderDifference(maps[0], maps[1])}</div>`,
  ]);
}
