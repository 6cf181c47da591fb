import { BertNormalizer, BertPreTokenizer } from '@huggingface/tokenizers';

const SPECIAL_TOKENS = ['[PAD]', '[UNK]', '[CLS]', '[SEP]', '[MASK]'];
const NORMALIZER = {
  type: 'BertNormalizer',
  clean_text: true,
  handle_chinese_chars: true,
  strip_accents: null,
} as const;

/** The normalization options of transformers' `BertTokenizer`. */
export interface WordPieceOptions {
  lowercase: boolean;
  /** By default, accents are stripped if `lowercase` is true. */
  stripAccents?: boolean | null;
  /** Whether each CJK character is a word of its own. Default true. */
  tokenizeChineseChars?: boolean;
}

/** Builds the `tokenizer.json` of a BERT-family checkpoint from the lines of its `vocab.txt`. */
export function wordPieceTokenizerJson(
  vocabulary: readonly string[],
  { lowercase, stripAccents = null, tokenizeChineseChars = true }: WordPieceOptions,
): object {
  const pieces = vocabulary.map((line) => line.trimEnd());
  while (pieces.at(-1) === '') pieces.pop();
  const pairWithId = (token: string): [string, number] => [token, pieces.indexOf(token)];
  const matching = { single_word: false, lstrip: false, rstrip: false, normalized: false };
  return {
    version: '1.0',
    added_tokens: SPECIAL_TOKENS.map(pairWithId)
      .filter(([, id]) => id >= 0)
      .map(([content, id]) => ({ id, content, special: true, ...matching })),
    normalizer: { ...NORMALIZER, handle_chinese_chars: tokenizeChineseChars, strip_accents: stripAccents, lowercase },
    pre_tokenizer: { type: 'BertPreTokenizer' },
    post_processor: { type: 'BertProcessing', cls: pairWithId('[CLS]'), sep: pairWithId('[SEP]') },
    decoder: { type: 'WordPiece', prefix: '##', cleanup: true },
    model: {
      type: 'WordPiece',
      unk_token: '[UNK]',
      continuing_subword_prefix: '##',
      max_input_chars_per_word: 100,
      vocab: Object.fromEntries(pieces.map((piece, id) => [piece, id])),
    },
  };
}

/**
 * A cased WordPiece `tokenizer.json` of at most `size` tokens, for a model trained from scratch: every character of
 * `words`, so that any word can be encoded, then the words seen more than once. The most frequent come first.
 */
export function learnTokenizerJson(words: Iterable<string>, size: number): object {
  const normalizer = new BertNormalizer({ ...NORMALIZER, lowercase: false, strip_accents: false });
  const preTokenize = new BertPreTokenizer();
  const addCount = (counts: Map<string, number>, key: string, count: number): void => {
    counts.set(key, (counts.get(key) ?? 0) + count);
  };
  const [texts, pieces, characters] = [0, 1, 2].map(() => new Map<string, number>());
  for (const word of words) addCount(texts, word, 1);
  for (const [text, count] of texts) {
    for (const piece of preTokenize(normalizer(text))) addCount(pieces, piece, count);
  }
  for (const [piece, count] of pieces) for (const character of piece) addCount(characters, character, count);

  const sortByCount = (counts: Map<string, number>, minCount: number): string[] =>
    [...counts]
      .filter(([, count]) => count >= minCount)
      .sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1))
      .map(([key]) => key);
  const alphabet = sortByCount(characters, 1).flatMap((character) => [character, `##${character}`]);
  const vocabulary = [...new Set([...SPECIAL_TOKENS, ...alphabet, ...sortByCount(pieces, 2)])];
  return wordPieceTokenizerJson(vocabulary.slice(0, size), { lowercase: false });
}
