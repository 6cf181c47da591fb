// The inputs that all parts of invoice decoding share.
import type { Field, Page } from '@relayout/document';
import { detectCurrency } from '../currency.js';
import type { FieldSpec } from '../schema.js';
import { createFieldReader, type ParsedField } from '../selection/field-reader.js';
import type { EntityCandidate } from '../selection/select-value.js';
import { type Hypothesis, toWeight } from './hypotheses.js';
import { type DocumentLocale, getDateStyle, getMoneyStyle, inferLocale } from './locale.js';
import type { AuxiliaryLabel, InvoiceKey } from './schema.js';

/** The pages and candidates of one invoice. Page indices are relative to its first page. */
export class InvoiceContext {
  readonly currency: Field;
  readonly locale: DocumentLocale;
  private readonly readField;
  private readonly candidatesByLabel: Map<string, EntityCandidate[]>;

  constructor(
    readonly pages: readonly Page[],
    readonly candidates: readonly EntityCandidate[],
  ) {
    this.currency = detectCurrency(pages);
    this.locale = inferLocale(pages, this.currency.value as string | null);
    this.readField = createFieldReader(pages);
    this.candidatesByLabel = Map.groupBy(candidates, ({ label }) => label);
  }

  /** Parses `text` under the document's conventions. Quantities and unit prices, which may have any precision, are not `isMoney`. */
  parse(type: FieldSpec['type'], text: string, isMoney = true): ParsedField {
    const amountStyle = isMoney ? getMoneyStyle(this.locale, text) : this.locale.numberStyle;
    const defaultStyle = type === 'date' ? getDateStyle(this.locale, text) : amountStyle;
    const parsed = this.readField({ key: '', label: '', kind: 'single', presence: 0, type, defaultStyle }, text);
    // A misread character can cut a number in two, as in `8,4T8.96`, and neither part is the value.
    const [before, after = ''] = text.split(parsed.text);
    const isFragment = type === 'amount' && (/\d[^\s%x×*@]?$/i.test(before) || /^[^\s/%x×*@(]?\d/i.test(after));
    return isFragment ? { value: null, text, probability: 0 } : parsed;
  }

  getCandidates(label: InvoiceKey | AuxiliaryLabel): EntityCandidate[] {
    return this.candidatesByLabel.get(label) ?? [];
  }

  /** Returns a hypothesis for each candidate of `label` that parses as `type`. */
  getOccurrences(label: InvoiceKey | AuxiliaryLabel, type: 'date' | 'amount'): Hypothesis[] {
    return this.getCandidates(label).flatMap((entity) => {
      const parsed = this.parse(type, entity.text);
      // A rate is not an amount, though it is printed beside one.
      const isRate =
        type === 'amount' && /^\s?%/.test(entity.text.slice(entity.text.indexOf(parsed.text) + parsed.text.length));
      if (isRate || (parsed.value === null && !parsed.readings)) return [];
      // Parsing confirms most of the group's extent, so doubt about it counts for less.
      return {
        parsed,
        entity,
        weight: toWeight(entity.probability * (entity.score / entity.probability) ** 0.3),
      };
    });
  }
}
