// Detects a document's currency from its printed codes, symbols and names.
import type { Field, Page, Word } from '@relayout/document';
import { roundScore } from './selection/field-reader.js';

/** Symbols, abbreviations and names, in lowercase, that stand for one currency. */
const MARKERS: Record<string, string> = {
  EUR: '€ euro euros евро',
  GBP: '£ sterling',
  USD: 'us$ u$s u$d',
  CAD: 'ca$ c$ can$ cdn$',
  AUD: 'a$ au$',
  NZD: 'nz$',
  SGD: 's$ sg$',
  HKD: 'hk$',
  MXN: 'mx$',
  TWD: 'nt$',
  BRL: 'r$ reais',
  INR: '₹ rs rupees',
  MYR: 'rm ringgit',
  IDR: 'rp rupiah',
  PLN: 'zł zl złotych',
  CZK: 'kč kc',
  HUF: 'ft forint',
  RON: 'lei',
  BGN: 'лв лева',
  RUB: '₽ руб',
  UAH: '₴ грн',
  TRY: '₺ tl',
  CHF: 'sfr',
  JPY: '円',
  CNY: '元 rmb',
  KRW: '₩ 원',
  ILS: '₪',
  THB: '฿ baht',
  VND: '₫',
  PHP: '₱',
  NGN: '₦',
  KES: 'ksh kshs',
  AED: 'dhs',
};
const CODE_BY_MARKER = new Map(
  Object.entries(MARKERS).flatMap(([code, markers]) => markers.split(' ').map((marker) => [marker, code])),
);

/** For a symbol of several currencies: patterns that identify the country, tried in order, and the default. */
const SHARED_SYMBOLS: Record<string, { countries: Record<string, RegExp>; fallback?: string }> = {
  $: {
    countries: {
      AUD: /\bABN\b|\.com\.au\b|\bPty\b|\b(NSW|VIC|QLD) \d{4}\b/,
      NZD: /\.co\.nz\b|New Zealand/i,
      CAD: /\b(HST|QST|PST|TPS|TVQ)\b|\b(ON|BC|AB|QC|MB|SK|NS|NB),? [A-Z]\d[A-Z] ?\d[A-Z]\d\b/,
      SGD: /\bUEN\b|\.com\.sg\b|\bPte\b/i,
      MXN: /\b(R\.?F\.?C|CFDI)\b/,
      ARS: /\bC\.?U\.?I\.?T\b/,
      COP: /\bDIAN\b|\b(Colombia|Bogot[aá])/i,
      CLP: /\bR\.?U\.?T\b.*\b(Chile|Santiago|S\.?I\.?I)\b/,
    },
    fallback: 'USD',
  },
  kr: {
    countries: { DKK: /\b(CVR|Danmark|Denmark)\b/i, NOK: /\b(MVA|Norge|Norway)\b/i, ISK: /\b(VSK|Iceland)\b/i },
    fallback: 'SEK',
  },
  '¥': { countries: { CNY: /发票|China/ }, fallback: 'JPY' },
};

/** ISO 4217 codes that are also words or common abbreviations. They count only beside an amount. */
const AMBIGUOUS_CODES =
  /^(ALL|AMD|BAM|BOB|BSD|COP|CUP|CVE|DOP|ERN|GEL|KGS|MAD|MOP|NAD|PEN|PHP|RON|RUB|SAR|SOS|TOP|TRY|TMT|SSP|XXX)$/;
const TOKEN = /(?:\b(?:[A-Z]{1,3}|[A-Z][a-z]))?\$[SD]?(?!\p{L})|\p{Sc}|\p{L}+/gu;
const AMOUNT = /\d[.,]\d\d\D*$|^\D{0,4}\d[\d.,']*\D{0,4}$/;

let isoCodes: Set<string> | undefined;

/** Whether `code` is an ISO 4217 code. */
export function isCurrencyCode(code: string): boolean {
  isoCodes ??= new Set(Intl.supportedValuesOf('currency'));
  return isoCodes.has(code);
}

/** Withdrawn codes, most of which collide with abbreviations. */
const WITHDRAWN_CODES =
  /^(ARA|ARM|ARP|ATS|BAD|BAN|BEC|BEL|BOL|BOP|BRB|BRC|BRE|BRN|BUK|CHE|CLE|COU|CSD|DEM|ECS|ECV|ESA|ESP|FIM|FRF|GRD|IEP|ILP|ITL|LUC|MAF|MDC|MRO|MTL|MTP|NIC|NLG|PEI|PES|PLZ|PTE|ROL|RUR|SDD|SIT|STD|SUR|SVC|TPE|TRL|USN|USS|UAK|VED|X..)$/;

interface Mention {
  /** An ISO code, or a key of `SHARED_SYMBOLS`. */
  marker: string;
  text: string;
  page: number;
  word: Word;
  weight: number;
}

function findMentions({ words }: Page, page: number): Mention[] {
  return words.flatMap((word, index) => {
    const neighbors = [words[index - 1], words[index + 1]].filter(
      (other) => other && other.box[1] < word.box[3] && other.box[3] > word.box[1],
    );
    const hasDecimals = [word, ...neighbors].some(({ text }) => /\d[.,](\d\d|-)\D*$/.test(text));
    const isBesideAmount = hasDecimals || [word, ...neighbors].some(({ text }) => AMOUNT.test(text));
    return [...word.text.matchAll(TOKEN)].flatMap(([text]) => {
      const lowercase = text.toLowerCase();
      const isSymbol = /\p{Sc}/u.test(text);
      const isCode =
        text.length === 3 && isCurrencyCode(text) && (!WITHDRAWN_CODES.test(text) || /^X[AO]F$/.test(text));
      const marker = isCode
        ? text
        : (CODE_BY_MARKER.get(lowercase) ??
          [lowercase, text.at(-1) ?? ''].find(
            (key, at) => (at === 0 || isSymbol) && Object.hasOwn(SHARED_SYMBOLS, key),
          ));
      // Part of an identifier, such as RM2041 or INV-EUR-7, is no mention.
      if (!marker || (!isSymbol && !hasDecimals && word.text.length > text.length + 3)) return [];
      const needsDecimals = isCode
        ? AMBIGUOUS_CODES.test(text)
        : !isSymbol && /^[a-z]{2}$/.test(lowercase) && !/^(R[ps]|Ft|[Kk][rc]|z[lł])$/.test(text);
      if (needsDecimals && !hasDecimals) return [];
      return { marker, text, page, word, weight: (isBesideAmount ? 1 : 0.4) * (word.confidence ?? 1) };
    });
  });
}

/** Returns the currency of `pages` as the field `key`: an ISO 4217 code, or null if none is printed. */
export function detectCurrency(pages: readonly Page[], key = 'currency'): Field {
  const mentions = pages.flatMap(findMentions);
  const resolved = new Map<string, { code: string; probability: number }>();
  const resolveMarker = (marker: string): { code: string; probability: number } => {
    if (!Object.hasOwn(SHARED_SYMBOLS, marker)) return { code: marker, probability: 1 };
    const { countries, fallback = marker } = SHARED_SYMBOLS[marker];
    const explicit = mentions.find(
      (other) =>
        other.marker === fallback ||
        Object.hasOwn(countries, other.marker) ||
        (marker === '$' && /^(HKD|TWD)$/.test(other.marker)),
    );
    if (explicit) return { code: explicit.marker, probability: 0.99 };
    const text = pages.flatMap(({ words }) => words.map((word) => word.text)).join(' ');
    const code = Object.keys(countries).find((country) => countries[country].test(text));
    return { code: code ?? fallback, probability: code ? 0.85 : 0.93 };
  };
  const byCode = Map.groupBy(mentions, ({ marker }) => resolved.getOrInsertComputed(marker, resolveMarker).code);
  const ranked = [...byCode]
    .map(([code, group]) => ({ code, group, weight: group.reduce((sum, { weight }) => sum + weight, 0) }))
    .sort((a, b) => b.weight - a.weight);
  // OCR produces stray symbols, so one doubtful mention that is not beside an amount is ignored.
  if (!(ranked[0]?.weight >= 0.38)) return { key, value: null, score: 0.9 };
  const [{ code, group, weight }] = ranked;
  const { marker, text, page, word } = group.reduce((best, mention) => (mention.weight > best.weight ? mention : best));
  const normalizer = ranked.reduce((sum, other) => sum + other.weight ** 2, 0.03);
  const score = roundScore(((resolved.get(marker)?.probability ?? 1) * weight ** 2) / normalizer);
  return { key, value: code, text, page, box: word.box, score };
}
