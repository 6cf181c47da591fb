// Correct and incorrect values of fields and answers, whose ground truth is text instead of word indices.
import type { Box } from '@relayout/document';
import type { ReportDocument } from './documents.js';
import { OUTCOME_STYLES, renderOutcomeFilters } from './errors.js';
import { formatScore } from './fields.js';
import { renderHtmlFile, renderLegendKey, renderTable } from './html.js';
import { formatCount, markup } from './markup.js';
import { PageRenderer } from './page-renderer.js';
import { getDocumentName, renderIndexLink, renderPageRow, renderSections, type Section } from './sections.js';

/** The expected and predicted value of a field or a question. `page` and `box` locate the prediction. */
export interface FieldCheck {
  key: string;
  expected?: string;
  actual?: string;
  isCorrect: boolean;
  score?: number;
  page?: number;
  box?: Box;
}

export interface CheckedDocument extends ReportDocument {
  checks: readonly FieldCheck[];
}

const VALUE_STYLES = {
  correct: OUTCOME_STYLES.correct,
  missed: OUTCOME_STYLES.missed,
  wrong: { color: OUTCOME_STYLES.spurious.color, name: 'wrong' },
};

const getOutcome = ({ isCorrect, actual }: FieldCheck): keyof typeof VALUE_STYLES =>
  isCorrect ? 'correct' : actual ? 'wrong' : 'missed';

export const countErrors = ({ checks }: CheckedDocument): number => checks.filter(({ isCorrect }) => !isCorrect).length;

function createSection(entry: CheckedDocument, index: number): Section {
  const { document, pictures = [], checks } = entry;
  const rows = checks.map((check) => {
    const { color, name } = VALUE_STYLES[getOutcome(check)];
    return [renderLegendKey(color, name), check.key, check.expected, check.actual, formatScore(check.score)];
  });
  const checksByPage = Map.groupBy(checks, ({ page }) => page);
  const content = document.pages.map((page, pageIndex) => {
    const renderer = new PageRenderer(page);
    const highlights = checksByPage.get(pageIndex)?.map((check) => {
      const outcome = getOutcome(check);
      return (
        check.box &&
        markup`<g class="${outcome}">${renderer.highlightBox(check.box, VALUE_STYLES[outcome].color, check.key)}</g>`
      );
    });
    const aside =
      pageIndex === 0 &&
      renderTable('Values', ['', 'key', 'expected', 'predicted', 'score'], rows, checks.map(getOutcome));
    return renderPageRow(
      renderer,
      markup`${renderer.renderPage(pictures[pageIndex])}<g class="entities">${highlights}</g>`,
      aside,
    );
  });
  return { title: getDocumentName(document, index), summary: formatCount(countErrors(entry), 'error'), content };
}

/** Renders each document's predicted and expected values as one HTML file, most errors first. */
export function valuesHtml(documents: readonly CheckedDocument[], { note }: { note?: string } = {}): string {
  const sections = [...documents.entries()]
    .sort(([, a], [, b]) => countErrors(b) - countErrors(a))
    .map(([index, document]) => createSection(document, index));
  const outcomes = documents.flatMap(({ checks }) => checks.map(getOutcome));
  return renderHtmlFile(
    'Value errors',
    [renderOutcomeFilters(VALUE_STYLES, outcomes), renderIndexLink(sections)],
    [
      markup`<p class="note">${note} Documents are sorted by their number of errors, most first.</p>`,
      renderSections(sections),
    ],
  );
}
