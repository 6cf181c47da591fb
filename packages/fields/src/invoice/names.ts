// Decodes the text fields: the parties, their addresses, and identifiers.
import type { Entity, Word } from '@relayout/document';
import { normalizeText } from '../values.js';
import { isValidIban } from './check-digits.js';
import type { InvoiceContext } from './context.js';
import {
  type Decision,
  decideJointly,
  getPageFactor,
  type Hypothesis,
  poolHypotheses,
  toWeight,
} from './hypotheses.js';
import type { InvoiceKey } from './schema.js';

/** A key that is printed in the same word as its value, such as `No:123` or `#123`. */
const ATTACHED_KEY = /^(?:[\p{L}.°º/-]{2,}[:#]+\s*|(?:[#№:]|n[°º]\.?|n[or]\.)\s*)(?=.)/iu;
const EDGE_PUNCTUATION = /^[\s,;:|•·*–—-]+|[\s,;:|•·*–—-]+$/gu;
/** The probability that two candidates for the supplier are both correct, as its trading name and its legal name are. */
const ALIAS_PROBABILITY = 0.3;
const LEGAL_FORM =
  /\S[\s,]+\(?(GmbH|AG|KG|SE|Ltda?|Limited|LL[CP]|Inc|Corp(oration)?|PLC|Pty|Pvt|Bhd|S\.?A\.?[SU]?|S\.?L\.?U?|S\.?A?\.?R\.?[LO]|S\.?p\.?A|[BN]\.?V|Lda|AB|A\/?S|ApS|Oy|Kft|Sp\.? ?z ?o\.? ?o)\b/i;

export function cleanIdentifier(text: string): string {
  return text
    .replace(ATTACHED_KEY, '')
    .replace(EDGE_PUNCTUATION, '')
    .replace(/(?<=\d)\.$/, '');
}

/** Returns the entity's text without a first or last word that is a doubtful character or two, as OCR makes of a logo. */
function dropLogoFragments({ pages }: InvoiceContext, entity: Entity): string {
  const words = entity.words.map((word) => pages[entity.page].words[word]);
  const isFragment = ({ text, confidence = 1 }: Word, index: number): boolean =>
    (index === 0 || index === words.length - 1) && normalizeText(text).length <= 1 && confidence < 0.7;
  return words
    .filter((word, index) => !isFragment(word, index))
    .map(({ text }) => text.trim())
    .join(' ');
}

function listHypotheses(
  context: InvoiceContext,
  label: InvoiceKey,
  clean: (text: string) => string,
  getFactor: (text: string) => number = () => 1,
): Hypothesis[] {
  const occurrences = context.getCandidates(label).flatMap((entity) => {
    const text = clean(dropLogoFragments(context, entity));
    if (normalizeText(text) === '') return [];
    // The label decides whether the field is present. Doubt about the group's extent only lowers the score.
    const extentProbability = entity.score / entity.probability;
    const weight = getFactor(text) * getPageFactor(entity) * toWeight(entity.probability * extentProbability ** 0.3);
    return { parsed: { value: text, text, probability: extentProbability ** 0.7 }, entity, weight };
  });
  return poolHypotheses(occurrences, ({ text }) => normalizeText(text));
}

const trimPunctuation = (text: string): string => text.replace(EDGE_PUNCTUATION, '');
/** Drops a leading key, and the repetition of a name that is printed on two consecutive lines. */
const cleanName = (text: string): string =>
  trimPunctuation(text.replace(/^[^:]{2,20}:\s*(?=\S)/, '').replace(/^(.{8,}) \1$/, '$1'));

function isSameParty(a: Hypothesis, b: Hypothesis): boolean {
  const [shorter, longer] = [a, b].map(({ parsed }) => normalizeText(parsed.text)).sort((x, y) => x.length - y.length);
  return shorter === longer || (shorter.length >= 3 && longer.includes(shorter));
}

/** Whether two names differ only from their third word on, as when one abbreviates the legal form. */
function shareLeadingWords(a: Hypothesis, b: Hypothesis): boolean {
  const [first, second] = [a, b].map(({ parsed }) => normalizeText(parsed.text.split(' ').slice(0, 2).join('')));
  return first === second;
}

/** Whether `variant` completes the name `best`, or more confidently omits leading words of it, such as a key. */
function isBetterVariant(variant: Hypothesis, best: Hypothesis): boolean {
  const [variantText, bestText] = [variant, best].map(({ parsed }) => normalizeText(parsed.text));
  if (variantText.startsWith(bestText)) return variant.entity.score > 0.3;
  return (
    bestText.endsWith(variantText) &&
    variant.entity.score > 0.1 &&
    variant.parsed.probability > best.parsed.probability + 0.1
  );
}

/** Merges a name into a longer form of it, such as a logo's `Acme` into the footer's `Acme Tools Ltd`. */
function mergeNameVariants(hypotheses: readonly Hypothesis[]): Hypothesis[] {
  const merged: Hypothesis[] = [];
  for (const hypothesis of hypotheses) {
    const index = merged.findIndex((other) => isSameParty(hypothesis, other) || shareLeadingWords(hypothesis, other));
    if (index < 0) {
      merged.push(hypothesis);
      continue;
    }
    const other = merged[index];
    merged[index] = {
      ...(isBetterVariant(hypothesis, other) ? hypothesis : other),
      weight: hypothesis.weight + other.weight,
    };
  }
  return merged;
}

/** Returns the decisions for `supplier` and `customer`, which are different parties. */
export function decodeParties(context: InvoiceContext): Decision[] {
  const fields = (['supplier', 'customer'] as const).map((label) =>
    mergeNameVariants(listHypotheses(context, label, cleanName, (text) => (LEGAL_FORM.test(text) ? 3 : 1))),
  );
  const [supplier, customer] = decideJointly(fields, ([supplier, customer]) => {
    // Nearly every invoice names its supplier.
    if (!supplier) return 0.2;
    return customer && isSameParty(supplier, customer) ? 0.002 : 1;
  });
  const rivalProbability = supplier.hypothesis ? 1 - supplier.probability - supplier.absenceProbability : 0;
  return [{ ...supplier, probability: supplier.probability + ALIAS_PROBABILITY * rivalProbability }, customer];
}

/** Returns the decisions for `invoice_number` and `order_number`. */
export function decodeNumbers(context: InvoiceContext): Decision[] {
  const getFactor = (text: string): number => (/\d/.test(text) ? 1 : 0.02);
  const fields = (['invoice_number', 'order_number'] as const).map((label) =>
    listHypotheses(context, label, cleanIdentifier, getFactor),
  );
  return decideJointly(fields, ([invoice, order]) =>
    invoice && order && invoice.entity.page === order.entity.page && invoice.entity.words[0] === order.entity.words[0]
      ? 0
      : 1,
  );
}

export function decodeIban(context: InvoiceContext): Decision {
  const hypotheses = listHypotheses(context, 'iban', cleanIdentifier, (text) => (isValidIban(text) ? 30 : 0.3));
  // A supplier may list several accounts, each of which is correct.
  return decideJointly([hypotheses.slice(0, 1)])[0];
}

export function decodeText(
  context: InvoiceContext,
  label: 'supplier_address' | 'customer_address' | 'supplier_tax_id',
): Decision {
  return decideJointly([
    listHypotheses(context, label, label === 'supplier_tax_id' ? cleanIdentifier : trimPunctuation),
  ])[0];
}
