// Scores the invoice model on the company, date and total of SROIE's test receipts, which it was not trained on.
// Usage: pnpm script bench/invoice-sroie.ts SROIE_DIRECTORY
import { loadDataset } from '@relayout/datasets';
import type { Document } from '@relayout/document';
import { formatFieldScores, scoreFields } from '@relayout/eval';
import { INVOICE_FIELDS } from '@relayout/fields';
import { Extractor } from '@relayout/pipeline';

const { splits } = await loadDataset(process.argv[2]);
const gold = (splits.test ?? []).map((document) => ({
  ...document,
  fields: document.fields?.map((field) => (field.key === 'company' ? { ...field, key: 'supplier' } : field)),
}));

const extractor = await Extractor.open('invoice');
const predicted: Document[] = [];
for (const document of gold) predicted.push(await extractor.extract(document));
await extractor.close();

const specs = INVOICE_FIELDS.filter(({ key }) => ['supplier', 'date', 'total'].includes(key));
console.log(formatFieldScores(scoreFields(specs, gold, predicted), { fields: {}, columns: {} }));
