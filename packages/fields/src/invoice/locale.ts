// Infers a document's date order and decimal mark where none of its own dates or amounts shows them.
import type { Page } from '@relayout/document';
import type { FieldSpec } from '../schema.js';

const ENGLISH_WORD =
  /^(invoice|receipt|amount|due|thank|thanks|you|your|the|and|of|bill|price|qty|quantity|cash|change|tax|payment|please|number)\W*$/i;
const US_ADDRESS =
  /\b(A[KLRZ]|C[AOT]|D[CE]|FL|GA|HI|I[ADLN]|K[SY]|LA|M[ADEINOST]|N[CDEHJMVY]|O[HKR]|PA|RI|S[CD]|T[NX]|UT|V[AT]|W[AIVY]),? \d{5}\b(?! [A-Z][a-zäöü]+(?:$| [a-z]))|\bUSA\b|United States|\(\d{3}\) ?\d{3}-\d{4}|\b[Ss]ales [Tt]ax\b/;
const DAY_FIRST_EVIDENCE = /\b(VAT|GST|GSTIN|SST|ABN|IBAN|Sdn|Pty|Pvt|Pte)\b|\b[A-Z]{1,2}\d[A-Z\d]? \d[A-Z]{2}\b/i;
const DECIMAL_POINT_CURRENCIES =
  /^(USD|GBP|CAD|AUD|NZD|SGD|HKD|INR|MYR|CHF|JPY|CNY|KRW|MXN|PHP|THB|AED|SAR|KES|NGN|ILS|BHD|JOD|KWD|OMR)$/;
const MONTH_FIRST_CURRENCIES = /^(USD|PHP)$/;

type DefaultStyle = FieldSpec['defaultStyle'];

export interface DocumentLocale {
  /** The probability that a numeric date with slashes or hyphens has the month first. */
  monthFirstProbability: number;
  /** The decimal mark of quantities and unit prices. */
  numberStyle: DefaultStyle;
  /** Whether the currency's amounts have three decimals. */
  hasThreeDecimals: boolean;
}

/** Infers the conventions of `pages` from their language, addresses, tax terms and `currency`. */
export function inferLocale(pages: readonly Page[], currency: string | null): DocumentLocale {
  const words = pages.flatMap((page) => page.words.map(({ text }) => text));
  const text = words.join(' ');
  const isEnglish = words.filter((word) => ENGLISH_WORD.test(word)).length >= Math.max(1, 0.015 * words.length);
  const logOdds =
    (isEnglish ? 0 : -4) +
    (US_ADDRESS.test(text) ? 2.5 : 0) +
    (DAY_FIRST_EVIDENCE.test(text) ? -2 : 0) +
    (currency === null ? 0 : MONTH_FIRST_CURRENCIES.test(currency) ? 1.2 : currency === 'CAD' ? 1.5 : -3);
  const usesPoint = currency !== null && DECIMAL_POINT_CURRENCIES.test(currency);
  const usesComma = !usesPoint && (!isEnglish || currency === 'IDR');
  return {
    monthFirstProbability: 1 / (1 + Math.exp(-logOdds)),
    hasThreeDecimals: /^(BHD|JOD|KWD|OMR|TND)$/.test(currency ?? ''),
    numberStyle: { style: usesComma ? ',' : '.', probability: 0.9 },
  };
}

/** Returns the most probable order of the date `text`, or undefined if both are equally probable. */
export function getDateStyle({ monthFirstProbability }: DocumentLocale, text: string): DefaultStyle {
  // No month-first locale separates with periods.
  const probability = /\d\. ?\d+\./.test(text) ? 0.02 * monthFirstProbability : monthFirstProbability;
  if (probability === 0.5) return undefined;
  return {
    style: probability > 0.5 ? 'mdy' : 'dmy',
    probability: Math.min(0.999, Math.max(probability, 1 - probability)),
  };
}

/** Returns the most probable decimal mark of the sum of money `text`. Three final digits are seldom decimals. */
export function getMoneyStyle({ hasThreeDecimals, numberStyle }: DocumentLocale, text: string): DefaultStyle {
  return hasThreeDecimals ? numberStyle : { style: /\d\.\d{3}/.test(text) ? ',' : '.', probability: 0.97 };
}
