import { expect, it } from 'vitest';
import { loadDataset } from '../src/index.js';
import { createDirectory, getWordTexts } from './support.js';

const boundingBox = [1, 1, 2, 1, 2, 2, 1, 2];
const lines = [{ boundingBox, text: 'Acme', words: [{ boundingBox, text: 'Acme' }] }];
const ocr = {
  status: 'succeeded',
  analyzeResult: { readResults: [{ page: 1, width: 8, height: 10, unit: 'inch', lines }] },
};

const createLabel = (label, ...texts) => ({
  label,
  value: texts.map((text, i) => ({
    page: 1,
    text,
    boundingBoxes: [[i / 4, 0, (i + 1) / 4, 0, (i + 1) / 4, 0.5, i / 4, 0.5]],
  })),
});
const loadProject = (labels, files = { 'a.pdf': '', 'a.pdf.ocr.json': ocr }) =>
  loadDataset(
    createDirectory({
      ...files,
      'a.pdf.labels.json': { document: 'a.pdf', labels },
      'fields.json': { fields: [{ fieldKey: 'Vendor', fieldType: 'string' }] },
    }),
  );

it('reads fields, a fixed table as fields, and a dynamic table as line items', async () => {
  const { format, splits, repairs } = await loadProject([
    createLabel('Vendor~1Payee', 'Acme', 'Ltd'),
    createLabel('Items/10/Name', 'Pad'),
    createLabel('Items/2/Name', 'Pen'),
    createLabel('Taxes/State/Rate', '7%'),
    createLabel('Paid', 'selected'),
    createLabel('Signature', ''),
  ]);
  const [document] = splits.train;
  expect([format, getWordTexts(document), repairs]).toEqual(['azure-labels', ['Acme'], { 'labels without text': 2 }]);
  expect(document.fields).toMatchObject([
    { key: 'Vendor/Payee', text: 'Acme Ltd', page: 0, box: [0, 0, 4, 5] },
    { key: 'Taxes.State.Rate', text: '7%' },
  ]);
  expect(document.items).toMatchObject([[{ key: 'Name', text: 'Pen' }], [{ key: 'Name', text: 'Pad' }]]);
});

it('keeps the columns of two dynamic tables apart', async () => {
  const { splits } = await loadProject([createLabel('Fees/0/Sum', '1'), createLabel('Items/0/Sum', '2')]);
  expect(splits.train[0].items).toMatchObject([[{ key: 'Fees.Sum' }], [{ key: 'Items.Sum' }]]);
});

it('reports a label file without its document', async () => {
  await expect(loadProject([], {})).rejects.toThrow('a.pdf.labels.json: found neither');
});
