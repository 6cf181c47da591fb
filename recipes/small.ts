// Trains the bundled model `small`. Usage: pnpm script recipes/small.ts DATA_DIRECTORY RUN_DIRECTORY
import { join } from 'node:path';
import { pretrain } from '@relayout/training';
import { bundleModel, logProgress } from './bundle.js';

const [dataDirectory, out] = process.argv.slice(2);

/** How often each corpus is used in an epoch. Only training splits are read. */
const CORPORA = {
  'pdf-pages/vrdu-ad-buy.jsonl.gz': 1,
  'pdf-pages/vrdu-registration.jsonl.gz': 1,
  'rvl-cdip-invoices': 5,
  sroie: 2,
  'cord-r': 1,
};

await pretrain({
  data: Object.entries(CORPORA).flatMap(([name, repeatCount]) =>
    new Array(repeatCount).fill(join(dataDirectory, name)),
  ),
  model: 'sentence-transformers/all-MiniLM-L6-v2',
  epochs: 2,
  batchSize: 4,
  out,
  resume: true,
  onEvent: logProgress,
});
await bundleModel(out, 'small', [
  { source: 'pre-training pages', licence: 'CORD-r CC BY 4.0, RVL-CDIP invoices MIT, SROIE and VRDU none stated' },
]);
