// Renders generated documents side by side, with entities in color:
// pnpm script packages/synthetic/scripts/render-samples.ts OUTPUT.png [--seed 1] [--count 6] [--kind receipt] [--language de]
import { parseArgs } from 'node:util';
import type { Document } from '@relayout/document';
import sharp from 'sharp';
import { generateInvoices, INVOICE_LABELS, type InvoiceKind, type Language } from '../src/index.js';

const CELL_HEIGHT = 880;
const SHEET_WIDTH = 1990;

const escapeXml = (text: string): string => text.replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);

function renderPage({ pages, entities = [], source }: Document, pageIndex: number): string {
  const { width, height, words } = pages[pageIndex];
  const captionSize = height / 130;
  const highlights = entities
    .filter(({ page }) => page === pageIndex)
    .map(({ label, box: [x0, y0, x1, y1] }) => {
      const color = `hsl(${(INVOICE_LABELS as readonly string[]).indexOf(label) * 137},90%,40%)`;
      return `<rect x="${x0}" y="${y0}" width="${x1 - x0}" height="${y1 - y0}" fill="${color}" opacity="0.2"/><text x="${x1}" y="${y0 + captionSize * 0.4}" font-size="${captionSize}" fill="${color}">${label.replace('item.', '')}</text>`;
    });
  const texts = words.map(({ text, box: [x0, y0, x1, y1] }) => {
    const stretch = (x1 - x0) / (text.length * 0.6 * (y1 - y0));
    return `<text transform="translate(${x0} ${y0 + (y1 - y0) * 0.8}) scale(${stretch} 1)" font-family="Liberation Mono" font-size="${y1 - y0}">${escapeXml(text)}</text>`;
  });
  return `<rect width="${width}" height="${height}" fill="white" stroke="black"/><text y="${captionSize * 2}" font-size="${captionSize * 2}" fill="red">${source}</text>${highlights.join('')}${texts.join('')}`;
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: 'string', default: '1' },
    count: { type: 'string', default: '6' },
    kind: { type: 'string', multiple: true },
    language: { type: 'string', multiple: true },
  },
});
const documents = generateInvoices({
  seed: Number(values.seed),
  count: Number(values.count),
  kinds: values.kind as InvoiceKind[],
  languages: values.language as Language[],
});
const cells: string[] = [];
let [x, y] = [0, 0];
for (const document of documents) {
  for (const [pageIndex, { width, height }] of document.pages.entries()) {
    const scale = Math.min(CELL_HEIGHT / height, 660 / width);
    if (x + width * scale > SHEET_WIDTH) [x, y] = [0, y + CELL_HEIGHT];
    cells.push(`<g transform="translate(${x} ${y}) scale(${scale})">${renderPage(document, pageIndex)}</g>`);
    x += width * scale;
  }
}
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${SHEET_WIDTH}" height="${y + CELL_HEIGHT}">${cells.join('')}</svg>`;
await sharp(Buffer.from(svg)).flatten({ background: 'gray' }).toFile(positionals[0]);
