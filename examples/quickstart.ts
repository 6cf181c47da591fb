// Extracts the fields and line items of an invoice with the bundled model.
import type { Field } from '@relayout/document';
import { Extractor } from '@relayout/pipeline';

const [file = 'examples/invoice.pdf'] = process.argv.slice(2);

const extractor = await Extractor.open('invoice');
const { fields = [], items = [], checks = [] } = await extractor.extract(file);
await extractor.close();

const toRecord = (row: Field[]): object => Object.fromEntries(row.map(({ key, value }) => [key, value]));
console.log(file);
console.table(Object.fromEntries(fields.map(({ key, value, score }) => [key, { value, score }])));
console.table(items.map(toRecord));
for (const { name, passed, message } of checks) console.log(`check ${name}: ${passed ? 'passed' : message}`);
