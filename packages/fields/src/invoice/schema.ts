// The fields of the invoice model, and the entity labels that they are decoded from.
import type { FieldSpec, FieldType } from '../schema.js';

const HEADER_TYPES = {
  supplier: 'text',
  customer: 'text',
  invoice_number: 'text',
  date: 'date',
  due_date: 'date',
  currency: 'currency',
  subtotal: 'amount',
  tax: 'amount',
  total: 'amount',
  amount_due: 'amount',
  order_number: 'text',
  supplier_address: 'text',
  customer_address: 'text',
  supplier_tax_id: 'text',
  iban: 'text',
} satisfies Record<string, FieldType>;

const ITEM_TYPES = { description: 'text', quantity: 'amount', unit_price: 'amount', amount: 'amount' } satisfies Record<
  string,
  FieldType
>;

export type InvoiceKey = keyof typeof HEADER_TYPES;

/** Labels of amounts that are not output, and only serve to check the totals. */
const AUXILIARY_LABELS = ['items_total', 'tax_part', 'adjustment', 'paid'] as const;
export type AuxiliaryLabel = (typeof AUXILIARY_LABELS)[number];

const createSpecs = (types: Record<string, FieldType>, kind: FieldSpec['kind'], prefix: string): FieldSpec[] =>
  Object.entries(types).map(([key, type]) => ({ key, label: prefix + key, type, kind, presence: 0.5 }));

export const ITEM_FIELDS = createSpecs(ITEM_TYPES, 'item', 'item.');

/** The header fields, followed by the line item columns. */
export const INVOICE_FIELDS: readonly FieldSpec[] = [...createSpecs(HEADER_TYPES, 'single', ''), ...ITEM_FIELDS];

/** The model's entity labels, sorted. The currency is detected without the model. */
export const INVOICE_LABELS: readonly string[] = [
  ...INVOICE_FIELDS.filter(({ type }) => type !== 'currency').map(({ label }) => label),
  ...AUXILIARY_LABELS,
].sort();
