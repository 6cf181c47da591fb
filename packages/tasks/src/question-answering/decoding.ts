// Decodes start and end logits to answer spans.
import { type Answer, type Document, makeEntity } from '@relayout/document';
import type { ModelWindow } from '@relayout/processor';
import { calibrate, getPlattParameters } from '../calibration.js';
import { encodeWindow } from '../encoder.js';
import { getRow, logSoftmax } from '../math.js';
import type { DecodeContext, PageContext } from '../task.js';

const MAX_ANSWER_WORDS = 50;
const MAX_ANSWER_COUNT = 5;

/** An inclusive range of indices into `PreparedPage.words`. */
interface Span {
  firstWord: number;
  lastWord: number;
  probability: number;
}

export interface PageSpans {
  spans: Span[];
}

/** Returns the tokens that can start or end an answer: CLS, for no answer in the window, and each word's first. */
export const getAnswerTokens = ({ starts }: ModelWindow): number[] => [0, ...starts];

/** Returns, for each word of each window, the most probable span that ends with it. */
export async function predictSpans({ session, config, page }: PageContext): Promise<PageSpans> {
  const spans: Span[] = [];
  for (const window of page.windows) {
    const tokens = getAnswerTokens(window);
    const { logits } = await session.run('answers', { words: await encodeWindow(session, config, window, tokens) });
    const startScores = logSoftmax(getRow(logits.data as Float32Array, 0, tokens.length));
    const endScores = logSoftmax(getRow(logits.data as Float32Array, 1, tokens.length));
    for (let end = 1; end < tokens.length; end++) {
      let start = end;
      for (let candidate = end - 1; candidate > Math.max(0, end - MAX_ANSWER_WORDS); candidate--)
        if (startScores[candidate] > startScores[start]) start = candidate;
      spans.push({
        firstWord: window.words[tokens[start]],
        lastWord: window.words[tokens[end]],
        probability: Math.exp(startScores[start] + endScores[end]),
      });
    }
  }
  return { spans };
}

/** Returns the most probable non-overlapping spans of all pages, best first. */
export function decodeAnswers(
  { config, pages, pagePredictions }: DecodeContext<PageSpans>,
  document: Document,
): Answer[] {
  const candidates = pagePredictions.flatMap(({ spans = [] }, page) => spans.map((span) => ({ ...span, page })));
  const selected: typeof candidates = [];
  for (const span of candidates.sort((a, b) => b.probability - a.probability)) {
    const overlaps = selected.some(
      ({ page, firstWord, lastWord }) => page === span.page && firstWord <= span.lastWord && span.firstWord <= lastWord,
    );
    if (!overlaps && selected.push(span) === MAX_ANSWER_COUNT) break;
  }
  return selected.map(({ page, firstWord, lastWord, probability }) => {
    const words = pages[page].words.slice(firstWord, lastWord + 1);
    const { text, box } = makeEntity(document.pages[page], { id: 0, label: '', page, words });
    return { text, page, words, box, score: calibrate(probability, getPlattParameters(config, 'answers')) };
  });
}
