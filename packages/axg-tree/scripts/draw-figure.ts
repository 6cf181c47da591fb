// Usage: tsx scripts/draw-figure.ts > before-after.svg
// Draws a slightly skewed page twice: in the order of its boxes' top edges, and in the default order.
import { type Box, readingOrder } from '../src/index.js';
import { getBoundingBox } from '../src/shapes.js';
import { rotatePage } from './pages.js';
import { Random } from './random.js';
import { Typesetter } from './typesetter.js';

const SKEW = -1.5;
const SCALE = 8;
const PANEL = { width: 440, height: 440 };

const setter = new Typesetter(new Random(8));
setter.label({ x: 0, y: 0, width: 48 }, 1, 'center', 0.9, 0.9, 2);
const left = { x: 0, width: 23 };
const right = { x: 25, width: 23 };
setter.paragraph({ ...left, y: setter.paragraph({ ...left, y: 4 }, 7) }, 8);
setter.paragraph({ ...right, y: setter.paragraph({ ...right, y: 4 }, 10) }, 5);
const top = getBoundingBox(setter.blocks.flat(2))[3] + 3;
for (let row = 0; row < 5; row++) {
  for (const [x, width] of [
    [0, 18],
    [22, 6],
    [32, 6],
    [42, 6],
  ]) {
    setter.label({ x, y: top + 2.4 * row, width }, 1, 'left', 0.7, 1);
  }
}
setter.label({ x: 0, y: top + 15, width: 48 }, 1, 'center', 0.03, 0.03);

const lines = setter.blocks.flat().map(getBoundingBox);
const { boxes } = rotatePage({ boxes: lines, edges: [] }, SKEW);
const pixels = (value: number): string => (value * SCALE).toFixed(1);

function renderPanel(title: string, order: number[], color: string, offset: number): string {
  const rect = ([x0, y0, x1, y1]: Box): string =>
    `<rect x="${pixels(x0)}" y="${pixels(y0)}" width="${pixels(x1 - x0)}" height="${pixels(y1 - y0)}"/>`;
  const points = order.map(
    (i) => `${pixels((lines[i][0] + lines[i][2]) / 2)},${pixels((lines[i][1] + lines[i][3]) / 2)}`,
  );
  return `<text x="${offset + PANEL.width / 2}" y="26" text-anchor="middle">${title}</text>
<g transform="translate(${offset + 22} 56) rotate(${SKEW})"><g fill="#d5d9de">${lines.map(rect).join('')}</g>
<polyline points="${points.join(' ')}" fill="none" stroke="${color}" stroke-width="1.5" stroke-linejoin="round"/></g>`;
}

const byTopEdge = [...boxes.keys()].sort((a, b) => boxes[a][1] - boxes[b][1]);
console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${2 * PANEL.width} ${PANEL.height}" font-family="sans-serif" font-size="17">
<title>Reading order before and after</title>
<rect width="100%" height="100%" fill="#fff"/>
${renderPanel('Sorted by top edge', byTopEdge, '#c62828', 0)}
${renderPanel('readingOrder(boxes)', readingOrder(boxes), '#1565c0', PANEL.width)}
</svg>`);
