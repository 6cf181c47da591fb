/** The entity labels that are also the keys of a document's `fields`. */
export const FIELD_LABELS = [
  'supplier',
  'supplier_address',
  'supplier_tax_id',
  'customer',
  'customer_address',
  'iban',
  'invoice_number',
  'order_number',
  'date',
  'due_date',
  'subtotal',
  'tax',
  'total',
  'amount_due',
] as const;

export const ITEM_LABELS = ['item.description', 'item.quantity', 'item.unit_price', 'item.amount'] as const;

/** Every entity label of a generated invoice. */
export const INVOICE_LABELS = [
  ...FIELD_LABELS,
  'items_total',
  'tax_part',
  'adjustment',
  'paid',
  ...ITEM_LABELS,
] as const;

export type InvoiceLabel = (typeof INVOICE_LABELS)[number];

/** One printed occurrence of a value. The words that share an `Annotation` object become one entity. */
export interface Annotation {
  label: InvoiceLabel;
  value: string | number;
  itemIndex?: number;
}
