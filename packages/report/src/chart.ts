// A line chart in SVG.
import { mergeBoxes } from '@relayout/document';
import { scaleLinear, scaleLog } from 'd3-scale';
import { meanBy } from 'es-toolkit/math';
import { renderSvg } from './html.js';
import { type Markup, markup } from './markup.js';

export type Point = [step: number, value: number];

export interface Series {
  color: string;
  points: Point[];
}

const WIDTH = 480;
const HEIGHT = 260;
const LEFT = 52;
const RIGHT = WIDTH - 18;
const TOP = 10;
const BOTTOM = HEIGHT - 36;
const MAX_POINTS = 200;
/** A series with at most this many points gets markers. */
const MAX_MARKED_POINTS = 60;
/** Positive values that span more than this ratio may get a logarithmic axis. */
const LOG_SCALE_RATIO = 30;

/** Averages consecutive points, which bounds the file size and smooths a noisy loss. */
function downsample(points: Point[]): Point[] {
  const size = Math.ceil(points.length / MAX_POINTS);
  return Array.from({ length: Math.ceil(points.length / size) }, (_, i) => {
    const bucket = points.slice(i * size, (i + 1) * size);
    return [0, 1].map((axis) => meanBy(bucket, (point) => point[axis])) as Point;
  });
}

const formatTick = (value: number): string =>
  value !== 0 && Math.abs(value) < 1e-3
    ? Number(value.toPrecision(3)).toExponential()
    : `${Number(value.toPrecision(6))}`;

/**
 * Each series must have a point. With `allowLogScale`, positive values that span a wide range get a logarithmic axis.
 */
export function renderLineChart(series: readonly Series[], allowLogScale: boolean): Markup {
  const lines = series.map(({ color, points }) => ({ color, points: downsample(points) }));
  const [, low, last, high] = mergeBoxes(lines.flatMap(({ points }) => points.map(([x, y]) => [x, y, x, y])));
  const isLog = allowLogScale && low > 0 && high > LOG_SCALE_RATIO * low;
  const x = scaleLinear([0, last], [LEFT, RIGHT]);
  const y = isLog
    ? scaleLog([low, high], [BOTTOM, TOP])
    : scaleLinear([Math.min(0, low), high > 0 ? high : 1], [BOTTOM, TOP]).nice(5);
  const isRound = (value: number): boolean => (high > 1000 * low ? /^1/ : /^[125]/).test(value.toExponential(0));
  const yTicks = isLog ? y.ticks().filter(isRound) : y.ticks(5);
  const grid = [
    yTicks.map(
      (value) =>
        markup`<path d="M${LEFT} ${y(value)}H${RIGHT}" stroke="#e3e7ee"/><text x="${LEFT - 6}" y="${y(value) + 4}" text-anchor="end">${formatTick(value)}</text>`,
    ),
    x.ticks(Math.min(6, last)).map((step) => markup`<text x="${x(step)}" y="${BOTTOM + 16}">${step}</text>`),
    markup`<path d="M${LEFT} ${BOTTOM}H${RIGHT}" stroke="#8a93a3"/><text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 4}">step</text>`,
  ];
  const curves = lines.map(({ color, points }) => [
    markup`<polyline points="${points.map(([step, value]) => markup`${x(step)},${y(value)} `)}" fill="none" stroke="${color}" stroke-width="1.6" stroke-linejoin="round"/>`,
    points.length <= MAX_MARKED_POINTS &&
      points.map(
        ([step, value]) =>
          markup`<circle cx="${x(step)}" cy="${y(value)}" r="2.6" fill="${color}"><title>step ${step}: ${value.toPrecision(4)}</title></circle>`,
      ),
  ]);
  return renderSvg(WIDTH, HEIGHT, markup`<g font-size="11" fill="#5b6575" text-anchor="middle">${grid}</g>${curves}`);
}
