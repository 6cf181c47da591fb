// Finds the occurrences of a value in a document's words.
import type { Field, Page } from '@relayout/document';
import { type FieldType, isTextual, type ParsedValue, type Reading } from '../schema.js';
import {
  filterPlausible,
  findValues,
  getDistinctValues,
  getFieldText,
  normalizeText,
  parseExpectedValues,
} from '../values.js';
import { findFuzzyMatches } from './fuzzy-match.js';

export interface TextMatch {
  page: number;
  words: number[];
  /** The matched text. `prefix` and `suffix` are the rest of its first and last word. */
  text: string;
  prefix: string;
  suffix: string;
  /** The edit distance from the value. A partial match, such as part of a word, costs a fraction of an edit. */
  errors: number;
}

export interface PrintedValue {
  match: TextMatch;
  values: Reading['value'][];
}

/** A fuzzy match may have one edit per this many letters and digits. */
const LETTERS_PER_ERROR = 5;
/** Fuzzy search is O(query length × page length), so longer values are not searched. */
const MAX_FUZZY_LENGTH = 2000;
const LETTER = /[\p{L}\p{N}]/u;
const OCR_CONFUSABLES: Record<string, string> = { o: '0', l: '1', i: '1', s: '5', b: '8' };

const foldConfusables = (normalized: string): string =>
  normalized.replace(/[olisb]/g, (letter) => OCR_CONFUSABLES[letter]);

/** A page's words in reading order, as one text. */
class PageText {
  readonly text: string;
  /** For each character of the text, its word's position in the order. */
  private readonly wordIndices: number[];
  private readonly starts: number[] = [];
  private readonly texts: string[];
  private normalized = '';
  /** For each character of `normalized`, its offset in `text`. */
  private readonly offsets: number[] = [];
  private readonly foldedWords: string[];
  private readonly foldedText: string;
  private readonly parsedValues = new Map<FieldType, Map<Reading['value'], ParsedValue[]>>();

  constructor(
    { words }: Page,
    private readonly order: readonly number[],
    private readonly page: number,
  ) {
    this.texts = order.map((word) => words[word].text.trim());
    this.text = this.texts.join(' ');
    this.wordIndices = this.texts.flatMap((text, w) => new Array<number>(text.length + 1).fill(w));
    for (const [offset, w] of this.wordIndices.entries()) this.starts[w] ??= offset;
    for (const { 0: character, index } of this.text.matchAll(/[\p{L}\p{N}]/gu)) {
      this.normalized += normalizeText(character);
      while (this.offsets.length < this.normalized.length) this.offsets.push(index);
    }
    this.foldedWords = this.texts.map((text) => foldConfusables(normalizeText(text)));
    this.foldedText = this.foldedWords.join('');
  }

  private createMatch(from: number, to: number, errors = 0): TextMatch {
    const [first, last] = [this.wordIndices[from], this.wordIndices[to - 1]];
    return {
      page: this.page,
      words: this.order.slice(first, last + 1),
      text: this.text.slice(from, to),
      prefix: this.text.slice(this.starts[first], from),
      suffix: this.text.slice(to, this.starts[last] + this.texts[last].length),
      errors,
    };
  }

  /** Finds a date or an amount in any format. */
  findTyped(type: FieldType, value: Reading['value']): TextMatch[] {
    let byValue = this.parsedValues.get(type);
    if (!byValue) {
      byValue = new Map();
      for (const parsed of findValues(type, this.text)) {
        for (const key of new Set(parsed.readings.map((reading) => reading.value)))
          byValue.getOrInsert(key, []).push(parsed);
      }
      this.parsedValues.set(type, byValue);
    }
    return (byValue.get(value) ?? []).flatMap(({ from, to }) => {
      const match = this.createMatch(from, to);
      // Reject part of a longer number, such as the 12 of 25/12/2018.
      if (type === 'amount' && /\d/.test(match.prefix + match.suffix)) return [];
      // An integer is weaker evidence than a number with decimals.
      return /^\d+$/.test(match.text) ? { ...match, errors: 0.25 } : match;
    });
  }

  /** Finds every date or amount that is not part of a longer one. For `text`, every word that contains a digit. */
  findAll(type: FieldType): PrintedValue[] {
    if (isTextual(type)) {
      return this.texts.flatMap((text, w) =>
        /\d/.test(text)
          ? { match: this.createMatch(this.starts[w], this.starts[w] + text.length), values: [text] }
          : [],
      );
    }
    let end = 0;
    return findValues(type, this.text, false)
      .sort((a, b) => a.from - b.from || b.to - a.to)
      .flatMap(({ from, to, readings }) => {
        const match = this.createMatch(from, to);
        // Adjacent numbers can parse as one (2 100.00), so both readings are kept.
        if ((type === 'amount' && /\d/.test(match.prefix + match.suffix)) || (to <= end && type === 'date')) return [];
        end = Math.max(end, to);
        return { match, values: getDistinctValues(filterPlausible(readings)) };
      })
      .filter(
        ({ match }, i, all) => match.text !== all[i - 1]?.match.text || match.words[0] !== all[i - 1].match.words[0],
      );
  }

  /** Finds the same letters and digits, ignoring other characters. */
  findExact(value: string): TextMatch[] {
    const [query, matches] = [normalizeText(value), [] as TextMatch[]];
    const [opening, closing] = [/^[^\p{L}\p{N}]*/u, /(?<![^\p{L}\p{N}])[^\p{L}\p{N}]*$/u].map((end) => [
      ...(end.exec(value)?.[0] ?? '').replace(/\s/g, ''),
    ]);
    for (let at = this.normalized.indexOf(query); query && at >= 0; at = this.normalized.indexOf(query, at + 1)) {
      let [from, to] = [this.offsets[at], this.offsets[at + query.length - 1] + 1];
      if (this.splitsToken(from) || this.splitsToken(to)) continue;
      for (const mark of opening.toReversed())
        from -= [mark, `${mark} `].find((m) => this.text.endsWith(m, from))?.length ?? 0;
      for (const mark of closing) to += [mark, ` ${mark}`].find((m) => this.text.startsWith(m, to))?.length ?? 0;
      const match = this.createMatch(from, to);
      const isPart = LETTER.test(match.prefix + match.suffix);
      const isSplit = match.words.length > value.split(/\s+/).length;
      if (query.length >= 3 || !(isPart || isSplit)) matches.push({ ...match, errors: 0.25 * (+isPart + +isSplit) });
    }
    return matches;
  }

  /** Whether an offset lies inside a number, or inside a word of a script that has spaces. */
  private splitsToken(offset: number): boolean {
    return /^(\d\d|[\p{Lu}\p{Ll}]{2})$/u.test(this.text.slice(Math.max(0, offset - 1), offset + 1));
  }

  /** Finds approximate matches. */
  findFuzzy(value: string): TextMatch[] {
    const query = foldConfusables(normalizeText(value));
    if (query.length < 3 || query.length > MAX_FUZZY_LENGTH) return [];
    const limit = Math.floor(query.length / LETTERS_PER_ERROR);
    // Trigram filter: one edit changes at most three trigrams.
    let missing = 0;
    for (let at = 0; at + 3 <= query.length; at++)
      missing += Number(!this.foldedText.includes(query.slice(at, at + 3)));
    if (missing > 3 * limit) return [];
    return findFuzzyMatches(this.foldedWords, query, limit).map(({ words, errors }) => {
      // Fuzzy search skips punctuation-only words; add those inside the match back.
      const all = words.flatMap((w, i) => (w - words[i - 1] === 2 && !this.foldedWords[w - 1] ? [w - 1, w] : w));
      const text = all.map((w) => this.texts[w]).join(' ');
      return {
        page: this.page,
        words: all.map((w) => this.order[w]),
        text,
        prefix: '',
        suffix: '',
        errors: errors + 0.75,
      };
    });
  }
}

/** Finds values in a document, tolerating OCR errors and differences of format. */
export class TextLocator {
  private readonly pages: PageText[];

  /** `getOrder` returns the indices of a page's non-blank words in reading order. */
  constructor(pages: readonly Page[], getOrder: (page: Page) => number[]) {
    this.pages = pages.map((page, p) => new PageText(page, getOrder(page), p));
  }

  /** All of the document's dates, amounts or codes, in reading order. */
  findAll(type: FieldType): PrintedValue[] {
    return this.pages.flatMap((page) => page.findAll(type));
  }

  /** Returns the matches of the strictest method that finds any, by ascending `errors` and then in reading order. */
  find(type: FieldType, field: Field): TextMatch[] {
    const text = getFieldText(field).trim();
    const values = isTextual(type) ? [] : parseExpectedValues(type, field);
    // Without separators, short amounts collide: 7.00 and 700.
    const isDistinct = values.length === 0 || normalizeText(text).length >= LETTERS_PER_ERROR;
    const searches: ((page: PageText) => TextMatch[])[] = [
      (page) => values.flatMap((value) => page.findTyped(type, value)),
      // A spreadsheet may hold a discount or a credit without its sign.
      (page) => (type === 'amount' ? values.flatMap((value) => page.findTyped(type, -value)) : []),
      (page) => (isDistinct ? page.findExact(text) : []),
      (page) => (isDistinct ? page.findFuzzy(text) : []),
    ];
    for (const search of searches) {
      const matches = this.pages.flatMap(search);
      if (matches.length > 0) return matches.sort((a, b) => a.errors - b.errors);
    }
    return [];
  }
}
