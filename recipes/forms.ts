// Trains the bundled model `forms`. Usage: pnpm script recipes/forms.ts DATA_DIRECTORY RUN_DIRECTORY
import { join } from 'node:path';
import { loadDataset, streamDocuments } from '@relayout/datasets';
import { type Document, splitPages } from '@relayout/document';
import { Extractor } from '@relayout/pipeline';
import { applyProtocol, splitValidationSet, train } from '@relayout/training';
import { Random } from '@relayout/utils';
import { bundleModel, logProgress } from './bundle.js';

const [dataDirectory, out] = process.argv.slice(2);

const TEACHER = 'microsoft/layoutlm-base-uncased';
/** How many pages of each corpus the teacher labels. Only training splits are read. */
const UNLABELED_PAGE_COUNTS = {
  'rvl-cdip-invoices': Infinity,
  'pdf-pages/vrdu-ad-buy.jsonl.gz': 120,
  'pdf-pages/vrdu-registration.jsonl.gz': 40,
};
/** Longer pages are mostly prose or tables, and are expensive to train on. */
const MAX_PAGE_WORDS = 300;

/** Returns the unlabeled pages with the entities and links that `model` predicts. */
async function labelWithModel(model: string): Promise<Document[]> {
  const teacher = await Extractor.open(model);
  const labelled: Document[] = [];
  for (const [name, count] of Object.entries(UNLABELED_PAGE_COUNTS)) {
    const pages: Document[] = [];
    for await (const { source, pages: all } of streamDocuments(join(dataDirectory, name)))
      pages.push(...splitPages({ source, pages: all.filter(({ words }) => words.length <= MAX_PAGE_WORDS) }));
    for (const page of new Random(1).shuffled(pages).slice(0, count))
      labelled.push({ ...(await teacher.predict(page)), fields: undefined });
  }
  await teacher.close();
  return labelled;
}

const funsd = await loadDataset(join(dataDirectory, 'funsd'));
const run = { resume: true, onEvent: logProgress };
await train({ ...run, data: funsd, model: TEACHER, validation: 0, out: join(out, 'teacher') });

const [clean, heldOut] = splitValidationSet(funsd.splits.train ?? [], 8);
const gold = [...clean, ...(await applyProtocol(clean, 'scan'))];
const validation = [...heldOut, ...(await applyProtocol(heldOut, 'scan'))];
const createDataset = (pages: Document[]): typeof funsd => ({ ...funsd, splits: { train: pages, validation } });

// The student trains on gold and model labels together, and then on gold labels alone.
const [student, final] = [join(out, 'student'), join(out, 'final')];
const mixed = createDataset([...gold, ...(await labelWithModel(join(out, 'teacher')))]);
await train({ ...run, data: mixed, model: 'small', epochs: 10, batchSize: 4, out: student });
const finalSettings = { learningRate: 1e-4, headLearningRate: 5e-4, batchSize: 4 };
await train({
  ...run,
  ...finalSettings,
  data: createDataset([...gold, ...clean]),
  model: student,
  epochs: 5,
  out: final,
});
await bundleModel(final, 'forms', [{ source: `labels from ${TEACHER}`, licence: 'mit' }]);
