import { InputError, Random } from '@relayout/utils';
import { describe, expect, test } from 'vitest';
import { learnTokenizerJson, Tokenizer, wordPieceTokenizerJson } from '../src/index.js';
import { nativeIds } from './native.js';
import { bpe, unigram, wordPiece, wordPieces } from './toys.js';

const random = new Random(1);
const PARTS = ['the', 'Date', 'ate', '12', ':', '/', 'é', 'É', 'a b', '日本', '한글', '😀', '☐', 'ﬁ', "'s", 'X'];
const words = Array.from({ length: 400 }, () =>
  Array.from({ length: 1 + random.int(4) }, () => random.pick(PARTS)).join(''),
);

describe.each([
  ['byte-level BPE', bpe, ' '],
  ['WordPiece', wordPiece, ''],
  ['Unigram', unigram, ''],
])('%s', (_, json, prefix) => {
  const tokenizer = new Tokenizer(json);

  test('gives the same ids as the native library, from the cache too', async () => {
    const expected = await nativeIds(json, words, prefix);
    for (const _pass of [1, 2]) expect(words.map((word) => tokenizer.encodeWord(word))).toEqual(expected);
  });

  test('keeps text that spells a special token as text', () => {
    for (const word of ['[SEP]', '[CLS]', '[UNK]', '<s>', '</s>', '<mask>', '<unk>', 'a<pad>b']) {
      const ids = tokenizer.encodeWord(word);
      expect(ids.length).toBeGreaterThanOrEqual(3);
      for (const id of Object.values(tokenizer.special)) expect(ids).not.toContain(id);
    }
  });

  test('gives a blank word no tokens, and any other word some', () => {
    for (const word of ['', ' ', '\t\n', '\u00a0']) expect(tokenizer.encodeWord(word)).toEqual([]);
    for (const word of ['\uf0b7', '\u200b', '\0', '\ud800', 'constructor', '__proto__', 'x'.repeat(1e6)]) {
      const ids = tokenizer.encodeWord(word);
      expect(ids.length).toBeGreaterThan(0);
      expect(ids.every((id) => id >= 0 && id < tokenizer.vocabularySize)).toBe(true);
    }
  });

  test('honours words that were added to the vocabulary', async () => {
    const id = tokenizer.vocabularySize;
    const added = { ...json.added_tokens[0], id, content: 'zq', special: false };
    const extended = { ...json, added_tokens: [...json.added_tokens, added] };
    expect([new Tokenizer(extended).encodeWord('thezq')]).toEqual(await nativeIds(extended, ['thezq'], prefix));
    expect(new Tokenizer(extended).vocabularySize).toBe(id + 1);
  });
});

test('finds the special tokens under either naming', () => {
  expect(new Tokenizer(unigram).special).toEqual({ cls: 0, pad: 1, sep: 2, unk: 3, mask: 4 });
  expect(new Tokenizer(wordPiece).special).toEqual({ pad: 0, unk: 1, cls: 2, sep: 3, mask: 4 });
});

test('a word that normalises to nothing is one unknown token', () => {
  expect(new Tokenizer(wordPiece).encodeWord('\uf0b7')).toEqual([1]);
});

test('a vocab.txt with CRLF and a final newline gives the same tokenizer', () => {
  const lines = `${wordPieces.join('\r\n')}\r\n`.split('\n');
  expect(wordPieceTokenizerJson(lines, { lowercase: true })).toEqual(wordPiece);
});

test.each([
  [{}, /^t\.json: model: /],
  [{ model: { type: 'BPE', vocab: {} } }, /^t\.json: not a usable tokenizer/],
  [wordPieceTokenizerJson(['[UNK]', 'a'], { lowercase: true }), /^t\.json: the vocabulary has no \[CLS\] or <s>/],
])('refuses an unusable file in one line (%#)', (json, message) => {
  expect(() => new Tokenizer(json, 't.json')).toThrow(InputError);
  expect(() => new Tokenizer(json, 't.json')).toThrow(message);
});

test('a trained vocabulary has frequent words, splits the rest into characters, and respects its size', async () => {
  const corpus = ['Total:', 'Total', 'Total', 'Date', 'Date', 'rare'];
  const json = learnTokenizerJson(corpus, 100);
  const tokenizer = new Tokenizer(json);
  const probes = ['Total', 'Total:', 'rare', 'later'];
  expect(probes.map((word) => tokenizer.encodeWord(word).length)).toEqual([1, 2, 4, 5]);
  expect(probes.map((word) => tokenizer.encodeWord(word))).toEqual(await nativeIds(json, probes));
  const smaller = new Tokenizer(learnTokenizerJson(corpus, tokenizer.vocabularySize - 1));
  expect(['Total', 'Date'].map((word) => smaller.encodeWord(word).length)).toEqual([1, 4]);
});
