import type { Document } from '@relayout/document';
import { InputError } from '@relayout/utils';
import { drawInvoice, type InvoiceKind } from './content/invoice.js';
import { drawLocale } from './content/locale.js';
import { collectFields, collectPages } from './ground-truth.js';
import { layoutInvoice } from './invoice/compose.js';
import { LANGUAGE_WEIGHTS, type Language } from './locales/index.js';
import { layoutNonInvoice } from './non-invoice.js';
import { addOcrNoise } from './ocr-noise.js';
import { layoutReceipt } from './receipt/compose.js';
import { Sampler } from './sampler.js';

const KIND_WEIGHTS: Record<InvoiceKind, number> = { invoice: 55, 'credit-note': 5, bill: 8, receipt: 29, other: 3 };

export interface InvoiceOptions {
  /** ISO 639-1 codes. The default is every supported language. */
  languages?: readonly Language[];
  /** The default is every kind. */
  kinds?: readonly InvoiceKind[];
  /** Whether to simulate OCR. By default it applies to 33% of full-page documents and 80% of receipts. */
  ocrNoise?: boolean;
}

export interface InvoiceStreamOptions extends InvoiceOptions {
  seed: number;
  /** The number of documents. `Infinity` gives an endless stream. */
  count: number;
}

function selectWeights<Key extends string>(
  parameter: string,
  weights: Record<Key, number>,
  keys?: readonly Key[],
): Partial<Record<Key, number>> {
  if (!keys) return weights;
  if (keys.length === 0 || !keys.every((key) => Object.hasOwn(weights, key))) {
    throw new InputError(
      `\`${parameter}\` must have one or more of ${Object.keys(weights).join(', ')}; got ${JSON.stringify(keys)}`,
    );
  }
  return Object.fromEntries(Object.entries(weights).filter(([key]) => keys.includes(key as Key))) as Partial<
    Record<Key, number>
  >;
}

/**
 * A labelled invoice, credit note, bill, till receipt or non-invoice, with its true `fields` and `items`. The result
 * depends only on the arguments, and its `source` is `<kind>-<language>-<index>`.
 */
export function generateInvoice(seed: number, index: number, options: InvoiceOptions = {}): Document {
  const random = new Sampler(seed, index);
  const kind = random.pickWeighted(selectWeights('kinds', KIND_WEIGHTS, options.kinds));
  const language = random.pickWeighted(selectWeights('languages', LANGUAGE_WEIGHTS, options.languages));
  const isReceipt = kind === 'receipt';
  const invoice = drawInvoice(drawLocale(random, language, isReceipt), kind);
  const pages = (isReceipt ? layoutReceipt : kind === 'other' ? layoutNonInvoice : layoutInvoice)(invoice);
  const hasNoise = options.ocrNoise ?? random.drawBoolean(isReceipt ? 0.8 : 0.33);
  const isFaded = random.drawBoolean(isReceipt ? 0.13 : 0.02);
  const severity = isFaded ? random.drawUniform(1, 3) : random.next() ** (isReceipt ? 1.5 : 2.5);
  const scannedPages = hasNoise ? pages.map((page) => addOcrNoise(random, page, severity, isReceipt ? 3 : 1.2)) : pages;
  const scale = hasNoise ? random.pick([150, 200, 300]) / 72 : 1;
  return {
    source: `${kind}-${language}-${index}`,
    ...collectPages(scannedPages, scale),
    ...collectFields(invoice, pages),
  };
}

/** Yields `generateInvoice(seed, index, options)` for each index from 0 to `count − 1`. */
export function* generateInvoices({ seed, count, ...options }: InvoiceStreamOptions): Generator<Document> {
  for (let index = 0; index < count; index++) yield generateInvoice(seed, index, options);
}
