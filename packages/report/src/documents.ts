// Pages with their extraction results.
import { type Document, OTHER, splitPages } from '@relayout/document';
import { getLabelColor } from './colors.js';
import { formatScore, renderCheckTable, renderFieldTable, renderItemTable } from './fields.js';
import { renderHtmlFile, renderLegendKey, renderSvg, renderTable, renderToggle } from './html.js';
import { type Content, formatCount, type Markup, markup } from './markup.js';
import { createEntityLookup } from './outcomes.js';
import { PageRenderer } from './page-renderer.js';
import {
  getDocumentName,
  type PageImages,
  renderIndexLink,
  renderPageRow,
  renderSections,
  type Section,
} from './sections.js';
import { renderDocumentTable, renderTableOverlay } from './tables.js';

export interface ReportDocument {
  /** Its words must be in reading order, as `extract` returns them. */
  document: Document;
  pictures?: PageImages;
}

const LINK_COLOR = '#b4231b';
const LEGEND = { rowHeight: 24, characterWidth: 7.5, gap: 34 };

function listLabels(documents: readonly Document[]): string[] {
  const labels = new Set(documents.flatMap(({ entities = [] }) => entities.map(({ label }) => label)));
  return [...labels].filter((label) => label !== OTHER).sort();
}

/** Draws the entities and links of a one-page document. */
function renderAnnotations(renderer: PageRenderer, pageDocument: Document): Markup {
  const { entities = [], links = [] } = pageDocument;
  const getEntity = createEntityLookup(pageDocument);
  const highlights = entities.map(({ words, label, text, score }) =>
    renderer.highlightWords(words, getLabelColor(label), `${label} ${formatScore(score)}\n${text}`),
  );
  const arrows = links.map((link) => {
    const [from, to] = [link.from, link.to].map(getEntity);
    return renderer.renderArrow(
      from.words,
      to.words,
      LINK_COLOR,
      `${from.text} → ${to.text} ${formatScore(link.score)}`,
    );
  });
  return markup`<g class="entities">${highlights}</g><g class="links">${arrows}</g>`;
}

function createSection({ document, pictures = [] }: ReportDocument, index: number): Section {
  const { pages, tables = [], fields = [], items, checks } = document;
  const parts = document.documents ?? [{ pages: [0], fields, items, checks }];
  const tablesByPage = Map.groupBy(tables.entries(), ([, table]) => table.page);
  const content = splitPages(document).map((pageDocument, pageIndex) => {
    const page = pages[pageIndex];
    const renderer = new PageRenderer(page);
    const pageTables = tablesByPage.get(pageIndex) ?? [];
    const entityRows = (pageDocument.entities ?? []).map(({ label, text, score }) => [
      renderLegendKey(getLabelColor(label), label),
      text,
      formatScore(score),
    ]);
    // Checks, fields and line items belong to a whole document, and are shown beside its first page.
    const values = parts.map(
      (part, partIndex): Content =>
        part.pages[0] === pageIndex && [
          parts.length > 1 &&
            markup`<h3>Document ${partIndex + 1} of ${parts.length} in this file, ${formatCount(part.pages.length, 'page')}</h3>`,
          [renderCheckTable(part.checks ?? []), renderFieldTable(part.fields), renderItemTable(part.items ?? [])],
        ],
    );
    return renderPageRow(
      renderer,
      [
        renderer.renderPage(pictures[pageIndex]),
        pageTables.length > 0 &&
          markup`<g class="tables">${pageTables.map(([, table]) => renderTableOverlay(renderer, page, table))}</g>`,
        renderAnnotations(renderer, pageDocument),
        renderer.renderReadingOrder(),
      ],
      [
        values,
        pageTables.map(([tableIndex, table]) => renderDocumentTable(table, tableIndex)),
        renderTable(
          pages.length > 1 ? `Entities on page ${pageIndex + 1}` : 'Entities',
          ['label', 'text', 'score'],
          entityRows,
        ),
      ],
    );
  });
  const failureCount = parts.flatMap((part) => part.checks ?? []).filter(({ passed }) => !passed).length;
  const summary =
    formatCount(pages.length, 'page') + (failureCount > 0 ? `, ${formatCount(failureCount, 'failed check')}` : '');
  return { title: getDocumentName(document, index), summary, content };
}

/** Renders documents as one HTML file: pages with their entities, links, tables and reading order, then fields and checks. */
export function documentsHtml(entries: readonly ReportDocument[], { note }: { note?: string } = {}): string {
  const documents = entries.map(({ document }) => document);
  const hasAny = (key: 'entities' | 'links' | 'tables' | 'fields'): boolean =>
    documents.some((document) => document[key]?.length);
  const isExtraction = hasAny('entities') || hasAny('fields');
  const sections = entries.map(createSection);
  const controls = [
    listLabels(documents).map((label) => renderLegendKey(getLabelColor(label), label)),
    hasAny('entities') && renderToggle('entities', 'Entities', true),
    hasAny('links') && renderToggle('links', 'Links', true),
    hasAny('tables') && renderToggle('tables', 'Tables', true),
    renderToggle('order', 'Reading order', !isExtraction),
    entries.some(({ pictures }) => pictures?.some(Boolean)) && renderToggle('picture', 'Page image', true),
    renderIndexLink(sections),
  ];
  return renderHtmlFile(isExtraction ? 'Extraction' : 'Reading order', controls, [
    note && markup`<p class="note">${note}</p>`,
    renderSections(sections),
  ]);
}

export interface SvgOptions {
  /** The page index. Default: 0. */
  page?: number;
  /** Whether to draw the reading order. Default: only if the page has no entities. */
  order?: boolean;
}

/** Renders one page as an SVG file, with a legend of its labels below. */
export function pageSvg({ document, pictures = [] }: ReportDocument, { page = 0, order }: SvgOptions = {}): string {
  const pageDocument = splitPages(document)[page];
  if (!pageDocument) throw new RangeError(`page must be from 0 to ${document.pages.length - 1}, got ${page}`);
  const renderer = new PageRenderer(pageDocument.pages[0]);
  let x = Number.POSITIVE_INFINITY;
  let y = renderer.height;
  const legend = listLabels([document]).map((label) => {
    const width = LEGEND.characterWidth * label.length + LEGEND.gap;
    if (x + width > renderer.width) [x, y] = [12, y + LEGEND.rowHeight];
    x += width;
    return markup`<text x="${x - width}" y="${y - 8}" font-size="14" fill="${getLabelColor(label)}">■ ${label}</text>`;
  });
  const content = [
    markup`<rect width="${renderer.width}" height="${y}" fill="#fff"/>`,
    [renderer.renderPage(pictures[page]), renderAnnotations(renderer, pageDocument)],
    [(order ?? !pageDocument.entities?.length) && renderer.renderReadingOrder(), legend],
  ];
  return `${renderSvg(renderer.width, y, content).text}\n`;
}
