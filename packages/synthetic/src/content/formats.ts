import type { InvoiceLabel } from '../labels.js';
import { concatenateInline, type Inline, type Span } from '../layout/text.js';
import type { Currency } from '../locales/currencies.js';
import type { Region } from '../locales/regions.js';
import type { Sampler } from '../sampler.js';

export const DAY_MS = 86_400_000;

/** Converts a count of days since 1970-01-01 to `YYYY-MM-DD`. */
export function toIsoDate(day: number): string {
  return new Date(day * DAY_MS).toISOString().slice(0, 10);
}

export function roundTo(value: number, decimals: number): number {
  // Adding 0 turns -0 into 0.
  return Number(value.toFixed(decimals)) + 0;
}

const dateFormatCache = new Map<string, Intl.DateTimeFormat>();

/** The month or weekday name in the grammatical case that `options` imply. */
function getDateName(
  language: string,
  date: Date,
  part: 'month' | 'weekday',
  options: Intl.DateTimeFormatOptions,
): string {
  const format = dateFormatCache.getOrInsertComputed(
    language + JSON.stringify(options),
    () => new Intl.DateTimeFormat(language, { ...options, timeZone: 'UTC' }),
  );
  return format.formatToParts(date).find(({ type }) => type === part)?.value ?? '';
}

const padNumber = (value: number): string => String(value).padStart(2, '0');

/** Formats `day` with the tokens YYYY, YY, MMMM, MMM, MON, MM, M, LLLL, DD, Do, D, EEEE and EEE. */
export function formatDate(day: number, pattern: string, language: string): string {
  const date = new Date(day * DAY_MS);
  const dayOfMonth = date.getUTCDate();
  const getShortMonth = (): string => getDateName(language, date, 'month', { month: 'short' });
  const isTeen = dayOfMonth > 10 && dayOfMonth < 14;
  const tokens: Record<string, () => string | number> = {
    YYYY: () => date.getUTCFullYear(),
    YY: () => padNumber(date.getUTCFullYear() % 100),
    MMMM: () => getDateName(language, date, 'month', { month: 'long', day: 'numeric' }),
    LLLL: () => getDateName(language, date, 'month', { month: 'long' }),
    MMM: getShortMonth,
    MON: () => getShortMonth().replace('.', '').toUpperCase(),
    MM: () => padNumber(date.getUTCMonth() + 1),
    M: () => date.getUTCMonth() + 1,
    DD: () => padNumber(dayOfMonth),
    Do: () => dayOfMonth + ((!isTeen && ['th', 'st', 'nd', 'rd'][dayOfMonth % 10]) || 'th'),
    D: () => dayOfMonth,
    EEEE: () => getDateName(language, date, 'weekday', { weekday: 'long' }),
    EEE: () => getDateName(language, date, 'weekday', { weekday: 'short' }),
  };
  return pattern.replace(/YYYY|YY|MMMM|LLLL|MMM|MON|MM|M|DD|Do|D|EEEE|EEE/g, (token) => String(tokens[token]()));
}

/** The number, currency and date conventions of one document. */
export class Formats {
  readonly currencyMarker: string;
  private readonly groupSeparator: string;
  private readonly decimalSeparator: string;
  private readonly hasLakhGrouping: boolean;
  private readonly markerPrecedes: boolean;
  private readonly markerIsAttached: boolean;
  private readonly negativeStyle: 'leading' | 'trailing' | 'parentheses' | 'spaced';
  private readonly omitsZeroCents: boolean;
  private readonly omitsLeadingZero: boolean;
  private readonly quantityDecimals: number;
  private readonly percentDecimals: number;
  private readonly percentSuffix: string;
  private readonly datePatterns: [main: string, secondary: string];

  constructor(
    private readonly random: Sampler,
    region: Region,
    private readonly language: string,
    readonly currency: Currency,
    isReceipt: boolean,
  ) {
    const usesEnglishStyle = language === 'en' && region.language !== 'en' && random.drawBoolean(0.55);
    // Billing software that is not localized prints a decimal point in any language.
    const example = random.drawBoolean(0.06)
      ? '1234.56'
      : random.pickVariant(usesEnglishStyle ? '1,234.56' : region.numbers);
    this.hasLakhGrouping = example.startsWith('1,23,');
    this.groupSeparator = /\d/.test(example[1]) ? '' : example[1];
    this.decimalSeparator = example.at(-3) ?? '.';
    this.currencyMarker = random.pickVariant(currency.markers);
    const isAlphabetic = /\p{L}\.?$/u.test(this.currencyMarker);
    const usuallyPrecedes = usesEnglishStyle || region.markerPrecedes;
    this.markerPrecedes = random.drawBoolean(usuallyPrecedes ? (isAlphabetic ? 0.75 : 0.96) : 0.12);
    this.markerIsAttached = random.drawBoolean(isAlphabetic ? 0.12 : this.markerPrecedes ? 0.72 : 0.25);
    this.negativeStyle = random.pickWeighted({
      leading: 8,
      trailing: isReceipt ? 2 : 0.5,
      parentheses: language === 'en' ? 2 : 0,
      spaced: 0.7,
    });
    this.omitsZeroCents = random.drawBoolean(isReceipt ? 0.02 : 0.08);
    this.omitsLeadingZero = isReceipt && region.country === 'US' && random.drawBoolean(0.25);
    this.quantityDecimals = random.pickSkewed([0, 0, 0, 0, 0, 0, 2, 2, 2, 1, 3, 4]);
    this.percentDecimals = random.pickSkewed([0, 0, 0, 2, 1]);
    this.percentSuffix = random.drawBoolean(language === 'en' ? 0.9 : 0.6) ? '%' : ' %';
    const numeric = random.drawBoolean(0.08) ? 'YYYY-MM-DD' : random.pickVariant(region.numericDates);
    const textual = random.pickVariant(
      language === region.language
        ? region.textDates
        : 'D MMMM YYYY|MMMM D, YYYY|MMM D, YYYY|D MMM YYYY|DD-MMM-YYYY|MMMM Do, YYYY',
    );
    const main = random.drawBoolean((language === 'en' ? 0.48 : 0.2) * (isReceipt ? 0.55 : 1)) ? textual : numeric;
    this.datePatterns = [main, random.drawBoolean(0.85) ? main : random.pick([numeric, textual])];
  }

  formatDay(day: number, variant: 0 | 1 = 0): string {
    return formatDate(day, this.datePatterns[variant], this.language);
  }

  formatTime(): string {
    const { random } = this;
    const hour = random.drawInteger(6, 23);
    const rest = `:${padNumber(random.int(60))}${random.drawBoolean(0.45) ? `:${padNumber(random.int(60))}` : ''}`;
    if (this.language !== 'en' || random.drawBoolean(0.55)) return padNumber(hour) + rest;
    return `${hour % 12 || 12}${rest}${random.pickVariant(' | |')}${hour < 12 ? 'AM' : 'PM'}`;
  }

  /** Formats the absolute value of `value` with at least `minDecimals` decimals, and more where it has them. */
  formatNumber(value: number, minDecimals: number): string {
    const [integer, fraction] = Math.abs(value).toFixed(4).split('.');
    const digits = fraction.replace(/0+$/, '').padEnd(minDecimals, '0');
    const grouping = this.hasLakhGrouping ? /\B(?=(\d\d)*\d{3}$)/g : /\B(?=(\d{3})+$)/g;
    return integer.replace(grouping, this.groupSeparator) + (digits && this.decimalSeparator + digits);
  }

  formatQuantity(value: number): string {
    return (value < 0 ? '-' : '') + this.formatNumber(value, this.quantityDecimals);
  }

  formatPercent(value: number): string {
    return this.formatNumber(value, this.percentDecimals) + this.percentSuffix;
  }

  /** Formats an amount. The annotation covers the number and its sign, and a currency marker only if it is attached. */
  formatAmount(value: number, hasMarker: boolean, label?: InvoiceLabel, itemIndex?: number): Inline {
    const decimals = this.omitsZeroCents && Number.isInteger(value) ? 0 : this.currency.decimals;
    let text = this.formatNumber(value, decimals);
    if (this.omitsLeadingZero) text = text.replace(/^0(?=\.)/, '');
    const marker = hasMarker && this.currencyMarker;
    if (marker && this.markerIsAttached) text = this.markerPrecedes ? marker + text : text + marker;
    if (value < 0) {
      text = { leading: `-${text}`, trailing: `${text}-`, parentheses: `(${text})`, spaced: `- ${text}` }[
        this.negativeStyle
      ];
    }
    const span: Span = { text, annotation: label && { label, value, itemIndex } };
    if (!marker || this.markerIsAttached) return span;
    return this.markerPrecedes ? [marker, span] : [span, marker];
  }

  /** Appends a currency marker to a key or column heading, as in `Total (EUR)`. */
  appendCurrency(key: Inline, style: 'code' | 'marker' | 'parentheses'): Inline {
    if (style === 'parentheses') return [key, concatenateInline('(', this.currencyMarker, ')')];
    return [key, style === 'code' ? this.currency.code : this.currencyMarker];
  }
}
