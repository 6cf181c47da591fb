import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { Worker as Thread } from 'node:worker_threads';
import type { Word } from '@relayout/document';
import { createPool } from 'generic-pool';
import type { RecognizeOptions, Worker } from 'tesseract.js';
import type { GrayImage } from '../preprocessing/gray-image.js';
import { prepareLanguageDirectory } from './languages.js';

/** Tesseract's page segmentation mode: `line` estimates the baseline first, and `raw` uses the image as it is. */
export type LineMode = 'line' | 'raw';

export type LineRecognizer = (line: GrayImage, mode: LineMode) => Promise<Word[]>;

/** The types of tesseract.js omit the worker's thread. */
type TesseractWorker = Worker & { worker: Thread };

/** A pool entry. Its worker is started on first use, and restarted when the language changes. */
interface WorkerSlot {
  lang?: string;
  worker?: TesseractWorker;
}

/** With more workers, segmentation on the main thread becomes the bottleneck. */
const MAX_WORKER_COUNT = Math.min(8, availableParallelism());

const pool = createPool<WorkerSlot>(
  { create: async () => ({}), destroy: stopWorker },
  { max: MAX_WORKER_COUNT, fifo: false },
);

/** Runs `task` with exclusive use of a worker. Idle workers do not keep the process alive. */
export async function withTesseract<T>(lang: string, task: (recognizer: LineRecognizer) => Promise<T>): Promise<T> {
  const slot = await pool.acquire();
  try {
    if (slot.lang !== lang) await stopWorker(slot);
    const worker = slot.worker ?? (await startWorker(lang));
    Object.assign(slot, { lang, worker });
    worker.worker.ref();
    return await task((line, mode) =>
      recognizeWords(worker, line, mode).catch(async (reason) => {
        // WebAssembly memory may be corrupt after an abort.
        await stopWorker(slot);
        throw new Error(`Tesseract failed: ${reason}`);
      }),
    );
  } finally {
    slot.worker?.worker.unref();
    await pool.release(slot);
  }
}

async function recognizeWords(worker: Worker, { data, width, height }: GrayImage, mode: LineMode): Promise<Word[]> {
  const pgm = Buffer.concat([Buffer.from(`P5\n${width} ${height}\n255\n`), data]);
  // Per-call options are slow: tesseract.js saves and restores hundreds of parameters.
  const options = (mode === 'line' ? {} : { tessedit_pageseg_mode: '13' }) as Partial<RecognizeOptions>;
  const result = await worker.recognize(pgm, options, { text: false, blocks: true });
  return (result.data.blocks ?? [])
    .flatMap((block) => block.paragraphs.flatMap((paragraph) => paragraph.lines.flatMap((line) => line.words)))
    .filter(({ text }) => text.trim() !== '')
    .map(({ text, bbox, confidence }) => ({
      text: text.trim(),
      box: [bbox.x0, bbox.y0, bbox.x1, bbox.y1],
      confidence: Math.min(100, Math.max(0, Math.round(confidence))) / 100,
    }));
}

async function startWorker(lang: string): Promise<TesseractWorker> {
  const langPath = await prepareLanguageDirectory(lang.split('+'));
  const { createWorker, OEM, PSM } = (await import('tesseract.js')).default;
  // A thread that is started from a file inherits `--input-type` and fails on it; one from a data URL does not.
  const script = pathToFileURL(createRequire(import.meta.url).resolve('tesseract.js/src/worker-script/node/index.js'));
  const workerPath = new URL(`data:text/javascript,${encodeURIComponent(`import ${JSON.stringify(script.href)}`)}`);
  const worker = await createWorker(
    lang,
    OEM.LSTM_ONLY,
    // Without an errorHandler, a failed job also throws an uncaught exception.
    { langPath, cacheMethod: 'none', workerPath: workerPath as unknown as string, errorHandler: () => {} },
    'debug_file /dev/null\ntessedit_do_invert 0\nuser_defined_dpi 300\n',
  );
  await worker.setParameters({ tessedit_pageseg_mode: PSM.SINGLE_LINE });
  return worker as TesseractWorker;
}

async function stopWorker(slot: WorkerSlot): Promise<void> {
  const { worker } = slot;
  slot.worker = undefined;
  await worker?.terminate();
}
