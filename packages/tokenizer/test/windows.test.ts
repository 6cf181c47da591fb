import { Random } from '@relayout/utils';
import { expect, test } from 'vitest';
import { Tokenizer, tokenizePage } from '../src/index.js';
import { wordPiece } from './toys.js';

const tokenizer = new Tokenizer(wordPiece);
/** Words of the given numbers of tokens. */
const page = (lengths) => lengths.map((length, i) => ({ text: '.'.repeat(length), box: [i, 1, i + 1, 2] }));
const getWords = (window) => [...window.starts].map((start) => window.words[start]);
const getOwnedWords = (window) => getWords(window).filter((_, i) => window.owned[i]);
const plain = (window) => Object.fromEntries(Object.entries(window).map(([key, values]) => [key, [...values]]));

test('every token keeps its word, box, position and segment', () => {
  const [dot] = tokenizer.encodeWord('.');
  expect(tokenizePage(tokenizer, page([2, 0, 1]), [[2], [0, 1]], { maxTokens: 8, overlap: 2 }).map(plain)).toEqual([
    {
      ids: [2, dot, dot, dot, 3],
      words: [-1, 0, 0, 2, -1],
      positions: [0, 1, 2, 3, 4],
      segments: [-1, 1, 1, 0, -1],
      boxes: [0, 0, 0, 0, 0, 1, 1, 2, 0, 1, 1, 2, 2, 1, 3, 2, 0, 0, 0, 0],
      starts: [1, 3],
      owned: [1, 1],
    },
  ]);
});

test('a page with nothing to read has no windows', () => {
  for (const lengths of [[], [0, 0]]) {
    expect(tokenizePage(tokenizer, page(lengths), [], { maxTokens: 8, overlap: 2 })).toEqual([]);
  }
});

test('a page just too long for one window becomes two of equal length, which meet in the middle', () => {
  const cut = (count) => tokenizePage(tokenizer, page(Array(count).fill(1)), [], { maxTokens: 512, overlap: 128 });
  expect(cut(510).map(({ ids }) => ids.length)).toEqual([512]);
  expect(cut(530).map(({ ids }) => ids.length)).toEqual([331, 331]);
  expect(cut(530).map((window) => getOwnedWords(window).length)).toEqual([265, 265]);
});

test('one-token words take the fewest windows that arithmetic allows', () => {
  for (let count = 21; count < 200; count++) {
    const windows = tokenizePage(tokenizer, page(Array(count).fill(1)), [], { maxTokens: 22, overlap: 5 });
    expect(windows.length).toBe(Math.ceil((count - 5) / 15));
  }
});

test('on any page, windows fit, hold whole words, and own each non-blank word once', () => {
  const random = new Random(3);
  for (let trial = 0; trial < 500; trial++) {
    const [maxTokens, overlap] = [3 + random.int(40), random.int(40)];
    const lengths = Array.from({ length: random.int(80) }, () => random.int(random.next() < 0.05 ? 60 : 4));
    const windows = tokenizePage(tokenizer, page(lengths), [], { maxTokens, overlap });
    expect(windows.flatMap(getOwnedWords)).toEqual([...lengths.keys()].filter((w) => lengths[w] > 0));
    for (const window of windows) {
      expect(window.ids.length).toBeLessThanOrEqual(maxTokens);
      const tokens = getWords(window).flatMap((w) => Array(Math.min(lengths[w], maxTokens - 2)).fill(w));
      expect([...window.words]).toEqual([-1, ...tokens, -1]);
    }
  }
});

test('adjacent windows share the overlap, and a word is owned at least half of it away from a cut', () => {
  const random = new Random(4);
  const lengths = Array.from({ length: 2000 }, () => 1 + random.int(3));
  const windows = tokenizePage(tokenizer, page(lengths), [], { maxTokens: 512, overlap: 128 });
  for (const [i, window] of windows.slice(1).entries()) {
    const before = new Set(getWords(windows[i]));
    expect(window.words.filter((word) => before.has(word)).length).toBeGreaterThanOrEqual(128);
    expect(window.starts[window.owned.indexOf(1)]).toBeGreaterThan(60);
  }
  const sizes = windows.map(({ ids }) => ids.length);
  expect(Math.max(...sizes) - Math.min(...sizes)).toBeLessThan(30);
});
