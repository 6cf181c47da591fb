// Field extraction with the fixed invoice schema, joint decoding and validation checks.
import { decodeInvoices, INVOICE_FIELDS, INVOICE_LABELS, labelByValues } from '@relayout/fields';
import { getReadingOrder } from '@relayout/layout';
import { InputError } from '@relayout/utils';
import { hasEntities, hasValues } from '../annotations.js';
import { addGoldValues } from '../field-extraction/dataset.js';
import { buildCandidates } from '../field-extraction/decoding.js';
import { fieldExtraction } from '../field-extraction/index.js';
import type { TaskDataset } from '../task.js';

/** Keeps labeled words as they are, and labels the other documents from their values. */
function prepareInvoiceDataset(dataset: TaskDataset): TaskDataset {
  const { labeled = [], unlabeled = [] } = Object.groupBy(dataset.train, ({ entities }) =>
    entities ? 'labeled' : 'unlabeled',
  );
  const aligned = labelByValues(
    unlabeled.filter((document) => hasValues([document])),
    INVOICE_FIELDS,
    getReadingOrder,
  );
  const train = [...labeled, ...aligned.map(({ document }) => document)].map((document) => ({
    ...document,
    entities: document.entities?.filter(({ label }) => INVOICE_LABELS.includes(label)),
  }));
  if (!hasEntities(train))
    throw new InputError(
      `${dataset.name}: has none of the invoice fields ${INVOICE_FIELDS.map(({ label }) => label).join(', ')}`,
    );
  return {
    ...dataset,
    labels: [...INVOICE_LABELS],
    fields: [...INVOICE_FIELDS],
    train,
    validation: addGoldValues(dataset.validation, INVOICE_FIELDS),
  };
}

export const invoiceExtraction: typeof fieldExtraction = {
  ...fieldExtraction,
  name: 'invoice-extraction',
  shortName: 'invoice',
  hasChecks: true,
  decode: (context, { pages }) =>
    decodeInvoices({ pages, embeddedInvoice: context.document.embeddedInvoice }, buildCandidates(context, pages)),
  prepareDataset: prepareInvoiceDataset,
  // Scores are posteriors of the joint decoding, to which per-field Platt scaling does not apply.
  fitCalibration: undefined,
};
