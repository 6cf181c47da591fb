// Splits a file that holds several invoices into page ranges.
import type { EntityCandidate } from '../selection/select-value.js';
import { normalizeText } from '../values.js';
import { cleanIdentifier } from './names.js';

/** The normalized text of a page's best candidate for each of the labels that identify an invoice. */
type PageSummary = Partial<Record<'invoice_number' | 'date' | 'total' | 'supplier', string>> & { items: string };

const MIN_PROBABILITY = 0.7;

function summarizePage(candidates: readonly EntityCandidate[]): PageSummary {
  const likely = candidates.filter(({ probability }) => probability >= MIN_PROBABILITY);
  const items = likely.flatMap(({ label, text }) => (label.startsWith('item.') ? text : [])).join(' ');
  const byLabel = Map.groupBy(
    likely.toSorted((a, b) => b.score - a.score),
    ({ label }) => label,
  );
  const getText = (label: string): string | undefined => {
    const text = byLabel.get(label)?.[0].text;
    return text && normalizeText(cleanIdentifier(text));
  };
  return {
    invoice_number: getText('invoice_number'),
    date: getText('date'),
    total: getText('total'),
    supplier: getText('supplier'),
    items,
  };
}

const differ = (a?: string, b?: string): boolean =>
  a !== undefined && b !== undefined && !a.includes(b) && !b.includes(a);

/** Whether `page` starts another invoice than `current`, which summarizes the pages before it. */
function startsInvoice(current: PageSummary, page: PageSummary): boolean {
  if (current.invoice_number && page.invoice_number) {
    if (current.invoice_number !== page.invoice_number)
      return (
        Boolean(page.date ?? page.total) && Boolean(current.total ?? (differ(current.date, page.date) || undefined))
      );
    return (
      differ(current.supplier, page.supplier) && differ(current.total, page.total) && differ(current.date, page.date)
    );
  }
  // Receipts often have no number. A complete second one has its own issuer, date, items and total.
  const isComplete = Boolean(page.supplier && page.date && page.items);
  if (!isComplete || current.total === undefined) return false;
  return (
    (page.total !== undefined && page.total !== current.total) ||
    differ(current.date, page.date) ||
    differ(current.supplier, page.supplier)
  );
}

export interface PageRange {
  start: number;
  /** Exclusive. */
  end: number;
  /** Pages of a second copy of the invoice, whose line items must not be counted again. */
  duplicates: Set<number>;
}

/** Returns the page range of each invoice. `candidatesByPage` has an entry for every page. */
export function splitInvoices(candidatesByPage: readonly (readonly EntityCandidate[])[]): PageRange[] {
  const ranges: PageRange[] = [{ start: 0, end: 0, duplicates: new Set() }];
  let current: PageSummary = { items: '' };
  let seenItems = new Set<string>();
  for (const [index, page] of candidatesByPage.map(summarizePage).entries()) {
    if (startsInvoice(current, page)) {
      ranges.push({ start: index, end: index, duplicates: new Set() });
      [current, seenItems] = [{ items: '' }, new Set()];
    }
    const range = ranges[ranges.length - 1];
    if (current.total !== undefined && seenItems.has(page.items)) range.duplicates.add(index);
    seenItems.add(page.items);
    range.end = index + 1;
    for (const key of ['invoice_number', 'date', 'total', 'supplier'] as const) current[key] ??= page[key];
  }
  return ranges;
}
