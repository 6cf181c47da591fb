import { type Box, isBlank, mergeBoxes, type Page } from '@relayout/document';
import { interpolateViridis } from 'd3-scale-chromatic';
import { clamp } from 'es-toolkit/math';
import { type Content, type Markup, markup } from './markup.js';

/** Page units vary (pixels, points, inches, fractions), so each page is scaled to the area of a square of this side. */
const PAGE_SIZE = 900;
/** A gap of more than this many text heights ends a run of words. */
const RUN_GAP = 2;
const PADDING = 1.5;

type Point = [x: number, y: number];

function areAdjacent(a: Box, b: Box): boolean {
  const height = Math.min(a[3] - a[1], b[3] - b[1]);
  const [gap, overlap] = [Math.max(a[0] - b[2], b[0] - a[2]), Math.min(a[3], b[3]) - Math.max(a[1], b[1])];
  return overlap >= height / 2 && gap <= RUN_GAP * Math.max(a[3] - a[1], b[3] - b[1]);
}

/** The point at which an arrow toward `other` meets a box: on the top or bottom edge, so that it hides no text. */
function getArrowAnchor([x0, y0, x1, y1]: Box, other: Box): Point {
  const inset = Math.min(6, (x1 - x0) / 2);
  const x = clamp((Math.max(x0, other[0]) + Math.min(x1, other[2])) / 2, x0 + inset, x1 - inset);
  return [x, other[1] > (y0 + y1) / 2 ? y1 + PADDING : y0 - PADDING];
}

function renderHighlight(boxes: readonly Box[], color: string, title: string, isHollow: boolean): Markup {
  const pad = isHollow ? 2 * PADDING : PADDING;
  const outline = boxes.map(
    ([x0, y0, x1, y1]) => markup`M${x0 - pad} ${y0 - pad}H${x1 + pad}V${y1 + pad}H${x0 - pad}z`,
  );
  const style = isHollow ? markup`fill-opacity="0" stroke-dasharray="5 2"` : markup`fill-opacity=".16"`;
  return markup`<path d="${outline}" fill="${color}" stroke="${color}" stroke-width="1.2" ${style}><title>${title}</title></path>`;
}

/** Renders one page and its overlays as SVG. */
export class PageRenderer {
  readonly width: number;
  readonly height: number;
  private readonly scale: number;
  private readonly boxes: Box[];

  constructor(private readonly page: Page) {
    this.scale = PAGE_SIZE / Math.sqrt(page.width * page.height);
    this.width = this.scale * page.width;
    this.height = this.scale * page.height;
    this.boxes = page.words.map(({ box }) => this.scaleBox(box));
  }

  private scaleBox(box: Box): Box {
    return box.map((edge) => this.scale * edge) as Box;
  }

  /** Draws each word stretched to its box. `imageUrl`, a data URL, covers the words, which stay searchable. */
  renderPage(imageUrl?: string): Markup {
    const words = this.page.words.map((word, index) => {
      if (isBlank(word)) return undefined;
      const [[x0, y0, x1, y1], text] = [this.boxes[index], word.text.trim()];
      const size = Math.min(0.95 * (y1 - y0), (2.4 * (x1 - x0)) / text.length + 2);
      return markup`<text x="${x0}" y="${(y0 + y1) / 2 + 0.34 * size}" font-size="${size}" textLength="${x1 - x0}" lengthAdjust="spacingAndGlyphs">${text}</text>`;
    });
    const size = markup`width="${this.width}" height="${this.height}"`;
    const image =
      imageUrl?.startsWith('data:image/') &&
      markup`<image class="picture" ${size} preserveAspectRatio="none" pointer-events="none" href="${imageUrl}"/>`;
    return markup`<rect ${size} fill="#fff"/><g fill="#1c2330">${words}</g>${image}`;
  }

  /** Merges each run of horizontally adjacent `words` into one box. */
  private getRunBoxes(words: Iterable<number>): Box[] {
    const runs: Box[][] = [];
    for (const word of words) {
      if (isBlank(this.page.words[word])) continue;
      const [run, box] = [runs.at(-1), this.boxes[word]];
      if (run && areAdjacent(run[run.length - 1], box)) run.push(box);
      else runs.push([box]);
    }
    return runs.map(mergeBoxes);
  }

  /** Highlights `words` line by line, since their bounding box could cover other words. `title` is the tooltip. */
  highlightWords(words: readonly number[], color: string, title: string, isHollow = false): Markup {
    return renderHighlight(this.getRunBoxes(words), color, title, isHollow);
  }

  /** Highlights a box in page coordinates. */
  highlightBox(box: Box, color: string, title: string, isHollow = false): Markup {
    return renderHighlight([this.scaleBox(box)], color, title, isHollow);
  }

  /** Draws a curved arrow from the last line of `from` to the first line of `to`. */
  renderArrow(from: readonly number[], to: readonly number[], color: string, title: string): Content {
    const [source, target] = [this.getRunBoxes(from).at(-1), this.getRunBoxes(to).at(0)];
    if (!source || !target) return undefined;
    const [[x0, y0], [x1, y1]] = [getArrowAnchor(source, target), getArrowAnchor(target, source)];
    const curvature = Math.min(0.35, 12 / Math.hypot(x1 - x0, y1 - y0)) * (x1 < x0 ? -1 : 1);
    const [x, y] = [(x0 + x1) / 2 + curvature * (y1 - y0), (y0 + y1) / 2 - curvature * (x1 - x0)];
    const angle = Math.atan2(y1 - y, x1 - x);
    const getArrowheadPoint = (angleOffset: number): Markup =>
      markup`${x1 - 6 * Math.cos(angle + angleOffset)} ${y1 - 6 * Math.sin(angle + angleOffset)}`;
    return markup`<path d="M${x0} ${y0}Q${x} ${y} ${x1} ${y1}M${getArrowheadPoint(0.5)}L${x1} ${y1} ${getArrowheadPoint(-0.5)}" fill="none" stroke="${color}" stroke-width="1.3" stroke-linecap="round"><title>${title}</title></path>`;
  }

  /** Numbers and connects the runs of words in the page's word order, with a color gradient from first to last. */
  renderReadingOrder(): Markup {
    const runs = this.getRunBoxes(this.boxes.keys());
    const steps = runs.map(([x0, y0, x1, y1], r) => {
      const color = interpolateViridis((0.75 * r) / runs.length);
      const jump =
        r + 1 < runs.length && markup`<path d="M${x1} ${y1}L${runs[r + 1][0]} ${runs[r + 1][3]}" opacity=".3"/>`;
      return markup`<g stroke="${color}"><path d="M${x0} ${y1}H${x1}" stroke-width="1.8"/>${jump}<text x="${x0 - 3}" y="${(y0 + y1) / 2 + 3}" fill="${color}" stroke="#fff" stroke-width="3" paint-order="stroke">${r + 1}</text></g>`;
    });
    return markup`<g class="order" font-size="9" font-weight="700" text-anchor="end" pointer-events="none">${steps}</g>`;
  }
}
