// Training curves from a run's log.
import { InputError, parseJson, validateSchema } from '@relayout/utils';
import { z } from 'zod';
import { type Point, renderLineChart } from './chart.js';
import { getIndexColor } from './colors.js';
import { renderFigure, renderHtmlFile, renderLegendKey, renderTable } from './html.js';
import { type Content, markup } from './markup.js';

export interface RunLog {
  name: string;
  /** The text of its `log.jsonl`. */
  log: string;
}

const optionalNumber = z.number().optional();
const eventSchema = z.object({
  type: z.string(),
  step: z.number(),
  loss: optionalNumber,
  terms: z.record(z.string(), z.number()).optional(),
  score: optionalNumber,
  /** The name of `score` in logs of format version 1. */
  f1: optionalNumber,
  learningRate: optionalNumber,
  gradientNorm: optionalNumber,
  tokens: optionalNumber,
  seconds: optionalNumber,
});

const LOSS = 'Loss';
const SCORE = 'Validation score';
const LEARNING_RATE = 'Learning rate';
const GRADIENT_NORM = 'Gradient norm';
const THROUGHPUT = 'Tokens per second';

/** Returns the points of each metric, by chart title. */
function parseLog({ name, log }: RunLog): Map<string, Point[]> {
  const curves = new Map<string, Point[]>();
  const lines = log.split('\n');
  // The last line of a running job's log may be incomplete.
  if (!lines[lines.length - 1].trimEnd().endsWith('}')) lines.pop();
  for (const [i, line] of lines.entries()) {
    if (line.trim() === '') continue;
    const location = `${name}: line ${i + 1}`;
    const { step, tokens, seconds, ...event } = validateSchema(eventSchema, parseJson(line, location), location);
    const score = event.score ?? event.f1;
    const values = {
      [LOSS]: event.loss,
      [SCORE]: score && 100 * score,
      [LEARNING_RATE]: event.learningRate,
      [GRADIENT_NORM]: event.gradientNorm,
      [THROUGHPUT]: tokens && seconds && tokens / seconds,
    };
    const terms = Object.entries(event.terms ?? {}).map(([term, value]) => [`Term: ${term}`, value] as const);
    for (const [title, value] of [...Object.entries(values), ...terms]) {
      if (value === undefined) continue;
      curves.getOrInsert(title, []).push([step, value]);
    }
  }
  if (!curves.has(LOSS)) throw new InputError(`${name}: the log holds no training steps`);
  return curves;
}

function summarizeRun(curves: Map<string, Point[]>): Content[] {
  const [steps] = curves.get(LOSS)?.at(-1) ?? [];
  const best = curves.get(SCORE)?.reduce((maximum, point) => (point[1] >= maximum[1] ? point : maximum));
  return [steps, best && `${best[1].toFixed(1)} at step ${best[0]}`];
}

/**
 * Renders the loss, loss terms, validation score, learning rate, gradient norm and throughput of runs as one HTML file.
 */
export function curvesHtml(logs: readonly RunLog[]): string {
  const runs = logs.map((log, index) => ({ name: log.name, color: getIndexColor(index), curves: parseLog(log) }));
  const titles = new Set([
    LOSS,
    SCORE,
    LEARNING_RATE,
    GRADIENT_NORM,
    THROUGHPUT,
    ...runs.flatMap(({ curves }) => [...curves.keys()]),
  ]);
  const charts = [...titles].map((title) => {
    const series = runs.map(({ color, curves }) => ({ color, points: curves.get(title) ?? [] }));
    const present = series.filter(({ points }) => points.length > 0);
    return (
      present.length > 0 &&
      renderFigure(title, renderLineChart(present, ![SCORE, LEARNING_RATE, THROUGHPUT].includes(title)))
    );
  });
  const rows = runs.map(({ name, color, curves }) => [renderLegendKey(color, name), ...summarizeRun(curves)]);
  return renderHtmlFile('Training curves', undefined, [
    markup`<p class="note">In a long run, each point is the mean of several steps.</p>`,
    renderTable('Runs', ['run', 'steps', 'best validation score'], rows),
    markup`<div class="panels">${charts}</div>`,
  ]);
}
