// Trains the bundled model `invoice`. Usage: pnpm script recipes/invoice.ts DATA_DIRECTORY RUN_DIRECTORY
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { INVOICE_LABELS } from '@relayout/fields';
import { loadModel, type Model, saveModel } from '@relayout/pipeline';
import { generateInvoices } from '@relayout/synthetic';
import { train } from '@relayout/training';
import { bundleModel, logProgress } from './bundle.js';
import { loadCordReceipts } from './invoice/cord.js';
import { adaptVocabulary } from './invoice/vocabulary.js';

const [dataDirectory, runDirectory] = process.argv.slice(2);

const BASE_MODEL = 'sentence-transformers/all-MiniLM-L6-v2';
const LAYER_COUNT = 4;
const MERGE_COUNT = 4000;

/** Each stage is one epoch over new generated documents and a slice of CORD, which bounds memory. */
const STAGES = [
  { count: 5000, cord: [0, 300], batchSize: 6, learningRate: 4e-4, headLearningRate: 2e-3, warmup: 0.05 },
  { count: 4000, cord: [300, 550], batchSize: 6, learningRate: 3e-4, headLearningRate: 1.5e-3, warmup: 0.03 },
  { count: 4500, cord: [550, 800], batchSize: 6, learningRate: 3e-4, headLearningRate: 1.5e-3, warmup: 0.03 },
  { count: 2500, cord: [0, 100], batchSize: 6, learningRate: 1.5e-4, headLearningRate: 8e-4, warmup: 0.03 },
];

/** Returns the lower layers of the text encoder, with a vocabulary that is adapted to the first stage's documents. */
async function createInitialModel(): Promise<Model> {
  const documents = generateInvoices({ seed: 1, count: STAGES[0].count });
  const words = documents.flatMap(({ pages }) => pages.flatMap((page) => page.words.map(({ text }) => text)));
  const { config, weights, ...model } = adaptVocabulary(await loadModel(BASE_MODEL), words, MERGE_COUNT);
  const isKept = ([name]: [string, unknown]): boolean => Number(/^layers\.(\d+)/.exec(name)?.[1] ?? 0) < LAYER_COUNT;
  return {
    ...model,
    config: {
      ...config,
      encoder: { ...config.encoder, numLayers: LAYER_COUNT },
      variant: { use2dPositionEmbeddings: false },
    },
    weights: Object.fromEntries(Object.entries(weights).filter(isKept)),
  };
}

let model = join(runDirectory, 'initial');
if (!existsSync(join(model, 'config.json'))) await saveModel(model, await createInitialModel());
const receipts = await loadCordReceipts(join(dataDirectory, 'cord-train'));
for (const [index, { count, cord, ...settings }] of STAGES.entries()) {
  const seed = index + 1;
  const out = join(runDirectory, `stage-${seed}`);
  const documents = [...generateInvoices({ seed, count }), ...receipts.slice(...cord)];
  await train({
    ...settings,
    data: { path: out, format: 'documents', labels: [...INVOICE_LABELS], repairs: {}, splits: { train: documents } },
    task: 'invoice',
    model,
    out,
    seed,
    epochs: 1,
    depthShare: 0.5,
    validation: 0,
    resume: true,
    onEvent: logProgress,
  });
  model = out;
}
await bundleModel(model, 'invoice', [{ source: 'CORD', licence: 'CC BY 4.0' }]);
