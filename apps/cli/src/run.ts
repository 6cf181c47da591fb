// Progress output and interruption for training runs. It loads model code, so commands import it lazily.
import { formatPercent } from '@relayout/eval';
import { formatLicences } from '@relayout/pipeline';
import { getInferenceMethod, getMonitor } from '@relayout/tasks';
import type { RunOptions, TrainingEvent, TrainResult } from '@relayout/training';
import { createProgressBar, onStopSignal, print, printNote, reportFailure } from './output.js';

type StartEvent = Extract<TrainingEvent, { type: 'start' }>;

export function createRunProgressBar(): { show(event: TrainingEvent): void; stop(): void } {
  const bar = createProgressBar('steps');
  // Exponential moving sums, for the throughput.
  let tokens = 0;
  let seconds = 0;
  let scoreText = '';
  return {
    show(event) {
      if (event.type === 'start') {
        bar.start(event.totalSteps, event.step, { detail: 'starting' });
      } else if (event.type === 'validation') {
        scoreText = ` | held-out score ${formatPercent(event.score)}`;
      } else {
        tokens = 0.9 * tokens + event.tokens;
        seconds = 0.9 * seconds + event.seconds;
        const speed = Math.round(tokens / seconds);
        bar.update(event.step, { detail: `loss ${event.loss.toFixed(3)}${scoreText} | ${speed} tokens/s` });
      }
    },
    stop: () => bar.stop(),
  };
}

function printRunSummary({ config, notes, pages, heldOut, worldSize, engine, device, precision }: StartEvent): void {
  for (const line of [`Licences: ${formatLicences(config)}`, ...notes]) printNote(line);
  const heldOutText =
    heldOut > 0 ? `, with ${heldOut} ${getInferenceMethod(config) === 'ask' ? 'questions' : 'documents'} held out` : '';
  printNote(
    `Training on ${pages} pages${heldOutText}: ${engine}, ${device}, ${precision}${worldSize > 1 ? `, ${worldSize} ranks` : ''}`,
  );
}

/** Shows the progress of consecutive runs. Once the first has started, SIGINT and SIGTERM abort `signal`. */
export function watchRuns(): ReturnType<typeof createRunProgressBar> & { signal: AbortSignal } {
  const interruption = new AbortController();
  const bar = createRunProgressBar();
  let hasStarted = false;
  return {
    signal: interruption.signal,
    stop: bar.stop,
    show(event) {
      if (!hasStarted) onStopSignal(() => interruption.abort());
      hasStarted = true;
      if (event.type === 'start') printRunSummary(event);
      bar.show(event);
    },
  };
}

export async function runWithProgress<T extends RunOptions>(
  options: T,
  run: (options: T) => Promise<TrainResult>,
): Promise<void> {
  const { signal, show, stop } = watchRuns();
  let metricName = '';
  const onEvent = (event: TrainingEvent): void => {
    if (event.type === 'start') metricName = getMonitor(event.config)?.name ?? '';
    show(event);
  };
  const { status, step, best, rank } = await run({ ...options, onEvent, signal }).finally(stop);
  if (rank > 0) return;
  if (status === 'interrupted')
    reportFailure(`stopped after step ${step} and saved a checkpoint; add --resume to continue`);
  else
    print(
      `Saved ${options.out}${best ? `: epoch ${best.epoch}, with held-out ${metricName} ${formatPercent(best.score)}` : ''}`,
    );
}
