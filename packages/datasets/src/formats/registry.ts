import { azureLabels } from './azure-labels.js';
import { cord } from './cord.js';
import { documents } from './documents.js';
import { docvqa } from './docvqa.js';
import type { DatasetFormat } from './format.js';
import { funsd, xfund } from './funsd.js';
import { invoices } from './invoices.js';
import { labelStudio } from './label-studio.js';
import { paddle } from './paddle.js';
import { pdfPages } from './pdf-pages.js';
import { roor } from './roor.js';
import { sroie } from './sroie.js';
import { values } from './values.js';

/** A file has the first format that recognizes it. */
export const FORMATS = [
  documents,
  funsd,
  cord,
  roor,
  xfund,
  docvqa,
  labelStudio,
  azureLabels,
  paddle,
  sroie,
  invoices,
  pdfPages,
  values,
];

/** Formats whose documents or OCR files may be recognized as another format, which is then ignored. */
export const SUPERSEDED_FORMATS = new Map<DatasetFormat, DatasetFormat[]>([
  [docvqa, [documents]],
  [azureLabels, [documents]],
  [values, [documents, sroie, invoices, paddle]],
]);
