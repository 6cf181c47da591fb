// A batch job: lists the inputs, runs them through a worker process, and appends the results to the outputs in order.
import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import type { Document } from '@relayout/document';
import { PoolUnavailableError, WorkerPool } from '@relayout/utils/node';
import { pMapIterable } from 'p-map';
import type { Gallery } from '../visualization/gallery.js';
import { createSerializers, type Serializer } from './formats/format.js';
import { resolveOutputFormat } from './formats/registry.js';
import { type Input, listInputs } from './inputs.js';
import { getRecordedOptions, getWorkerOptions, type JobOptions, type JobResult } from './options.js';
import { lockOutput, openFileOutputs } from './output/open.js';
import { createStreamOutput, type Output } from './output/output.js';
import { getItemsPath, getJournalPath } from './output/paths.js';
import type { BatchProtocol } from './protocol.js';

/** Files in flight. More than one for each core keeps both OCR and the model busy. */
const CONCURRENCY = Math.min(2 * availableParallelism() + 1, 17);

interface Job {
  inputs: readonly Input[];
  pool: WorkerPool<BatchProtocol>;
  outputs: readonly Output[];
  /** The serializers of a format that is not built in, which run in this process. */
  serializers?: readonly Serializer[];
  gallery?: Gallery;
}

type Outcome = { input: Input } & (BatchProtocol['result'] | { error: Error });

async function processInput({ pool, serializers, gallery }: Job, input: Input, isJournaled: boolean): Promise<Outcome> {
  try {
    // Hashing comes first, so that a file that changes meanwhile is processed again by the next run.
    if (isJournaled) await input.getHash();
    const { source } = input;
    const bytes = await input.readIfStream();
    const result = await pool.run({ source, bytes, previewPageCount: gallery?.remainingPageCount });
    const records = serializers?.map((each) => each.serialize(result.document as Document, bytes ?? source));
    return { input, ...result, ...(records && { records: await Promise.all(records) }) };
  } catch (error) {
    if (error instanceof PoolUnavailableError) throw error;
    return { input, error: error as Error };
  }
}

async function runJob(job: Job, { out, html, onEvent }: JobOptions, skipped: ReadonlySet<Input>): Promise<JobResult> {
  const { inputs, outputs, gallery } = job;
  const result: JobResult = { done: 0, skipped: skipped.size, failed: 0 };
  // A skipped file is processed again for the report, until the report is full.
  const pending = inputs.values().filter((input) => !skipped.has(input) || (gallery && !gallery.isTruncated));
  const outcomes = pMapIterable(pending, (input) => processInput(job, input, Boolean(out)), {
    concurrency: CONCURRENCY,
  });
  for await (const outcome of outcomes) {
    const { input } = outcome;
    const file = input.source;
    if ('error' in outcome) {
      const { message } = outcome.error;
      result.failed++;
      onEvent?.({ type: 'failed', file, message: message.startsWith(`${file}:`) ? message : `${file}: ${message}` });
      continue;
    }
    gallery?.addRendered(outcome.document as Document, outcome.previews ?? []);
    if (skipped.has(input)) continue;
    for (const [index, output] of outputs.entries())
      if (!output.has(input)) await output.append(input, outcome.records[index]);
    result.done++;
    onEvent?.({ type: 'done', file });
  }
  for (const output of outputs) await output.finish();
  if (html && result.failed < inputs.length) await gallery?.write(html);
  return result;
}

async function createGallery(html: string, otherPaths: readonly string[]): Promise<Gallery> {
  const { checkReportPath, Gallery } = await import('../visualization/gallery.js');
  checkReportPath(html, otherPaths);
  return new Gallery();
}

/**
 * Extracts from files and directories. A file that cannot be read, or exceeds a resource limit, is reported through
 * `onEvent`, and the other files are still processed.
 */
export async function extractFiles(paths: readonly string[], jobOptions: JobOptions = {}): Promise<JobResult> {
  const format = resolveOutputFormat(jobOptions.format, jobOptions.out);
  const options = format.showsPageImages ? { ...jobOptions, upright: false } : jobOptions;
  const { model, out, html, overwrite, timeout, maxMemory, preload = [], stream = process.stdout } = options;
  const isBuiltIn = typeof options.format !== 'object';
  const outputPaths = out ? [out, ...(format.itemsFormat ? [getItemsPath(out)] : [])] : [];

  await using cleanup = new AsyncDisposableStack();
  const journalPaths = outputPaths.map((path) => getJournalPath(path));
  const gallery = html ? await createGallery(html, [...paths, ...outputPaths, ...journalPaths]) : undefined;
  const inputs = await listInputs(paths, outputPaths, html);
  if (out) cleanup.use(lockOutput(out));

  const pool = new WorkerPool<BatchProtocol>(
    createRequire(import.meta.url).resolve('@relayout/pipeline/batch/worker'),
    {
      model,
      preload,
      options: getWorkerOptions(options),
      format: isBuiltIn ? format.name : undefined,
      context: { out, options: isBuiltIn ? options.formatOptions : undefined },
    },
    { concurrency: CONCURRENCY, timeout, maxMemory },
  );
  cleanup.defer(() => pool.close());
  const info = await pool.open();
  const context = { ...info.context, options: options.formatOptions };
  const serializers = isBuiltIn ? undefined : await createSerializers(format, context);
  const framings = serializers ?? info.framings;

  const usedPaths = outputPaths.slice(0, framings.length);
  for (const path of usedPaths.slice(1)) cleanup.use(lockOutput(path));
  const settings = { format: format.name, model: info.model?.fingerprint, options: getRecordedOptions(options) };
  const outputs = out
    ? await openFileOutputs(usedPaths, framings, format, { settings, inputs, overwrite })
    : [createStreamOutput(stream, framings[0], format)];

  const skipped = new Set(inputs.filter((input) => outputs.every((output) => output.has(input))));
  const { config, licenses } = info.model ?? {};
  options.onEvent?.({ type: 'start', total: inputs.length, skipped: skipped.size, model: config, licenses });
  return await runJob({ inputs, pool, outputs, serializers, gallery }, options, skipped);
}
