// Correct and incorrect entities and links, in the colors of ROAP's Figure 3.
import { type Document, splitPages } from '@relayout/document';
import { formatPercent, judge, scoreEntities } from '@relayout/eval';
import { countBy } from 'es-toolkit/array';
import { formatScore } from './fields.js';
import { renderHtmlFile, renderLegendKey, renderTable, renderToggle } from './html.js';
import { type Markup, markup } from './markup.js';
import { classifyOutcomes, type Outcome, type Outcomes } from './outcomes.js';
import { PageRenderer } from './page-renderer.js';
import { getDocumentName, type PageImages, renderIndexLink, renderPageRow, renderSections } from './sections.js';

/** A labeled document and a model's prediction for it. Both must have the same word indices. */
export interface Comparison {
  gold: Document;
  predicted: Document;
  pictures?: PageImages;
}

export const OUTCOME_STYLES: Record<Outcome, { color: string; name: string }> = {
  correct: { color: '#1a9850', name: 'correct' },
  missed: { color: '#dc2626', name: 'missed' },
  spurious: { color: '#1f6feb', name: 'false positive' },
  mislabeled: { color: '#9333ea', name: 'wrong label' },
};

/** A checkbox with a count for each outcome in `styles`. It filters both the overlays and the table rows. */
export function renderOutcomeFilters(
  styles: Record<string, { color: string; name: string }>,
  outcomes: readonly string[],
): Markup[] {
  const counts = countBy(outcomes, (outcome) => outcome);
  return Object.entries(styles).map(([outcome, { color, name }]) =>
    renderToggle(outcome, renderLegendKey(color, `${name} ${counts[outcome] ?? 0}`), true),
  );
}

const formatLabel = ({ entity, gold }: Outcomes['entities'][number]): string =>
  gold ? `${entity.label}, not ${gold}` : entity.label;

function renderPageErrors(renderer: PageRenderer, { entities, links }: Outcomes, imageUrl?: string): Markup {
  const highlights = entities.map((item) => {
    const { color, name } = OUTCOME_STYLES[item.outcome];
    const title = `${name}: ${formatLabel(item)}\n${item.entity.text}`;
    // A miss often overlaps a false positive, and a red fill over a blue one would look purple.
    return markup`<g class="${item.outcome}">${renderer.highlightWords(item.entity.words, color, title, item.outcome === 'missed')}</g>`;
  });
  const arrows = links.map(({ from, to, outcome }) => {
    const { color, name } = OUTCOME_STYLES[outcome];
    return markup`<g class="${outcome}">${renderer.renderArrow(from.words, to.words, color, `${name}: ${from.text} → ${to.text}`)}</g>`;
  });
  const errors = entities
    .filter(({ outcome }) => outcome !== 'correct')
    .sort((a, b) => a.entity.box[1] - b.entity.box[1] || a.entity.box[0] - b.entity.box[0]);
  const rows = errors.map((item) => [
    renderLegendKey(OUTCOME_STYLES[item.outcome].color, OUTCOME_STYLES[item.outcome].name),
    markup`<span class="key">${formatLabel(item)}</span>`,
    item.entity.words.length > 0 ? item.entity.text : markup`${item.entity.text} <small>lost by OCR</small>`,
    formatScore(item.entity.score),
  ]);
  return renderPageRow(
    renderer,
    markup`${renderer.renderPage(imageUrl)}<g class="entities">${highlights}</g><g class="links">${arrows}</g>`,
    renderTable(
      'Errors',
      ['', 'label', 'text', 'score'],
      rows,
      errors.map(({ outcome }) => outcome),
    ),
  );
}

/** A document with no gold entities and no predicted ones scores 1. */
export function computeEntityF1({ gold, predicted }: Comparison): number {
  const { f1, support } = scoreEntities([gold], [predicted]).entities;
  return support === 0 && judge([gold], [predicted]).entities.length === 0 ? 1 : f1;
}

/** Renders each document's correct and incorrect entities and links as one HTML file, lowest entity F1 first. */
export function errorsHtml(comparisons: readonly Comparison[], { note }: { note?: string } = {}): string {
  const outcomes: Outcome[] = [];
  const hasLinks = comparisons.some(({ predicted }) => predicted.links);
  const sections = comparisons.map(({ gold, predicted, pictures = [] }, index) => {
    const predictedPages = splitPages(predicted);
    const content = splitPages(gold).map((goldPage, pageIndex) => {
      const { entities, links } = classifyOutcomes(goldPage, predictedPages[pageIndex]);
      for (const { outcome } of entities) outcomes.push(outcome);
      return renderPageErrors(
        new PageRenderer(goldPage.pages[0]),
        { entities, links: hasLinks ? links : [] },
        pictures[pageIndex],
      );
    });
    const f1 = computeEntityF1({ gold, predicted });
    return { f1, title: getDocumentName(gold, index), summary: `entity F1 ${formatPercent(f1)}`, content };
  });
  const controls = [
    renderOutcomeFilters(OUTCOME_STYLES, outcomes),
    hasLinks && renderToggle('links', 'Links', false),
    comparisons.some(({ pictures }) => pictures?.some(Boolean)) && renderToggle('picture', 'Page image', true),
    renderIndexLink(sections),
  ];
  return renderHtmlFile('Prediction errors', controls, [
    markup`<p class="note">${note} The counts are of entities. Documents are sorted by entity F1, lowest first.</p>`,
    renderSections(sections.sort((a, b) => a.f1 - b.f1)),
  ]);
}
