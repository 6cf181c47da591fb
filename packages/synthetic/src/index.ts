export type { InvoiceKind } from './content/invoice.js';
export { generateForms } from './forms/generate-forms.js';
export {
  generateInvoice,
  generateInvoices,
  type InvoiceOptions,
  type InvoiceStreamOptions,
} from './generate-invoice.js';
export { INVOICE_LABELS } from './labels.js';
export type { Language } from './locales/index.js';
