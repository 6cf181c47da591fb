// What `extract` and `order` share: running a batch job, with progress and failures on standard error.
import { extractFiles, type JobEvent, type JobOptions, resolveOutputFormat } from '@relayout/pipeline/batch';
import type { SingleBar } from 'cli-progress';
import { createProgressBar, printNote, reportFailure } from './output.js';

export async function runJobCommand(paths: string[], options: JobOptions): Promise<void> {
  const { name, render } = resolveOutputFormat(options.format, options.out);
  if (render && !options.out && process.stdout.isTTY)
    return reportFailure(`the format "${name}" is binary, and needs --out`);

  let bar: SingleBar | undefined;
  let failureCount = 0;
  const onEvent = (event: JobEvent): void => {
    if (event.type === 'start') {
      const { total, skipped, licenses } = event;
      if (licenses) printNote(`Licences: ${licenses}`);
      if (skipped > 0) printNote(`${options.out} already holds ${skipped} of the ${total} files`);
      // On a terminal, the results and the bar would overwrite each other.
      if (total - skipped > 1 && (options.out || !process.stdout.isTTY)) bar = createProgressBar('files');
      bar?.start(total, skipped, { detail: '0 failed' });
      return;
    }
    if (event.type === 'failed') {
      failureCount++;
      reportFailure(event.message);
    }
    bar?.increment({ detail: `${failureCount} failed` });
  };
  await extractFiles(paths, { ...options, onEvent }).finally(() => bar?.stop());
}
