import type { Word } from '@relayout/document';
import type { Tokenizer } from './tokenizer.js';

/** One model input, unpadded. The first token is CLS and the last SEP; both have word −1, segment −1 and a zero box. */
export interface Window {
  ids: Int32Array;
  /** Each token's word, as an index into the page's words. */
  words: Int32Array;
  /** 0 to n − 1. */
  positions: Int32Array;
  /** Each token's text segment; −1 where its word is in noIndices. */
  segments: Int32Array;
  /** Each token's word box, four numbers a token. */
  boxes: Int32Array;
  /** The index of each word's first token, in order. */
  starts: Int32Array;
  /** For each entry of `starts`, 1 if the word's prediction is taken from this window. */
  owned: Uint8Array;
}

export interface WindowOptions {
  /** The most tokens in a window, CLS and SEP included. */
  maxTokens: number;
  /** The number of tokens that adjacent windows share, at most half a window. */
  overlap: number;
}

/** A half-open range of word indices. */
type Span = [from: number, to: number];

/**
 * Splits a page at word boundaries into the fewest windows, of nearly equal length.
 * `words` are in reading order with boxes on the 0–1000 grid; `segments` are lists of word indices.
 */
export function tokenizePage(
  tokenizer: Tokenizer,
  words: readonly Word[],
  segments: readonly (readonly number[])[],
  { maxTokens, overlap }: WindowOptions,
): Window[] {
  const capacity = maxTokens - 2;
  if (!(capacity >= 1)) throw new RangeError(`maxTokens must be at least 3, got ${maxTokens}`);
  const segmentByWord = new Int32Array(words.length).fill(-1);
  for (const [s, segment] of segments.entries()) for (const word of segment) segmentByWord[word] = s;

  const encoded = words
    .map((word, index) => ({ index, ids: tokenizer.encodeWord(word.text).slice(0, capacity) }))
    .filter(({ ids }) => ids.length > 0);
  const offsets = new Int32Array(encoded.length + 1);
  for (const [w, { ids }] of encoded.entries()) offsets[w + 1] = offsets[w] + ids.length;
  const spans = computeBalancedSpans(offsets, capacity, Math.min(overlap, capacity / 2));
  const owners = chooseOwners(offsets, spans);

  return spans.map(([from, to], s) => {
    const length = offsets[to] - offsets[from] + 2;
    const window: Window = {
      ids: new Int32Array(length),
      words: new Int32Array(length).fill(-1),
      positions: new Int32Array(length).map((_, position) => position),
      segments: new Int32Array(length).fill(-1),
      boxes: new Int32Array(4 * length),
      starts: offsets.slice(from, to).map((offset) => offset - offsets[from] + 1),
      owned: Uint8Array.from(owners.subarray(from, to), (owner) => Number(owner === s)),
    };
    let token = 0;
    window.ids[token++] = tokenizer.special.cls;
    for (const { index, ids } of encoded.slice(from, to)) {
      for (const id of ids) {
        window.ids[token] = id;
        window.words[token] = index;
        window.segments[token] = segmentByWord[index];
        window.boxes.set(words[index].box, 4 * token++);
      }
    }
    window.ids[token] = tokenizer.special.sep;
    return window;
  });
}

/** Attention is quadratic in length, so binary-search for the shortest length that needs no extra window. */
function computeBalancedSpans(offsets: Int32Array, capacity: number, overlap: number): Span[] {
  let best = fillSpans(offsets, capacity, capacity, overlap);
  if (best.length < 2) return best;
  for (let low = Math.ceil(overlap) + 1, high = capacity; low < high;) {
    const target = (low + high) >> 1;
    const spans = fillSpans(offsets, target, capacity, overlap);
    if (spans.length > best.length) low = target + 1;
    else [best, high] = [spans, target];
  }
  return best;
}

/** Fills each span up to `target` tokens. Every span takes a new word, even if that brings it up to `capacity`. */
function fillSpans(offsets: Int32Array, target: number, capacity: number, overlap: number): Span[] {
  const count = offsets.length - 1;
  const spans: Span[] = [];
  for (let from = 0, to = 0; to < count;) {
    to++;
    while (offsets[to] - offsets[from] > capacity) from++;
    while (to < count && offsets[to + 1] - offsets[from] <= target) to++;
    spans.push([from, to]);
    do from++;
    while (from < to && offsets[to] - offsets[from + 1] >= overlap);
  }
  return spans;
}

/** Assigns each word to the span in which it has the most context. The ends of the page do not limit context. */
function chooseOwners(offsets: Int32Array, spans: readonly Span[]): Int32Array {
  const count = offsets.length - 1;
  const owners = new Int32Array(count);
  const best = new Float64Array(count).fill(-1);
  for (const [s, [from, to]] of spans.entries()) {
    for (let w = from; w < to; w++) {
      const before = from === 0 ? Infinity : offsets[w] - offsets[from];
      const after = to === count ? Infinity : offsets[to] - offsets[w + 1];
      if (Math.min(before, after) > best[w]) [best[w], owners[w]] = [Math.min(before, after), s];
    }
  }
  return owners;
}

/** Inserts `prefix`, such as a question's tokens, after CLS. Like CLS, these tokens belong to no word. */
export function insertPrefix(window: Window, prefix: readonly number[]): Window {
  const insertValues = (values: Int32Array, added: readonly number[], width = 1): Int32Array =>
    Int32Array.of(...values.subarray(0, width), ...added, ...values.subarray(width));
  const [ids, noIndices] = [insertValues(window.ids, prefix), prefix.map(() => -1)];
  return {
    ids,
    words: insertValues(window.words, noIndices),
    positions: ids.map((_, position) => position),
    segments: insertValues(window.segments, noIndices),
    boxes: insertValues(window.boxes, new Array(4 * prefix.length).fill(0), 4),
    starts: window.starts.map((token) => token + prefix.length),
    owned: window.owned,
  };
}
