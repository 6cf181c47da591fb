// Decodes the invoice model's entity candidates into typed, validated fields and line items.
import type { Check, Document, DocumentPart, EmbeddedInvoice, Field } from '@relayout/document';
import { createField, getOcrConfidence, roundScore } from '../selection/field-reader.js';
import type { EntityCandidate } from '../selection/select-value.js';
import { checkEmbeddedInvoice, checkHeader, checkItems, checkTotals, type InvoiceValues } from './checks.js';
import { InvoiceContext } from './context.js';
import { decodeDates } from './dates.js';
import { type Decision, decideJointly, poolHypotheses } from './hypotheses.js';
import { findMatchingTable, listItemTables } from './items.js';
import { decodeIban, decodeNumbers, decodeParties, decodeText } from './names.js';
import { INVOICE_FIELDS, type InvoiceKey } from './schema.js';
import { splitInvoices } from './split.js';
import { decodeTotals, getAmount, getLikelyAmounts, listAdjustmentSums } from './totals.js';

type Invoice = Required<Omit<DocumentPart, 'pages'>>;

/** Multiplies the score of each field of a failed check. */
const FAILED_CHECK_FACTOR = 0.7;
/** Checks that confirm the digits of their fields, which makes the OCR confidence irrelevant. */
const CONFIRMING_CHECKS = /^(totals|iban|tax_id|embedded_xml)$/;

function decideFields(
  context: InvoiceContext,
  itemSums: readonly number[],
): Record<Exclude<InvoiceKey, 'currency'>, Decision> {
  const [supplier, customer] = decodeParties(context);
  const [invoiceNumber, orderNumber] = decodeNumbers(context);
  const [date, dueDate] = decodeDates(context);
  const [subtotal, tax, total] = decodeTotals(context, itemSums);
  const [amountDue] = decideJointly([
    poolHypotheses(context.getOccurrences('amount_due', 'amount'), ({ value }) => value),
  ]);
  return {
    supplier,
    customer,
    invoice_number: invoiceNumber,
    date,
    due_date: dueDate,
    subtotal,
    tax,
    total,
    amount_due: amountDue,
    order_number: orderNumber,
    supplier_address: decodeText(context, 'supplier_address'),
    customer_address: decodeText(context, 'customer_address'),
    supplier_tax_id: decodeText(context, 'supplier_tax_id'),
    iban: decodeIban(context),
  };
}

/** Returns the selected value, or null if it is more likely wrong than right. */
function getValue({ hypothesis, probability }: Decision): Field['value'] {
  return hypothesis && probability > 0.5 ? hypothesis.parsed.value : null;
}

function createHeaderField(context: InvoiceContext, key: string, decision: Decision, checks: readonly Check[]): Field {
  const { hypothesis, probability } = decision;
  if (!hypothesis) return { key, value: null, score: roundScore(probability) };
  const isConfirmed = checks.some(
    ({ name, passed, fields }) => passed && CONFIRMING_CHECKS.test(name) && fields.includes(key),
  );
  const confidence = isConfirmed ? 1 : getOcrConfidence(context.pages, hypothesis.entity);
  // A rejected value keeps its text and box, for review.
  return {
    ...createField(key, hypothesis.parsed, hypothesis.entity, probability * confidence),
    value: getValue(decision),
  };
}

function lowerFailedScores(fields: readonly Field[], checks: readonly Check[], prefix = ''): Field[] {
  const failedKeys = checks.flatMap((check) => (check.passed ? [] : check.fields));
  return fields.map((field) =>
    failedKeys.includes(prefix + field.key)
      ? { ...field, score: roundScore((field.score ?? 1) * FAILED_CHECK_FACTOR) }
      : field,
  );
}

/** Takes from the XML the values that were not found in print, and its items if the printed ones do not add up. */
function completeFromXml({ fields, items, checks }: Invoice, embedded: EmbeddedInvoice): Invoice {
  const completed = fields.map((field) => {
    const xmlField = embedded.fields.find(({ key, value }) => key === field.key && value !== null);
    if (xmlField && field.value === null) return { score: 1, ...xmlField };
    const isConfirmed = checks.some(
      (check) => check.name === 'embedded_xml' && check.passed && check.fields[0] === field.key,
    );
    return isConfirmed ? { ...field, score: 1 } : field;
  });
  const usesXmlItems = embedded.items.length > 0 && !checks.some(({ name, passed }) => name === 'items_sum' && passed);
  return usesXmlItems
    ? { fields: completed, items: embedded.items, checks: checks.filter(({ name }) => !name.startsWith('item')) }
    : { fields: completed, items, checks };
}

/** A letter or a form has names, dates and amounts too, so a doubtful total needs other evidence. */
function isInvoice(values: InvoiceValues, total: Decision, rowCount: number): boolean {
  const hasNumber = values.invoice_number !== null;
  if (rowCount > 0) return Boolean(total.hypothesis) || hasNumber || values.date !== null;
  return (
    Boolean(total.hypothesis) &&
    (total.probability > 0.8 || hasNumber || values.tax !== null || values.subtotal !== null)
  );
}

function decodeInvoice(context: InvoiceContext, embedded?: EmbeddedInvoice): Invoice {
  const tables = listItemTables(context);
  const decisions = decideFields(
    context,
    tables.map(({ sum }) => sum),
  );
  const values: InvoiceValues = {
    ...Object.fromEntries(Object.entries(decisions).map(([key, decision]) => [key, getValue(decision)])),
    currency: context.currency.value,
  };
  const keys = INVOICE_FIELDS.filter(({ kind }) => kind !== 'item').map(({ key }) => key as InvoiceKey);
  if (!embedded && !isInvoice(values, decisions.total, tables[0].rows.length))
    return {
      fields: keys.map((key) => ({ key, value: null, score: roundScore(decisions.total.probability) })),
      items: [],
      checks: [],
    };

  const adjustments = listAdjustmentSums(context);
  const { subtotal, tax, total } = values;
  const printedSums = [
    subtotal,
    total,
    typeof total === 'number' && total - Number(tax),
    ...getLikelyAmounts(context, 'items_total').map(getAmount),
  ].filter((sum) => typeof sum === 'number');
  const matchingTable =
    findMatchingTable(tables, printedSums) ??
    findMatchingTable(
      tables.slice(0, 1),
      printedSums.flatMap((sum) => adjustments.map((adjustment) => sum + adjustment)),
    );
  const table = matchingTable ?? tables[0];
  const checks = [
    ...checkTotals(values, adjustments),
    ...checkItems(table, printedSums.length > 0 ? matchingTable !== undefined : undefined),
    ...checkHeader(values),
    ...(embedded ? checkEmbeddedInvoice(values, embedded) : []),
  ];
  const fields = keys.map((key) =>
    key === 'currency' ? context.currency : createHeaderField(context, key, decisions[key], checks),
  );
  const invoice = {
    fields: lowerFailedScores(fields, checks),
    items: table.rows.map((row) => lowerFailedScores(row, checks, 'item.')),
    checks,
  };
  return embedded ? completeFromXml(invoice, embedded) : invoice;
}

/**
 * Returns the fields, line items and checks of the invoices in `document`. If it holds several, `documents` lists them
 * all, and the other properties are the first one's.
 */
export function decodeInvoices(
  { pages, embeddedInvoice }: Document,
  candidates: readonly EntityCandidate[],
): Pick<Document, 'fields' | 'items' | 'checks' | 'documents'> {
  const candidatesByPage = pages.map((): EntityCandidate[] => []);
  for (const candidate of candidates) candidatesByPage[candidate.page].push(candidate);
  const parts = splitInvoices(candidatesByPage).map(({ start, end, duplicates }, index): DocumentPart => {
    const partCandidates = candidatesByPage
      .slice(start, end)
      .flat()
      .filter(({ page }) => !duplicates.has(page))
      .map((candidate) => ({ ...candidate, page: candidate.page - start }));
    const { fields, items, checks } = decodeInvoice(
      new InvoiceContext(pages.slice(start, end), partCandidates),
      index === 0 ? embeddedInvoice : undefined,
    );
    const restorePages = (row: Field[]): Field[] =>
      row.map((field) => (field.page === undefined ? field : { ...field, page: field.page + start }));
    return {
      pages: Array.from({ length: end - start }, (_, page) => start + page),
      fields: restorePages(fields),
      items: items.map(restorePages),
      checks,
    };
  });
  const [{ fields, items, checks }] = parts;
  return { fields, items, checks, ...(parts.length > 1 && { documents: parts }) };
}
